//! Finding, reading and writing languages.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use oddboard_casual::FACES;
use oddboard_files::{FileError, read_text, write_atomically};
use oddboard_game::{Side, excerpt, printable};

use crate::language_file::{LanguageFile, help_line};
use crate::message::{Message, fill};
use crate::{LanguageError, LineFault};

const SUFFIX: &str = ".Lang.txt";
const MOST_FILE_BYTES: u64 = 64 << 10;
const MOST_HELP_BYTES: u64 = 1 << 20;

struct BuiltIn {
    /// The first is the one that is listed.
    names: &'static [&'static str],
    file: &'static str,
    help: &'static str,
}

const ENGLISH: BuiltIn = BuiltIn {
    names: &["English", "en"],
    file: include_str!("../languages/English.Lang.txt"),
    help: include_str!("../languages/English Help.txt"),
};
const RUSSIAN: BuiltIn = BuiltIn {
    names: &["Russian", "ru", "русский"],
    file: include_str!("../languages/Russian.Lang.txt"),
    help: include_str!("../languages/Russian Help.txt"),
};
const BUILT_IN: [BuiltIn; 2] = [ENGLISH, RUSSIAN];

impl BuiltIn {
    fn load(&self) -> Language {
        let file = LanguageFile::read(self.file, ENGLISH.file).expect("a built-in file is valid");
        Language { file, help: self.help.to_owned() }
    }
}

/// The generator's messages and help, in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    file: LanguageFile,
    help: String,
}

impl Language {
    /// The built-in English.
    pub fn english() -> Self {
        ENGLISH.load()
    }

    /// The language that `wanted` names: a built-in one, `NAME.Lang.txt` in `folder`, or a path.
    pub fn find(wanted: &str, folder: &Path) -> Result<Self, LanguageError> {
        let is_named = |it: &&BuiltIn| it.names.iter().any(|name| same_word(name, wanted));
        if let Some(built_in) = BUILT_IN.iter().find(is_named) {
            return Ok(built_in.load());
        }
        let path = in_any_case(folder, &format!("{wanted}{SUFFIX}"));
        if path.is_file() {
            Self::read(&path)
        } else if wanted.contains(['.', '/', '\\']) || Path::new(wanted).is_file() {
            Self::read(Path::new(wanted))
        } else {
            let in_folder =
                file_names(folder).filter_map(|it| Some(it.strip_suffix(SUFFIX)?.into()));
            let mut known: Vec<String> = in_folder.collect();
            known.extend(BUILT_IN.iter().map(|it| it.names[0].to_owned()));
            known.sort();
            known.dedup();
            Err(LanguageError::Unknown { name: excerpt(wanted), path, known })
        }
    }

    /// Reads a language file, and the help file that it names.
    pub fn read(path: &Path) -> Result<Self, LanguageError> {
        let text = read_text(path, MOST_FILE_BYTES)?;
        let at = |(line, fault)| LanguageError::Line { path: path.to_owned(), line, fault };
        let file = LanguageFile::read(&text, ENGLISH.file).map_err(at)?;
        let folder = path.parent().filter(|it| it != &Path::new("")).unwrap_or(Path::new("."));
        let help = read_help(&file, folder).map_err(|fault| at((help_line(&text), fault)))?;
        Ok(Self { file, help })
    }

    /// Writes this language into `folder` as the two files of a new one called `name`, for a
    /// translator to edit, and gives their paths. No file is replaced.
    pub fn write_template(&self, name: &str, folder: &Path) -> Result<[PathBuf; 2], LanguageError> {
        let name = name.trim();
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)) {
            return Err(LanguageError::BadName(excerpt(name)));
        }
        let help_file = format!("{name} Help.txt");
        let paths = [folder.join(format!("{name}{SUFFIX}")), folder.join(&help_file)];
        if let Some(taken) = paths.iter().find(|path| path.exists()) {
            return Err(LanguageError::Exists(taken.clone()));
        }
        fs::create_dir_all(folder)
            .map_err(|cause| FileError::Write { path: folder.to_owned(), cause })?;
        let file = LanguageFile { name: name.to_owned(), help_file, ..self.file.clone() };
        write_atomically(&paths[0], &unicode_text(&file.write()))?;
        write_atomically(&paths[1], &unicode_text(&self.help))?;
        Ok(paths)
    }

    /// What the language calls itself.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// The help, followed by the language's name and its translators.
    pub fn help(&self) -> String {
        format!("{}\n\n{}\n{}", self.help.trim_end(), self.name(), self.file.credits.join("\n"))
    }

    pub(crate) fn text(&self, message: Message) -> &str {
        &self.file.messages[message as usize]
    }

    pub(crate) fn say(&self, message: Message, values: &[(&str, &str)]) -> String {
        fill(self.text(message), values)
    }

    pub(crate) fn side(&self, side: Side) -> &str {
        self.text(Message::side(side))
    }

    /// The name of the kind with this letter.
    pub(crate) fn kind(&self, letter: char) -> &str {
        let face = FACES.iter().position(|face| face.letter == letter);
        face.map_or("?", |face| self.text(Message::KINDS[face]))
    }
}

/// Whether two words differ only in case, or in the dots that Russian often leaves off `ё`.
pub(crate) fn same_word(a: &str, b: &str) -> bool {
    a.to_lowercase().replace('ё', "е") == b.to_lowercase().replace('ё', "е")
}

fn read_help(file: &LanguageFile, folder: &Path) -> Result<String, LineFault> {
    if file.help_file.contains(['/', '\\', ':']) {
        return Err(LineFault::HelpNotBeside(excerpt(&file.help_file)));
    }
    let path = in_any_case(folder, &file.help_file);
    if path.extension().is_none_or(|it| ["txt", "md"].iter().any(|&t| it.eq_ignore_ascii_case(t))) {
        let text = read_text(&path, MOST_HELP_BYTES).map_err(LineFault::Help)?;
        let lines = text.trim_start_matches('\n').lines();
        return Ok(lines.map(|line| printable(line.trim_end()) + "\n").collect());
    }
    // A help file may be of any type. One that is not plain text is left to another program.
    let place = printable(&path.to_string_lossy());
    File::open(&path).map_err(|cause| LineFault::Help(FileError::Read { path, cause }))?;
    Ok(fill(&file.messages[Message::HelpElsewhere as usize], &[("file", &place)]))
}

/// The file `name` in `folder`. These files come from Windows, where case does not count.
fn in_any_case(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    if exact.exists() {
        return exact;
    }
    file_names(folder).filter(|it| same_word(it, name)).min().map_or(exact, |it| folder.join(it))
}

fn file_names(folder: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// `text` as Windows saves "Unicode text".
fn unicode_text(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
