//! The counts of walks, shared by every robot: they do not depend on the odds.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use heatwalk_base::work::spend;

use super::count::{Counter, Counts};

/// Walks up to this length are counted in one go, which is too quick to need a preview.
const QUICK: u32 = 14;
/// A long count is preceded by ones this much shorter, whose layers can be shown meanwhile.
/// They add about 2% to its time.
const LEAD: u32 = 4;

/// The length being counted, and its counter.
type Underway = RefCell<Option<(u32, Counter)>>;

thread_local! {
    static LONGEST: RefCell<Option<Rc<Counts>>> = const { RefCell::new(None) };
    static UNDERWAY: RefCell<Weak<Underway>> = const { RefCell::new(Weak::new()) };
}

/// A handle on this thread's counts. Finished counts are kept for good; a count that is under way
/// is freed when the last handle is dropped.
pub(super) struct CountCache(Rc<Underway>);

impl CountCache {
    pub fn shared() -> Self {
        let underway = UNDERWAY.with_borrow(Weak::upgrade).unwrap_or_default();
        UNDERWAY.set(Rc::downgrade(&underway));
        Self(underway)
    }

    /// How many steps have been counted, counting step 0.
    pub fn reached(&self) -> u32 {
        LONGEST.with_borrow(|counts| counts.as_ref().map_or(0, |counts| counts.steps() + 1))
    }

    pub fn progress(&self, steps: u32) -> f64 {
        match &*self.0.borrow() {
            _ if self.reached() > steps => 1.0,
            Some((goal, counter)) if *goal >= steps => counter.progress().min(0.999),
            _ => 0.0,
        }
    }

    /// Counts of walks of at least `step` moves. Any counting that it takes works towards `last`.
    pub async fn counts(&self, step: u32, last: u32) -> Rc<Counts> {
        loop {
            match LONGEST.with_borrow(Clone::clone) {
                Some(counts) if counts.steps() >= step => return counts,
                _ => self.advance(last),
            }
            spend(500_000).await;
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
            LONGEST.set(Some(Rc::new(counts)));
            *underway = None;
        }
    }
}
