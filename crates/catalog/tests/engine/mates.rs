//! The mate solver, against brute force.

use oddboard_game::{Game, Move, Notation, Player, Reason, scramble};
use oddboard_referee::{Position, Referee};
use oddboard_search::mate::{self, Solution, Variation};
use oddboard_search::{Request, Score};

use crate::{best, game, search};

const COOKED: &str =
    "1**********1/*k9*/*10*/*4p5*/*K9*/*R1C1W5*/*10*/*10*/*10*/*10*/*10*/1**********1 w";

fn solve(game: &Referee, moves: u32) -> Solution {
    game.variant().engine().solve_mate(game, moves, &Request::default(), |_| {}).unwrap()
}

fn sorted(variations: &[Variation]) -> Vec<Move> {
    let mut moves: Vec<_> = variations.iter().map(|it| it.mv).collect();
    moves.sort();
    moves
}

/// Whether `attacker` wins with `moves` more, by every line and with no table.
fn wins(position: &Position, attacker: Player, moves: u32) -> bool {
    let after = |mv, moves| wins(&position.after(mv), attacker, moves);
    match position.outcome() {
        Some(outcome) if outcome.reason != Reason::FiftyMoves => outcome.winner == Some(attacker),
        _ if moves == 0 => false,
        _ if position.turn() == attacker => {
            position.legal_moves().iter().any(|&mv| after(mv, moves - 1))
        }
        _ => position.legal_moves().iter().all(|&mv| after(mv, moves)),
    }
}

fn brute_keys(position: &Position, moves: u32) -> Vec<Move> {
    let mut keys = position.legal_moves().into_vec();
    keys.retain(|&mv| wins(&position.after(mv), position.turn(), moves - 1));
    keys.sort();
    keys
}

/// Checks that a move of the attacker's is followed by every defence, and those by every quickest mate.
fn check_tree(position: &Position, attack: &Variation) {
    let defending = position.after(attack.mv);
    let mut defences =
        if attack.mate_in > 1 { defending.legal_moves().into_vec() } else { Vec::new() };
    defences.sort();
    assert_eq!(sorted(&attack.replies), defences, "{defending:?}");
    assert_eq!(attack.replies.iter().map(|it| it.mate_in).max().unwrap_or(0), attack.mate_in - 1);
    for defence in &attack.replies {
        let attacking = defending.after(defence.mv);
        assert!(!wins(&attacking, attacking.turn(), defence.mate_in - 1), "{attacking:?}");
        assert_eq!(
            sorted(&defence.replies),
            brute_keys(&attacking, defence.mate_in),
            "{attacking:?}"
        );
        defence.replies.iter().for_each(|reply| check_tree(&attacking, reply));
    }
}

/// Plays seeded random games until one has a mate in exactly `moves`, and gives the game at that point.
fn random_problem(name: &str, moves: u32, seed: u64) -> Referee {
    let start = game(name, "");
    let mut engine = start.variant().engine();
    let mut game = start.clone();
    for lot in (seed << 32..).map(scramble) {
        let legal = game.position().legal_moves();
        game.play(legal[lot as usize % legal.len()]).unwrap();
        if game.outcome().is_some() {
            game = start.clone();
        } else if game.moves().len().is_multiple_of(7) {
            let solution =
                engine.solve_mate(&game, moves, &Request::default().with_depth(1), |_| {});
            if solution.unwrap().keys.first().is_some_and(|key| key.mate_in == moves) {
                break;
            }
        }
    }
    game
}

/// Compares `count` problems, and the position before each, which seldom has a mate.
fn compare(name: &str, moves: u32, count: u64) {
    for seed in 0..count {
        let mut problem = random_problem(name, moves, seed);
        let keys = solve(&problem, moves).keys;
        assert_eq!(sorted(&keys), brute_keys(problem.position(), moves), "{problem:?}");
        check_tree(problem.position(), &keys[0]);

        problem.undo();
        // A position with its type hidden is solved as any game is, with no word of checks.
        let keys =
            mate::solve(problem.position(), moves, &Request::default(), |_| {}).unwrap().keys;
        assert_eq!(sorted(&keys), brute_keys(problem.position(), moves), "{problem:?}");
    }
}

#[test]
fn the_keys_are_those_of_brute_force() {
    for name in ["omega", "tencubed", "trid"] {
        compare(name, 2, 4);
    }
    compare("trid-meder", 3, 1);
}

#[test]
#[ignore = "slow: brute force on 204 mates"]
fn the_keys_are_those_of_brute_force_in_204_problems() {
    for name in ["omega", "tencubed", "trid"] {
        compare(name, 2, 34);
        compare(name, 3, 34);
    }
}

#[test]
fn a_cook_is_found_by_the_solver_and_by_analysis() {
    let problem = game("omega", COOKED);
    let keys = solve(&problem, 3).keys;
    let names: Vec<_> = keys.iter().map(|key| problem.position().short_move(key.mv)).collect();
    assert!(["Kb7+", "Wd8+"].iter().all(|key| names.iter().any(|name| name == key)), "{names:?}");
    assert_eq!(sorted(&keys), brute_keys(problem.position(), 3));

    let mut request = Request::default().with_nodes(500_000).with_depth(6);
    request.lines = keys.len() + 1;
    let lines = search(&problem, &request).lines;
    assert_eq!(lines.iter().filter(|line| line.score == Score::Mate(3)).count(), keys.len());
}

#[test]
fn several_lines_begin_with_the_mate_that_one_finds() {
    for (name, position, key) in [
        ("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6"),
        ("omega", "10/10/10/10/10/kpK5R1/4W5/10/10/10[-/-/-/-] w", "Wb2"),
    ] {
        let problem = game(name, position);
        let mut request = Request::default().with_depth(4);
        request.lines = 3;
        let report = search(&problem, &request);
        assert_eq!((best(&problem, &report).as_str(), report.score), (key, Score::Mate(2)));
        assert_eq!((report.lines.len(), report.lines[0].moves.len()), (3, 3));
    }
}

#[test]
fn the_fifty_move_rule_saves_a_game_but_no_problem() {
    let late = game("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 98 80");
    assert_eq!(solve(&late, 2).keys.len(), 1);
    assert_ne!(search(&late, &Request::default().with_depth(4)).score, Score::Mate(2));
}

#[test]
fn a_search_for_a_mate_ends_in_every_game() {
    for name in ["chess", "omega", "trid", "wheel"] {
        let mut request = Request::default();
        request.mate = Some(2);
        assert!(search(&game(name, ""), &request).best().is_some());
    }
}

#[test]
fn a_limit_leaves_a_problem_unsolved() {
    let problem = game("omega", COOKED);
    let request = Request::default().with_nodes(1_000);
    assert_eq!(problem.variant().engine().solve_mate(&problem, 3, &request, |_| {}), None);
}
