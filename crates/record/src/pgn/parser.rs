//! Cutting a stream of tokens into games.

use std::io::Read;

use oddboard_game::movetext::is_space;

use super::header::{Header, bad_tag, title_length};
use super::lexer::{self, Token};
use super::movetext::{Movetext, open_comment};
use crate::error::Placed;
use crate::line::append_words;
use crate::source::Source;
use crate::tags::{self, Tags};
use crate::variants::Variants;
use crate::{Fault, Record, limits, result};

/// XBoard draws the first position between two such lines, in a comment.
const DIAGRAM_EDGE: &str = "--------------";

/// What lasts from one game to the next.
#[derive(Default)]
pub(crate) struct Parser {
    /// Comments that stand before the next game.
    preamble: String,
    /// The offset at which the game began.
    began: u64,
}

/// The white space before a token.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Spaces,
    LineEnd,
    BlankLine,
}

impl Parser {
    /// The next game. After an error, the source stands at the game after it.
    pub(crate) fn read_game<R: Read>(
        &mut self,
        source: &mut Source<R>,
        variants: &mut Variants<'_>,
    ) -> Result<Option<Record>, Placed> {
        self.began = source.offset();
        let header = self.read_header(source)?;
        if header.tags.len() == 0 && header.fault.is_none() && source.rest().is_empty() {
            return Ok(None);
        }
        let has_moves = !header.is_whole_game;
        let read = self.read_body(source, variants, header);
        if read.is_err() {
            self.preamble.clear();
            if has_moves {
                skip_game(source)?;
            }
        }
        read.map(Some)
    }

    fn read_header<R: Read>(&mut self, source: &mut Source<R>) -> Result<Header, Placed> {
        let mut header = Header::default();
        loop {
            let blank = skip_gap(source)? == Gap::BlankLine;
            let line = source.line();
            let may_be_title = header.tags.len() == 0 && source.is_at_line_start();
            let (token, length) = match may_be_title.then(|| title_length(source.rest())) {
                Some(Some(length)) => (Token::Comment(&source.rest()[..length]), length),
                _ => lexer::token(source.rest()),
            };
            let taken = match token {
                Token::Tag(name, value) if header.is_ended_by(name, value, blank) => {
                    header.is_whole_game = true;
                    return Ok(header);
                }
                Token::Tag(name, value) => header.add(name, value, line),
                Token::BadTag => Err(bad_tag(&source.rest()[..length])),
                Token::Comment(text) if is_diagram(text, &header.tags) => Ok(()),
                Token::Comment(text) => self.add_to_preamble(text),
                Token::OpenComment => Err(open_comment()),
                Token::Filler => Ok(()),
                _ => return Ok(header),
            };
            header.fault = header.fault.or(taken.err().map(|fault| fault.at(line)));
            header.is_whole_game = token == Token::OpenComment;
            source.advance_lines(length);
            if header.is_whole_game {
                return Ok(header);
            }
        }
    }

    fn add_to_preamble(&mut self, text: &str) -> Result<(), Fault> {
        if self.preamble.len() + text.len() >= limits::TOKEN_BYTES {
            return Err(Fault::LONG_COMMENT);
        }
        append_words(&mut self.preamble, text);
        Ok(())
    }

    fn read_body<R: Read>(
        &mut self,
        source: &mut Source<R>,
        variants: &mut Variants<'_>,
        mut header: Header,
    ) -> Result<Record, Placed> {
        let first_line = source.line();
        let (variant, start) = header.rules(variants, first_line)?;
        let first = start.as_ref().unwrap_or(variant.start()).clone();
        let comment = std::mem::take(&mut self.preamble);
        let mut moves = Movetext::new(&variant, first, header.dialect(), comment);
        let mut tags = header.tags;
        match self.read_moves(source, &mut moves, &tags)? {
            Some((ending, length)) => {
                result::reconcile(&mut tags, &ending).map_err(|fault| fault.at(source.line()))?;
                source.advance(length);
                self.read_afterword(source, &mut moves)?;
            }
            None if tags.len() == 0 && moves.plies() == 0 => {
                return Err(Fault::syntax("there are no tags and no moves").at(first_line));
            }
            None => {}
        }
        let (main, end) = moves.finish();
        Ok(Record::checked(variant, start, tags, main, end))
    }

