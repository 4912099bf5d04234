//! Finds the files that a command line names, so that no output replaces one.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, Parser};
use kvmsr_formats::Ledger;

/// Which arguments may name a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Kinds {
    Paths,
    /// A user's own flag may hold a file's name as a string.
    PathsAndText,
}

/// A parsed command line.
pub struct Arguments {
    command: Command,
    matches: ArgMatches,
}

impl Arguments {
    /// Those of this process. It exits, as clap does, if they are bad or ask for help.
    pub fn of_process<P: Parser>() -> (P, Self) {
        Self::parse(std::env::args_os()).unwrap_or_else(|error| error.exit())
    }

    pub fn parse<P: Parser>(
        words: impl IntoIterator<Item: Into<OsString> + Clone>,
    ) -> Result<(P, Self), clap::Error> {
        let mut command = P::command();
        let matches = command.try_get_matches_from_mut(words)?;
        let parsed = P::from_arg_matches(&matches).map_err(|error| error.format(&mut command))?;
        Ok((parsed, Self { command, matches }))
    }

    /// The last subcommand's argument `input`, or else its first that has no flag.
    pub fn input(&self) -> Option<&Path> {
        let (command, matches) = self.levels().last()?;
        let given = command.get_positionals().filter_map(|argument| {
            Some((argument.get_id() != "input", matches.get_raw(argument.get_id().as_str())?.next()?))
        });
        given.min_by_key(|&(is_other, _)| is_other).map(|(_, value)| Path::new(value))
    }

    /// The command and its subcommands.
    fn levels(&self) -> impl Iterator<Item = (&Command, &ArgMatches)> {
        std::iter::successors(Some((&self.command, &self.matches)), |(command, matches)| {
            let (name, inner) = matches.subcommand()?;
            Some((command.find_subcommand(name)?, inner))
        })
    }

    /// Opens a ledger with every file that an argument or its default names.
    pub fn ledger(&self, kinds: Kinds) -> Result<Ledger> {
        let ledger = Ledger::open();
        for (command, matches) in self.levels() {
            for argument in command.get_arguments() {
                let flag = argument.get_long().map_or(Ledger::INPUT.into(), |long| format!("--{long}"));
                let values = matches.get_raw(argument.get_id().as_str()).into_iter().flatten();
                for path in values.map(Path::new).filter(|path| names_a_file(argument, path, kinds)) {
                    Ledger::protect(&flag, path)?;
                }
            }
        }
        Ok(ledger)
    }
}

fn names_a_file(argument: &Arg, value: &Path, kinds: Kinds) -> bool {
    let kind = argument.get_value_parser().type_id();
    let is_text = kind == TypeId::of::<String>() || kind == TypeId::of::<OsString>();
    kind == TypeId::of::<PathBuf>() || (kinds == Kinds::PathsAndText && is_text && value.is_file())
}

#[cfg(test)]
mod tests {
    use kvmsr_formats::OutputFile;

    use super::*;

    #[derive(Parser)]
    struct Own {
        text: String,
        #[arg(long)]
        paths: Vec<PathBuf>,
    }

    #[test]
    fn text_names_a_file_only_in_a_users_program() {
        let files = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        let [text, path] = files.each_ref().map(|file| file.path().to_str().unwrap());
        let (_, arguments) =
            Arguments::parse::<Own>(["own", text, "--paths=absent", "--paths", path]).unwrap();
        for (kinds, refused) in [(Kinds::Paths, [false, true]), (Kinds::PathsAndText, [true, true])] {
            let _ledger = arguments.ledger(kinds).unwrap();
            let is_refused = |name| OutputFile::for_flag("--output", Path::new(name)).is_err();
            assert_eq!([text, path].map(is_refused), refused);
        }
    }
}
