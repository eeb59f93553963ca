//! The one move parser: it picks the legal move whose spelling fits.

use smallvec::SmallVec;

use crate::spelling::bare;
use crate::typography::{lone_move, plain};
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
///
/// Where the text names no move as it stands, it is read again without a move number, closing signs
/// or a result; with letters for figurines; and at last in either case.
pub fn read_move<G: Notation>(
    position: &G,
    text: &str,
    dialect: Dialect,
) -> Result<Move, MoveError> {
    Reader::new(position, dialect).read(text)
}

/// The one of `moves`, all legal, that `text` names.
pub fn read_move_among<G: Notation>(
    position: &G,
    text: &str,
    dialect: Dialect,
    moves: &[Move],
) -> Result<Move, MoveError> {
    Reader { position, dialect, among: Some(moves) }.read(text)
}

/// Reads moves in one position. Its tries give `None` where no move fits.
pub(crate) struct Reader<'a, G> {
    position: &'a G,
    dialect: Dialect,
    /// The moves to choose from, unless the game is asked for its candidates.
    among: Option<&'a [Move]>,
}

impl<'a, G: Notation> Reader<'a, G> {
    pub(crate) fn new(position: &'a G, dialect: Dialect) -> Self {
        Self { position, dialect, among: None }
    }

    fn read(&self, text: &str) -> Result<Move, MoveError> {
        if text.len() <= MAX_MOVE_BYTES
            && let Some(read) = self.exactly(text).or_else(|| self.loosely(lone_move(text)))
        {
            return read;
        }
        Err(self.refusal(text))
    }

    pub(crate) fn exactly(&self, text: &str) -> Option<Result<Move, MoveError>> {
        self.pick(&Matcher::new(text, self.dialect))
    }

    #[cold]
    pub(crate) fn loosely(&self, text: &str) -> Option<Result<Move, MoveError>> {
        let plain = plain(text);
        self.exactly(&plain).or_else(|| self.pick(&Matcher::ignoring_case(&plain, self.dialect)))
    }

    /// Why `text`, which fits no move, cannot be played.
    #[cold]
    pub(crate) fn refusal(&self, text: &str) -> MoveError {
        let reason = if text.len() > MAX_MOVE_BYTES {
            Some(format!("it is longer than {MAX_MOVE_BYTES} bytes"))
        } else {
            self.position.why_illegal(bare(&plain(lone_move(text))))
        };
        MoveError::Illegal { text: excerpt(text.trim()), reason }
    }

    fn pick(&self, typed: &Matcher<'_>) -> Option<Result<Move, MoveError>> {
        if typed.typed().len() > MAX_MOVE_BYTES {
            return None;
        }
        let mut candidates = MoveList::new();
        if self.among.is_none() {
            self.position.add_candidates(typed.typed(), self.dialect, &mut candidates);
        }
        let mut fitting = SmallVec::<[Move; 8]>::new();
        for &mv in self.among.unwrap_or(&candidates) {
            let mut matcher = typed.clone();
            self.position.spell(mv, &mut matcher);
            if matcher.matched() {
                fitting.push(mv);
            }
        }
        match fitting[..] {
            [] => None,
            [mv] => Some(Ok(mv)),
            _ => Some(pick_exact(self.position, typed, &fitting)),
        }
    }
}

/// A move's own long or short text always names it, whatever else it abbreviates.
fn pick_exact<G: Notation>(
    position: &G,
    typed: &Matcher,
    moves: &[Move],
) -> Result<Move, MoveError> {
    // A long text may end with a sign of its own, as a promotion does in the style of shogi.
    let is_signed = |&&mv: &&Move| position.write_move(mv, typed.dialect()) == typed.signed;
    if let Some(&mv) = moves.iter().find(is_signed).filter(|_| typed.signed != typed.typed()) {
        return Ok(mv);
    }
    let candidates: Vec<String> = moves.iter().map(|&mv| position.short_move(mv)).collect();
    let mut exact = moves.iter().zip(&candidates).filter(|&(&mv, short)| {
        bare(short) == typed.typed() || position.write_move(mv, typed.dialect()) == typed.typed()
    });
    if let (Some((&mv, _)), None) = (exact.next(), exact.next()) {
        return Ok(mv);
    }
    Err(MoveError::Ambiguous { text: excerpt(typed.typed()), moves: moves.to_vec(), candidates })
}
