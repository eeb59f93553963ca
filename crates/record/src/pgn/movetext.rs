//! Growing the tree of a game, move by move.

use oddboard_game::movetext::{is_sign, leading_move, prefix_length};
use oddboard_game::{Dialect, Game, Move, MoveError, read_move};
use oddboard_referee::{Position, Variant};

use super::lexer::{self, Token};
use crate::{Cursor, Fault, Line, Nag, Ply, limits, tags};

/// Room for a usual game, so that its moves are allocated once.
const USUAL_PLIES: usize = 160;

/// The line being read, inside those that wait for it to close.
pub(super) struct Movetext<'a> {
    variant: &'a Variant,
    dialect: Dialect,
    current: Branch,
    outer: Vec<Branch>,
    /// The moves read so far, in all lines.
    total: usize,
}

struct Branch {
    line: Line,
    cursor: Cursor,
    /// A second cursor. It catches up only when a variation opens, so no position is copied for a
    /// move without one.
    trail: Cursor,
    /// The plies that `trail` has passed.
    trailed: usize,
    /// The line of text on which it opened.
    opened: usize,
}

impl Branch {
    fn new(cursor: Cursor, opened: usize) -> Self {
        Self { line: Line::default(), trail: cursor.clone(), trailed: 0, cursor, opened }
    }

    /// The cursor before the last move, if there is one.
    fn before_last(&mut self) -> Option<&Cursor> {
        let (_, before) = self.line.plies.split_last()?;
        before[self.trailed..].iter().for_each(|ply| self.trail.step(ply.mv()));
        self.trailed = before.len();
        Some(&self.trail)
    }
}

impl<'a> Movetext<'a> {
    pub(crate) fn new(
        variant: &'a Variant,
        start: Position,
        dialect: Dialect,
        comment: String,
    ) -> Self {
        let mut current = Branch::new(Cursor::new(start), 0);
        current.line = Line { comment, plies: Vec::with_capacity(USUAL_PLIES) };
        Self { variant, dialect, current, outer: Vec::new(), total: 0 }
    }

    /// The line of text on which the innermost open variation began.
    pub(crate) fn open_variation(&self) -> Option<usize> {
        (!self.outer.is_empty()).then_some(self.current.opened)
    }

    /// The moves of the line being read.
    pub(crate) fn plies(&self) -> usize {
        self.current.line.plies.len()
    }

    /// Whether the line has a move for each player.
    pub(crate) fn has_round(&self) -> bool {
        self.plies() >= self.current.cursor.position().players()
    }

    /// Whether `text` begins with a move that could come next.
    pub(crate) fn can_play(&self, text: &str) -> bool {
        leading_move(self.current.cursor.position(), text, self.dialect).is_ok()
    }

    /// Whether `text` begins with a move that could open a game.
    pub(crate) fn can_open(&self, text: &str) -> bool {
        leading_move(self.variant.start(), text, self.dialect).is_ok()
    }

    /// The main line, and the position after it. No variation is open.
    pub(crate) fn finish(self) -> (Line, Position) {
        (self.current.line, self.current.cursor.into_position())
    }

    /// Takes the `token` of `length` that `text` begins with, on `line`. Gives the length taken,
    /// which for a move may be another.
    #[inline]
    pub(crate) fn add(
        &mut self,
        token: Token<'_>,
        text: &str,
        length: usize,
        line: usize,
    ) -> Result<usize, Fault> {
        match token {
            Token::Move => return self.add_move(text),
            Token::Open if self.is_roll(text) => return self.add_move(text),
            // In a variation the bracket of `(12)` closes it, and is no part of a number.
            Token::Number | Token::FirstNumber if !self.outer.is_empty() => {
                return Ok(text[..length].trim_end_matches(')').len());
            }
            Token::Open => self.open(line)?,
            Token::Close => self.close()?,
            Token::Null(text) => self.push(self.current.cursor.null_move(text))?,
            Token::Quoted(text) => {
                let position = self.current.cursor.position();
                self.push(read_move(position, &lexer::unescape(text), self.dialect))?;
            }
            Token::Comment(text) => self.add_comment(text)?,
            Token::Nag(nag) => self.add_nag(nag)?,
            Token::Signs(signs) => self.add_signs(signs)?,
            Token::OpenComment => return Err(open_comment()),
            _ => {}
        }
        Ok(length)
    }

