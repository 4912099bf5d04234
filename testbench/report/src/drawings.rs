//! The pictures of the page, as HTML. All text in them is escaped here.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_text;
use indicatif::HumanCount;
use kvmsr_formats::{Image, ImageFormat};

/// More rows would be finer than a screen.
const MOST_ROWS: usize = 256;

/// A bar for each name, with its count and its part of `whole`.
pub fn bars<'a>(rows: impl IntoIterator<Item = (&'a str, u64)>, whole: u64) -> String {
    let row = |(name, count): (&str, u64)| {
        let (name, percent) = (encode_text(name), 100.0 * count as f64 / whole.max(1) as f64);
        format!(
            "<tr><th>{name}<td class=bar><div style='width:{:.2}%'></div><td>{}<td>{percent:.1}%",
            percent.min(100.0),
            HumanCount(count)
        )
    };
    format!("<table>{}</table>", rows.into_iter().map(row).collect::<String>())
}

fn over_time(picture: &str, top: &str, bottom: &str, cycles: u64) -> String {
    format!(
        "<div class=plot><div class=y><span>{top}</span><span>{bottom}</span></div>{picture}\
         <div class=x><span>0</span><span>{} cycles</span></div></div>",
        HumanCount(cycles)
    )
}

/// A row for each lane, of shares from 0 to 1. Where lanes must share a row, it shows the busiest.
pub fn heat_map(lanes: &[Vec<f64>], cycles: u64) -> Result<String> {
    let (group, columns) = (lanes.len().div_ceil(MOST_ROWS), lanes[0].len());
    let pixels =
        lanes.chunks(group).flat_map(|lanes| peaks(lanes).into_iter().map(|share| 255.0 * (1.0 - share)));
    let mut png = Vec::new();
    Image::new(lanes.len() / group, columns, pixels.collect()).write(ImageFormat::Png, &mut png)?;
    let picture = format!(
        "<div class=heat><img alt='Lanes over time' src='data:image/png;base64,{}'></div>",
        BASE64_STANDARD.encode(png)
    );
    let note =
        if group > 1 { format!("<p>Each row shows the busiest of {group} lanes.") } else { String::new() };
    Ok(over_time(&picture, "lane 0", &format!("lane {}", lanes.len() - 1), cycles) + &note)
}

fn peaks(series: &[Vec<f64>]) -> Vec<f64> {
    (0..series[0].len()).map(|span| series.iter().map(|values| values[span]).fold(0.0, f64::max)).collect()
}

/// The largest of the series and their mean, over time. `label` writes a value.
pub fn spread(series: &[Vec<f64>], cycles: u64, label: fn(f64) -> String) -> String {
    let peaks = peaks(series);
    let mean = |span: usize| series.iter().map(|values| values[span]).sum::<f64>() / series.len() as f64;
    let top = peaks.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let area = |class: &str, values: &[f64]| {
        let steps: String =
            values.iter().map(|value| format!("V{:.1}h1", 100.0 * (1.0 - value / top))).collect();
        format!("<path class={class} d='M0 100{steps}V100z'/>")
    };
    let areas = area("peak", &peaks) + &area("mean", &Vec::from_iter((0..peaks.len()).map(mean)));
    let picture =
        format!("<svg role=img viewBox='0 0 {} 100' preserveAspectRatio=none>{areas}</svg>", peaks.len());
    over_time(&picture, &label(top), "0", cycles)
}
