//! What a path means in a module.

use super::{Id, Index, Kind, ROOT};

/// What a path leads to.
#[derive(Default)]
pub struct Resolution {
    /// The items at its end, each with the number of segments that remain.
    pub ends: Vec<(Id, usize)>,
    /// The imports and modules on the way.
    pub through: Vec<Id>,
    /// A module that lacks the next name, and that name.
    pub missing: Option<(Id, String)>,
}

impl Index {
    pub fn resolve(&self, module: Id, path: &[String]) -> Resolution {
        let mut resolution = Resolution::default();
        self.follow(module, path, &mut Vec::new(), &mut resolution);
        resolution
    }

    /// Whether the path names something, if only an import from std.
    /// `active` holds the imports being followed.
    fn follow(
        &self,
        module: Id,
        path: &[String],
        active: &mut Vec<Id>,
        result: &mut Resolution,
    ) -> bool {
        let Some((name, rest)) = path.split_first() else {
            result.ends.push((module, 0));
            return true;
        };
        match &**name {
            "crate" => return self.follow(ROOT, rest, active, result),
            "self" => return self.follow(module, rest, active, result),
            "super" => return self.follow(self.nodes[module].parent, rest, active, result),
            _ => {}
        }
        let mut found = false;
        for &id in self.named(module, name) {
            match &self.nodes[id].kind {
                Kind::Import { .. } if active.contains(&id) => continue,
                Kind::Import { import, .. } => {
                    active.push(id);
                    let mut target = Resolution::default();
                    self.follow(module, import.target(), active, &mut target);
                    active.pop();
                    let is_value = |&(end, _): &(Id, usize)| {
                        matches!(self.nodes[end].kind, Kind::Value | Kind::Macro)
                    };
                    if !rest.is_empty()
                        && !target.ends.is_empty()
                        && target.ends.iter().all(is_value)
                    {
                        continue;
                    }
                    result.through.push(id);
                    for (end, remaining) in target.ends {
                        match self.nodes[end].kind {
                            Kind::Module => _ = self.follow(end, rest, active, result),
                            _ => result.ends.push((end, remaining + rest.len())),
                        }
                    }
                }
                Kind::Module => {
                    result.through.push(id);
                    self.follow(id, rest, active, result);
                }
                Kind::Value | Kind::Macro if !rest.is_empty() => continue,
                _ => result.ends.push((id, rest.len())),
            }
            found = true;
        }
        for &id in self.named(module, "*") {
            if active.contains(&id) {
                continue;
            }
            active.push(id);
            for target in self.glob_modules(id, active) {
                let mut inner = Resolution::default();
                if self.follow(target, path, active, &mut inner) {
                    result.through.extend(inner.through.into_iter().chain([id]));
                    result.ends.extend(inner.ends);
                    result.missing = result.missing.take().or(inner.missing);
                    found = true;
                }
            }
            active.pop();
        }
        if !found {
            result.missing = Some((module, name.clone()));
        }
        found
    }

    /// The modules of this file that a glob imports from.
    pub fn glob_modules(&self, glob: Id, active: &[Id]) -> Vec<Id> {
        let Kind::Import { import, .. } = &self.nodes[glob].kind else {
            return Vec::new();
        };
        let module = self.nodes[glob].parent;
        let mut target = Resolution::default();
        // Not through its sibling globs, whose orders would be factorial in number.
        let mut active = [active, self.named(module, "*")].concat();
        self.follow(module, import.target(), &mut active, &mut target);
        let ends = target.ends.into_iter().map(|(id, _)| id);
        ends.filter(|&id| matches!(self.nodes[id].kind, Kind::Module))
            .collect()
    }
}
