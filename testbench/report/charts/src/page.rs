//! What all charts share: the title, the legend and the colours.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub const PLOT_WIDTH: u32 = 720;
pub const MARGIN: u32 = 16;
pub const GRID: RGBColor = RGBColor(226, 226, 226);
const TITLE_HEIGHT: u32 = 36;
const LEGEND_ROW: u32 = 22;
const SAMPLE_WIDTH: i32 = 36;

/// Okabe and Ito's, which the colour-blind can tell apart.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(200, 190, 40),
];

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Pixel = (i32, i32);

pub fn colour(index: usize) -> RGBColor {
    COLOURS[index % COLOURS.len()]
}

/// The line at this place in a chart has had its colour this often before.
pub fn round_of_colours(index: usize) -> usize {
    index / COLOURS.len()
}

pub fn font() -> TextStyle<'static> {
    ("sans-serif", 16).into()
}

pub fn aligned(side: HPos) -> TextStyle<'static> {
    font().pos(Pos::new(side, VPos::Center))
}

/// The backend escapes markup, but XML has no way to hold a control character.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}

/// Room enough for the longest, in the widest of the usual fonts.
pub fn width_of<'a>(texts: impl IntoIterator<Item = &'a str>) -> u32 {
    texts.into_iter().map(|text| 8 * text.chars().count() as u32).max().unwrap_or(0)
}

pub struct Page<'a> {
    pub title: &'a str,
    pub plot_size: (u32, u32),
    pub legend: Vec<&'a str>,
}

impl Page<'_> {
    /// `sample` draws what a legend's entry stands for, between two ends.
    pub fn svg(
        &self,
        plot: impl FnOnce(&Area) -> Result<()>,
        sample: impl Fn(&Area, usize, [Pixel; 2]) -> Result<()>,
    ) -> Result<String> {
        let (plot_width, plot_height) = self.plot_size;
        let width = plot_width + SAMPLE_WIDTH as u32 + width_of(self.legend.iter().copied()) + 2 * MARGIN;
        let width = width.max(width_of([self.title]) * 5 / 4 + 2 * MARGIN);
        let height = TITLE_HEIGHT + plot_height.max(2 * MARGIN + LEGEND_ROW * self.legend.len() as u32);
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area();
            page.fill(&WHITE)?;
            page.draw_text(
                &printable(self.title),
                &("sans-serif", 20).into(),
                (MARGIN as i32, MARGIN as i32),
            )?;
            let (left, right) = page.margin(TITLE_HEIGHT, 0, 0, 0).split_horizontally(plot_width);
            plot(&left.split_vertically(plot_height).0)?;
            for (index, name) in self.legend.iter().enumerate() {
                let y = (MARGIN + LEGEND_ROW / 2 + LEGEND_ROW * index as u32) as i32;
                sample(&right, index, [(4, y), (SAMPLE_WIDTH, y)])?;
                right.draw_text(&printable(name), &aligned(HPos::Left), (SAMPLE_WIDTH + 12, y))?;
            }
            page.present()?;
        }
        Ok(svg)
    }
}
