//! What the Tab key offers.

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

/// Whole lines that would be understood now.
#[derive(Default)]
pub(crate) struct Completions(pub Vec<String>);

impl Completions {
    /// The lines that begin with `typed`; in another case only if none does as it is typed. Those
    /// with an argument wait until their first word is there.
    fn matching(&self, typed: &str) -> Vec<String> {
        let is_due = |line: &&String| {
            let command = line.split_once(' ').map(|(command, _)| command);
            typed.contains(' ') || !self.0.iter().any(|it| Some(it.as_str()) == command)
        };
        let select = |fits: &dyn Fn(&str) -> bool| -> Vec<String> {
            self.0.iter().filter(|line| fits(line)).filter(is_due).cloned().collect()
        };
        let exact = select(&|line| line.starts_with(typed));
        if exact.is_empty() {
            return select(&|line| line.to_lowercase().starts_with(&typed.to_lowercase()));
        }
        exact
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, self.matching(line[..cursor].trim_start())))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_decides_only_where_it_can_and_arguments_wait() {
        let lines = ["b4", "Bc4", "Nf3", "moves", "moves b1", "(R) Nc3"];
        let completions = Completions(lines.map(str::to_owned).to_vec());
        assert_eq!(completions.matching("b"), ["b4"]);
        assert_eq!(completions.matching("n"), ["Nf3"]);
        assert_eq!(completions.matching("m"), ["moves"]);
        assert_eq!(completions.matching("moves "), ["moves b1"]);
        assert_eq!(completions.matching("("), ["(R) Nc3"]);
    }
}
