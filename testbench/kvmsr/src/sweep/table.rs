//! `results.csv`, which gathers the rows of every sweep in its folder.

use anyhow::Result;

use super::row::{self, Row};
use super::store::Store;

pub const FILE: &str = "results.csv";

#[derive(Default)]
pub struct Table {
    /// Those that the file had, which another version of kvmsr may have written.
    columns: Vec<String>,
    pub rows: Vec<Row>,
}

impl Table {
    /// It has the rows that can be read.
    pub fn parse(bytes: &[u8]) -> Self {
        let mut reader = csv::Reader::from_reader(bytes);
        let columns = Vec::from_iter(reader.headers().into_iter().flatten().map(String::from));
        let row = |record: csv::StringRecord| {
            Row(columns.iter().cloned().zip(record.iter().map(Into::into)).collect())
        };
        let rows = reader.records().flatten().map(row).collect();
        Self { columns, rows }
    }

    /// The table without whatever the points' reports do not bear out.
    pub fn restored(mut self, store: &Store) -> Self {
        let known = row::columns();
        self.columns.retain(|column| known.contains(column));
        let restore = |row: &Row| row.restored(store.read(row.get("report")).as_ref());
        Self { rows: self.rows.iter().filter_map(restore).collect(), ..self }
    }

    /// Whether these are the very bytes that a sweep would have written for it.
    pub fn is_written_as(&self, bytes: &[u8]) -> bool {
        let names_reports = self.columns.iter().any(|column| column == "report");
        names_reports && self.text_of(&self.columns).is_ok_and(|text| text.as_bytes() == bytes)
    }

    /// A row replaces those of the same point, except that a failure never replaces figures.
    pub fn add(&mut self, mut new: Row) {
        let has_figures = new.has_figures();
        let is_replaced = |old: &Row| old.is_same_point(&new) && (has_figures || !old.has_figures());
        let place = self.rows.iter().position(is_replaced).unwrap_or(self.rows.len());
        let replaced = Vec::from_iter(self.rows.extract_if(.., |old| is_replaced(old)));
        replaced.iter().for_each(|old| new.inherit_area(old));
        self.rows.insert(place, new);
    }

    pub fn text(&self) -> Result<String> {
        let known = row::columns();
        let others = self.columns.iter().filter(|column| !known.contains(column));
        self.text_of(&Vec::from_iter(known.iter().chain(others).cloned()))
    }

    fn text_of(&self, columns: &[String]) -> Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(columns)?;
        for row in &self.rows {
            writer.write_record(columns.iter().map(|column| row.get(column)))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }
}
