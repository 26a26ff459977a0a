/// The colours of heat levels 1 to 255, at their index. More heat is further from the page's
/// background; level 0, exact zero, has no colour.
pub fn palette(dark: bool) -> [[u8; 3]; 256] {
    // Each ramp's end nearest the background is left out, so that the least heat is still seen.
    let (ramp, from, to) = if dark {
        (colorous::INFERNO, 0.2, 0.96)
    } else {
        (colorous::YELLOW_ORANGE_RED, 0.08, 1.0)
    };
    sampled(ramp, from, to)
}

/// The same for values below 0.
pub fn negative_palette(dark: bool) -> [[u8; 3]; 256] {
    let (from, to) = if dark { (0.95, 0.2) } else { (0.15, 1.0) };
    sampled(colorous::BLUES, from, to)
}

fn sampled(ramp: colorous::Gradient, from: f64, to: f64) -> [[u8; 3]; 256] {
    std::array::from_fn(|level| {
        ramp.eval_continuous(from + (to - from) * level as f64 / 255.0).into_array()
    })
}
