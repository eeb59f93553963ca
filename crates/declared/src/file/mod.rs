//! Reading a file of declared games.

mod draft;
mod ini;
mod keys;
mod unsupported;
mod values;

use std::collections::HashMap;
use std::sync::LazyLock;

use oddboard_game::excerpt;

use self::draft::Draft;
use self::ini::Section;
use crate::limits::{ANCESTORS, MAX_FILE_BYTES};
use crate::{Error, Start};

static PARENTS: LazyLock<VariantsFile> = LazyLock::new(|| {
    VariantsFile::parse(include_str!("parents.ini")).expect("the parent games read")
});

/// A file in the format of Fairy-Stockfish's `variants.ini`, with one game in each section.
///
/// A mistake in one section refuses that game, and those that inherit from it. The others load.
///
/// ```
/// use oddboard_declared::VariantsFile;
///
/// let file = VariantsFile::parse("[calm:chess]\ncastling = false\n[loud:chess]\nblastOnCapture = true")?;
/// assert_eq!(file.names(), ["calm", "loud"]);
/// assert!(file.game(Some("calm")).is_ok());
/// assert_eq!(file.game(Some("loud")).unwrap_err().line(), Some(4));
/// # Ok::<(), oddboard_declared::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct VariantsFile {
    sections: Vec<Section>,
    /// The first section of each name, in lower case.
    indices: HashMap<String, usize>,
}

/// A section and its ancestors, the eldest first.
struct Lineage<'a> {
    built_in: Vec<&'a Section>,
    own: Vec<&'a Section>,
}

impl VariantsFile {
    /// Finds the sections of `text`. Their rules are read when a game is asked for.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Error::of_file(format!("it is longer than {MAX_FILE_BYTES} bytes")));
        }
        let mut sections = ini::sections(text);
        if sections.is_empty() {
            let cause = "it declares no game: begin one with a line such as [mygame:chess]";
            return Err(Error::of_file(cause));
        }
        let mut indices = HashMap::new();
        for index in 0..sections.len() {
            let first = *indices.entry(sections[index].name.to_lowercase()).or_insert(index);
            if first != index {
                let cause = format!("a second section is called `{}`", sections[first].name);
                let fault = Error::at(sections[index].line, cause);
                sections[first].fault.get_or_insert(fault);
            }
        }
        Ok(Self { sections, indices })
    }

    /// The name of each section, in the file's order.
    pub fn names(&self) -> Vec<&str> {
        self.sections.iter().map(|section| section.name.as_str()).collect()
    }

    /// The file's own spelling of `name`, or else the name of its first game.
    pub fn name_of(&self, name: Option<&str>) -> Result<&str, Error> {
        Ok(&self.sections[self.find(name)?].name)
    }

    /// The first position of the game called `name`, or else of the file's first game.
    ///
    /// The tables of each distinct game are built once, and stay in memory from then on.
    pub fn game(&self, name: Option<&str>) -> Result<Start, Error> {
        let index = self.find(name)?;
        let section = &self.sections[index];
        let lineage = self.lineage(index)?;
        let mut draft = Draft::template();
        for ancestor in lineage.built_in.iter().chain(&lineage.own) {
            ancestor.fault.clone().map_or(Ok(()), Err)?;
            keys::apply(&mut draft, &ancestor.settings)?;
        }
        let rules = draft.finish(&section.name).map_err(|cause| Error::at(section.line, cause))?;
        Start::new(rules, |cause| {
            let mut settings = lineage.own.iter().flat_map(|ancestor| &ancestor.settings);
            let start = settings.rfind(|setting| setting.key.eq_ignore_ascii_case("startFen"));
            match start {
                Some(setting) => setting.refuse(cause.to_string()),
                None => Error::at(section.line, format!("it needs its own `startFen`: {cause}")),
            }
        })
    }

    /// The shortest file that declares the same game: its section, below those it inherits from.
    pub fn text_of(&self, name: Option<&str>) -> Result<String, Error> {
        let lineage = self.lineage(self.find(name)?)?;
        Ok(lineage.own.iter().map(|section| section.text()).collect())
    }

    fn find(&self, name: Option<&str>) -> Result<usize, Error> {
        let Some(name) = name else { return Ok(0) };
        self.index_of(name).ok_or_else(|| {
            let names = excerpt(&self.names().join(", "));
            Error::of_file(format!("it has no game `{}`; its games are {names}", excerpt(name)))
        })
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.indices.get(&name.trim().to_lowercase()).copied()
    }

    /// A parent is an earlier section of the file, or else a built-in game.
    fn lineage(&self, mut index: usize) -> Result<Lineage<'_>, Error> {
        let mut lineage = Lineage { built_in: Vec::new(), own: Vec::new() };
        loop {
            let section = &self.sections[index];
            lineage.own.insert(0, section);
            if lineage.own.len() > ANCESTORS + 1 {
                let cause = format!("a game inherits through more than {ANCESTORS} sections");
                return Err(Error::at(section.line, cause));
            }
            let Some(parent) = &section.parent else { return Ok(lineage) };
            match self.index_of(parent).filter(|&earlier| earlier < index) {
                Some(earlier) => index = earlier,
                None => {
                    let missing = || Error::at(section.line, unsupported::missing_parent(parent));
                    let built_in = PARENTS.index_of(parent).ok_or_else(missing)?;
                    lineage.built_in = PARENTS.lineage(built_in)?.own;
                    return Ok(lineage);
                }
            }
        }
    }
}
