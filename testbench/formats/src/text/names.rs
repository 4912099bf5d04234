//! Numbers the names in a file.

use indexmap::IndexSet;

use super::field;
use crate::memory::check_memory;

/// Distinct names, numbered from 0 as they are first met.
#[derive(Default)]
pub(crate) struct Names(pub(crate) IndexSet<String>);

impl Names {
    pub(crate) fn number(&mut self, cell: &[u8]) -> Result<usize, String> {
        let name = field::text(cell)?;
        if let Some(number) = self.0.get_index_of(name) {
            return Ok(number);
        }
        // An output has a row on each line, and tabs between its cells.
        if name.contains(char::is_control) {
            return Err(format!("the name {} has a tab or other control character", field::shown(cell)));
        }
        if self.0.len() == self.0.capacity() {
            check_memory(160 * self.0.len())?;
        }
        Ok(self.0.insert_full(name.into()).0)
    }

    /// The names in the order of their bytes, and for each number its name's place among them.
    pub(crate) fn sorted(self) -> Result<(Vec<String>, Vec<u32>), String> {
        check_memory(64 * self.0.len())?;
        let mut names = Vec::from_iter(self.0.into_iter().zip(0..));
        names.sort_unstable();
        let mut ranks = vec![0; names.len()];
        (0..).zip(&names).for_each(|(rank, &(_, number))| ranks[number] = rank);
        Ok((names.into_iter().map(|(name, _)| name).collect(), ranks))
    }
}
