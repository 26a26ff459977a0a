//! How strongly each cell of a layer is coloured.

use heatwalk_base::number::{TINY, WideFloat, binary_exponent};
use heatwalk_process::{Ground, Layer, Scene, View, scene::Scale};

/// The values that get the weakest and the strongest colour, where the picture does not set them itself.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ends {
    /// Above 0, colours go by powers.
    pub low: f64,
    /// Larger values get the same colour.
    pub high: f64,
}

impl Ends {
    fn is_logarithmic(self) -> bool {
        self.low > 0.0 && self.low < self.high * (1.0 - 1e-9)
    }

    /// By more than rounding.
    pub(super) fn is_exceeded_by(self, value: f64) -> bool {
        value > self.high * (1.0 + 1e-9)
    }
}

/// The sizes of the values at the two ends of a legend.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span {
    /// At level 1: 0 stands for "just above 0".
    pub low: f64,
    /// At level 255.
    pub high: f64,
    /// The power of ten that `low` is multiplied by. It is 0 for all that a float can hold.
    pub low_power: i32,
    /// The same for `high`.
    pub high_power: i32,
}

/// A layer's values on the scale of its legend. It reads a layer's amounts rather than its floats, so the
/// picture is right even where every chance is below [`TINY`].
pub(crate) struct Shades {
    /// For each cell of the layer's window. Each has its value's sign, and only an exact zero has 0.
    pub amounts: Vec<f64>,
    /// Where an amount counts by its power of two: the power that has the weakest colour.
    log_origin: Option<f64>,
    /// What that, or else the amount, is multiplied by, to lie from 0 to 1.
    per_unit: f64,
    pub span: Span,
    /// Whether some value is above the ends that were asked for.
    pub exceeds: bool,
}

impl Shades {
    /// A fixed scale runs up to at least `top`.
    pub fn new(mut layer: Layer, scale: Scale, top: WideFloat, ends: Option<Ends>) -> Self {
        let largest = largest_size(&layer);
        let (low, high) = match (ends, scale) {
            (Some(ends), _) => (
                WideFloat::new(if ends.is_logarithmic() { ends.low } else { 0.0 }),
                WideFloat::new(ends.high),
            ),
            (None, Scale::Log) => {
                let least = least_size(&layer, largest);
                (
                    if (least / largest).to_f64() < 1.0 - 1e-9 { least } else { WideFloat::ZERO },
                    largest,
                )
            }
            (None, _) => (WideFloat::ZERO, largest.max(top)),
        };
        let [shown_low, shown_high] = [low, high]
            .map(|end| if ends.is_some() { end.decimal() } else { layer.kind.decimal(end) });
        let span = Span {
            low: shown_low.value,
            high: shown_high.value,
            low_power: shown_low.power,
            high_power: shown_high.power,
        };
        let exceeds = ends.is_some_and(|ends| ends.is_exceeded_by(largest.to_f64()));
        let mut per_unit = (WideFloat::ONE.times_power_of_two(layer.exponent) / high).to_f64();
        let mut log_origin = None;
        if !low.is_zero() {
            let origin = wide_log2(low);
            per_unit = 1.0 / (wide_log2(high) - origin);
            log_origin = layer.values.is_empty().then_some(origin - f64::from(layer.exponent));
            // Values of any size may span more powers than their amounts do, so those give way to the powers.
            for (amount, value) in layer.amounts.iter_mut().zip(&layer.values) {
                if let Some(value) = value.filter(|_| *amount != 0.0) {
                    *amount = larger(wide_log2(value.abs()) - origin, f64::MIN_POSITIVE)
                        .copysign(*amount);
                }
            }
        }
        Self { amounts: layer.amounts, log_origin, per_unit, span, exceeds }
    }

    /// From 1 to 255, or 0 for an exact zero.
    #[inline(always)]
    pub fn level(&self, amount: f64) -> u8 {
        if amount == 0.0 {
            return 0;
        }
        let along = match self.log_origin {
            Some(origin) => log2(amount) - origin,
            None => amount.abs(),
        };
        ((along * self.per_unit * 254.0 + 1.5) as i32).clamp(1, 255) as u8
    }
}

/// Going backward, a pit holds the value of a walk that starts there, but any walk that lands there is lost,
/// so it must not look like a good place.
pub(super) fn without_pits(scene: &Scene, mut layer: Layer) -> Layer {
    if let Some(walk) = scene.walk().filter(|_| scene.view() == View::Backward) {
        let pits = walk
            .board
            .ground()
            .iter()
            .enumerate()
            .filter(|(_, ground)| matches!(ground, Ground::Pit));
        for cell in
            pits.map(|(at, _)| layer.area.cell(at)).filter(|&cell| layer.window.contains(cell))
        {
            layer.amounts[layer.window.index(cell)] = 0.0;
        }
    }
    layer
}

/// The size of a layer's largest finite value.
pub(crate) fn largest_size(layer: &Layer) -> WideFloat {
    // Four at a time, so that no comparison waits for the one before it.
    let (fours, rest) = layer.amounts.as_chunks::<4>();
    let mut peaks = [0.0; 4];
    for [a, b, c, d] in fours {
        let [e, f, g, h] = peaks;
        peaks = [larger(e, a.abs()), larger(f, b.abs()), larger(g, c.abs()), larger(h, d.abs())];
    }
    let largest =
        peaks.iter().chain(rest).fold(0.0, |largest, amount| larger(largest, amount.abs()));
    WideFloat::new(largest).times_power_of_two(layer.exponent)
}

/// The size of its least, other than 0. A grid's amounts have a floor, so those far below the largest are
/// not true ones.
fn least_size(layer: &Layer, largest: WideFloat) -> WideFloat {
    if layer.values.is_empty() {
        let positive = layer.amounts.iter().filter(|&&amount| amount > 0.0);
        let least =
            positive.fold(f64::MAX, |least, &amount| if amount < least { amount } else { least });
        return WideFloat::new(least)
            .times_power_of_two(layer.exponent)
            .max(largest * WideFloat::new(TINY));
    }
    let drawn = layer.values.iter().zip(&layer.amounts).filter(|(_, amount)| **amount != 0.0);
    let sizes = drawn.filter_map(|(value, _)| value.map(WideFloat::abs));
    sizes.fold(largest, |least, size| if size.is_below(least) { size } else { least })
}

/// `f64::max` also handles NaN, which costs a call in wasm.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a < b { b } else { a }
}

/// Within 0.002 and rising with its argument, which is all that 255 levels need.
#[inline(always)]
fn log2(amount: f64) -> f64 {
    let over = f64::from_bits(amount.to_bits() << 12 >> 12 | 1f64.to_bits()) - 1.0;
    f64::from(binary_exponent(amount)) + over * (1.422_865 + over * (-0.582_085 + over * 0.159_22))
}

fn wide_log2(value: WideFloat) -> f64 {
    let exponent = value.binary_exponent();
    f64::from(exponent) + log2(value.times_power_of_two(-exponent).to_f64())
}
