//! The tables of one game in one folder.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use oddboard_game::{Placed, Side};
use oddboard_search::tablebase::Exact;

use crate::ending::{Ending, SlotMap};
use crate::file::{self, Table};
use crate::layout::Layout;
use crate::position::Position;
use crate::rules::Rules;
use crate::value::Value;
use crate::{Census, Error, solve, verify};

const EXTENSION: &str = ".dtm";

/// The tables of one game in one folder, where each is a file such as `omega-KNNvK.dtm`.
pub struct Tables {
    pub(crate) rules: Rules,
    fingerprint: u64,
    folder: PathBuf,
    /// What the name of each file begins with.
    prefix: String,
    tables: BTreeMap<Ending, Table>,
}

/// How far [`Tables::build`] has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The ending that is being built.
    pub ending: &'a str,
    /// Its number, from 1, among those that are missing.
    pub number: usize,
    /// How many were missing.
    pub count: usize,
    /// The share of its positions that have their value, from 0 to 1.
    pub share: f64,
    /// Its file, once that is written.
    pub written: Option<&'a Path>,
}

/// The way to the values of the positions that have the same men in the same slots.
pub(crate) struct Lookup<'a> {
    rules: &'a Rules,
    table: &'a Table,
    slots: SlotMap,
}

impl Lookup<'_> {
    #[inline(always)]
    pub(crate) fn value(&self, position: &Position) -> Result<Value, Error> {
        self.table.value(self.table.layout.index(&self.slots.apply(self.rules, position)))
    }
}

impl Tables {
    /// Opens and checks every table of the game `name` in `folder`, which need not exist yet.
    #[doc(hidden)]
    pub fn open(name: &str, rules: Rules, folder: &Path) -> Result<Self, Error> {
        let plain = |c: char| if c.is_alphanumeric() { c.to_ascii_lowercase() } else { '_' };
        let prefix = name.chars().take(64).map(plain).chain(['-']).collect();
        let fingerprint = rules.fingerprint();
        let mut tables =
            Self { rules, fingerprint, folder: folder.to_owned(), prefix, tables: BTreeMap::new() };
        if !folder.exists() {
            return Ok(tables);
        }
        for entry in folder.read_dir().map_err(Error::disk(folder))? {
            let path = entry.map_err(Error::disk(folder))?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let text = name.strip_prefix(&tables.prefix).and_then(|it| it.strip_suffix(EXTENSION));
            if let Some(Ok(ending)) = text.map(|text| Ending::read(&tables.rules, text)) {
                tables.add(ending, &path)?;
            }
        }
        Ok(tables)
    }

    fn add(&mut self, ending: Ending, path: &Path) -> Result<(), Error> {
        let table = Table::open(path, &self.heading(ending), Layout::new(&self.rules, ending))?;
        self.tables.insert(ending, table);
        Ok(())
    }

    fn heading(&self, ending: Ending) -> String {
        file::heading(&ending.name(&self.rules), self.fingerprint)
    }

    /// The names of the endings that there are tables of, those with fewer men first.
    pub fn endings(&self) -> Vec<String> {
        let mut names: Vec<_> = self.tables.keys().map(|ending| ending.name(&self.rules)).collect();
        names.sort_by_key(|name| (name.len(), name.clone()));
        names
    }

    /// Builds the table of an ending such as `KNNvK`, and first those that it needs, on every core.
    ///
    /// Each is written whole or not at all, and none is built twice. So a build that was
    /// interrupted goes on with the table that it had begun.
    pub fn build(&mut self, ending: &str, progress: impl Fn(Progress) + Sync) -> Result<(), Error> {
        let mut missing = Vec::new();
        Ending::read(&self.rules, ending)?.add_with_successors(&self.rules, &mut missing);
        missing.retain(|ending| !self.tables.contains_key(ending));
        std::fs::create_dir_all(&self.folder).map_err(Error::disk(&self.folder))?;
        for (number, &ending) in (1..).zip(&missing) {
            let name = ending.name(&self.rules);
            let begun =
                Progress { ending: &name, number, count: missing.len(), share: 0.0, written: None };
            let layout = Layout::new(&self.rules, ending);
            let values =
                solve::solve(self, &layout, |share| progress(Progress { share, ..begun }))?;
            self.tables.values_mut().for_each(Table::release);
            let path = self.folder.join(format!("{}{name}{EXTENSION}", self.prefix));
            file::write(&path, &self.heading(ending), &values)?;
            self.add(ending, &path)?;
            progress(Progress { share: 1.0, written: Some(&path), ..begun });
        }
        Ok(())
    }

    /// Confirms that each value of a table follows from those after its moves, and counts them.
    /// It shares nothing with the generator's search backwards.
    pub fn verify(&mut self, ending: &str) -> Result<Vec<Census>, Error> {
        let census = verify::verify(self, self.table(Ending::read(&self.rules, ending)?)?);
        self.tables.values_mut().for_each(Table::release);
        census
    }

    /// The value of `pieces`, which have a king of each side, with `turn` to move and no capture en
    /// passant. The plies of a game of [`Rules::last_king`] are those until the king is taken.
    #[doc(hidden)]
    pub fn value_of(&self, pieces: &[Placed], turn: Side) -> Result<Exact, Error> {
        let position = Position::new(pieces, turn).ok_or(Error::Uncovered("more than four men"))?;
        let value = self.value(&position)?;
        let delayed =
            value.plies().map(|plies| Value::mate_in(plies + self.rules.plies_after_mate));
        Ok(delayed.unwrap_or(value).exact().unwrap_or(Exact::Win(1)))
    }

    pub(crate) fn value(&self, position: &Position) -> Result<Value, Error> {
        self.lookup(position)?.value(position)
    }

    pub(crate) fn lookup(&self, position: &Position) -> Result<Lookup<'_>, Error> {
        let slots = SlotMap::new(&self.rules, position.men);
        Ok(Lookup { rules: &self.rules, table: self.table(slots.ending)?, slots })
    }

    fn table(&self, ending: Ending) -> Result<&Table, Error> {
        let missing =
            || Error::Missing { folder: self.folder.clone(), ending: ending.name(&self.rules) };
        self.tables.get(&ending).ok_or_else(missing)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tables").field(&self.folder).field(&self.endings()).finish()
    }
}
