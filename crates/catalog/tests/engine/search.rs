use oddboard_game::{Game, Notation};
use oddboard_search::{Level, Request, Score};

use crate::{DUELS, best, game, play_out, search};

const MATE_IN_TWO: &str = "10/10/10/10/10/kpK5R1/4W5/10/10/10[-/-/-/-] w";

#[test]
fn finds_the_mate_in_two_from_hard_up() {
    let problem = game("omega", MATE_IN_TWO);
    for request in [
        Request::at(Level::Hard),
        Request::at(Level::Master),
        Request::default().with_depth(3),
        Request::default().with_depth(8),
    ] {
        let report = search(&problem, &request);
        assert_eq!((best(&problem, &report).as_str(), report.score), ("Wb2", Score::Mate(2)));
    }
    assert!(matches!(search(&problem, &Request::at(Level::Easy)).score, Score::Centipawns(_)));
    let mut defence = problem.clone();
    defence.replay_text("Wb2").unwrap();
    assert_eq!(search(&defence, &Request::default().with_depth(6)).score, Score::Mate(-1));
}

#[test]
fn every_level_takes_a_mate_in_one() {
    let position = game("chess", "6k1/5ppp/8/8/8/8/8/R1n1K3 w");
    for &level in Level::ALL {
        assert_eq!(best(&position, &search(&position, &Request::at(level).with_depth(4))), "Ra8#");
    }
}

#[test]
fn the_classic_levels_stop_at_their_depth() {
    for name in DUELS {
        let depths = [Level::Easy, Level::Medium, Level::Hard]
            .map(|level| search(&game(name, ""), &Request::at(level)).depth);
        assert_eq!(depths, [1, 2, 3]);
    }
}

#[test]
fn only_the_beginner_takes_a_guarded_pawn_with_the_queen() {
    let position = game("chess", "4k3/8/2p5/3p4/8/8/8/3QK3 w");
    let blunders = |level| {
        let blunder = |&seed: &u64| {
            let mut request = Request::at(level);
            request.seed = seed;
            best(&position, &search(&position, &request)) == "Qxd5"
        };
        (0..20).filter(blunder).count()
    };
    assert!((4..18).contains(&blunders(Level::Beginner)));
    assert_eq!(blunders(Level::Easy), 0);
}

#[test]
fn a_seed_repeats_a_game_and_another_changes_it() {
    for name in DUELS {
        for level in [Level::Beginner, Level::Medium, Level::Max] {
            let moves = |seed| {
                let mut request = Request::at(level).with_nodes(800);
                request.seed = seed;
                play_out(game(name, ""), &request, 24).moves().to_vec()
            };
            assert_eq!(moves(1), moves(1), "{name} at {level}");
            assert!(level == Level::Max || moves(1) != moves(2), "{name} at {level}");
        }
    }
}

#[test]
fn limits_hold_and_a_move_is_always_given() {
    for name in DUELS {
        let start = game(name, "");
        assert_eq!(search(&start, &Request::default().with_nodes(5_000)).nodes, 5_000);
        let stopped = Request::default();
        stopped.signal.stop();
        assert!(search(&start, &stopped).best().is_some());
        assert!(search(&start, &Request::default().with_time(Default::default())).best().is_some());
        let mut threaded = Request::default().with_depth(5);
        threaded.threads = 3;
        assert_eq!(search(&start, &threaded).depth, 5);
    }
}

#[test]
fn several_lines_come_best_first_and_only_from_the_given_moves() {
    let start = game("tencubed", "");
    let mut request = Request::default().with_depth(5);
    request.lines = 4;
    request.only = start.position().legal_moves()[..3].to_vec();
    let report = search(&start, &request);
    let mut firsts: Vec<_> = report.lines.iter().map(|line| line.moves[0]).collect();
    firsts.sort();
    request.only.sort();
    assert_eq!(firsts, request.only);
    assert!(report.lines.is_sorted_by(|a, b| a.score.win_chance() >= b.score.win_chance()));
}

#[test]
fn the_losing_side_takes_a_repetition() {
    let mut position = game("chess", "1qr4k/8/8/8/8/8/5PPP/6NK b");
    position.replay_text("Kg8 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8").unwrap();
    let report = search(&position, &Request::default().with_depth(5));
    assert_eq!((best(&position, &report).as_str(), report.score), ("Ng1", Score::Centipawns(0)));
}

#[test]
fn searches_after_five_thousand_plies_and_past_a_claimable_draw() {
    let mut long = game("chess", "");
    long.replay_text(&"Nf3 Nf6 Ng1 Ng8 ".repeat(1_250)).unwrap();
    assert!(long.outcome().is_some());
    assert!(search(&long, &Request::default().with_depth(6)).best().is_some());
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    for (position, score) in [
        ("R5k1/5ppp/8/8/8/8/8/4K3 b", Score::Mate(0)),
        ("k7/2Q5/8/8/8/8/8/4K3 b", Score::Centipawns(0)),
    ] {
        let over = game("chess", position);
        let report = search(&over, &Request::default());
        assert_eq!(
            (report.best(), report.score),
            (None, score),
            "{}",
            over.position().position_text()
        );
    }
}

#[test]
fn a_sacrifice_that_leads_to_checks_is_not_pruned() {
    // Philidor's legacy: the queen is given up for a smothered mate.
    let game = game("chess", "r6k/pp4pp/8/4N3/2Q5/8/PP1q1PPP/6K1 w");
    let report = search(&game, &Request::default().with_nodes(8_000));
    assert_eq!((best(&game, &report).as_str(), report.score), ("Nf7+", Score::Mate(4)));
}
