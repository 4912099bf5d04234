//! Output files that appear whole or not at all.

mod access;
mod destination;
mod file;
mod folder;
mod ledger;
mod signals;

pub use self::file::OutputFile;
use self::file::naming;
pub use self::folder::OutputFolder;
pub use self::ledger::Ledger;
pub(crate) use self::ledger::open_input;
