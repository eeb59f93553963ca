//! The sections and settings of an INI text, with their lines.

use oddboard_game::excerpt;

use crate::Error;
use crate::limits::NAME_BYTES;

#[derive(Clone, Debug)]
pub(super) struct Section {
    pub line: usize,
    pub name: String,
    pub parent: Option<String>,
    pub settings: Vec<Setting>,
    /// The first line of the section that cannot be read.
    pub fault: Option<Error>,
}

#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub line: usize,
    pub key: String,
    pub value: String,
}

impl Setting {
    pub(crate) fn refuse(&self, cause: impl AsRef<str>) -> Error {
        Error::at(self.line, format!("`{}`: {}", excerpt(&self.key), cause.as_ref()))
    }
}

/// Whatever stands above the first section is a title, and is passed over.
pub(super) fn sections(text: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let line = line.split(['#', ';']).next().unwrap_or_default().trim();
        if let Some(header) = line.strip_prefix('[') {
            sections.push(section(index + 1, header));
        } else if let Some(section) = sections.last_mut().filter(|_| !line.is_empty()) {
            match setting(index + 1, line) {
                Ok(setting) => section.settings.push(setting),
                Err(fault) => _ = section.fault.get_or_insert(fault),
            }
        }
    }
    sections
}

fn section(line: usize, header: &str) -> Section {
    let inside = header.strip_suffix(']');
    let names = inside.unwrap_or(header);
    let (name, parent) = names.split_once(':').unwrap_or((names, ""));
    let name = name.trim();
    let parent = Some(parent.trim().to_owned()).filter(|parent| !parent.is_empty());
    let cause = if inside.is_none() {
        Some("a section's heading ends with `]`, as in [mygame:chess]".to_owned())
    } else if name.is_empty() || name.len() > NAME_BYTES || name.contains(char::is_control) {
        Some(format!("a section needs a printable name of 1 to {NAME_BYTES} bytes"))
    } else {
        None
    };
    let fault = cause.map(|cause| Error::at(line, cause));
    let name = if fault.is_some() { excerpt(name) } else { name.to_owned() };
    Section { line, name, parent, settings: Vec::new(), fault }
}

fn setting(line: usize, text: &str) -> Result<Setting, Error> {
    let Some((key, value)) = text.split_once(['=', ':']) else {
        return Err(Error::at(line, format!("`{}` is not of the form key = value", excerpt(text))));
    };
    let value = value.trim().trim_matches(['"', '\'', '“', '”']).trim();
    Ok(Setting { line, key: key.trim().to_owned(), value: value.to_owned() })
}

impl Section {
    /// The section as text again, without its comments.
    pub(crate) fn text(&self) -> String {
        let parent = self.parent.as_ref().map_or(String::new(), |parent| format!(":{parent}"));
        let lines = self.settings.iter().map(|it| format!("{} = {}\n", it.key, it.value));
        format!("[{}{parent}]\n{}", self.name, lines.collect::<String>())
    }
}
