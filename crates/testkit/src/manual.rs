//! The pages of the manual, for tests of what they show.

use std::fs;
use std::path::{Path, PathBuf};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct RustExamples;

/// One Markdown file.
pub struct Page {
    /// Where it is.
    pub path: PathBuf,
    /// All of it.
    pub text: String,
}

impl Page {
    /// The README and every page of `docs`.
    pub fn all() -> Vec<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
        let paths = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
        let read = |path| Self { text: fs::read_to_string(&path).unwrap(), path };
        paths.chain([root.join("README.md")]).map(read).collect()
    }

    /// The text of each fenced block in `language`.
    pub fn blocks(&self, language: &str) -> Vec<&str> {
        let fenced = self.text.split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n'));
        fenced.filter(|block| block.0 == language).map(|block| block.1).collect()
    }

    /// The lines of its shell blocks, as words.
    pub fn commands(&self) -> Vec<Vec<String>> {
        let lines = self.blocks("sh").into_iter().flat_map(str::lines);
        lines.map(|line| shell_words::split(line).unwrap()).filter(|it| !it.is_empty()).collect()
    }

    /// The commands of `program` that stand in backticks in its prose and tables, as words.
    pub fn mentions(&self, program: &str) -> Vec<Vec<String>> {
        let prose =
            self.text.split("```").step_by(2).flat_map(|part| part.split('`').skip(1).step_by(2));
        let commands = prose.filter(|span| span.starts_with(&format!("{program} ")));
        commands.filter_map(|span| shell_words::split(span).ok()).collect()
    }
}
