use std::time::{Duration, Instant};

use heatwalk_core::{Run, work};
use indicatif::{ProgressBar, ProgressStyle};

/// Shorter work shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// Does the work, with a bar on standard error if that is a terminal and the work is long.
pub fn with_bar<T>(done: impl Fn() -> f64, job: impl Future<Output = T>) -> T {
    let began = Instant::now();
    let mut bar = None;
    let output = work::watch(job, || {
        if began.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{spinner} {wide_bar} {percent}%");
                ProgressBar::new(1000).with_style(style.expect("the template is sound"))
            });
            bar.set_position((done() * 1000.0) as u64);
        }
    });
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
    output
}

/// [`with_bar`], by a run's own progress.
pub fn solving<T>(run: &Run, job: impl Future<Output = T>) -> T {
    with_bar(|| run.progress(), job)
}
