//! Files of labelled games.
//!
//! After a version line, each game is its length (16 bits), its result (8), and for each ply the move
//! (32) and White's score (16), all little-endian. Games are only appended, so a shard that was cut
//! off keeps all but its last.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use oddboard_game::Move;

const MAGIC: &[u8] = b"oddboard games 1\n";
const NO_SCORE: i16 = i16::MIN;
/// Some 170 million plies.
const MOST_BYTES: u64 = 1 << 30;

/// One game of self-play, from the start position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Its moves.
    pub plies: Vec<Ply>,
    /// White's half points: 0, 1 or 2.
    pub result: u8,
}

/// A move, and what the search thought of the position before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub mv: Move,
    /// Centipawns for White; `None` for a random move, or a mate.
    pub score: Option<i16>,
}

/// A shard that is being added to.
pub(crate) struct Shard {
    file: File,
    pub games: u64,
}

impl Shard {
    /// Opens or creates the shard, and drops a game that was cut off.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if !path.exists() {
            oddboard_files::write_atomically(path, MAGIC)?;
        }
        let (games, length) = read(path)?;
        let writable = || File::options().write(true).open(path);
        writable()
            .and_then(|file| file.set_len(length as u64))
            .with_context(|| path.display().to_string())?;
        Ok(Self { file: File::options().append(true).open(path)?, games: games.len() as u64 })
    }

    pub(crate) fn append(&mut self, game: &Played) -> Result<()> {
        let mut bytes =
            [&u16::try_from(game.plies.len())?.to_le_bytes()[..], &[game.result]].concat();
        for ply in &game.plies {
            bytes.extend(ply.mv.bits().to_le_bytes());
            bytes.extend(ply.score.unwrap_or(NO_SCORE).to_le_bytes());
        }
        self.games += 1;
        Ok(self.file.write_all(&bytes)?)
    }
}

/// All whole games of these shards.
pub fn read_shards(paths: &[PathBuf]) -> Result<Vec<Played>> {
    let mut games = Vec::new();
    for path in paths {
        games.extend(read(path)?.0);
    }
    Ok(games)
}

/// The whole games, and the bytes up to their end.
fn read(path: &Path) -> Result<(Vec<Played>, usize)> {
    let name = path.display();
    let size = fs::metadata(path).with_context(|| format!("cannot read {name}"))?.len();
    ensure!(size <= MOST_BYTES, "{name} is larger than the limit of {MOST_BYTES} bytes");
    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let mut rest =
        bytes.strip_prefix(MAGIC).with_context(|| format!("{name} is no shard of version 1"))?;
    let mut games = Vec::new();
    while let Some((&[low, high, result], body)) = rest.split_first_chunk()
        && let Some((body, later)) =
            body.split_at_checked(6 * usize::from(u16::from_le_bytes([low, high])))
    {
        ensure!(result <= 2, "{name}: game {} has no result", games.len() + 1);
        let ply = |&[a, b, c, d, low, high]: &[u8; 6]| Ply {
            mv: Move::from_bits(u32::from_le_bytes([a, b, c, d])),
            score: Some(i16::from_le_bytes([low, high])).filter(|&score| score != NO_SCORE),
        };
        games.push(Played { plies: body.as_chunks().0.iter().map(ply).collect(), result });
        rest = later;
    }
    Ok((games, bytes.len() - rest.len()))
}
