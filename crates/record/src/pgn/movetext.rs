//! Growing the tree of a game, move by move.

use oddboard_game::{Move, Notation};
use oddboard_referee::Position;

use super::lexer::{self, Token};
use super::loose;
use crate::{Cursor, Fault, Line, Nag, Ply, limits};

/// Room for a usual game, so that its moves are allocated once.
const USUAL_PLIES: usize = 160;

/// The line being read, inside those that wait for it to close.
pub(super) struct Movetext {
    current: Branch,
    outer: Vec<Branch>,
    /// The moves read so far, in all lines.
    total: usize,
}

struct Branch {
    line: Line,
    cursor: Cursor,
    /// A second cursor, and the plies that it has passed. It catches up only when a variation
    /// opens, so no position is copied for a move without one.
    trail: (Cursor, usize),
    /// The line of text on which it opened.
    opened: usize,
}

impl Branch {
    fn new(cursor: Cursor, opened: usize) -> Self {
        Self { line: Line::default(), trail: (cursor.clone(), 0), cursor, opened }
    }
}

impl Movetext {
    pub fn new(start: Position, comment: String) -> Self {
        let mut current = Branch::new(Cursor::new(start), 0);
        current.line = Line { comment, plies: Vec::with_capacity(USUAL_PLIES) };
        Self { current, outer: Vec::new(), total: 0 }
    }

    /// The line of text on which the innermost open variation began.
    pub fn open_variation(&self) -> Option<usize> {
        (!self.outer.is_empty()).then_some(self.current.opened)
    }

    /// The moves of the line being read.
    pub fn plies(&self) -> usize {
        self.current.line.plies.len()
    }

    /// The main line, and the position after it. No variation is open.
    pub fn finish(self) -> (Line, Position) {
        (self.current.line, self.current.cursor.into_position())
    }

    /// Plays the move that `text` begins with, whose first word has `length`; gives its length.
    #[inline]
    pub fn add_move(&mut self, text: &str, length: usize) -> Result<usize, Fault> {
        let cursor = &self.current.cursor;
        let (mv, length) = match cursor.position().parse_move(&text[..length]) {
            Ok(mv) => (mv, length),
            Err(cause) => {
                loose::read(cursor.position(), text, length).ok_or_else(|| cursor.fault(cause))?
            }
        };
        self.push(mv)?;
        if matches!(text.as_bytes()[length - 1], b'!' | b'?') {
            let bare = text[..length].trim_end_matches(['!', '?']);
            Nag::from_sign(&text[bare.len()..length]).into_iter().for_each(|nag| self.add_nag(nag));
        }
        Ok(length)
    }

    /// Takes any token but a plain move. It stands on `line` of the text.
    pub fn add(&mut self, token: Token<'_>, line: usize) -> Result<(), Fault> {
        let cursor = &self.current.cursor;
        match token {
            Token::Null(text) => self.push(cursor.null_move(text).map_err(|e| cursor.fault(e))?)?,
            Token::Quoted(text) => {
                let read = cursor.position().parse_move(&lexer::unescape(text));
                self.push(read.map_err(|cause| cursor.fault(cause))?)?;
            }
            Token::Comment(text) => self.add_comment(text)?,
            Token::Nag(nag) => self.add_nag(nag),
            Token::Open => self.open(line)?,
            Token::Close => self.close()?,
            Token::OpenComment => return Err(open_comment()),
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, mv: Move) -> Result<(), Fault> {
        self.total += 1;
        self.current.cursor.step(mv);
        self.current.line.plies.push(Ply::new(mv));
        if self.total > limits::PLIES { Err(Fault::MANY_PLIES) } else { Ok(()) }
    }

    pub fn add_comment(&mut self, text: &str) -> Result<(), Fault> {
        let length = self.current.line.add_comment(text);
        if length >= limits::TOKEN_BYTES { Err(Fault::LONG_COMMENT) } else { Ok(()) }
    }

    /// A glyph before any move has nothing to hang on, and is kept as a comment.
    fn add_nag(&mut self, nag: Nag) {
        match self.current.line.plies.last_mut() {
            Some(ply) => ply.add_nag(nag),
            None => _ = self.current.line.add_comment(&format!("${}", nag.0)),
        }
    }

    fn open(&mut self, line: usize) -> Result<(), Fault> {
        if self.outer.len() == limits::DEPTH {
            return Err(Fault::DEEP);
        }
        let Some((_, before)) = self.current.line.plies.split_last() else {
            return Err(Fault::syntax("a variation opens before any move that it could replace"));
        };
        let (trail, passed) = &mut self.current.trail;
        before[*passed..].iter().for_each(|ply| trail.step(ply.mv()));
        *passed = before.len();
        let branch = Branch::new(trail.clone(), line);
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
