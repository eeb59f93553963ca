use std::io::Read;

use oddboard_referee::{Catalog, Choice};

use crate::error::Placed;
use crate::pgn::{self, Parser};
use crate::source::Source;
use crate::variants::Variants;
use crate::{Fault, Format, Record, RecordError, json};

/// The games of a PGN or JSON text, one at a time, in constant memory.
///
/// A bad game is an error item, and the games after it still follow. Text that was copied from a chat
/// is read from its Markdown fences.
///
/// ```
/// use oddboard_catalog::Games;
/// use oddboard_record::Reader;
///
/// let games = Games::builtin();
/// let mut reader = Reader::new(&b"1. e5 *  1. e4 e5 1-0"[..], &games, None);
/// assert_eq!(reader.next().unwrap().unwrap_err().game, 1);
/// assert_eq!(reader.next().unwrap()?.result(), "1-0");
/// # Ok::<(), oddboard_record::RecordError>(())
/// ```
pub struct Reader<'a, R> {
    source: Source<R>,
    variants: Variants<'a>,
    parser: Parser,
    format: Option<Format>,
    games: usize,
}

impl<'a, R: Read> Reader<'a, R> {
    /// Reads `source`, in any usual encoding; it needs no buffer.
    ///
    /// A game that names no variant is of `default`, or else of what `catalog` calls `standard`.
    pub fn new(source: R, catalog: &'a dyn Catalog, default: Option<Choice>) -> Self {
        let source = Source::new(source);
        let variants = Variants::new(catalog, default);
        Self { source, variants, parser: Parser::default(), format: None, games: 0 }
    }

    /// The form of the text, once a game has been asked for.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    fn read_game(&mut self) -> Result<Option<Record>, Placed> {
        if self.format.is_none() {
            self.format = Some(self.sniff().map_err(|fault| fault.at(self.source.line()))?);
        }
        match self.format {
            Some(Format::Json) => json::read_game(&mut self.source, &mut self.variants),
            _ => self.parser.read_game(&mut self.source, &mut self.variants),
        }
    }

    fn sniff(&mut self) -> Result<Format, Fault> {
        self.source.skip_space()?;
        self.source.unfence()?;
        self.source.skip_space()?;
        let text = self.source.rest();
        let title = pgn::title_length(text).unwrap_or(0);
        if json::opens_games(&text[title..]) {
            self.source.advance_lines(title);
            return Ok(Format::Json);
        }
        if text.bytes().take(256).any(|byte| byte < b'\t') && !pgn::begins_game(text) {
            self.source.abandon();
            return Err(Fault::syntax("this is a binary file, not PGN or JSON text"));
        }
        Ok(Format::Pgn)
    }
}

impl<R: Read> Iterator for Reader<'_, R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = self.read_game().transpose()?;
        self.games += 1;
        Some(read.map_err(|placed| {
            let (line, fault) = *placed;
            let does_not_fit = matches!(fault, Fault::Move { .. } | Fault::Position(_));
            let assumed = self.variants.assumed().filter(|_| does_not_fit);
            RecordError { game: self.games, line, fault, assumed }
        }))
    }
}
