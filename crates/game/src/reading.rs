//! The one move parser: it picks the legal move whose spelling fits.

use crate::spelling::bare;
use crate::{Dialect, Matcher, Move, MoveList, Notation, excerpt};

/// The longest move text that is read.
pub const MAX_MOVE_BYTES: usize = 1024;

/// Why a text names no single legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// No legal move fits.
    #[error("`{text}` is not a legal move{}", .reason.as_ref().map_or(String::new(), |r| format!(": {r}")))]
    Illegal {
        /// The start of what was typed.
        text: String,
        /// The rule that forbids it, where the game can tell.
        reason: Option<String>,
    },
    /// Several legal moves fit.
    #[error("`{text}` is ambiguous: it could be {}", .candidates.join(", "))]
    #[non_exhaustive]
    Ambiguous {
        /// The start of what was typed.
        text: String,
        /// The moves that fit.
        moves: Vec<Move>,
        /// Their short texts, in the same order.
        candidates: Vec<String>,
    },
}

/// The legal move that `text` names.
pub fn read_move<G: Notation>(
    position: &G,
    text: &str,
    dialect: Dialect,
) -> Result<Move, MoveError> {
    let mut moves = MoveList::new();
    position.add_candidates(bare(text), dialect, &mut moves);
    read_move_among(position, text, dialect, &moves)
}

/// The one of `moves`, all legal, that `text` names.
pub fn read_move_among<G: Notation>(
    position: &G,
    text: &str,
    dialect: Dialect,
    moves: &[Move],
) -> Result<Move, MoveError> {
    if text.len() > MAX_MOVE_BYTES {
        let reason = Some(format!("it is longer than {MAX_MOVE_BYTES} bytes"));
        return Err(MoveError::Illegal { text: excerpt(text), reason });
    }
    let fresh = Matcher::new(text, dialect);
    let mut fitting = smallvec::SmallVec::<[Move; 8]>::new();
    for &mv in moves {
        let mut matcher = fresh.clone();
        position.spell(mv, &mut matcher);
        if matcher.matched() {
            fitting.push(mv);
        }
    }
    match fitting[..] {
        [mv] => Ok(mv),
        [] => Err(MoveError::Illegal {
            text: excerpt(text.trim()),
            reason: position.why_illegal(fresh.typed()),
        }),
        _ => pick_exact(position, &fresh, &fitting),
    }
}

/// A move's own long or short text always names it, whatever else it abbreviates.
fn pick_exact<G: Notation>(
    position: &G,
    typed: &Matcher,
    moves: &[Move],
) -> Result<Move, MoveError> {
    let candidates: Vec<String> = moves.iter().map(|&mv| position.short_move(mv)).collect();
    let mut exact = moves.iter().zip(&candidates).filter(|&(&mv, short)| {
        bare(short) == typed.typed() || position.write_move(mv, typed.dialect()) == typed.typed()
    });
    if let (Some((&mv, _)), None) = (exact.next(), exact.next()) {
        return Ok(mv);
    }
    Err(MoveError::Ambiguous { text: excerpt(typed.typed()), moves: moves.to_vec(), candidates })
}
