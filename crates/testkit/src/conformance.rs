//! What must hold in every position of every game.

use std::collections::HashSet;

use fastrand::Rng;
use oddboard_game::{Change, Duel, Move, MoveList, Notation, Placed, Placement};

/// Seeded random games, with checks on each of their positions.
#[derive(Clone, Copy, Debug)]
pub struct Suite {
    /// How many games to play from each start.
    pub games: u64,
    /// The most plies in each.
    pub plies: usize,
}

impl Suite {
    /// Runs the checks that every game passes, and then `also`, on each position.
    ///
    /// A game passes its naive generator in `also`, with [`check_duel`] and [`check_placement`]
    /// where they apply.
    pub fn run<G: Notation>(self, starts: &[G], mut also: impl FnMut(&G)) {
        assert!(!starts.is_empty() && self.games > 0);
        for (index, start) in starts.iter().enumerate() {
            for game in 0..self.games {
                let mut rng = Rng::with_seed(index as u64 * self.games + game);
                let mut position = start.clone();
                let mut earlier = MoveList::new();
                for _ in 0..self.plies {
                    let moves = position.legal_moves();
                    check_moves(&position, &moves, &earlier, &mut rng);
                    check_text(&position, &moves, &mut rng);
                    also(&position);
                    let Some(&mv) = rng.choice(&moves) else { break };
                    position.play_unchecked(mv);
                    earlier.truncate(64);
                    earlier.insert_from_slice(0, &moves);
                }
            }
        }
    }
}

fn check_moves<G: Notation>(position: &G, moves: &[Move], earlier: &[Move], rng: &mut Rng) {
    let text = position.position_text();
    let legal: HashSet<Move> = moves.iter().copied().collect();
    assert_eq!(legal.len(), moves.len(), "a move is listed twice in {text}");
    assert_eq!(position.count_moves(), moves.len(), "count_moves in {text}");
    assert!(!moves.is_empty() || position.outcome().is_some(), "no move and no outcome in {text}");
    assert!(position.turn().index() < position.players(), "turn in {text}");
    // Random bits are hardly ever near a move, so old moves and one-bit changes are tried too.
    let mut patterns: Vec<Move> =
        moves.iter().chain(earlier).copied().chain([Move::NULL]).collect();
    patterns.extend(moves.iter().map(|mv| Move::from_bits(mv.bits() ^ 1 << rng.u32(0..32))));
    patterns.extend((0..32).map(|shift| Move::from_bits(rng.u32(..) >> shift)));
    for mv in patterns {
        assert_eq!(
            position.is_legal(mv),
            legal.contains(&mv),
            "is_legal({:#x}) in {text}",
            mv.bits()
        );
    }
}

fn check_text<G: Notation>(position: &G, moves: &[Move], rng: &mut Rng) {
    let text = position.position_text();
    let fresh = position.parse_position(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(fresh.position_text(), text);
    assert_eq!(fresh.key(), position.key(), "the incremental key of {text}");
    assert_eq!(fresh.outcome(), position.outcome(), "the outcome of {text}");
    assert_eq!(long_moves(&fresh), long_moves(position), "the moves after reading {text}");

    let scene = position.scene();
    for mv in rng.choose_multiple(moves.iter().copied(), 8) {
        for spelling in [position.long_move(mv), position.short_move(mv)] {
            assert_eq!(position.parse_move(&spelling), Ok(mv), "`{spelling}` in {text}");
        }
        let gesture = position.gesture(mv);
        for end in gesture.from.iter().chain(&gesture.to) {
            let drawn =
                scene.square(end).is_some() || scene.panels.iter().any(|panel| panel.name == *end);
            assert!(drawn, "`{end}` is not in the scene of {text}");
        }
    }
}

fn long_moves<G: Notation>(position: &G) -> Vec<String> {
    let mut texts: Vec<_> =
        position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
    texts.sort();
    texts
}

/// Asserts that noisy and quiet moves make up the legal ones, and the rest of [`Duel`]'s contract.
pub fn check_duel<G: Duel + Notation>(position: &G) {
    let text = position.position_text();
    let mut noisy = MoveList::new();
    let mut quiet = MoveList::new();
    position.add_noisy_moves(&mut noisy);
    position.add_quiet_moves(&mut quiet);
    assert!(
        noisy.iter().all(|&mv| position.facts(mv).is_noisy()),
        "a noisy move gains nothing in {text}"
    );
    assert!(!quiet.iter().any(|&mv| position.facts(mv).is_noisy()), "a quiet move gains in {text}");

    let mut staged = [noisy, quiet].concat();
    let mut legal = position.legal_moves().into_vec();
    staged.sort();
    legal.sort();
    assert_eq!(staged, legal, "noisy and quiet moves in {text}");

    let gives_check = position.check_test();
    for &mv in &legal {
        // A promoted piece no longer attacks as the pawn did.
        let is_quiet_check = !position.facts(mv).is_noisy() && gives_check(position.facts(mv));
        assert!(
            !is_quiet_check || position.after(mv).in_check(),
            "{} in {text}",
            position.long_move(mv)
        );
    }

    if position.quick_outcome().is_some() || !legal.is_empty() {
        let winner =
            |outcome: Option<oddboard_game::Outcome>| outcome.map(|outcome| outcome.winner);
        assert_eq!(
            winner(position.quick_outcome()),
            winner(position.outcome()),
            "outcomes in {text}"
        );
    }
    if let Some(passed) = position.after_null() {
        assert!(
            !position.in_check() && passed.side() != position.side(),
            "the null move in {text}"
        );
        let fresh = passed.parse_position(&passed.position_text()).unwrap();
        assert_eq!(fresh.key(), passed.key(), "the key after a null move in {text}");
        assert_eq!(fresh.structure_key(), passed.structure_key(), "the structure key in {text}");
    }
}

/// Asserts that the changes of every move lead from the pieces before it to those after it.
pub fn check_placement<G: Placement + Notation>(position: &G) {
    let before = sorted_pieces(position);
    for mv in position.legal_moves() {
        let next = position.after(mv);
        let mut pieces = before.clone();
        let mut removed = Vec::new();
        position.for_each_change(&next, |change| match change {
            Change::Added(piece) => pieces.push(piece),
            Change::Removed(piece) => removed.push(piece),
        });
        for piece in removed {
            let index =
                pieces.iter().position(|&other| other == piece).expect("a removed piece was there");
            pieces.swap_remove(index);
        }
        pieces.sort();
        assert_eq!(
            pieces,
            sorted_pieces(&next),
            "{} in {}",
            position.long_move(mv),
            position.position_text()
        );
    }
}

fn sorted_pieces(position: &impl Placement) -> Vec<Placed> {
    let mut pieces = Vec::new();
    position.for_each_piece(|piece| pieces.push(piece));
    pieces.sort();
    pieces
}
