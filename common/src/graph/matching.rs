//! Maximum matching on any undirected graph: Edmonds' blossoms, with Gabow's labels.

/// The mate of an unmatched vertex, and what is above a root.
const NONE: usize = usize::MAX;

/// How a tree of alternating paths, grown from an unmatched root, reached a vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Label {
    Unseen,
    /// Only by paths of odd length.
    Odd,
    /// By an even path: to this vertex, and on through the labelled vertex's mate.
    Below(usize),
    /// By an even path round the blossom that this edge closed.
    Across(usize, usize),
}

/// A maximum matching, and the trees that prove it to be one.
#[derive(Clone, Debug)]
pub(super) struct Matching {
    mates: Vec<usize>,
    labels: Vec<Label>,
    /// A union-find forest, in which each blossom's root is its base.
    bases: Vec<usize>,
    /// The last climb to have passed each base.
    passed: Vec<u64>,
    climbs: u64,
    /// The vertices that the present tree reached by even paths, in that order.
    queue: Vec<usize>,
}

impl Matching {
    /// O(V) searches of O(E log V) each.
    pub(super) fn maximum<'a>(vertices: usize, neighbours: impl Fn(usize) -> &'a [usize]) -> Self {
        let mut matching = Self::starting_from(vec![NONE; vertices]);
        matching.grow_trees(neighbours);
        matching
    }

    /// A maximum matching of the graph less `vertex`. O(V + E log V).
    pub(super) fn without<'a>(
        &self,
        vertex: usize,
        neighbours: impl Fn(usize) -> &'a [usize],
    ) -> Self {
        let mut matching = Self::starting_from(self.mates.clone());
        if let Some(freed) = matching.mates.get_mut(self.mates[vertex]) {
            *freed = NONE;
        }
        // A search passes over an odd vertex.
        matching.labels[vertex] = Label::Odd;
        matching.grow_trees(neighbours);
        matching
    }

    /// Whether some maximum matching leaves `vertex` out: an even path leads to it.
    pub(super) fn can_spare(&self, vertex: usize) -> bool {
        !matches!(self.labels[vertex], Label::Unseen | Label::Odd)
    }

    fn starting_from(mates: Vec<usize>) -> Self {
        Self {
            labels: vec![Label::Unseen; mates.len()],
            bases: (0..mates.len()).collect(),
            passed: vec![0; mates.len()],
            climbs: 0,
            queue: Vec::new(),
            mates,
        }
    }

    /// A tree that finds no unmatched vertex keeps its labels, for no later path can use it.
    fn grow_trees<'a>(&mut self, neighbours: impl Fn(usize) -> &'a [usize]) {
        for root in 0..self.mates.len() {
            if self.mates[root] == NONE && self.labels[root] == Label::Unseen {
                if let Some((end, unmatched)) = self.grow_tree(root, &neighbours) {
                    self.augment(end, unmatched);
                }
            }
        }
    }

    /// Looks for an edge from an even vertex of the tree to an unmatched one.
    fn grow_tree<'a>(
        &mut self,
        root: usize,
        neighbours: impl Fn(usize) -> &'a [usize],
    ) -> Option<(usize, usize)> {
        self.queue.clear();
        self.reach(root, Label::Below(NONE));
        let mut next = 0;
        while let Some(&from) = self.queue.get(next) {
            next += 1;
            for &to in neighbours(from) {
                match self.labels[to] {
                    Label::Unseen if self.mates[to] == NONE => return Some((from, to)),
                    Label::Unseen => {
                        self.labels[to] = Label::Odd;
                        self.reach(self.mates[to], Label::Below(from));
                    }
                    Label::Odd => {}
                    _ => self.shrink_blossom(from, to),
                }
            }
        }
        None
    }

    fn reach(&mut self, vertex: usize, label: Label) {
        self.labels[vertex] = label;
        self.queue.push(vertex);
    }

    /// An edge between even vertices closes an odd cycle, all of which is then even.
    fn shrink_blossom(&mut self, a: usize, b: usize) {
        let ends = [self.base_of(a), self.base_of(b)];
        if ends[0] == ends[1] {
            return;
        }
        let top = self.common_base(ends);
        for mut base in ends {
            while base != top {
                let odd = self.mates[base];
                self.reach(odd, Label::Across(a, b));
                (self.bases[base], self.bases[odd]) = (top, top);
                base = self.base_above(base);
            }
        }
    }

    /// Climbs from each in turn, so that the cost is that of the cycle and not of the tree.
    fn common_base(&mut self, [mut base, mut other]: [usize; 2]) -> usize {
        self.climbs += 1;
        loop {
            if base != NONE {
                if self.passed[base] == self.climbs {
                    return base;
                }
                self.passed[base] = self.climbs;
                base = self.base_above(base);
            }
            (base, other) = (other, base);
        }
    }

    fn base_above(&mut self, base: usize) -> usize {
        match self.labels[base] {
            Label::Below(above) if above != NONE => self.base_of(above),
            _ => NONE,
        }
    }

    fn base_of(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// Matches `end` to `unmatched`, flips the path from there to the root, and clears the tree.
    fn augment(&mut self, end: usize, unmatched: usize) {
        self.mates[unmatched] = end;
        let mut waiting: Vec<(usize, usize)> = Vec::new();
        let mut pair = Some((end, unmatched));
        while let Some((vertex, mate)) = pair.take().or_else(|| waiting.pop()) {
            let old = std::mem::replace(&mut self.mates[vertex], mate);
            // A stretch of the path ends at the root, or where it has been flipped already.
            if self.mates.get(old) == Some(&vertex) {
                match self.labels[vertex] {
                    Label::Below(above) => {
                        self.mates[old] = above;
                        pair = Some((above, old));
                    }
                    Label::Across(a, b) => waiting.extend([(a, b), (b, a)]),
                    Label::Unseen | Label::Odd => unreachable!("the path steps on even vertices"),
                }
            }
        }
        // Each odd vertex is still the mate of an even one.
        for &even in &self.queue {
            for vertex in [even, self.mates[even]] {
                (self.labels[vertex], self.bases[vertex]) = (Label::Unseen, vertex);
            }
        }
    }
}
