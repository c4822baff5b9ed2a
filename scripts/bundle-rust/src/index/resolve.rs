//! What a path may mean in a module. Shadowing, privacy and namespaces are
//! ignored, so the item that rustc picks is always among those found.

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

    /// `active` holds the imports being followed.
    fn follow(&self, module: Id, path: &[String], active: &mut Vec<Id>, result: &mut Resolution) {
        let Some((name, rest)) = path.split_first() else {
            return result.ends.push((module, 0));
        };
        match &**name {
            "crate" => return self.follow(ROOT, rest, active, result),
            "self" => return self.follow(module, rest, active, result),
            "super" => return self.follow(self.nodes[module].parent, rest, active, result),
            _ => {}
        }
        let mut found = false;
        for holder in self.seen_from(module) {
            let mut may_hold = false;
            for &id in self.named(holder, name) {
                may_hold |= self.enter(id, rest, active, result);
            }
            found |= may_hold;
            // What a macro defines, or a glob of std or of an enum brings in, is not known.
            may_hold |= !self.named(holder, super::UNKNOWN).is_empty();
            for &glob in self.named(holder, "*") {
                if self.glob_modules(glob).is_empty() {
                    result.through.push(glob);
                    may_hold = true;
                }
            }
            if may_hold {
                result.through.extend(self.globs_between(module, holder));
            }
        }
        if !found {
            result.missing = Some((module, name.clone()));
        }
    }

    /// Whether a path that goes on with `rest` may start at the item `id`.
    fn enter(
        &self,
        id: Id,
        rest: &[String],
        active: &mut Vec<Id>,
        result: &mut Resolution,
    ) -> bool {
        let is_dead_end =
            |id: Id| !rest.is_empty() && matches!(self.nodes[id].kind, Kind::Value | Kind::Macro);
        match &self.nodes[id].kind {
            Kind::Import(_) if active.contains(&id) => return false,
            Kind::Import(import) => {
                let mut target = Resolution::default();
                active.push(id);
                self.follow(self.nodes[id].parent, import.target(), active, &mut target);
                active.pop();
                // Such as `use mex::mex`, unless the name also comes from elsewhere.
                let ends = &target.ends;
                if !ends.is_empty() && ends.iter().all(|&(end, _)| is_dead_end(end)) {
                    if self.is_certain(&target) {
                        return false;
                    }
                    target.ends.clear();
                }
                result.through.push(id);
                result.through.extend(target.through);
                for (end, remaining) in target.ends {
                    match self.nodes[end].kind {
                        Kind::Module => self.follow(end, rest, active, result),
                        _ => result.ends.push((end, remaining + rest.len())),
                    }
                }
            }
            Kind::Module => {
                result.through.push(id);
                self.follow(id, rest, active, result);
            }
            _ if is_dead_end(id) => return false,
            _ => result.ends.push((id, rest.len())),
        }
        true
    }

    /// Whether the path can mean nothing but its `ends`. A glob's names may be shadowed
    /// by unknown ones, and what a function declares holds only inside it.
    pub fn is_certain(&self, resolution: &Resolution) -> bool {
        let ends = resolution.ends.iter().map(|(end, _)| end);
        let mut passed = ends.chain(&resolution.through).map(|&id| &self.nodes[id]);
        !resolution.ends.is_empty() && passed.all(|node| node.name != "*" && !node.is_local)
    }

    /// One glob may start from a name that another brings in, so this repeats until all are known.
    pub(super) fn resolve_globs(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for id in 0..self.nodes.len() {
                let node = &self.nodes[id];
                if let Kind::Import(import) = &node.kind
                    && import.is_glob()
                {
                    for (end, _) in self.resolve(node.parent, import.target()).ends {
                        if matches!(self.nodes[end].kind, Kind::Module)
                            && !self.glob_modules(id).contains(&end)
                        {
                            self.globs.entry(id).or_default().push(end);
                            changed = true;
                        }
                    }
                }
            }
        }
    }

    /// The modules of this file that a glob imports from.
    pub fn glob_modules(&self, glob: Id) -> &[Id] {
        self.globs.get(&glob).map_or(&[], |modules| modules)
    }

    /// The module, and those whose names globs bring into it.
    pub fn seen_from(&self, module: Id) -> Vec<Id> {
        let (mut seen, mut next) = (vec![module], 0);
        while let Some(&holder) = seen.get(next) {
            for &glob in self.named(holder, "*") {
                for target in self.glob_modules(glob) {
                    if !seen.contains(target) {
                        seen.push(*target);
                    }
                }
            }
            next += 1;
        }
        seen
    }

    /// The globs on any route that brings the names of `holder` into `module`.
    pub fn globs_between(&self, module: Id, holder: Id) -> Vec<Id> {
        if module == holder {
            return Vec::new();
        }
        let leads_there = |&glob: &Id| {
            let mut targets = self.glob_modules(glob).iter();
            targets.any(|&target| self.seen_from(target).contains(&holder))
        };
        let seen = self.seen_from(module).into_iter();
        let globs = seen.flat_map(|module| self.named(module, "*"));
        globs.copied().filter(leads_there).collect()
    }
}
