//! Both dice are fair.

use oddboard_dice::{Language, Switchboard};
use oddboard_game::{Game, Side};

use crate::support::{START, game, say};

const ROLLS: usize = 6_000;

/// Pearson's test, at one chance in a thousand of failing a fair die.
fn assert_uniform(rolls: &[char], letters: &str) {
    assert!(rolls.iter().all(|&roll| letters.contains(roll)), "a roll outside {letters}");
    let expected = rolls.len() as f64 / letters.len() as f64;
    let count = |letter| rolls.iter().filter(|&&roll| roll == letter).count() as f64;
    let chi_squared: f64 =
        letters.chars().map(|it| (count(it) - expected).powi(2) / expected).sum();
    let limit = [0.0, 10.83, 13.82, 16.27, 18.47, 20.52][letters.len() - 1];
    assert!(chi_squared <= limit, "{letters}: {chi_squared}");
}

#[test]
fn the_referee_rolls_uniformly_over_six_three_and_one_kinds() {
    for (position, letters) in [
        (START, "KQRBNP"),
        // The queen has many more moves than the others, and the pawn has none.
        ("k7/8/8/7p/3Q3P/8/8/N5K1 w", "KQN"),
        // The knight is pinned, and nothing is in its way.
        ("k3r3/8/8/8/8/8/4N3/4K3 w", "K"),
    ] {
        let roll = |seed| game(position, seed as u64).roll().unwrap().letter;
        assert_uniform(&(0..ROLLS).map(roll).collect::<Vec<_>>(), letters);
    }
}

#[test]
fn the_switchboard_rolls_uniformly_over_six_three_and_one_kinds() {
    for (switches, letters) in [("", "KQRBNP"), ("8 9 =", "KBN"), ("7 8 9 0 -", "P")] {
        let mut generator = Switchboard::new(Language::english(), 1);
        switches.split_whitespace().for_each(|key| drop(say(&mut generator, key)));
        let rolls = (0..ROLLS).map(|_| generator.roll(Side::Black).unwrap().letter);
        assert_uniform(&rolls.collect::<Vec<_>>(), letters);
    }
}

#[test]
fn undo_gives_no_fresh_roll_and_a_game_replays_without_its_seed() {
    let mut played = game(START, 5);
    let mut replayed = game(START, 6);
    for _ in 0..40 {
        let roll = played.roll();
        let moves = played.allowed_moves();
        played.play(moves[0]).unwrap();
        played.undo();
        assert_eq!(played.roll(), roll);
        played.play(moves[moves.len() / 2]).unwrap();
        replayed.replay(moves[moves.len() / 2]).unwrap();
    }
    assert_eq!(replayed.position().key(), played.position().key());
}
