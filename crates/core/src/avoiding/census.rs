//! The counts of walks, shared by every robot: they do not depend on the odds.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use super::count::{Counter, Counts};
use crate::work::{SLICE, spend};

/// Counting this far takes no time worth showing.
const QUICK: u32 = 14;
/// A long count is preceded by ones this much shorter, whose layers can be shown meanwhile.
/// They add about 2% to its time.
const LEAD: u32 = 4;

type Underway = RefCell<Option<(u32, Counter)>>;

thread_local! {
    static DEEPEST: RefCell<Option<Rc<Counts>>> = const { RefCell::new(None) };
    static UNDERWAY: RefCell<Weak<Underway>> = const { RefCell::new(Weak::new()) };
}

/// A share in the count under way, which is freed with the last run that has one.
pub(super) struct Census(Rc<Underway>);

impl Census {
    pub fn join() -> Self {
        let underway = UNDERWAY.with_borrow(Weak::upgrade).unwrap_or_default();
        UNDERWAY.set(Rc::downgrade(&underway));
        Self(underway)
    }

    /// How many steps have been counted, counting step 0.
    pub fn reached(&self) -> u32 {
        DEEPEST.with_borrow(|counts| counts.as_ref().map_or(0, |counts| counts.steps() + 1))
    }

    pub fn progress(&self, steps: u32) -> f64 {
        match &*self.0.borrow() {
            _ if self.reached() > steps => 1.0,
            Some((goal, counter)) if *goal >= steps => counter.progress().min(0.999),
            _ => 0.0,
        }
    }

    /// Counts that reach `step`, made on the way to `last`.
    pub async fn counts(&self, step: u32, last: u32) -> Rc<Counts> {
        loop {
            match DEEPEST.with_borrow(Clone::clone) {
                Some(counts) if counts.steps() >= step => return counts,
                _ => self.advance(last),
            }
            spend(SLICE).await;
        }
    }

    fn advance(&self, last: u32) {
        let mut underway = self.0.borrow_mut();
        // A longer count for another scene would keep this one waiting.
        underway.take_if(|(goal, _)| *goal > last);
        let (_, counter) = underway.get_or_insert_with(|| {
            let goal = match self.reached() {
                reached if reached <= QUICK => last.min(QUICK),
                reached => last - (last - reached) / LEAD * LEAD,
            };
            (goal, Counter::new(goal))
        });
        if let Some(counts) = counter.advance() {
            DEEPEST.set(Some(Rc::new(counts)));
            *underway = None;
        }
    }
}
