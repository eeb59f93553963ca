//! Files of labelled games.
//!
//! A shard is text. Its first line is `oddboard games 2`, a tab and the game's name. Each later line
//! is one game, in fields between tabs: its seed, the nodes for each move, White's half points, the
//! first position or `-` for the usual one, and then each long move and White's score or `-`.
//! Games are only appended, so a shard that was cut off keeps all but its last.

mod version_1;

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use oddboard_game::{Move, Notation, excerpt};
use rayon::prelude::*;

const FORMAT: &str = "oddboard games 2\t";
const NONE: &str = "-";
/// Some 100 million plies.
const MOST_BYTES: u64 = 1 << 30;

/// One game of self-play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The text of its first position, unless that is the usual one.
    pub start: Option<String>,
    /// Its moves.
    pub plies: Vec<Ply>,
    /// White's half points: 0, 1 or 2.
    pub result: u8,
}

impl Played {
    /// Its first position, in the game that usually begins at `usual`.
    pub fn first_position<G: Notation>(&self, usual: &G) -> Result<G> {
        match &self.start {
            Some(text) => Ok(usual.parse_position(text)?),
            None => Ok(usual.clone()),
        }
    }
}

/// A move, and what the search thought of the position before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub mv: Move,
    /// Centipawns for White; `None` for a random move, or a mate.
    pub score: Option<i16>,
}

/// The game that a shard is of.
#[derive(Debug)]
pub struct Topic<'a, G> {
    /// Its name on the command line.
    pub name: &'a str,
    /// Its usual first position.
    pub start: &'a G,
}

/// A shard that is being added to.
pub struct Shard {
    file: File,
    games: u64,
}

impl Shard {
    /// Opens or creates the shard, and drops a game that was cut off.
    pub fn open(path: &Path, name: &str) -> Result<Self> {
        if !path.exists() {
            oddboard_files::write_atomically(path, format!("{FORMAT}{name}\n").as_bytes())?;
        }
        let mut reader = open_within_limit(path)?;
        ensure!(
            !version_1::begins(reader.fill_buf()?),
            "{} is a shard of version 1, which can be read but not added to",
            path.display()
        );
        let mut games = 0;
        let length = for_each_line(path, reader, name, |_| {
            games += 1;
            Ok(())
        })?;
        let cannot_write = || format!("cannot write {}", path.display());
        let file = File::options().write(true).open(path).with_context(cannot_write)?;
        file.set_len(length).with_context(cannot_write)?;
        let file = File::options().append(true).open(path).with_context(cannot_write)?;
        Ok(Self { file, games })
    }

    /// How many games it has.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Adds the next game, as [`shard_line`](crate::shard_line) gives it.
    pub fn append(&mut self, line: &str) -> Result<()> {
        self.games += 1;
        Ok(self.file.write_all(line.as_bytes())?)
    }
}

/// The line of a game that `seed` and `nodes` brought about.
pub(crate) fn write_game<G: Notation>(
    usual: &G,
    game: &Played,
    seed: u64,
    nodes: u64,
) -> Result<String> {
    let start = game.start.as_deref().unwrap_or(NONE);
    let mut line = format!("{seed}\t{nodes}\t{}\t{start}", game.result);
    let mut position = game.first_position(usual)?;
    for ply in &game.plies {
        let score = ply.score.map_or(NONE.to_owned(), |score| score.to_string());
        write!(line, "\t{}\t{score}", position.long_move(ply.mv))?;
        position.play_unchecked(ply.mv);
    }
    line.push('\n');
    Ok(line)
}

/// All whole games of these shards. Every move in them is legal.
pub fn read_shards<G: Notation>(paths: &[PathBuf], topic: &Topic<'_, G>) -> Result<Vec<Played>> {
    let shards: Vec<_> = paths.par_iter().map(|path| read_shard(path, topic)).collect();
    let mut games = Vec::new();
    for shard in shards {
        games.extend(shard?);
    }
    Ok(games)
}

fn read_shard<G: Notation>(path: &Path, topic: &Topic<'_, G>) -> Result<Vec<Played>> {
    let mut reader = open_within_limit(path)?;
    if version_1::begins(reader.fill_buf()?) {
        return version_1::read(reader, topic.start).with_context(|| path.display().to_string());
    }
    let mut games = Vec::new();
    for_each_line(path, reader, topic.name, |line| {
        games.push(read_game(line, topic.start)?);
        Ok(())
    })?;
    Ok(games)
}

fn open_within_limit(path: &Path) -> Result<BufReader<File>> {
    let name = path.display();
    let size = fs::metadata(path).with_context(|| format!("cannot read {name}"))?.len();
    ensure!(size <= MOST_BYTES, "{name} is larger than the limit of {MOST_BYTES} bytes");
    Ok(BufReader::new(File::open(path).with_context(|| format!("cannot read {name}"))?))
}

/// Visits the line of each whole game, and gives the bytes up to the end of the last.
fn for_each_line(
    path: &Path,
    mut reader: impl BufRead,
    name: &str,
    mut visit: impl FnMut(&str) -> Result<()>,
) -> Result<u64> {
    let mut length = 0;
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        reader.read_until(b'\n', &mut line)?;
        if number > 1 && !line.ends_with(b"\n") {
            break;
        }
        length += line.len() as u64;
        let text = String::from_utf8_lossy(&line);
        let read = match text.trim_end() {
            header if number == 1 => check_header(header, name),
            "" => Ok(()),
            game => visit(game),
        };
        read.with_context(|| format!("{}, line {number}", path.display()))?;
    }
    Ok(length)
}

fn check_header(header: &str, name: &str) -> Result<()> {
    let found = header.strip_prefix(FORMAT).context("it is no shard of version 1 or 2")?;
    ensure!(found == name, "the shard is of {}, not {name}", excerpt(found));
    Ok(())
}

fn read_game<G: Notation>(line: &str, usual: &G) -> Result<Played> {
    let fields: Vec<&str> = line.split('\t').collect();
    let [_seed, _nodes, result @ ("0" | "1" | "2"), start, plies @ ..] = &fields[..] else {
        bail!("a game begins with its seed, nodes, result and first position");
    };
    let start = (*start != NONE).then(|| (*start).to_owned());
    let mut game = Played { start, plies: Vec::new(), result: result.parse()? };
    let mut position = game.first_position(usual)?;
    let (plies, rest) = plies.as_chunks();
    ensure!(rest.is_empty(), "the last move has no score");
    game.plies.reserve_exact(plies.len());
    for &[text, score] in plies {
        let mv = position.play_text(text)?;
        let no_score = || format!("`{}` is no score", excerpt(score));
        let score = (score != NONE).then(|| score.parse()).transpose().with_context(no_score)?;
        game.plies.push(Ply { mv, score });
    }
    Ok(game)
}
