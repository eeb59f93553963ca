//! The JSON form: one object for each game.

use std::collections::BTreeMap;
use std::io::Read;

use oddboard_game::{Move, Notation, excerpt};
use serde::{Deserialize, Serialize, Serializer};

use crate::cursor::NULL_TEXT;
use crate::error::Placed;
use crate::source::Source;
use crate::tags::Tags;
use crate::variants::Variants;
use crate::{Cursor, Fault, Line, Nag, Ply, Record, limits};

const FORMAT: &str = "oddboard-record";
const VERSION: u32 = 1;
/// What closes a game after its last move.
pub(crate) const TAIL: &str = "]}";

/// Each variation is four levels: its list, itself, its moves, and a move.
const MOST_LEVELS: usize = 4 * (limits::DEPTH + 1);

/// What every version has, and is read first.
#[derive(Serialize, Deserialize)]
struct Stamp {
    format: Option<String>,
    version: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    #[serde(default)]
    format: String,
    version: u32,
    variant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(default)]
    tags: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    moves: Vec<StoredPly>,
}

#[derive(Serialize, Deserialize)]
struct StoredLine {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    moves: Vec<StoredPly>,
}

#[derive(Serialize, Deserialize)]
struct StoredPly {
    #[serde(rename = "move")]
    text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nags: Vec<u8>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<StoredLine>,
}

impl Record {
    /// The game as one line of JSON, which a [`Reader`](crate::Reader) reads back.
    pub fn to_json(&self) -> String {
        to_text(self)
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = store_line(self.main_line(), Cursor::new(self.start().clone())).moves;
        store_game(self, moves).serialize(serializer)
    }
}

/// Adds the text of `record` up to its first move.
pub(crate) fn write_head(record: &Record, text: &mut String) {
    let empty = to_text(&store_game(record, Vec::new()));
    text.push_str(&empty[..empty.len() - TAIL.len()]);
}

/// Adds `ply`, which is played at `cursor`, to the open list of moves.
pub(crate) fn write_ply(ply: &Ply, cursor: &Cursor, text: &mut String) {
    if !text.ends_with('[') {
        text.push(',');
    }
    text.push_str(&to_text(&store_ply(ply, cursor)));
}

fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record is strings, numbers and lists")
}

fn store_game(record: &Record, moves: Vec<StoredPly>) -> StoredGame {
    StoredGame {
        format: FORMAT.to_owned(),
        version: VERSION,
        variant: Some(record.variant().name().to_owned()),
        title: record.variant().choice().game.clone(),
        players: record.stated_players(),
        start: record.unusual_start(),
        tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        comment: record.main_line().comment().to_owned(),
        moves,
    }
}

fn store_line(line: &Line, mut cursor: Cursor) -> StoredLine {
    let mut moves = Vec::new();
    for ply in line.plies() {
        moves.push(store_ply(ply, &cursor));
        cursor.step(ply.mv());
    }
    StoredLine { comment: line.comment().to_owned(), moves }
}

fn store_ply(ply: &Ply, cursor: &Cursor) -> StoredPly {
    StoredPly {
        text: match ply.mv() {
            Move::NULL => NULL_TEXT.to_owned(),
            mv => cursor.position().long_move(mv),
        },
        nags: ply.nags().iter().map(|nag| nag.0).collect(),
        comment: ply.comment().to_owned(),
        variations: ply.variations().iter().map(|line| store_line(line, cursor.clone())).collect(),
    }
}

/// Whether `text` begins with an object, or with an array of them.
pub(crate) fn opens_games(text: &str) -> bool {
    opens_object(text.strip_prefix('[').unwrap_or(text).trim_start())
}

/// Whether `text` begins with an object, and names this format.
pub(crate) fn begins_record(text: &str) -> bool {
    opens_object(text) && text.contains(&format!("\"{FORMAT}\""))
}

/// Whether `text` begins as an object does, `{"name":`, rather than as a comment of PGN.
pub(crate) fn opens_object(text: &str) -> bool {
    let name = text.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    let after = name.and_then(|name| name.split_once('"'));
    after.is_some_and(|(name, after)| !name.contains(' ') && after.trim_start().starts_with(':'))
}

/// The next game. After an error, the source stands at the game after it.
pub(crate) fn read_game<R: Read>(
    source: &mut Source<R>,
    variants: &mut Variants<'_>,
) -> Result<Option<Record>, Placed> {
    loop {
        source.skip_space().map_err(|error| Fault::Io(error).at(source.line()))?;
        // The games may stand in an array.
        if !source.rest().starts_with(['[', ',', ']']) {
            break;
        }
        source.advance(1);
    }
    if source.rest().is_empty() {
        return Ok(None);
    }
    let line = source.line();
    let text = cut_object(source).map_err(|fault| fault.at(line))?;
    check_stamp(&parse(&text, line)?).map_err(|fault| fault.at(line))?;
    restore_game(parse(&text, line)?, variants).map(Some).map_err(|fault| fault.at(line))
}

