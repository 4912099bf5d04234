//! Lines through measured points.

use anyhow::Result;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

use crate::axis::{Axis, Scale};
use crate::page::{self, Area, Page, Pixel};

const PLOT_HEIGHT: u32 = 440;

pub struct LineChart {
    pub title: String,
    /// Each axis's name and scale. The horizontal one has its ticks at the points.
    pub x: (String, Scale),
    pub y: (String, Scale),
    pub lines: Vec<Line>,
}

pub struct Line {
    pub name: String,
    pub points: Vec<(f64, f64)>,
    /// It is no measurement, such as the ideal speed-up, and is drawn grey and without marks.
    pub is_guide: bool,
}

impl LineChart {
    pub fn svg(&self) -> Result<String> {
        let legend = self.lines.iter().map(|line| line.name.as_str()).collect();
        let page = Page { title: &self.title, plot_size: (page::PLOT_WIDTH, PLOT_HEIGHT), legend };
        page.svg(|area| self.plot(area), |area, index, ends| self.draw(area, index, &ends))
    }

    fn shown(&self, line: &Line) -> Vec<(f64, f64)> {
        let mut points = line.points.clone();
        points.retain(|&(x, y)| self.x.1.shows(x) && self.y.1.shows(y));
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        points
    }

    fn plot(&self, area: &Area) -> Result<()> {
        let points = || self.lines.iter().flat_map(|line| self.shown(line));
        let x = Axis::through(self.x.1, points().map(|point| point.0));
        let y = Axis::around(self.y.1, points().map(|point| point.1));
        let mut chart = ChartBuilder::on(area)
            .margin(page::MARGIN)
            .x_label_area_size(48)
            .y_label_area_size(116)
            .build_cartesian_2d(x, y)?;
        chart
            .configure_mesh()
            .bold_line_style(page::GRID)
            .label_style(page::font())
            .x_desc(page::printable(&self.x.0))
            .y_desc(page::printable(&self.y.0))
            .draw()?;
        let (left, top) = area.get_base_pixel();
        for (index, line) in self.lines.iter().enumerate() {
            let pixels = self.shown(line).into_iter().map(|point| chart.backend_coord(&point));
            self.draw(area, index, &pixels.map(|(x, y)| (x - left, y - top)).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    fn draw(&self, area: &Area, index: usize, pixels: &[Pixel]) -> Result<()> {
        if self.lines[index].is_guide {
            return Ok(area.draw(&DashedPathElement::new(pixels.to_vec(), 4, 4, RGBColor(130, 130, 130)))?);
        }
        let style = page::colour(index).stroke_width(2);
        area.draw(&PathElement::new(pixels, style))?;
        for &pixel in pixels {
            match page::round_of_colours(index) % 3 {
                0 => area.draw(&Circle::new(pixel, 4, style.filled()))?,
                1 => area.draw(&TriangleMarker::new(pixel, 7, style.filled()))?,
                _ => area.draw(&Cross::new(pixel, 5, style))?,
            }
        }
        Ok(())
    }
}
