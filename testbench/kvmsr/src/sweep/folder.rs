//! A sweep's folder, which earlier sweeps and others that run now may share.

use std::path::Path;

use anyhow::Result;
use kvmsr_formats::OutputFolder;

use super::plots::{self, Plots};
use super::row::Row;
use super::store::Store;
use super::table::{self, Table};

pub struct Folder<'a> {
    pub path: &'a Path,
    pub force: bool,
    pub title: String,
    /// The points of this sweep, without results.
    pub planned: &'a [Row],
}

impl Folder<'_> {
    /// Adds a row to the table as it is now, and draws the plots again.
    pub fn publish(&self, row: Option<Row>) -> Result<()> {
        let mut folder = OutputFolder::lock("--output", self.path, self.force)?;
        let mut table = self.read_table(&mut folder);
        row.into_iter().for_each(|row| table.add(row));
        let mut files = Plots::new(&self.title, self.planned, &table.rows).files()?;
        files.insert(table::FILE.into(), table.text()?);
        // A plot of an earlier sweep would be taken for one of this.
        Ok(folder.write(&files, &plots::all_names())?)
    }

    /// A table of which there is no record, such as one of kvmsr 0.1.0, is ours if the reports bear it out.
    fn read_table(&self, folder: &mut OutputFolder) -> Table {
        let bytes = folder.read(table::FILE).unwrap_or_default();
        let table = Table::parse(&bytes);
        if folder.is_ours(table::FILE) {
            return table;
        }
        let store = Store::within(self.path);
        let table = table.restored(&store);
        if !folder.lists(table::FILE) && store.exists() && table.is_written_as(&bytes) {
            folder.adopt(table::FILE);
            for name in plots::all_names() {
                if !folder.lists(&name) && folder.read(&name).is_some_and(|svg| plots::could_be_one(&svg)) {
                    folder.adopt(&name);
                }
            }
        }
        table
    }
}
