//! Rolls that depend only on the seed and the ply, so that taking a move back rolls nothing new.

use oddboard_game::Face;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A uniform choice among `faces`, by ChaCha8 keyed with `seed`, on the stream `ply`.
pub(crate) fn roll(seed: u64, ply: usize, faces: &[Face]) -> Option<Face> {
    // Each face draws its own lot, so the choice among the others stays when one is not allowed.
    let lot = |face: &&Face| {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(ply as u64);
        generator.set_word_pos(u128::from(face.letter) * 2);
        generator.next_u64()
    };
    faces.iter().min_by_key(lot).copied()
}
