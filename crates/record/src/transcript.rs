//! Writing a record ply by ply, and again as its game goes on.

use crate::pgn::{Page, tag_line};
use crate::{Cursor, Fault, Format, Ply, Record, json, limits};

/// The text of a record that is saved after every move. Only the new moves are written out again.
///
/// ```
/// use oddboard_catalog::Games;
/// use oddboard_record::{Format, Record, Transcript};
/// use oddboard_referee::{Catalog, Referee};
///
/// let mut game = Referee::new(&Games::builtin().find(&"omega".into())?, 0);
/// let mut record = Record::from_game(&game);
/// let mut transcript = Transcript::new(Format::Pgn);
/// for mv in ["f4", "f5", "Bc4"] {
///     game.replay_text(mv)?;
///     record.follow(&game);
///     assert_eq!(transcript.update(&record)?, record.to_pgn());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Transcript {
    format: Format,
    text: String,
    /// What stands before the first move.
    head: String,
    /// The plies that need not be written again: all but the last, whose comment may yet come.
    settled: Vec<Ply>,
    /// The writer after those, and the length of the text there.
    resume: Option<(Writer, usize)>,
}

impl Transcript {
    /// A transcript that has seen no record yet.
    pub fn new(format: Format) -> Self {
        Self { format, text: String::new(), head: String::new(), settled: Vec::new(), resume: None }
    }

    /// The text of `record`, or the refusal, as [`Format::try_write`] gives them. Any record will do,
    /// but one that has only grown since the last call is quick.
    pub fn update(&mut self, record: &Record) -> Result<&str, Fault> {
        Ok(self.update_from(0, record)?.0)
    }

    /// As [`update`](Self::update), for a caller who knows that the first `plies` are as they were at
    /// the last update, notes and all. It also tells how many bytes of the text are as they were.
    #[doc(hidden)]
    pub fn update_from(&mut self, plies: usize, record: &Record) -> Result<(&str, usize), Fault> {
        self.format.check_game(record)?;
        check_head(self.format, record)?;
        let (mut writer, kept) = self.rewind(plies, record);
        let fresh = &record.main_line().plies()[self.settled.len()..];
        fresh.iter().try_for_each(check_comments)?;
        let (settling, last) = fresh.split_at(fresh.len().saturating_sub(1));
        settling.iter().for_each(|ply| writer.add(ply, &mut self.text));
        self.settled.extend_from_slice(settling);
        self.resume = Some((writer.clone(), self.text.len()));
        last.iter().for_each(|ply| writer.add(ply, &mut self.text));
        writer.end(record, &mut self.text);
        if self.text.len() as u64 > limits::GAME_BYTES {
            return Err(Fault::LONG_GAME);
        }
        Ok((&self.text, kept))
    }

    /// Cuts the text back to what still holds for `record`, and gives the writer that goes on from there,
    /// with the bytes that were kept.
    fn rewind(&mut self, same: usize, record: &Record) -> (Writer, usize) {
        let same = same.min(self.settled.len());
        let mut head = String::new();
        let fresh = Writer::begin(self.format, record, &mut head);
        if let Some((writer, length)) = self.resume.take()
            && head == self.head
            && record.main_line().plies()[same..].starts_with(&self.settled[same..])
        {
            self.text.truncate(length);
            return (writer, length);
        }
        self.settled.clear();
        self.text.clone_from(&head);
        self.head = head;
        (fresh, 0)
    }
}

fn check_head(format: Format, record: &Record) -> Result<(), Fault> {
    let is_long =
        |(name, value): &(&str, String)| tag_line(name, value).len() > limits::TOKEN_BYTES;
    if record.tags.is_past_limit() {
        Err(Fault::MANY_TAGS)
    } else if format != Format::Json && record.exported_tags(format.dialect()).iter().any(is_long) {
        Err(Fault::LONG_TAG)
    } else if record.ply_count() > limits::MAX_PLIES {
        Err(Fault::MANY_PLIES)
    } else {
        limits::check_comment(record.main_line().comment())
    }
}

fn check_comments(ply: &Ply) -> Result<(), Fault> {
    limits::check_comment(ply.comment())?;
    for line in ply.variations() {
        limits::check_comment(line.comment())?;
        line.plies().iter().try_for_each(check_comments)?;
    }
    Ok(())
}

/// A place in the main line of a record that is being written.
#[derive(Clone, Debug)]
pub(crate) struct Writer {
    cursor: Cursor,
    /// `None` for JSON.
    page: Option<Page>,
}

impl Writer {
    /// Writes all that stands before the first move.
    pub(crate) fn begin(format: Format, record: &Record, text: &mut String) -> Self {
        let cursor = Cursor::new(record.start().clone());
        if format == Format::Json {
            json::write_head(record, text);
            return Self { cursor, page: None };
        }
        let tags = record.exported_tags(format.dialect());
        text.extend(tags.iter().map(|(name, value)| tag_line(name, value)));
        text.push('\n');
        let mut page = Page::new(format.dialect());
        page.add_comment(text, record.main_line().comment());
        Self { cursor, page: Some(page) }
    }

    pub(crate) fn add(&mut self, ply: &Ply, text: &mut String) {
        match &mut self.page {
            Some(page) => page.add_ply(text, ply, &self.cursor),
            None => json::write_ply(ply, &self.cursor, text),
        }
        self.cursor.step(ply.mv());
    }

    pub(crate) fn end(self, record: &Record, text: &mut String) {
        match self.page {
            Some(mut page) => {
                page.add_word(text, record.result());
                text.push_str("\n\n");
            }
            None => text.extend([json::TAIL, "\n"]),
        }
    }
}
