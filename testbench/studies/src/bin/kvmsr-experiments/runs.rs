//! What the studies share: sizes, applications, and the folder of their figures.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kvmsr_formats::OutputFile;
use kvmsr_hdl::MachineConfig;

use crate::inputs::{self, FOLDER, kvmsr};
use crate::points::Point;

/// The inputs, and the machines on which bindings are compared.
#[derive(Clone, Copy)]
pub struct Size {
    pub scale: u32,
    pub side: usize,
    pub lanes: &'static [u64],
    pub conv_bindings: &'static [&'static str],
}

impl Size {
    pub fn bindings(self, app: App) -> &'static [&'static str] {
        if app == App::Conv { self.conv_bindings } else { &["key", "data", "dynamic"] }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum App {
    Conv,
    PageRank,
    Bfs,
}

impl App {
    pub const ALL: [Self; 3] = [Self::Conv, Self::PageRank, Self::Bfs];

    pub fn name(self) -> &'static str {
        ["conv", "pagerank", "bfs"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Convolution", "PageRank", "BFS"][self as usize]
    }
}

/// Which machine and which algorithm.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    /// Without the mechanisms that the thesis's machine lacks, and with a BFS that only pushes.
    Thesis,
    /// The defaults.
    Best,
}

pub struct Runs {
    pub size: Size,
    /// For the figures.
    folder: PathBuf,
}

impl Runs {
    pub fn new(name: &str, size: Size) -> Result<Self> {
        let folder = Path::new(FOLDER).join(name);
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Self { size, folder })
    }

    /// The same folder, with other inputs.
    pub fn at(&self, size: Size) -> Self {
        Self { size, folder: self.folder.clone() }
    }

    /// A run with its profile, whose page is kept among the figures.
    pub fn profiled(&self, app: App, binding: &str, lanes: u64) -> Result<Point> {
        let name = self.folder.join(format!("{}-{binding}-{lanes}", app.name()));
        let (work, name) = (work(app, self.size, Terms::Thesis)?, name.display());
        kvmsr(&format!(
            "run {work} --binding {binding} --lanes {lanes} --html {name}.html --report {name}.json"
        ))?;
        Point::read(Path::new(&format!("{name}.json")))
    }

    pub fn draw(&self, name: &str, svg: Result<String>) -> Result<()> {
        let mut file = OutputFile::create(&self.folder.join(name).with_extension("svg"))?;
        file.write_all(svg?.as_bytes())?;
        Ok(file.commit()?)
    }
}

/// The application, its input and its flags.
pub fn work(app: App, size: Size, terms: Terms) -> Result<String> {
    let work = match app {
        App::Conv => format!("conv {}", inputs::image(size.side)?.display()),
        App::PageRank => {
            format!("pagerank {} --undirected --iterations 1", inputs::rmat(size.scale)?.display())
        }
        App::Bfs => {
            let direction = if terms == Terms::Thesis { "push" } else { "auto" };
            format!("bfs {} --undirected --direction {direction}", inputs::rmat(size.scale)?.display())
        }
    };
    Ok(if terms == Terms::Thesis { work + &set(&mechanisms_off()) } else { work })
}

/// The setting that turns each off.
pub fn mechanisms_off() -> Vec<String> {
    MachineConfig::default().without_mechanisms().changes()
}

/// The flags for these settings, each after a space.
pub fn set(settings: &[String]) -> String {
    settings.iter().map(|setting| format!(" --set {setting}")).collect()
}
