//! The last step of a walk with no end, in both views.

use std::rc::Rc;

use heatwalk_base::{
    Result,
    work::{out_of_line, spend},
};
use heatwalk_process::Ask;

use super::{
    endless::Chain,
    meter::Meter,
    precision::Wanted,
    scalar::Scalar,
    solver::{Backward, Forward, Solver},
};

impl<N: Scalar> Solver<N> {
    /// The answer from each node.
    pub async fn backward_limit(&self) -> Result<Rc<Backward<N>>> {
        if let Some(known) = self.node_values.get() {
            return Ok(known.clone());
        }
        let values = match &self.precise {
            Some(precise) => precise.get(Wanted::Layer(None)).await?,
            None => {
                let (values, answer) = out_of_line(self.solve_limit()).await?;
                self.limit_answer.get_or_init(|| answer);
                values
            }
        };
        Ok(self.node_values.get_or_init(|| Rc::new(Backward { step: 0, values })).clone())
    }

    async fn solve_limit(&self) -> Result<(Vec<N>, N)> {
        let mut meter = Meter::new(N::BUDGET, None);
        let chain = Chain::new(self, self.options(None).await?, &mut meter).await?;
        match self.weights.ask {
            Ask::Paths => out_of_line(chain.path_counts(&mut meter)).await,
            _ => out_of_line(chain.values(&mut meter)).await,
        }
    }

    /// The answer after a step. That of the limit needs no forward layer.
    pub async fn answer_at(&self, step: Option<u32>) -> Result<N> {
        if let Some(optimum) = self.optimum.as_ref().filter(|_| step == self.steps) {
            return Ok(optimum.clone());
        }
        if let Some(step) = step {
            let plain = self.totals(step).await?.answer;
            let Some(precise) = &self.precise else { return Ok(plain) };
            return precise.answer(Some(step)).await;
        }
        if let Some(precise) = &self.precise {
            return precise.answer(None).await;
        }
        self.backward_limit().await?;
        Ok(self.limit_answer.get().cloned().unwrap_or_else(N::undefined))
    }

    /// A guess at the nanoseconds that fractions take in the components with loops.
    pub(super) async fn exact_elimination_cost(&self) -> Result<u64> {
        let chain =
            Chain::new(self, self.options(None).await?, &mut Meter::new(u64::MAX, None)).await?;
        let cost = |members: u64| {
            80u64.saturating_mul(members.saturating_pow(3)).saturating_mul(4 + members / 8)
        };
        let mut sum = 0;
        for members in chain.component_sizes() {
            sum = cost(members as u64).saturating_add(sum);
            spend(30).await;
        }
        Ok(sum)
    }

    /// Where the walk is in the long run.
    pub async fn forward_limit(&self) -> Result<Rc<Forward<N>>> {
        if let Some(known) = self.limit.get() {
            return Ok(known.clone());
        }
        let mut meter = Meter::new(N::BUDGET, None);
        let chain = Chain::new(self, self.options(None).await?, &mut meter).await?;
        let mut limit = match self.weights.ask {
            Ask::Paths => chain.path_ends(&mut meter).await?,
            _ => chain.distribution(&mut meter).await?,
        };
        self.sum_up(&mut limit, &mut meter).await?;
        limit.totals.losing = N::whole(0);
        Ok(self.limit.get_or_init(|| Rc::new(limit)).clone())
    }
}
