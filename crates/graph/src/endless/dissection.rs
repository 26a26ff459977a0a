//! The order of elimination: nested dissection, with levels of a breadth-first search as separators.
//!
//! A separator is eliminated after the parts that it separates, so the fill of one part never reaches
//! another. On an n×n board that takes about n³ operations, where row by row takes n⁴.

use heatwalk_base::Result;

use crate::meter::Meter;

/// A part this small is eliminated in the order in which it was searched.
const SMALL: usize = 12;

/// Which nodes are joined, in either direction.
pub(super) struct Neighbours {
    firsts: Vec<u32>,
    nodes: Vec<u32>,
}

impl Neighbours {
    /// From the pairs of a node and one that it leads to.
    #[inline(never)]
    pub fn new(count: usize, pairs: &[(u32, u32)]) -> Self {
        let mut firsts = vec![0u32; count + 1];
        for &(from, to) in pairs {
            firsts[from as usize] += 1;
            firsts[to as usize] += 1;
        }
        for at in 0..count {
            firsts[at + 1] += firsts[at];
        }
        let mut nodes = vec![0; 2 * pairs.len()];
        for &(from, to) in pairs {
            for (node, other) in [(from, to), (to, from)] {
                firsts[node as usize] -= 1;
                nodes[firsts[node as usize] as usize] = other;
            }
        }
        Self { firsts, nodes }
    }

    fn of(&self, node: u32) -> &[u32] {
        &self.nodes[self.firsts[node as usize] as usize..self.firsts[node as usize + 1] as usize]
    }
}

struct Dissection<'a> {
    neighbours: &'a Neighbours,
    /// The order from its end: a node here is out of the graph.
    placed: Vec<u32>,
    /// For each node, the last search that found it, or `u32::MAX` once it is placed.
    found_by: Vec<u32>,
    searches: u32,
    /// The nodes of the last search, and where each of its levels ends among them.
    queue: Vec<u32>,
    level_ends: Vec<usize>,
}

pub(super) struct Order {
    /// Every node, in the order in which to eliminate them, and each node's place in that.
    pub members: Vec<u32>,
    pub places: Vec<u32>,
    /// Where each separator, or each part that has none, ends.
    pub ends: Vec<u32>,
}

pub(super) async fn order(neighbours: Neighbours, meter: &mut Meter) -> Result<Order> {
    let count = neighbours.firsts.len() - 1;
    let mut dissection = Dissection {
        neighbours: &neighbours,
        placed: Vec::new(),
        found_by: vec![0; count],
        searches: 0,
        queue: Vec::new(),
        level_ends: Vec::new(),
    };
    // A hub, such as a start that every state falls back to, would put all nodes on one level.
    let hub_degree = 8 * (neighbours.nodes.len() / count).max(4);
    for node in (0..count as u32).filter(|&node| neighbours.of(node).len() > hub_degree) {
        dissection.place(node);
    }
    let mut ends = Vec::from_iter((!dissection.placed.is_empty()).then_some(count as u32));
    for node in 0..count as u32 {
        while dissection.found_by[node as usize] != u32::MAX {
            ends.push((count - dissection.placed.len()) as u32);
            dissection.split_part_of(node, meter).await?;
        }
    }
    let Dissection { placed: mut members, found_by: mut places, .. } = dissection;
    members.reverse();
    ends.reverse();
    (0..).zip(&members).for_each(|(place, &member)| places[member as usize] = place);
    Ok(Order { members, places, ends })
}

impl Dissection<'_> {
    fn place(&mut self, node: u32) {
        self.found_by[node as usize] = u32::MAX;
        self.placed.push(node);
    }

    /// Places a separator of the part that holds a node, or all of that part if it has none.
    async fn split_part_of(&mut self, node: u32, meter: &mut Meter) -> Result<()> {
        self.search(node, meter).await?;
        if self.queue.len() > SMALL {
            // From the far end, the levels are many and so are short.
            self.search(self.queue[self.queue.len() - 1], meter).await?;
        }
        let (queue, levels) = (std::mem::take(&mut self.queue), self.level_ends.len());
        let separator = if queue.len() <= SMALL || levels < 3 {
            0..queue.len()
        } else {
            let level = |at: usize| self.level_ends[at - 1]..self.level_ends[at];
            // Short, and near the middle: its length against the geometric mean of the two sides.
            let badness = |at: usize| {
                let (length, before, after) =
                    (level(at).len() as f64, level(at).start, queue.len() - level(at).end);
                length / (before as f64 * after as f64)
            };
            level(
                (2..levels - 1)
                    .fold(1, |best, at| if badness(at) < badness(best) { at } else { best }),
            )
        };
        for at in separator {
            self.place(queue[at]);
        }
        self.queue = queue;
        Ok(())
    }

    async fn search(&mut self, root: u32, meter: &mut Meter) -> Result<()> {
        self.searches += 1;
        self.found_by[root as usize] = self.searches;
        self.queue.clear();
        self.queue.push(root);
        self.level_ends.clear();
        let (mut next, mut level_end) = (0, 1);
        while next < self.queue.len() {
            let others = self.neighbours.of(self.queue[next]);
            for &other in others {
                if self.found_by[other as usize] < self.searches {
                    self.found_by[other as usize] = self.searches;
                    self.queue.push(other);
                }
            }
            next += 1;
            if next == level_end {
                self.level_ends.push(level_end);
                level_end = self.queue.len();
            }
            meter.add(10 + 3 * others.len() as u64);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(())
    }
}
