//! The tree of words.

use std::sync::Arc;

use oddboard_game::excerpt;

use super::{Checked, Fault, Origin};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub value: Value,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Word(Arc<str>),
    Text(Arc<str>),
    List(Arc<[Node]>),
}

impl Node {
    pub(crate) fn fault(&self, message: impl Into<String>) -> Fault {
        self.origin.fault(message)
    }

    /// The fault of finding this node where `wanted` belongs.
    pub(crate) fn is_not(&self, wanted: &str) -> Fault {
        let found = match (&self.value, self.head()) {
            (Value::Word(word), _) => format!("`{}`", excerpt(word)),
            (Value::Text(text), _) => format!("\"{}\"", excerpt(text)),
            (Value::List(_), Some(head)) => format!("`({} ...)`", excerpt(head)),
            (Value::List(_), None) => "this list".to_owned(),
        };
        self.fault(format!("{found} is not {wanted}"))
    }

    pub(crate) fn as_word(&self) -> Option<&str> {
        match &self.value {
            Value::Word(word) => Some(word),
            _ => None,
        }
    }

    pub(crate) fn as_list(&self) -> Option<&[Node]> {
        match &self.value {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    /// A word or a string.
    pub(crate) fn text(&self) -> Checked<&str> {
        match &self.value {
            Value::Word(text) | Value::Text(text) => Ok(text),
            Value::List(_) => Err(self.is_not("a name")),
        }
    }

    pub(crate) fn list(&self) -> Checked<&[Node]> {
        self.as_list().ok_or_else(|| self.is_not("a list in brackets"))
    }

    pub(crate) fn number(&self) -> Checked<i32> {
        self.as_word().and_then(|word| word.parse().ok()).ok_or_else(|| self.is_not("a number"))
    }

    pub(crate) fn count(&self) -> Checked<u32> {
        u32::try_from(self.number()?).map_err(|_| self.is_not("a count"))
    }

    /// The word that opens a list.
    pub(crate) fn head(&self) -> Option<&str> {
        self.as_list()?.first()?.as_word()
    }

    /// What follows the head of a list; nothing for a word.
    pub(crate) fn arguments(&self) -> &[Node] {
        self.as_list().and_then(|items| items.get(1..)).unwrap_or_default()
    }

    /// A bare word or the head of a list, since `add` and `(add)` mean the same.
    pub(crate) fn keyword(&self) -> &str {
        self.as_word().or_else(|| self.head()).unwrap_or_default()
    }

    pub(crate) fn argument(&self, index: usize) -> Checked<&Node> {
        let missing = || self.fault(format!("`{}` needs more arguments", excerpt(self.keyword())));
        self.arguments().get(index).ok_or_else(missing)
    }

    /// The items of a list of exactly `N`, whose form is `shape`.
    pub(crate) fn tuple<const N: usize>(&self, shape: &str) -> Checked<&[Node; N]> {
        self.as_list().and_then(|items| items.try_into().ok()).ok_or_else(|| self.is_not(shape))
    }

    /// The first argument that is a list headed `keyword`.
    pub(crate) fn part(&self, keyword: &str) -> Option<&Node> {
        self.arguments().iter().find(|part| part.head() == Some(keyword))
    }

    pub(crate) fn required_part(&self, keyword: &str) -> Checked<&Node> {
        let missing = || self.fault(format!("this `{}` has no `{keyword}`", self.keyword()));
        self.part(keyword).ok_or_else(missing)
    }
}
