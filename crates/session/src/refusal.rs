//! Why an action is not carried out.

use std::fmt::Display;

/// Why an action is not carried out. The text is for the player, and nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The action makes no sense, or the rules forbid it.
    #[error("{0}")]
    Invalid(String),
    /// This participant may not do it.
    #[error("{0}")]
    Forbidden(String),
    /// The game does not stand as the action takes it to.
    #[error("{0}")]
    Conflict(String),
}

impl Refusal {
    /// [`Invalid`](Self::Invalid), in the words of `cause`.
    pub fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// [`Forbidden`](Self::Forbidden), in the words of `cause`.
    pub fn forbidden(cause: impl Display) -> Self {
        Self::Forbidden(cause.to_string())
    }

    /// [`Conflict`](Self::Conflict), in the words of `cause`.
    pub fn conflict(cause: impl Display) -> Self {
        Self::Conflict(cause.to_string())
    }
}
