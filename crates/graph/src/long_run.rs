//! What a walk with no end comes to, beyond its answer.

use heatwalk_base::{Result, number::WideFloat, work::spend};
use heatwalk_process::{Ask, LongRun, Scene};
use num_integer::Integer;

use super::{Solver, room::filled};

impl Solver<WideFloat> {
    pub(super) async fn long_run(&self, scene: &Scene) -> Result<LongRun> {
        let (graph, options) = (&self.graph, self.options(None).await?);
        let limit = self.forward_limit().await?;
        let never_arrives = scene.has_goals() && limit.totals.arrived.is_zero();
        let mut found = LongRun { never_arrives, ..LongRun::default() };
        if scene.ask() == Ask::Paths {
            return Ok(found);
        }
        // A state that keeps a share is in a closed class, so a search from it finds just that
        // class. Its period is the divisor that all the differences in depth have in common.
        let mut depths = filled(None::<u32>, graph.vertices()).await;
        for (&first, share) in limit.nodes.iter().zip(&limit.values) {
            if share.is_zero() || graph.is_done(first) || depths[first as usize].is_some() {
                continue;
            }
            depths[first as usize] = Some(0);
            let (mut queue, mut period) = (std::collections::VecDeque::from([(first, 0)]), 0);
            while let Some((node, depth)) = queue.pop_front() {
                let targets = &graph.targets[graph.transitions(options.of(node))];
                for &target in targets {
                    let depth = depth + u32::from(graph.is_node(target));
                    match depths[target as usize] {
                        Some(known) => period = known.abs_diff(depth).gcd(&period),
                        None => {
                            depths[target as usize] = Some(depth);
                            queue.push_back((target, depth));
                        }
                    }
                }
                spend(20 + 15 * targets.len()).await;
            }
            (found.classes, found.period) = (found.classes + 1, found.period.max(period));
        }
        Ok(found)
    }
}
