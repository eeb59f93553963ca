//! Rolls that depend only on the seed and the ply, so that taking a move back rolls nothing new.

use oddboard_game::{Face, Move};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A uniform choice among `faces`, by ChaCha8 keyed with `seed`, on the stream `ply`.
pub(crate) fn roll(seed: u64, ply: usize, faces: &[Face]) -> Option<Face> {
    // Each face draws its own lot, so the choice among the others stays when one is not allowed.
    faces.iter().min_by_key(|face| lot(seed, ply, face.letter.into())).copied()
}

/// A uniform choice among the `moves` of a turn that is left to chance.
pub(crate) fn pick(seed: u64, ply: usize, moves: &[Move]) -> Option<Move> {
    let index = lot(seed, ply, 0).checked_rem(moves.len() as u64)?;
    Some(moves[index as usize])
}

fn lot(seed: u64, ply: usize, number: u128) -> u64 {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    generator.set_stream(ply as u64);
    generator.set_word_pos(number * 2);
    generator.next_u64()
}
