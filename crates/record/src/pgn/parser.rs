//! Cutting a stream of tokens into games.

use std::io::Read;

use oddboard_game::{Game, Notation, excerpt};
use oddboard_referee::{Position, Variant};

use super::lexer::{self, Token};
use super::movetext::{Movetext, open_comment};
use crate::error::Placed;
use crate::line::append_words;
use crate::source::Source;
use crate::tags::{self, Tags};
use crate::variants::Variants;
use crate::{Fault, Record, limits, result};

/// What lasts from one game to the next.
#[derive(Default)]
pub(crate) struct Parser {
    /// Comments that stand before the next game.
    preamble: String,
    /// The offset at which the game began.
    began: u64,
}

/// A game's tags, and the lines of those that can be wrong.
#[derive(Default)]
struct Header {
    tags: Tags,
    variant_line: Option<usize>,
    position_line: usize,
    /// The first fault. The tags after it are still passed.
    fault: Option<Placed>,
    /// Whether the next game's tags follow at once.
    is_whole_game: bool,
}

impl Parser {
    /// The next game. After an error, the source stands at the game after it.
    pub fn read_game<R: Read>(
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

    /// Moves to the next token, and says whether a blank line stands before it.
    #[inline]
    fn gap<R: Read>(&self, source: &mut Source<R>) -> Result<bool, Placed> {
        let blank = skip_space(source)?;
        if source.offset() - self.began > limits::GAME_BYTES {
            return Err(Fault::LONG_GAME.at(source.line()));
        }
        Ok(blank)
    }

    fn read_header<R: Read>(&mut self, source: &mut Source<R>) -> Result<Header, Placed> {
        let mut header = Header::default();
        loop {
            let (blank, line) = (skip_space(source)?, source.line());
            let (token, length) = lexer::token(source.rest());
            let taken = match token {
                Token::Tag(name, _) if blank && header.tags.get(name).is_some() => {
                    return Ok(Header { is_whole_game: true, ..header });
                }
                Token::Tag(name, value) => header.add(name, value, line),
                Token::BadTag => Err(bad_tag(&source.rest()[..length])),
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
        let first = start.as_ref().unwrap_or(variant.start());
        let mut moves = Movetext::new(first.clone(), std::mem::take(&mut self.preamble));
        self.read_moves(source, &mut moves, first.players())?;
        let mut tags = header.tags;
        if let (Token::Result(ending), length) = lexer::token(source.rest()) {
            if tags.known(tags::RESULT).is_none_or(|stated| stated == result::UNFINISHED) {
                tags.set(tags::RESULT, ending);
            }
            source.advance(length);
            self.read_afterword(source, &mut moves)?;
        } else if tags.len() == 0 && moves.plies() == 0 {
            return Err(Fault::syntax("there are no tags and no moves").at(first_line));
        }
        let (main, end) = moves.finish();
        Ok(Record::checked(variant, start, tags, main, end))
    }

    /// Reads up to the result, or to whatever else ends the game.
    fn read_moves<R: Read>(
        &self,
        source: &mut Source<R>,
        moves: &mut Movetext,
        players: usize,
    ) -> Result<(), Placed> {
        loop {
            let (blank, line) = (self.gap(source)?, source.line());
            let (token, length) = lexer::token(source.rest());
            match token {
                Token::Move(_) => {
                    let length = moves.add_move(source.rest(), length).map_err(|f| f.at(line))?;
                    source.advance_lines(length);
                }
                Token::Number("1.") if blank && moves.plies() >= players => break,
                Token::Number(_) => source.advance(length),
                Token::Result(_) if moves.open_variation().is_none() => break,
                Token::BadTag => return Err(bad_tag(&source.rest()[..length]).at(line)),
                Token::Tag(..) | Token::End => break,
                _ => {
                    moves.add(token, line).map_err(|fault| fault.at(line))?;
                    source.advance_lines(length);
                }
            }
        }
        let unclosed = |line| Err(Fault::syntax("a variation has no `)`").at(line));
        moves.open_variation().map_or(Ok(()), unclosed)
    }

    /// Comments after the result are this game's up to a blank line, or if no game follows.
    fn read_afterword<R: Read>(
        &mut self,
        source: &mut Source<R>,
        moves: &mut Movetext,
    ) -> Result<(), Placed> {
        let mut apart = false;
        loop {
            apart |= skip_space(source)?;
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

impl Header {
    fn add(&mut self, name: &str, value: &str, line: usize) -> Result<(), Fault> {
        if self.tags.len() == limits::TAGS {
            return Err(Fault::MANY_TAGS);
        }
        if name.eq_ignore_ascii_case(tags::VARIANT) {
            self.variant_line = Some(line);
        } else if name.eq_ignore_ascii_case(tags::FEN) {
            self.position_line = line;
        }
        self.tags.set(name, &lexer::unescape(value));
        Ok(())
    }

    /// The variant, and the start if the tags give one. The moves begin on `line`.
    fn rules(
        &mut self,
        variants: &mut Variants<'_>,
        line: usize,
    ) -> Result<(Variant, Option<Position>), Placed> {
        self.fault.take().map_or(Ok(()), Err)?;
        let line = self.variant_line.unwrap_or(line);
        let position = self.tags.known(tags::FEN);
        // A position says itself how many play.
        let players = self.tags.known(tags::PLAYERS).filter(|_| position.is_none()).map(|count| {
            let message = || format!("{} `{}` is no number", tags::PLAYERS, excerpt(count));
            count.parse().map_err(|_| Fault::syntax(message()).at(line))
        });
        let variant = variants
            .find(
                self.tags.known(tags::VARIANT),
                self.tags.known(tags::TITLE),
                players.transpose()?,
            )
            .map_err(|error| Fault::from(error).at(line))?;
        let start = position.map(|text| variant.start().parse_position(text)).transpose();
        Ok((variant, start.map_err(|error| Fault::from(error).at(self.position_line))?))
    }
}

fn bad_tag(text: &str) -> Fault {
    if text.len() >= limits::TOKEN_BYTES {
        return Fault::LONG_TAG;
    }
    Fault::syntax(format!("`{}` is not a tag of the form [Name \"value\"]", excerpt(text)))
}

/// Moves to the next token, and says whether a blank line stands before it.
#[inline]
fn skip_space<R: Read>(source: &mut Source<R>) -> Result<bool, Placed> {
    source.skip_space().map(|ends| ends > 1).map_err(|error| Fault::Io(error).at(source.line()))
}

/// Passes the rest of a bad game's moves.
fn skip_game<R: Read>(source: &mut Source<R>) -> Result<(), Placed> {
    let mut after_result = false;
    loop {
        let blank = skip_space(source)?;
        let (token, length) = lexer::token(source.rest());
        match token {
            Token::Tag(..) | Token::End => return Ok(()),
            Token::Number("1.") if blank => return Ok(()),
            Token::Comment(_) if !blank => {}
            // A result before a `)` ended only a variation.
            _ if after_result && token != Token::Close => return Ok(()),
            _ => after_result = matches!(token, Token::Result(_)),
        }
        source.advance_lines(length);
    }
}
