//! The figures of a benchmark run, as JSON and as a table.

use std::fmt::Write;
use std::time::{Duration, Instant};

use serde_json::{Map, Value};

pub struct Figure {
    pub key: &'static str,
    pub value: f64,
    pub meaning: &'static str,
    /// Whether this figure is the numerator or the denominator of the ratio that is listed before it.
    pub is_side: bool,
}

#[derive(Default)]
pub struct Figures(pub Vec<Figure>);

impl Figures {
    pub fn add(&mut self, key: &'static str, value: f64, meaning: &'static str) -> &mut Self {
        self.0.push(Figure { key, value, meaning, is_side: false });
        self
    }

    pub fn side(&mut self, key: &'static str, value: f64, meaning: &'static str) -> &mut Self {
        self.0.push(Figure { key, value, meaning, is_side: true });
        self
    }

    /// Returns the figures rounded to four decimals. A ratio whose denominator is zero is `null`.
    pub fn json(&self) -> Value {
        let mut object = Map::new();
        for figure in &self.0 {
            let rounded = (figure.value * 1e4).round() / 1e4;
            object.insert(figure.key.to_owned(), rounded.into());
        }
        Value::Object(object)
    }

    pub fn table(&self) -> String {
        let mut text = String::new();
        for &Figure { key, value, meaning, is_side } in &self.0 {
            let key = if is_side { format!("  {key}") } else { key.to_owned() };
            let decimals = [100.0, 10.0, 1.0].iter().filter(|&&step| value < step).count();
            let _ = writeln!(text, "{key:<22}{value:>8.decimals$}  {meaning}");
        }
        text
    }
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// Runs `work`, and returns its result and the milliseconds that it took.
pub fn timed<R>(work: impl FnOnce() -> R) -> (R, f64) {
    let start = Instant::now();
    let result = work();
    (result, millis(start.elapsed()))
}

/// Returns the least value that `share` of the values do not exceed.
pub fn percentile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let rank = (values.len() as f64 * share).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    percentile(values, 0.5)
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn a_percentile_is_the_value_at_its_rank() {
    assert_eq!(median([9.0, 1.0, 5.0]), 5.0);
    assert_eq!(percentile((1..=200).map(f64::from), 0.99), 198.0);
}
