use std::io::Read;

use oddboard_referee::{Catalog, Choice};

use crate::error::Placed;
use crate::pgn::Parser;
use crate::source::Source;
use crate::variants::Variants;
use crate::{Fault, Record, RecordError, json};

/// A form in which records are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Portable Game Notation.
    #[default]
    Pgn,
    /// One JSON object for each game.
    Json,
}

impl Format {
    /// `record` in this form. Such texts, one after another, make a file.
    pub fn write(self, record: &Record) -> String {
        match self {
            Self::Pgn => record.to_pgn(),
            Self::Json => record.to_json() + "\n",
        }
    }
}

/// The games of a PGN or JSON text, one at a time, in constant memory.
///
/// A bad game is an error item, and the games after it still follow.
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
        let (source, variants) = (Source::new(source), Variants::new(catalog, default));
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
        let text = self.source.rest();
        if text.bytes().take(256).any(|byte| byte < b'\t') {
            self.source.abandon();
            return Err(Fault::syntax("this is a binary file, not PGN or JSON text"));
        }
        Ok(if json::opens_object(text) { Format::Json } else { Format::Pgn })
    }
}

impl<R: Read> Iterator for Reader<'_, R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = self.read_game().transpose()?;
        self.games += 1;
        Some(read.map_err(|placed| RecordError {
            game: self.games,
            line: placed.0,
            fault: placed.1,
        }))
    }
}
