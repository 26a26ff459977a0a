//! Counts the work of one question, to pause it and to hold it to a budget.

use heatwalk_base::{Error, Quantity, Result, work::spend};

use super::explore::steps_text;

/// The rough nanoseconds that are counted up before they are spent, which costs a little itself.
const BATCH: u64 = 50_000;

pub(super) struct Meter {
    unspent: u64,
    spent: u64,
    budget: u64,
    /// The step that a refusal names. None is the limit.
    step: Option<u32>,
}

impl Meter {
    pub fn new(budget: u64, step: Option<u32>) -> Self {
        Self { unspent: 0, spent: 0, budget, step }
    }

    #[inline(always)]
    pub fn add(&mut self, nanoseconds: u64) {
        self.unspent += nanoseconds;
    }

    #[inline(always)]
    pub fn is_due(&self) -> bool {
        self.unspent > BATCH
    }

    pub fn refusal(budget: u64, step: Option<u32>) -> Error {
        Quantity::ExactGraphWork.over(budget).at("steps", &steps_text(step))
    }

    pub async fn pause(&mut self) -> Result<()> {
        let unspent = std::mem::take(&mut self.unspent);
        self.spent += unspent;
        if self.spent > self.budget {
            return Err(Self::refusal(self.budget, self.step));
        }
        spend(unspent as usize).await;
        Ok(())
    }
}