    #[inline]
    fn add_move(&mut self, text: &str) -> Result<usize, Fault> {
        let read = leading_move(self.current.cursor.position(), text, self.dialect);
        let (mv, length) = read.map_err(|cause| self.refusal(cause))?;
        self.push(Ok(mv))?;
        let end = text.len() - text[length..].trim_start_matches(is_sign).len();
        if !matches!(&text[length..end], "" | "+") {
            self.add_signs(&text[length..end])?;
        }
        Ok(end)
    }

    /// A game explains a refusal in its own names for squares, which would mislead in XBoard's.
    #[cold]
    fn refusal(&self, mut cause: MoveError) -> Fault {
        if let MoveError::Illegal { text, reason } = &mut cause {
            if text.starts_with(char::REPLACEMENT_CHARACTER) {
                *reason = Some("it is a control character, or not text".to_owned());
            } else if self.dialect == Dialect::XBoard {
                *reason = Some(format!("the {} tag says that XBoard named the squares", tags::MEN));
            }
        }
        self.current.cursor.fault(cause)
    }

    /// Whether the brackets that `text` begins with hold a roll, `(Rook a)`, and not a variation.
    fn is_roll(&mut self, text: &str) -> bool {
        if prefix_length(text).is_none() {
            return false;
        }
        let start = self.variant.start();
        let has_die = start.legal_moves().iter().any(|&mv| start.face(mv).is_some());
        let dialect = self.dialect;
        let is_variation = |before: &Cursor| {
            let inner = text[1..].trim_start();
            lexer::token(inner).0 != Token::Move
                || leading_move(before.position(), inner, dialect).is_ok()
        };
        has_die && !self.current.before_last().is_some_and(is_variation)
    }

    #[inline]
    fn push(&mut self, read: Result<Move, MoveError>) -> Result<(), Fault> {
        let mv = read.map_err(|cause| self.current.cursor.fault(cause))?;
        self.total += 1;
        self.current.cursor.step(mv);
        self.current.line.plies.push(Ply::new(mv));
        if self.total > limits::MAX_PLIES { Err(Fault::MANY_PLIES) } else { Ok(()) }
    }

    pub(crate) fn add_comment(&mut self, text: &str) -> Result<(), Fault> {
        let length = self.current.line.add_comment(text);
        if length >= limits::TOKEN_BYTES { Err(Fault::LONG_COMMENT) } else { Ok(()) }
    }

    fn add_signs(&mut self, signs: &str) -> Result<(), Fault> {
        Nag::from_signs(signs).try_for_each(|nag| self.add_nag(nag))
    }

    /// A glyph before any move has nothing to hang on, and is kept as a comment.
    fn add_nag(&mut self, nag: Nag) -> Result<(), Fault> {
        match self.current.line.plies.last_mut() {
            Some(ply) => ply.add_nag(nag),
            None => self.add_comment(&format!("${}", nag.0))?,
        }
        Ok(())
    }

    fn open(&mut self, line: usize) -> Result<(), Fault> {
        if self.outer.len() == limits::DEPTH {
            return Err(Fault::DEEP);
        }
        let Some(before) = self.current.before_last() else {
            return Err(Fault::syntax("a variation opens before any move that it could replace"));
        };
        let branch = Branch::new(before.clone(), line);
        self.outer.push(std::mem::replace(&mut self.current, branch));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let outer = self.outer.pop().ok_or_else(|| Fault::syntax("`)` closes no variation"))?;
        let variation = std::mem::replace(&mut self.current, outer).line;
        match self.current.line.plies.last_mut().filter(|_| !variation.plies.is_empty()) {
            Some(replaced) => replaced.notes_mut().variations.push(variation),
            None => self.add_comment(&variation.comment)?,
        }
        Ok(())
    }
}

pub(super) fn open_comment() -> Fault {
    let limit = limits::TOKEN_BYTES;
    Fault::syntax(format!("a comment has no `}}` within its game, or within {limit} bytes"))
}
