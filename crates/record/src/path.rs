//! The name of a place in a record's tree.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::EditError;

/// A position in a record, and the move that led to it. The default is the start.
///
/// As text, `12` is twelve plies into the main line, and `12.1.3` is three plies into the first
/// variation that stands in place of the twelfth. A promotion or a deletion changes other paths.
///
/// ```
/// use oddboard_record::Path;
///
/// let path: Path = "12.1.1".parse()?;
/// assert_eq!(path.ply(), 12);
/// assert_eq!(path.parent(), Some(Path::main_line(11)));
/// # Ok::<(), oddboard_record::EditError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Path {
    pub(crate) forks: Vec<Fork>,
    /// The plies played of the last line. In a variation it is at least 1.
    pub(crate) plies: usize,
}

/// A turn off a line into a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fork {
    /// The index of the ply that is replaced.
    pub ply: usize,
    /// The index of the variation.
    pub variation: usize,
}

impl Path {
    /// The position after `plies` moves of the main line.
    pub fn main_line(plies: usize) -> Self {
        Self { forks: Vec::new(), plies }
    }

    /// Whether it lies on the main line.
    pub fn is_main_line(&self) -> bool {
        self.forks.is_empty()
    }

    /// The number of moves from the start.
    pub fn ply(&self) -> usize {
        self.forks.iter().fold(self.plies, |sum, fork| sum.saturating_add(fork.ply))
    }

    /// The position one move earlier; `None` at the start.
    pub fn parent(&self) -> Option<Self> {
        let mut parent = self.clone();
        parent.plies = parent.plies.checked_sub(1)?;
        while parent.plies == 0
            && let Some(fork) = parent.forks.pop()
        {
            parent.plies = fork.ply;
        }
        Some(parent)
    }

    /// The position one move further along the same line.
    #[must_use]
    pub fn next(&self) -> Self {
        Self { forks: self.forks.clone(), plies: self.plies.saturating_add(1) }
    }

    /// The position after the first move of the variation, from 0, that replaces this path's last move.
    #[must_use]
    pub fn variation(&self, index: usize) -> Self {
        let mut forks = self.forks.clone();
        forks.push(Fork { ply: self.plies.saturating_sub(1), variation: index });
        Self { forks, plies: 1 }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fork in &self.forks {
            write!(f, "{}.{}.", fork.ply + 1, fork.variation.saturating_add(1))?;
        }
        write!(f, "{}", self.plies)
    }
}

impl FromStr for Path {
    type Err = EditError;

    fn from_str(text: &str) -> Result<Self, EditError> {
        let numbers: Result<Vec<usize>, _> = text.split('.').map(str::parse).collect();
        let numbers = numbers.map_err(|_| EditError::NoSuchPath)?;
        if numbers.len() % 2 == 0 || (numbers.len() > 1 && numbers.contains(&0)) {
            return Err(EditError::NoSuchPath);
        }
        let fork = |pair: &[usize]| Fork { ply: pair[0] - 1, variation: pair[1] - 1 };
        let forks = numbers.chunks_exact(2).map(fork).collect();
        Ok(Self { forks, plies: numbers[numbers.len() - 1] })
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.to_string()
    }
}

impl TryFrom<String> for Path {
    type Error = EditError;

    fn try_from(text: String) -> Result<Self, EditError> {
        text.parse()
    }
}
