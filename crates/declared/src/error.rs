/// Why a file, or one section of it, gives no game. The text names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct Error {
    line: Option<usize>,
    cause: String,
}

impl Error {
    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub(crate) fn of_file(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// The line at fault, counted from 1, if it is one line.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}
