//! The games of rules files.

use std::path::Path;

use oddboard_catalog::Games;
use oddboard_game::{Game, Notation};
use oddboard_referee::{Catalog, Choice, Referee, Variant};

fn fixture(name: &str) -> Variant {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/zrf").join(name);
    Games::with_rules_files().find(&path.to_str().unwrap().into()).unwrap()
}

#[test]
fn a_game_is_found_again_by_the_rules_that_it_kept() {
    let mut choice = Choice::from("since-deleted.zrf");
    assert!(Games::with_rules_files().find(&choice).is_err());
    choice.rules = fixture("hopper.zrf").rules().cloned();
    let variant = Games::with_rules_files().find(&choice).unwrap();
    assert_eq!(variant.start().guide().title, "Hopper Chess");
    assert_eq!(variant.rules(), choice.rules.as_ref());
}

#[test]
fn the_referee_rolls_for_a_random_player() {
    let variant = fixture("random-player.zrf");
    assert_eq!((variant.start().players(), variant.start().seats()), (3, 2));
    let roll = |seed| Referee::new(&variant, seed).allowed_moves().into_vec();
    let rolls: std::collections::HashSet<_> = (0..100).map(roll).collect();
    assert_eq!(rolls.len(), 12);
    assert!(rolls.iter().all(|moves| moves.len() == 1));
}
