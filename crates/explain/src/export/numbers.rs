//! Numbers as text.

use heatwalk_base::number::{Decimal, ExactNumber, ValueKind, WideFloat};

/// The shortest text that reads back as the same number.
pub fn float(value: f64) -> String {
    let mut buffer = ryu::Buffer::new();
    let text = buffer.format(value);
    text.strip_suffix(".0").unwrap_or(text).to_owned()
}

/// [`float`] for a number of any size.
pub fn wide_float(value: WideFloat) -> String {
    decimal(value, ValueKind::Number, float)
}

/// A value of any size, for a host that has a [`float`] of its own.
pub fn decimal(value: WideFloat, kind: ValueKind, float: fn(f64) -> String) -> String {
    Numbers { float, in_json: false }.value(value, kind)
}

/// How one export writes its numbers.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    pub float: fn(f64) -> String,
    pub in_json: bool,
}

impl Numbers {
    pub fn value(self, value: WideFloat, kind: ValueKind) -> String {
        self.wide(kind.capped(value))
    }

    pub fn exact(self, value: &ExactNumber) -> String {
        if value.is_defined() { self.text(value.to_string()) } else { self.undefined() }
    }

    /// What is no float. JSON has it as a string, lest a reader round it to 0 or infinity.
    pub fn text(self, text: String) -> String {
        if self.in_json { format!("\"{text}\"") } else { text }
    }

    pub fn residue(self, residue: Option<u32>) -> String {
        residue.map_or_else(|| self.undefined(), |residue| residue.to_string())
    }

    pub fn undefined(self) -> String {
        if self.in_json { "null" } else { "nan" }.to_owned()
    }

    fn wide(self, value: WideFloat) -> String {
        let nearest = value.to_f64();
        if nearest.is_normal() || value.is_zero() {
            (self.float)(nearest)
        } else if nearest.is_nan() {
            self.undefined()
        } else if let Some(bound) = value.decimal().bound() {
            self.text(bound.to_owned())
        } else if value.is_finite() {
            // Scaling by a power of ten costs the last digits, so they are left off.
            let Decimal { value, power } = value.decimal();
            let digits = (value * 1e12).round() / 1e12;
            let (digits, power) =
                if digits.abs() < 10.0 { (digits, power) } else { (digits / 10.0, power + 1) };
            self.text(format!("{}e{power}", (self.float)(digits)))
        } else {
            self.text((self.float)(nearest))
        }
    }
}
