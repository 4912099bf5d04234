//! The product of a sparse matrix and a vector.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/spmv.rs"]
mod program;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use kvmsr_baseline::Stopwatch;
use kvmsr_formats::{SparseMatrix, check_memory, read_matrix, read_vector};

use self::program::{Args, Entry};
use crate::{Application, Check, Facts, Memory};

#[derive(clap::Args)]
pub struct Flags {
    /// A Matrix Market file, plain or compressed
    input: PathBuf,
    /// One number a line, for each column [default: all ones]
    #[arg(long, value_name = "FILE")]
    vector: Option<PathBuf>,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Product> {
        let matrix = read_matrix(&self.input)?;
        // The vector, and the transpose that is loaded.
        check_memory(12 * matrix.columns() + 64 * matrix.entry_count()).map_err(Error::msg)?;
        let vector = match &self.vector {
            Some(path) => read_vector(path, matrix.columns())?,
            None => vec![1.0; matrix.columns()],
        };
        Ok(Product { matrix, vector })
    }
}

pub struct Product {
    matrix: SparseMatrix,
    vector: Vec<f64>,
}

impl Product {
    fn terms(&self, row: usize) -> impl Iterator<Item = f64> {
        self.matrix.row(row).iter().map(|&(column, value)| value * self.vector[column as usize])
    }
}

impl Application for Product {
    type Args = Args;
    type Answer = ();
    type Output = Vec<f64>;

    fn load(&self, memory: &mut Memory) -> Args {
        let transposed = self.matrix.transposed();
        let entries =
            |column| transposed.row(column).iter().map(|&(row, value)| Entry { row: row.into(), value });
        Args {
            columns: memory.lists((0..transposed.rows()).map(entries)),
            vector: memory.array(self.vector.iter().copied()),
            product: memory.zeros(self.matrix.rows() as u64),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Vec<f64> {
        memory.read(args.product)
    }

    fn check(&self, product: &Vec<f64>, check: &mut Check) {
        for (row, &machine) in product.iter().enumerate() {
            let magnitude = self.terms(row).map(f64::abs).sum();
            check.close(format_args!("row {}", row + 1), machine, self.terms(row).sum(), magnitude);
        }
    }

    fn write(&self, product: &Vec<f64>, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "row\tvalue")?;
        Ok((1u64..).zip(product).try_for_each(|(row, value)| writeln!(file, "{row}\t{value:?}"))?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.matrix.sha256().map(Into::into)
    }

    fn facts(&self, _: &Vec<f64>) -> Facts {
        let matrix = &self.matrix;
        super::facts(
            matrix.read_as(),
            [("rows", matrix.rows()), ("columns", matrix.columns()), ("entries", matrix.entry_count())],
        )
    }

    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Vec<f64>> {
        Some(stopwatch.time(|| (0..self.matrix.rows()).map(|row| self.terms(row).sum()).collect()))
    }
}
