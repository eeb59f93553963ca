//! Files of declared games.

use oddboard_declared::{DeclaredStart, Estimate, Position, Start, VariantsFile};
use oddboard_game::{Evaluator, Game, Notation};

pub fn games(input: &[u8]) {
    let Ok(file) = VariantsFile::parse(&oddboard_files::decode(input)) else { return };
    let names = file.names();
    let name = Some(names[input.len() % names.len()]);
    let Ok(start) = file.game(name) else { return };
    let text = file.text_of(name).expect("a game that loads has a text");
    let again = VariantsFile::parse(&text).and_then(|file| file.game(name));
    assert_eq!(format!("{again:?}"), format!("{:?}", Ok::<_, ()>(&start)), "{text}");
    let orthodox = start.orthodox().map(|start| match start {
        DeclaredStart::Small(start) => oddboard_game::perft(&start, 2),
        DeclaredStart::Large(start) => oddboard_game::perft(&start, 2),
    });
    let general = match start {
        Start::Narrow(start) => play(start, input.len()),
        Start::Wide(start) => play(start, input.len()),
    };
    assert_eq!(orthodox.unwrap_or(general), general, "{text}");
}

/// Plays a few moves, and gives the first position's perft at depth 2.
fn play<const WORDS: usize>(mut position: Position<WORDS>, seed: usize) -> u64 {
    let count = oddboard_game::perft(&position, 2);
    for ply in 0..seed % 40 {
        let moves = position.legal_moves();
        let Some(&mv) = moves.get((seed + ply * ply) % moves.len().max(1)) else { break };
        position.play_unchecked(mv);
    }
    crate::positions::check(&position);
    if seed.is_multiple_of(8) {
        position.guide();
        Estimate::new(&position).score(&position, position.turn());
    }
    count
}
