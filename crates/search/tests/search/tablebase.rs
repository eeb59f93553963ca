//! Both searches with the tables of a solved game.

use std::sync::Arc;

use oddboard_game::{Game, Move};
use oddboard_search::tablebase::{Exact, Tablebase};
use oddboard_search::{Level, Report, Request, Score};

use crate::nim::{NIM, Nim, alpha_beta, many_player};

/// Knows the heaps up to this size. A multiple of four loses.
struct Heaps(u32);

impl Tablebase<Nim> for Heaps {
    fn probe(&self, position: &Nim) -> Option<Exact> {
        let rounds = position.stones / 4;
        match position.stones {
            stones if stones > self.0 => None,
            stones if stones.is_multiple_of(4) => Some(Exact::Loss(2 * rounds)),
            _ => Some(Exact::Win(2 * rounds + 1)),
        }
    }
}

fn by_both(root: &Nim, history: &[u64], request: &Request) -> [Report; 2] {
    [
        alpha_beta(Some(Arc::new(Heaps(80))), root, history, request),
        many_player(Heaps(80), root, history, request),
    ]
}

fn take(stones: u32) -> Option<Move> {
    Some(Move::from_bits(stones))
}

#[test]
fn a_root_in_the_tables_is_played_to_the_end_without_a_search() {
    for report in by_both(&Nim { stones: 78, ..NIM }, &[], &Request::default()) {
        assert_eq!((report.best(), report.score, report.nodes), (take(2), Score::Mate(20), 3));
        assert_eq!(report.lines[0].moves.len(), 39);
    }
    for report in by_both(&Nim { stones: 80, ..NIM }, &[], &Request::default()) {
        assert_eq!(report.score, Score::Mate(-20));
    }
}

#[test]
fn a_line_ends_where_it_reaches_the_tables() {
    for (stones, score) in [(82, Score::Mate(21)), (84, Score::Mate(-21)), (86, Score::Mate(22))] {
        for report in by_both(&Nim { stones, ..NIM }, &[], &Request::default().with_depth(8)) {
            assert_eq!(report.score, score);
            assert!(stones == 84 || report.best() == take(2));
        }
    }
}

#[test]
fn only_the_top_level_asks() {
    let root = Nim { stones: 78, ..NIM };
    let without = alpha_beta(None::<Heaps>, &root, &[], &Request::default().with_depth(3));
    for report in by_both(&root, &[], &Request::at(Level::Hard)).into_iter().chain([without]) {
        assert_eq!(report.score, Score::Centipawns(0));
    }
}

#[test]
fn a_third_repetition_spoils_a_win_and_saves_a_loss() {
    let root = Nim { stones: 78, ..NIM };
    let winning = root.after(Move::from_bits(2));
    for repeated in [winning.after(Move::from_bits(1)), winning] {
        for report in by_both(&root, &[repeated.key(); 2], &Request::default()) {
            assert_eq!(report.score, Score::Centipawns(0));
        }
    }
    let lost = Nim { stones: 80, ..NIM };
    let history = [lost.after(Move::from_bits(3)).key(); 2];
    for report in by_both(&lost, &history, &Request::default()) {
        assert_eq!((report.best(), report.score), (take(3), Score::Centipawns(0)));
    }
}

#[test]
fn a_win_has_to_beat_the_clock() {
    let search = |stones, clock| {
        alpha_beta(Heaps(80), &Nim { stones, clock, ..NIM }, &[], &Request::default().with_depth(6))
    };
    // Five plies mate from ten stones.
    assert_eq!(search(10, 95).score, Score::Mate(3));
    assert_eq!(search(10, 96).score, Score::Centipawns(0));
    // Far from the limit, it still plays the tables' move.
    assert_eq!(search(78, 70).best(), take(2));
    // From twelve stones, the loser has to keep clear of the move that restarts the clock.
    let saved = search(12, 97);
    assert!(saved.score == Score::Centipawns(0) && saved.best() != take(1), "{saved:?}");
}
