//! Horizontal bars, each a stack of parts.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::axis::{self, Axis, Scale};
use crate::page::{self, Area, Page, Pixel};

const ROW_HEIGHT: u32 = 24;
const AXIS_HEIGHT: u32 = 48;
/// Beside the longest bar, for its total.
const TOTAL_WIDTH: u32 = 100;

pub struct BarChart {
    pub title: String,
    /// What the bars' lengths count.
    pub unit: String,
    /// The names of each bar's parts.
    pub parts: Vec<String>,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub name: String,
    pub parts: Vec<f64>,
}

impl Bar {
    fn total(&self) -> f64 {
        self.parts.iter().sum()
    }
}

impl BarChart {
    pub fn svg(&self) -> Result<String> {
        let height = ROW_HEIGHT * self.rows() + AXIS_HEIGHT + 2 * page::MARGIN;
        let plot_size = (page::PLOT_WIDTH + self.names_width(), height);
        let page =
            Page { title: &self.title, plot_size, legend: self.parts.iter().map(String::as_str).collect() };
        page.svg(|area| self.plot(area), draw_part)
    }

    fn rows(&self) -> u32 {
        self.bars.len().max(1) as u32
    }

    fn names_width(&self) -> u32 {
        page::width_of(self.bars.iter().map(|bar| bar.name.as_str())) + page::MARGIN
    }

    fn plot(&self, area: &Area) -> Result<()> {
        let lengths = Axis::around(Scale::Linear, self.bars.iter().map(Bar::total));
        let mut chart = ChartBuilder::on(area)
            .margin(page::MARGIN)
            .margin_left(page::MARGIN + self.names_width())
            .margin_right(TOTAL_WIDTH)
            .x_label_area_size(AXIS_HEIGHT)
            .build_cartesian_2d(lengths, f64::from(self.rows())..0.0)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .bold_line_style(page::GRID)
            .label_style(page::font())
            .x_desc(page::printable(&self.unit))
            .draw()?;
        let (left, top) = area.get_base_pixel();
        for (row, bar) in self.bars.iter().enumerate() {
            let at = |length: f64, shift: i32| {
                let (x, y) = chart.backend_coord(&(length, row as f64 + 0.5));
                (x - left + shift, y - top)
            };
            let mut end = 0.0;
            for (index, part) in bar.parts.iter().enumerate() {
                draw_part(area, index, [at(end, 0), at(end + part, 0)])?;
                end += part;
            }
            area.draw_text(&page::printable(&bar.name), &page::aligned(HPos::Right), at(0.0, -8))?;
            area.draw_text(&axis::number(end), &page::aligned(HPos::Left), at(end, 6))?;
        }
        Ok(())
    }
}

fn draw_part(area: &Area, index: usize, [(left, y), (right, _)]: [Pixel; 2]) -> Result<()> {
    Ok(area.draw(&Rectangle::new([(left, y - 8), (right, y + 8)], page::colour(index).filled()))?)
}
