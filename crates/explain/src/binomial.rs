//! The snail's answer in closed form, as a second opinion on its DP.

use heatwalk_base::{
    number::{LEAST_TERM, clamp_chance},
    work::spend,
};
use heatwalk_process::{Cell, Ground, Scene};

/// For each day, the snail's chance of being out, without the DP: it climbs a metre every day, so
/// it is out if at least `depth - day` of the days were rainy.
pub async fn binomial_tails(scene: &Scene) -> Vec<f64> {
    let Some(walk) = scene.walk() else { return Vec::new() };
    // The height of the first goal, so that a one-row walk with the snail's moves is served too.
    let mut heights = walk.board.area().col_range();
    let depth =
        heights.find(|&col| walk.board.at(Cell::new(0, col)) == Ground::Goal).unwrap_or(i32::MAX);
    let [dry, rain] = [1, 2].map(|climb| {
        walk.moves.iter().find(|step| step.dcol == climb).map_or(0.0, |&step| walk.chance_of(step))
    });
    let mut tails = Vec::new();
    for days in 0..=scene.steps() as i32 {
        // Terms are measured against the likeliest, so that no factorial or power overflows.
        let likeliest = ((f64::from(days + 1) * rain) as i32).min(days);
        let (mut tail, mut all) = (0.0, 0.0);
        for way in [1, -1] {
            let (mut rainy, mut term) = (likeliest, 1.0);
            while term > 0.0 {
                if way == 1 || rainy < likeliest {
                    all += term;
                    tail += if rainy >= depth - days { term } else { 0.0 };
                }
                let (above, below) = match way {
                    1 => (f64::from(days - rainy) * rain, f64::from(rainy + 1) * dry),
                    _ => (f64::from(rainy) * dry, f64::from(days - rainy + 1) * rain),
                };
                term = if above > 0.0 && below > 0.0 {
                    (term * (above / below)).max(LEAST_TERM * 1e30)
                } else {
                    0.0
                };
                rainy += way;
            }
        }
        tails.push(clamp_chance(tail / all));
        spend(10 * days as usize).await;
    }
    tails
}
