//! Tables of the names that a file makes up.

use std::collections::{HashMap, HashSet};

use oddboard_game::printable;

use crate::limits;
use crate::rules::Name;
use crate::source::{Checked, Node};

/// The names of one sort of thing, numbered as they come.
pub(super) struct Names {
    /// Such as `direction`.
    sort: &'static str,
    limit: usize,
    indices: HashMap<String, usize>,
    pub list: Vec<String>,
}

impl Names {
    pub(super) fn new(sort: &'static str, limit: usize) -> Self {
        Self { sort, limit, indices: HashMap::new(), list: Vec::new() }
    }

    pub(super) fn get(&self, name: &str) -> Option<usize> {
        self.indices.get(name).copied()
    }

    pub(super) fn find(&self, node: &Node) -> Option<usize> {
        self.get(node.text().ok()?)
    }

    pub(super) fn require(&self, node: &Node) -> Checked<usize> {
        self.find(node).ok_or_else(|| node.is_not(&format!("a known {}", self.sort)))
    }

    pub(super) fn declare(&mut self, node: &Node) -> Checked<usize> {
        self.insert(node.text()?, node)
    }

    pub(super) fn insert(&mut self, name: &str, node: &Node) -> Checked<usize> {
        if let Some(index) = self.get(name) {
            return Ok(index);
        }
        if self.list.len() >= self.limit {
            return Err(node.fault(format!("more {}s than the limit of {}", self.sort, self.limit)));
        }
        if name.len() > limits::NAME_BYTES {
            let limit = limits::NAME_BYTES;
            return Err(node.fault(format!("a name is longer than the limit of {limit} bytes")));
        }
        self.indices.insert(name.to_owned(), self.list.len());
        self.list.push(name.to_owned());
        Ok(self.list.len() - 1)
    }

    /// The names for move texts, which lose the signs at their end.
    pub(super) fn for_moves(&self) -> Vec<Name> {
        labelled(&self.list, &['+', '#', '!', '?', '.'])
    }

    pub(super) fn for_positions(&self) -> Vec<Name> {
        labelled(&self.list, &[])
    }
}

/// Gives each name a label of its own, without the characters that separate the parts of a text.
fn labelled(names: &[String], not_last: &[char]) -> Vec<Name> {
    let mut taken = HashSet::new();
    let name = |written: &String| {
        let separates = |c: char| c.is_whitespace() || ",:=@~\"\\{}".contains(c);
        let mut label = printable(written).replace(separates, "_");
        if label.is_empty() || label.ends_with(not_last) {
            label.push('_');
        }
        if !taken.insert(label.clone()) {
            let free =
                (taken.len()..).map(|n| format!("{label}_{n}")).find(|it| !taken.contains(it));
            label = free.unwrap_or_default();
            taken.insert(label.clone());
        }
        Name { written: written.clone(), label }
    };
    names.iter().map(name).collect()
}

/// Names that chess players expect to have these letters.
const USUAL_LETTERS: [(&str, char); 6] =
    [("king", 'K'), ("queen", 'Q'), ("rook", 'R'), ("bishop", 'B'), ("knight", 'N'), ("pawn", 'P')];

/// A letter for each kind: the one `chosen` for it, its usual one, its initial, another of its own,
/// or any that is free.
pub(super) fn letters(names: &[String], chosen: &[Option<char>]) -> Vec<char> {
    let mut taken = HashSet::new();
    let mut letters: Vec<_> =
        chosen.iter().map(|letter| letter.filter(|&letter| taken.insert(letter))).collect();
    letters.resize(names.len(), None);
    let choices = |round: usize, name: &str| -> Vec<char> {
        let own = name.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_uppercase());
        let usual = USUAL_LETTERS.iter().filter(|(usual, _)| name.eq_ignore_ascii_case(usual));
        match round {
            0 => usual.map(|&(_, letter)| letter).collect(),
            1 => own.take(1).collect(),
            2 => own.collect(),
            _ => ('A'..='Z').collect(),
        }
    };
    for round in 0..4 {
        for (letter, name) in letters.iter_mut().zip(names).filter(|(it, _)| it.is_none()) {
            *letter = choices(round, name).into_iter().find(|&choice| taken.insert(choice));
        }
    }
    let initial = |name: &str| choices(1, name).first().copied().unwrap_or('X');
    letters.iter().zip(names).map(|(letter, name)| letter.unwrap_or(initial(name))).collect()
}
