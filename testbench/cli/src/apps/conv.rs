//! Convolution with a 3 by 3 kernel.

#[allow(dead_code, unused_imports, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/conv.rs"]
mod program;

use std::array::from_fn;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};
use clap::builder::BoolishValueParser;
use kvmsr_baseline::{Stopwatch, convolve};
use kvmsr_formats::{Image, ImageFormat, read_image_with};

use self::program::Args;
use crate::{Application, Check, Facts, Memory};

const SIDE: usize = 3;
const GAUSSIAN_BLUR: &str = "0.0625,0.125,0.0625;0.125,0.25,0.125;0.0625,0.125,0.0625";

#[derive(clap::Args)]
pub struct Flags {
    /// An image: a 2-D .npy array, a PNG or rows of numbers, plain or compressed
    input: PathBuf,
    /// Three rows of three weights, used as given, such as "1,0,-1;2,0,-2;1,0,-1" [default: a Gaussian blur]
    #[arg(long, default_value = GAUSSIAN_BLUR, hide_default_value = true, allow_hyphen_values = true)]
    kernel: Image,
    /// Whether the first row of numbers is a header [default: as the file shows]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
}

impl Flags {
    pub fn open(&self, output: Option<&Path>) -> Result<Convolution> {
        let size = |image: &Image| format!("{} x {}", image.rows(), image.columns());
        let kernel = self.kernel.clone();
        ensure!(
            (kernel.rows(), kernel.columns()) == (SIDE, SIDE),
            "--kernel is {}, but must be {SIDE} x {SIDE}",
            size(&kernel)
        );
        let format = output.map_or(Ok(ImageFormat::Tsv), ImageFormat::of_output);
        let (format, image) = (format.map_err(Error::msg)?, read_image_with(&self.input, self.header)?);
        ensure!(
            image.rows().min(image.columns()) >= SIDE,
            "{}: the image is {}, which is smaller than the {} kernel",
            self.input.display(),
            size(&image),
            size(&kernel)
        );
        Ok(Convolution { image, kernel, format })
    }
}

pub struct Convolution {
    image: Image,
    kernel: Image,
    format: ImageFormat,
}

impl Convolution {
    /// The rows and columns of the output.
    fn valid_region(&self) -> (usize, usize) {
        (self.image.rows() + 1 - SIDE, self.image.columns() + 1 - SIDE)
    }

    fn weights(&self) -> [[f64; SIDE]; SIDE] {
        from_fn(|row| self.kernel.pixels().as_chunks().0[row])
    }

    /// One output pixel on the host, and the sum of its terms' magnitudes.
    fn reference(&self, row: usize, column: usize) -> (f64, f64) {
        let (mut sums, mut magnitude) = ([0.0; SIDE], 0.0);
        for (place, &weight) in self.kernel.pixels().iter().enumerate() {
            let pixel =
                self.image.pixels()[(row + place / SIDE) * self.image.columns() + column + place % SIDE];
            // Fused and by columns, as on a lane: where a part overflows, any other way gives another answer.
            sums[place % SIDE] = pixel.mul_add(weight, sums[place % SIDE]);
            magnitude += (pixel * weight).abs();
        }
        (sums[0] + sums[1] + sums[2], magnitude)
    }
}

impl Application for Convolution {
    type Args = Args;
    type Answer = ();
    type Output = Image;

    fn load(&self, memory: &mut Memory) -> Args {
        let (rows, columns) = (self.image.rows() as u64, self.image.columns() as u64);
        Args {
            image: memory.array2(rows, columns, self.image.pixels().iter().copied()),
            kernel: self.weights(),
            output: memory.zeros2(rows, columns),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Image {
        let (rows, columns) = self.valid_region();
        let row = |row| memory.read(args.output.row(row).slice(0..columns as u64));
        Image::new(rows, columns, (0..rows as u64).flat_map(row).collect())
            .with_png_bits(self.image.png_bits())
    }

    fn check(&self, output: &Image, check: &mut Check) {
        for (place, &machine) in output.pixels().iter().enumerate() {
            let (row, column) = (place / output.columns(), place % output.columns());
            let (host, magnitude) = self.reference(row, column);
            check.close(format_args!("pixel ({row}, {column})"), machine, host, magnitude);
        }
    }

    fn write(&self, output: &Image, file: &mut dyn Write) -> Result<()> {
        Ok(output.write(self.format, file)?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.image.sha256().map(Into::into)
    }

    fn facts(&self, output: &Image) -> Facts {
        super::facts(
            self.image.read_as(),
            [
                ("rows", self.image.rows()),
                ("columns", self.image.columns()),
                ("output_pixels", output.pixels().len()),
            ],
        )
    }

    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Image> {
        let (rows, columns) = self.valid_region();
        let mut pixels = vec![0.0; rows * columns];
        stopwatch.time(|| convolve(self.image.pixels(), self.image.columns(), self.weights(), &mut pixels));
        // Not every host can fuse quickly. That matters only where the terms overflow, so it is mended untimed.
        for (place, pixel) in pixels.iter_mut().enumerate() {
            let (fused, magnitude) = self.reference(place / columns, place % columns);
            if !magnitude.is_finite() {
                *pixel = fused;
            }
        }
        Some(Image::new(rows, columns, pixels))
    }
}