/// Takes the text of one object. One that is cut short ends where a line begins with `{`.
fn cut_object<R: Read>(source: &mut Source<R>) -> Result<String, Fault> {
    let mut text = String::new();
    let mut scan = Scan::default();
    let began = source.offset();
    loop {
        source.fill()?;
        let rest = source.rest();
        let end = rest.bytes().position(|byte| scan.ends_before(byte));
        let length = end.unwrap_or(rest.len());
        if (text.len() as u64) <= limits::GAME_BYTES {
            text.push_str(&rest[..length]);
        }
        source.advance_lines(length);
        if end.is_some() || length == 0 {
            break;
        }
    }
    match (source.offset() - began > limits::GAME_BYTES, scan.deepest > MOST_LEVELS) {
        (true, _) => Err(Fault::LONG_GAME),
        (_, true) => Err(Fault::DEEP),
        _ => Ok(text),
    }
}

/// Follows the brackets and strings of JSON.
#[derive(Default)]
struct Scan {
    depth: usize,
    deepest: usize,
    in_string: bool,
    escaped: bool,
    closed: bool,
    after_line_end: bool,
}

impl Scan {
    fn ends_before(&mut self, byte: u8) -> bool {
        if self.closed || (self.after_line_end && byte == b'{') {
            return true;
        }
        self.after_line_end = byte == b'\n';
        match byte {
            _ if std::mem::take(&mut self.escaped) => {}
            b'\\' => self.escaped = self.in_string,
            b'"' => self.in_string = !self.in_string,
            b'{' | b'[' if !self.in_string => self.depth += 1,
            b'}' | b']' if !self.in_string => {
                self.depth = self.depth.saturating_sub(1);
                self.closed = self.depth == 0;
            }
            _ => {}
        }
        self.deepest = self.deepest.max(self.depth);
        false
    }
}

/// Parses `text`, which begins on `line` and whose depth has been checked.
fn parse<'a, T: Deserialize<'a>>(text: &'a str, line: usize) -> Result<T, Placed> {
    let mut deserializer = serde_json::Deserializer::from_str(text.trim_end());
    deserializer.disable_recursion_limit();
    T::deserialize(&mut deserializer).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let message = format!("bad JSON at column {}: {}", error.column(), excerpt(cause));
        Fault::syntax(message).at(line + error.line().saturating_sub(1))
    })
}

fn check_stamp(stamp: &Stamp) -> Result<(), Fault> {
    match stamp.version {
        _ if stamp.format.as_deref() != Some(FORMAT) => {
            Err(Fault::syntax(format!("this JSON is no game record: its format is not `{FORMAT}`")))
        }
        Some(version) if version != VERSION => Err(Fault::syntax(format!(
            "the record is of version {version}, and this program reads version {VERSION}"
        ))),
        _ => Ok(()),
    }
}

fn restore_game(game: StoredGame, variants: &mut Variants<'_>) -> Result<Record, Fault> {
    let mut tags = Tags::default();
    for (name, value) in &game.tags {
        tags.set(name, value);
        if tags.is_past_limit() {
            return Err(Fault::MANY_TAGS);
        }
    }
    if count_plies(&game.moves) > limits::MAX_PLIES {
        return Err(Fault::MANY_PLIES);
    }
    let players = game.players.filter(|_| game.start.is_none());
    let variant = variants.find(game.variant.as_deref(), game.title.as_deref(), players)?;
    let start = game.start.map(|text| variant.start().parse_position(&text)).transpose()?;
    let mut cursor = Cursor::new(start.as_ref().unwrap_or(variant.start()).clone());
    let main = restore(&StoredLine { comment: game.comment, moves: game.moves }, &mut cursor)?;
    Ok(Record::checked(variant, start, tags, main, cursor.into_position()))
}

fn count_plies(moves: &[StoredPly]) -> usize {
    let variations = moves.iter().flat_map(|ply| &ply.variations);
    moves.len() + variations.map(|line| count_plies(&line.moves)).sum::<usize>()
}

fn restore(stored: &StoredLine, cursor: &mut Cursor) -> Result<Line, Fault> {
    let mut line = Line::default();
    line.add_comment(&stored.comment);
    limits::check_comment(line.comment())?;
    for StoredPly { text, nags, comment, variations } in &stored.moves {
        let read = match text.as_str() {
            NULL_TEXT => cursor.null_move(text),
            _ => cursor.position().parse_move(text),
        };
        let mut ply = Ply::new(read.map_err(|cause| cursor.fault(cause))?);
        nags.iter().for_each(|&nag| ply.add_nag(Nag(nag)));
        for variation in variations.iter().filter(|variation| !variation.moves.is_empty()) {
            ply.notes_mut().variations.push(restore(variation, &mut cursor.clone())?);
        }
        cursor.step(ply.mv());
        line.plies.push(ply);
        if line.add_comment(comment) >= limits::TOKEN_BYTES {
            return Err(Fault::LONG_COMMENT);
        }
    }
    Ok(line)
}
