//! The expectimax, on Casual Chess.

use oddboard_casual::{Casual, Game, Notation};
use oddboard_search::{Level, Report, Request, Score, Searcher};

use crate::support::{START, at, engine, game};

/// A position after some random moves, with a move to make.
fn seeded(seed: u64) -> Casual {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position = Casual::start();
    for _ in 0..rng.u32(4..160) {
        let next = position.after(rng.choice(position.legal_moves()).unwrap());
        if next.outcome().is_none() {
            position = next;
        }
    }
    position
}

fn to_depth(depth: u32) -> Request {
    Request::default().with_depth(depth)
}

fn on_roll(position: &Casual, letter: char, mut request: Request) -> Request {
    let rolled = |mv: &_| position.face(*mv).is_some_and(|face| face.letter == letter);
    request.only = position.legal_moves().into_iter().filter(rolled).collect();
    request
}

fn search(position: &Casual, request: &Request) -> Report {
    engine(true).search(position, &[], request, |_| {})
}

fn scores(report: &Report) -> Vec<Score> {
    report.lines.iter().map(|line| line.score).chain([report.score]).collect()
}

fn best(position: &Casual, request: &Request) -> String {
    position.long_move(search(position, request).best().unwrap())
}

/// Searches 200 seeded positions with and without pruning.
fn compare_pruning(request: impl Fn(u64, &Casual) -> Request) {
    let mut pruned_nodes = 0;
    let mut full_nodes = 0;
    for seed in 0..200 {
        let position = seeded(seed);
        let request = request(seed, &position);
        let [pruned, full] =
            [true, false].map(|prunes| engine(prunes).search(&position, &[], &request, |_| {}));
        assert_eq!(scores(&pruned), scores(&full), "{}", position.position_text());
        pruned_nodes += pruned.nodes;
        full_nodes += full.nodes;
    }
    assert!(pruned_nodes * 2 < full_nodes, "{pruned_nodes} of {full_nodes} nodes");
}

#[test]
fn pruning_changes_no_value_on_200_positions() {
    compare_pruning(|seed, position| match seed % 10 {
        0 => on_roll(position, 'N', to_depth(3)),
        _ => to_depth(2),
    });
}

#[test]
#[ignore = "slow: 200 searches of depth 3 without pruning"]
fn pruning_changes_no_value_on_200_positions_at_depth_3() {
    compare_pruning(|_, _| to_depth(3));
}

#[test]
fn pruning_changes_no_value_deep_in_an_ending() {
    for text in ["8/8/3k4/3p4/8/2PK4/8/8 w", "6k1/5p2/8/8/8/8/1P6/K7 b - - 96 80"] {
        let [pruned, full] =
            [true, false].map(|prunes| engine(prunes).search(&at(text), &[], &to_depth(6), |_| {}));
        assert_eq!(scores(&pruned), scores(&full), "{text}");
    }
}

#[test]
fn without_a_roll_each_face_gets_the_line_that_its_own_search_finds() {
    for position in (200..210).map(seeded).chain([Casual::start()]) {
        let report = search(&position, &to_depth(2));
        let faces = game(&position.position_text(), 0).faces();
        assert_eq!(report.lines.len(), faces.len().max(1));
        let total: f64 = report.lines.iter().map(|line| line.score.win_chance()).sum();
        assert!((total / report.lines.len() as f64 - report.score.win_chance()).abs() < 1e-6);
        for face in faces {
            let line = report.lines.iter().find(|line| position.face(line.moves[0]) == Some(face));
            let alone = search(&position, &on_roll(&position, face.letter, to_depth(2)));
            assert_eq!(line.unwrap().score, alone.score);
        }
    }
}

#[test]
fn threads_and_further_lines_change_no_value() {
    let position = seeded(300);
    let mut request = on_roll(&position, 'P', to_depth(3));
    let one = search(&position, &request);
    request.lines = 3;
    let three = search(&position, &request);
    assert_eq!((three.lines.len(), three.score), (3, one.score));
    request.threads = 3;
    assert_eq!(scores(&search(&position, &request)), scores(&three));
}

#[test]
fn a_mate_is_certain_only_on_its_roll() {
    let position = at("6k1/5ppp/8/8/8/8/8/R5K1 w");
    let report = search(&position, &on_roll(&position, 'R', Request::default()));
    assert_eq!(position.long_move(report.best().unwrap()), "R:a1a8");
    assert_eq!((report.score, report.depth), (Score::Win(1.0), 1));
    assert!((0.5..0.99).contains(&search(&position, &to_depth(2)).score.win_chance()));
}

#[test]
fn a_guarded_piece_is_taken_only_if_the_recapture_needs_luck() {
    // The bishop that guards the rook moves on one roll in six, but always if the capture checks.
    let lucky = at("q5nk/p5pp/r3b3/3r4/8/8/PPPQ1PPP/1K6 w");
    assert_eq!(best(&lucky, &on_roll(&lucky, 'Q', to_depth(1))), "Q:d2d5");
    let sure = at("8/8/4pk2/5r2/8/8/PP3Q2/1K6 w");
    assert_ne!(best(&sure, &on_roll(&sure, 'Q', to_depth(1))), "Q:f2f5");
}

#[test]
fn every_level_gives_a_move_on_the_roll_whatever_the_limits() {
    let drawn = ["4k3/8/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/8/R3K3 w - - 120 90"];
    for text in [START, "4k3/8/8/8/8/8/3B4/r3K3 w"].into_iter().chain(drawn) {
        for &level in Level::ALL {
            let mut game = game(text, level as u64);
            let request = Request::at(level).with_nodes(0);
            request.signal.stop();
            let report = game.variant().engine().choose(&game, &request);
            game.play(report.best().unwrap()).unwrap();
        }
    }
    let mated = search(&at("R5k1/5ppp/8/8/8/8/8/6K1 b"), &Request::default());
    assert_eq!((mated.best(), mated.score), (None, Score::Win(0.0)));
}

#[test]
fn a_third_repetition_is_a_draw() {
    let position = at("7k/8/8/8/8/8/8/KQ6 b - - 10 20");
    let again = position.after(position.parse_move("Kg8").unwrap()).key();
    let score =
        |history: &[u64]| engine(true).search(&position, history, &to_depth(2), |_| {}).score;
    assert_eq!(score(&[again, 1, 2, 3, again, 4, 5]), Score::Win(0.5));
    assert!(score(&[again, 4, 5]).win_chance() < 0.2);
}

#[test]
fn the_seed_decides_a_beginners_moves() {
    let play = |seed| {
        let mut request = Request::at(Level::Beginner);
        request.seed = seed;
        best(&Casual::start(), &request)
    };
    assert_eq!(play(1), play(1));
    assert!((2..10).any(|seed| play(seed) != play(1)));
}
