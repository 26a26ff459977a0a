//! The answer against a key or a parameter.

use heatwalk_base::{Reason, bilingual, work::spend};
use heatwalk_process::{
    Run, Scene,
    scene::{Input, Slider, Sweep, inputs},
};

use crate::export::float;

/// The most values of a sweep. A longer range has evenly spaced ones.
const MOST_VALUES: f64 = 200.0;

/// Reads the key `sweep`: one input with its range, as the key `inputs` has it.
pub fn read_sweep(scene: &Scene, text: &str) -> Result<Sweep, Reason> {
    let refusal = || {
        Reason::Picture(bilingual!(
            "is not one name with its range: write it as in n=1..60",
            "n=1..60처럼 이름 하나와 그 범위를 적어 주세요."
        ))
    };
    let [Input { name, is_parameter, slider: Some(slider), .. }] = &inputs(scene, text)?[..] else {
        return Err(refusal());
    };
    let Slider { least, most, value, stops } = *slider;
    let (first, last) = ((least * stops - 1e-9).ceil(), (most * stops + 1e-9).floor());
    if !(first < last && last - first < 1e15) {
        return Err(refusal());
    }
    let stride = ((last - first) / MOST_VALUES).ceil();
    let count = ((last - first) / stride).ceil() as u32;
    // Adding 0 makes -0 positive.
    let values = Vec::from_iter(
        (0..=count).map(|at| (first + f64::from(at) * stride).min(last) / stops + 0.0),
    );
    let at = values.windows(2).filter(|pair| value - pair[0] > pair[1] - value).count() as u32;
    Ok(Sweep { name: name.clone(), is_parameter: *is_parameter, values, value, at })
}

/// The final answer for each of a sweep's values. It is NaN where the scene is refused.
pub async fn answers(scene: &Scene, name: &str, is_parameter: bool, values: &[f64]) -> Vec<f64> {
    let mut answers = Vec::new();
    for &value in values {
        let answer =
            async { Run::new(with_value(scene, name, is_parameter, value)?).nearest_value().await };
        answers.push(answer.await.unwrap_or(f64::NAN));
        spend(100_000).await;
    }
    answers
}

fn with_value(
    scene: &Scene,
    name: &str,
    is_parameter: bool,
    value: f64,
) -> heatwalk_base::Result<Scene> {
    let text = if value.fract() == 0.0 { (value as i64).to_string() } else { float(value) };
    let Some(model) = scene.model().filter(|_| is_parameter) else {
        return scene.with(name, &text);
    };
    let others = model.parameters().iter().filter(|own| own.location.in_params && own.name != name);
    let others = others.filter_map(|own| Some(format!("{}={}\n", own.name, own.text.as_ref()?)));
    scene.with("params", &format!("{}{name}={text}", String::from_iter(others)))
}
