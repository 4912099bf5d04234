//! Makes the inputs, and starts `kvmsr`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kvmsr_firmware::random::draw;
use kvmsr_formats::{Image, ImageFormat, OutputFile};

pub const FOLDER: &str = "target/experiments";
const OUTSIDE_DATA: &str = "../shared/data";
/// That of `kvmsr gen rmat`.
const DEGREE: u64 = 16;

pub fn rmat(scale: u32) -> Result<PathBuf> {
    let path = Path::new(FOLDER).join(format!("rmat-{scale}.txt"));
    if !path.exists() {
        kvmsr(&format!("gen rmat --scale {scale} --output {}", path.display()))?;
    }
    Ok(path)
}

/// As many edges as RMAT draws, between vertices that are all equally likely. So it has no hubs.
pub fn uniform(scale: u32) -> Result<PathBuf> {
    made(&format!("uniform-{scale}.txt"), |file| {
        let vertex = |end, edge| draw(end, edge) >> (64 - scale);
        Ok((0..DEGREE << scale)
            .try_for_each(|edge| writeln!(file, "{} {}", vertex(1, edge), vertex(2, edge)))?)
    })
}

pub fn image(side: usize) -> Result<PathBuf> {
    made(&format!("image-{side}.png"), |file| {
        let pixels = (0..side * side).map(|place| (((place / side) ^ (place % side)) % 256) as f64);
        Ok(Image::new(side, side, pixels.collect()).write(ImageFormat::Png, file)?)
    })
}

/// `None`, with a line among the tables, if it is absent.
pub fn outside(name: &str) -> Option<PathBuf> {
    let path = Path::new(OUTSIDE_DATA).join(name);
    if !path.exists() {
        println!("\nSkipped: there is no {}.", path.display());
    }
    path.exists().then_some(path)
}

fn made(name: &str, write: impl FnOnce(&mut OutputFile) -> Result<()>) -> Result<PathBuf> {
    let path = Path::new(FOLDER).join(name);
    if !path.exists() {
        let mut file = OutputFile::create(&path)?;
        write(&mut file)?;
        file.commit()?;
    }
    Ok(path)
}

/// Standard output is kept for the tables.
pub fn kvmsr(words: &str) -> Result<()> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("kvmsr"));
    let status = command.args(words.split_whitespace()).stdout(std::io::stderr()).status();
    ensure!(status.context("cannot run kvmsr; `make build` builds it")?.success(), "`kvmsr {words}` failed");
    Ok(())
}
