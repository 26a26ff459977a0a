//! Where the machine is, and the values that it may still read: what two runs must share to be merged.

use super::{Caller, Effects, Machine, Position, place};
use crate::{
    code::{Address, Register},
    error::{Checked, Holds},
    flow::Registers,
    runtime::{Encoder, Purpose, Value},
};

/// The functions under way, without their values.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Frames {
    callers: Vec<Caller>,
    position: Position,
}

impl Frames {
    /// The next instruction of the innermost function.
    pub fn next(&self) -> Address {
        self.position.next
    }

    /// For each function that waits, from the innermost: its next instruction, and the register of its result.
    pub fn callers(&self) -> impl Iterator<Item = (Address, Register)> {
        self.callers.iter().rev().map(|caller| (caller.position.next, caller.result))
    }

    /// The place on the stack of one of the innermost function's registers.
    pub fn place(&self, register: Register) -> usize {
        place(register, self.position.base)
    }
}

impl Machine {
    pub fn frames(&self) -> Frames {
        Frames { callers: self.callers.clone(), position: self.position }
    }

    /// Goes back to the instruction that has stopped it.
    pub fn step_back(&mut self) {
        self.position.next -= 1;
    }

    pub fn is_at(&self, frames: &Frames) -> bool {
        self.position == frames.position && self.callers == frames.callers
    }

    /// Forgets the last call, and goes on from these frames. No register has a value until it is [set](Self::set).
    pub fn resume(&mut self, frames: &Frames, effects: Effects, time: Option<u32>) {
        self.forget(effects, time);
        self.callers.extend_from_slice(&frames.callers);
        (self.position, self.changeable) = (frames.position, self.fixed);
        self.stack.truncate(self.fixed as usize);
        self.stack.resize(frames.position.top as usize, Value::Unbound);
    }

    pub fn get(&self, place: usize) -> Value {
        self.stack[place]
    }

    pub fn set(&mut self, place: usize, value: Value) {
        self.stack[place] = value;
    }

    /// Each function under way, with the registers that it may still read.
    fn live_frames(&self) -> impl Iterator<Item = (Position, Registers)> {
        let waiting = self.callers.iter().map(|caller| {
            let mut live = self.code.live(caller.position.next);
            live.set(caller.result, false);
            (caller.position, live)
        });
        waiting.chain([(self.position, self.code.live(self.position.next))])
    }

    /// Their places on the stack. None if some function has too many registers to tell.
    pub fn live_places(&self) -> Option<Vec<usize>> {
        let places = |(own, live): (Position, Registers)| {
            live.iter().map(move |register| place(register, own.base))
        };
        self.knows_liveness().then(|| self.live_frames().flat_map(places).collect())
    }

    fn knows_liveness(&self) -> bool {
        let mut positions =
            self.callers.iter().map(|caller| caller.position).chain([self.position]);
        positions.all(|own| own.top - own.base <= Registers::MOST as u32)
    }

    /// Whether runs can be merged at a draw with these arguments. Reading an iterator may run other draws first.
    #[inline(never)]
    pub(super) fn may_merge(&self, arguments: [Register; 2]) -> bool {
        self.knows_liveness()
            && !arguments.iter().any(|&own| matches!(self.read(own), Value::Iterator(_)))
    }

    /// Writes all that the rest of the run depends on.
    pub fn encode(&mut self, encoder: &mut Encoder) -> Checked<()> {
        encoder.start(Purpose::Merging);
        encoder.number(self.callers.len() as u64);
        for at in 0..=self.callers.len() {
            let own = self
                .callers
                .get(at)
                .copied()
                .unwrap_or(Caller { position: self.position, result: -1 });
            let mut live = self.code.live(own.position.next);
            live.set(own.result, false);
            encoder.number(u64::from(own.position.next) << 1 | u64::from(own.result < 0));
            for register in live.iter() {
                encoder.value(&mut self.heap, self.stack[place(register, own.position.base)])?;
            }
        }
        Ok(())
    }

    /// The model's variable that holds the most, which is the likeliest reason why few runs are equal. A list that is
    /// still being made has no name.
    pub fn largest_variable(&self) -> Option<(Option<String>, Holds)> {
        let mut largest: Option<(i64, Option<String>, Holds)> = None;
        for (position, live) in self.live_frames() {
            let functions = self
                .code
                .functions
                .iter()
                .filter(|own| (own.start..own.start + own.len).contains(&position.next));
            let function = functions.max_by_key(|own| own.start)?;
            let is_library = self.code.locations[position.next as usize].line == 0;
            for register in live.iter() {
                let value = self.stack[place(register, position.base)];
                let name = function
                    .names
                    .iter()
                    .find(|own| own.1 == register && !is_library)
                    .map(|own| crate::simulation::shown(&own.0));
                let (size, holds) = match value {
                    Value::List(slot) | Value::Set(slot) | Value::Dict(slot)
                        if self.heap.is_frozen(slot) =>
                    {
                        continue;
                    }
                    Value::Str(items) | Value::Tuple(items) if self.heap.is_frozen(items.start) => {
                        continue;
                    }
                    Value::Set(_) | Value::Dict(_) => (self.heap.len(value), Holds::Set),
                    Value::List(_) | Value::Deque(_) | Value::Str(_) | Value::Tuple(_) => {
                        (self.heap.len(value), Holds::History)
                    }
                    _ if name.is_some() => (
                        value
                            .small_int()
                            .map(|own| i64::from(own.unsigned_abs().max(1).ilog2()) - 64),
                        Holds::Number,
                    ),
                    _ => continue,
                };
                if let Some(size) =
                    size.filter(|&size| largest.as_ref().is_none_or(|own| size > own.0))
                {
                    largest = Some((size, name, holds));
                }
            }
        }
        largest.map(|(_, name, holds)| (name, holds))
    }
}