    /// Reads up to whatever ends the game. If that is a result, gives it and its length.
    fn read_moves<R: Read>(
        &self,
        source: &mut Source<R>,
        moves: &mut Movetext<'_>,
        tags: &Tags,
    ) -> Result<Option<(String, usize)>, Placed> {
        let may_end_in_zeros = tags.known(tags::RESULT) == Some(result::BOTH_LOST);
        let ending = loop {
            let gap = skip_gap(source)?;
            let line = source.line();
            if source.offset() - self.began > limits::GAME_BYTES {
                return Err(Fault::LONG_GAME.at(line));
            }
            let text = source.rest();
            let (token, length) = lexer::token(text);
            let is_main_line = moves.open_variation().is_none();
            let taken = match token {
                Token::Move if may_end_in_zeros && is_closing_zeros(text) => {
                    break Some((result::BOTH_LOST.to_owned(), length));
                }
                Token::Result if is_main_line => break result::leading(text),
                Token::FirstNumber if opens_next_game(moves, gap, &text[length..]) => break None,
                Token::Tag(..) if gap > Gap::Spaces || text[..length].contains('"') => break None,
                Token::Tag(..) if moves.plies() == 0 => break None,
                Token::Tag(..) | Token::BadTag => Err(bad_tag(&text[..length])),
                Token::End => break None,
                _ => moves.add(token, text, length, line),
            };
            source.advance_lines(taken.map_err(|fault| fault.at(line))?);
        };
        let unclosed = |line| Err(Fault::syntax("a variation has no `)`").at(line));
        moves.open_variation().map_or(Ok(ending), unclosed)
    }

    /// Comments after the result are this game's up to a blank line, or if no game follows.
    fn read_afterword<R: Read>(
        &mut self,
        source: &mut Source<R>,
        moves: &mut Movetext<'_>,
    ) -> Result<(), Placed> {
        let mut apart = false;
        loop {
            apart |= skip_gap(source)? == Gap::BlankLine;
            let (token, length) = lexer::token(source.rest());
            let taken = match token {
                Token::Comment(text) if apart => self.add_to_preamble(text),
                Token::Comment(text) => moves.add_comment(text),
                Token::End => moves.add_comment(&std::mem::take(&mut self.preamble)),
                _ => return Ok(()),
            };
            taken.map_err(|fault| fault.at(source.line()))?;
            if length == 0 {
                return Ok(());
            }
            source.advance_lines(length);
        }
    }
}

fn is_diagram(comment: &str, tags: &Tags) -> bool {
    comment.starts_with(DIAGRAM_EDGE)
        && comment.ends_with(DIAGRAM_EDGE)
        && tags.get(tags::FEN).is_some()
}

/// Whether a `1.`, which stands after `gap` and before `rest`, is the next game's.
fn opens_next_game(moves: &Movetext<'_>, gap: Gap, rest: &str) -> bool {
    if moves.has_round() && gap == Gap::BlankLine {
        return true;
    }
    let rest = rest.trim_start_matches(is_space);
    if moves.open_variation().is_some() || moves.plies() == 0 || lexer::token(rest).0 != Token::Move
    {
        return false;
    }
    // Some people number Black's first move `1.` too, and a later `1.` may be a slip for `11.`.
    if moves.can_play(rest) {
        return moves.has_round() && moves.can_open(rest);
    }
    moves.has_round() || gap > Gap::Spaces
}

/// Whether `text` begins with a `0-0` that nothing of its game follows.
fn is_closing_zeros(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(result::BOTH_LOST) else { return false };
    let next = lexer::token(rest.trim_start_matches(is_space)).0;
    matches!(next, Token::Tag(..) | Token::FirstNumber | Token::End)
}

/// Moves to the next token, past white space and lines that `%` escapes.
#[inline]
fn skip_gap<R: Read>(source: &mut Source<R>) -> Result<Gap, Placed> {
    let mut gap = Gap::Spaces;
    loop {
        let ends = source.skip_space().map_err(|error| Fault::Io(error).at(source.line()))?;
        gap = gap.max([Gap::Spaces, Gap::LineEnd, Gap::BlankLine][ends.min(2)]);
        if !source.rest().starts_with('%') || !source.is_at_line_start() {
            return Ok(gap);
        }
        source.advance(lexer::line_of(source.rest()).len());
    }
}

/// Passes the rest of a bad game's moves.
fn skip_game<R: Read>(source: &mut Source<R>) -> Result<(), Placed> {
    let mut after_result = false;
    let mut after_move = false;
    loop {
        let gap = skip_gap(source)?;
        let (token, length) = lexer::token(source.rest());
        let is_for_black = || source.rest()[length..].trim_start_matches(' ').starts_with('.');
        match token {
            Token::Tag(..) | Token::End => return Ok(()),
            Token::FirstNumber if gap == Gap::BlankLine => return Ok(()),
            Token::FirstNumber if gap == Gap::LineEnd && after_move && !is_for_black() => {
                return Ok(());
            }
            Token::Comment(_) if gap != Gap::BlankLine => {}
            // A result before a `)` ended only a variation.
            _ if after_result && token != Token::Close => return Ok(()),
            _ => after_result = token == Token::Result,
        }
        after_move = token == Token::Move;
        source.advance_lines(length);
    }
}
