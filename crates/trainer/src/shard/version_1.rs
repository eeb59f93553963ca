//! The first format of shards, which is only read.
//!
//! After a version line, each game is its length (16 bits), its result (8), and for each ply the
//! move's bits (32) and White's score (16), all little-endian. The samples in `fixtures/training`
//! hold each game to the meaning of those bits.

use std::io::Read;

use anyhow::{Result, ensure};
use oddboard_game::{Game, Move};

use super::{Played, Ply};

const FORMAT: &[u8] = b"oddboard games 1\n";
const NO_SCORE: i16 = i16::MIN;
const PLY_BYTES: usize = 6;

pub(super) fn begins(bytes: &[u8]) -> bool {
    bytes.starts_with(FORMAT)
}

/// The whole games of a shard that [`begins`] as it should.
pub(super) fn read(mut reader: impl Read, start: &impl Game) -> Result<Vec<Played>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    let mut rest = &bytes[FORMAT.len()..];
    let mut games = Vec::new();
    while let Some((&[low, high, result], body)) = rest.split_first_chunk() {
        let length = usize::from(u16::from_le_bytes([low, high]));
        let Some((body, later)) = body.split_at_checked(PLY_BYTES * length) else { break };
        let number = games.len() + 1;
        ensure!(result <= 2, "game {number} has no result");
        let plies: Vec<Ply> = body.as_chunks().0.iter().map(read_ply).collect();
        let mut position = start.clone();
        let is_legal = plies.iter().all(|ply| position.play(ply.mv).is_ok());
        ensure!(is_legal, "game {number} has an illegal move: is the shard of another game?");
        games.push(Played { start: None, plies, result });
        rest = later;
    }
    Ok(games)
}

fn read_ply(&[a, b, c, d, low, high]: &[u8; PLY_BYTES]) -> Ply {
    let score = i16::from_le_bytes([low, high]);
    Ply {
        mv: Move::from_bits(u32::from_le_bytes([a, b, c, d])),
        score: (score != NO_SCORE).then_some(score),
    }
}
