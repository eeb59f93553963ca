//! The many-player search with this evaluation, checked by brute force.

use fastrand::Rng;
use oddboard_game::{Game, Move, Notation, Player};
use oddboard_search::multi::ManyPlayer;
use oddboard_search::{Level, Report, Request, Score, Searcher};
use oddboard_wheel::{Kind, Space, Wheel};
use oddboard_wheel_eval::Hunter;

fn wheel(text: &str) -> Wheel {
    Wheel::first_board().parse_position(text).unwrap()
}

/// Searches with a fresh engine, and checks that every line is legal.
fn search(wheel: &Wheel, request: &Request) -> Report {
    let mut request = request.clone();
    request.hash_mb = 1;
    let report = ManyPlayer::new(Hunter::default()).search(wheel, &[], &request, |_| {});
    for line in &report.lines {
        let mut position = wheel.clone();
        assert!(line.moves.iter().all(|&mv| position.play(mv).is_ok()), "{wheel:?}");
    }
    report
}

fn best(text: &str, request: &Request) -> String {
    let wheel = wheel(text);
    wheel.long_move(search(&wheel, request).best().unwrap())
}

/// Two to five players near the hub; some lack a piece or are off the turn list.
fn crowded_position(rng: &mut Rng) -> Wheel {
    loop {
        let players = rng.usize(2..=5);
        let mut armies = Vec::new();
        for _ in 0..players {
            let mut army = Vec::new();
            for letter in ['K', 'P'] {
                let space = Space::new(rng.usize(..2), 8 * rng.usize(5..8) + rng.usize(..5));
                army.extend((rng.u8(..6) > 0).then(|| format!("{letter}{space}")));
            }
            armies.push(if army.is_empty() { "-".to_owned() } else { army.join(",") });
        }
        let mut turns: Vec<_> = (1..=players).map(|number| number.to_string()).collect();
        rng.shuffle(&mut turns);
        turns.truncate(players - usize::from(rng.u8(..5) == 0));
        let text = format!("{} {}", armies.join("/"), turns.join(","));
        match Wheel::first_board().parse_position(&text) {
            Ok(wheel) if wheel.count_moves() > 0 && has_king(&wheel, wheel.turn()) => return wheel,
            _ => {}
        }
    }
}

fn has_king(wheel: &Wheel, player: Player) -> bool {
    wheel.space_of(player, Kind::King).is_some()
}

/// Whether any moves of the others lose `player` the king before that player's next turn.
fn king_can_fall(wheel: &Wheel, player: Player) -> bool {
    let falls_after = |&mv: &Move| king_can_fall(&wheel.after(mv), player);
    !has_king(wheel, player)
        || (wheel.turn() != player && wheel.legal_moves().iter().any(falls_after))
}

#[test]
fn takes_a_winning_king_and_keeps_its_own_in_1000_positions() {
    let mut rng = Rng::with_seed(4);
    let mut with_win = 0;
    let mut with_danger = 0;
    for seed in 0..1000 {
        let wheel = crowded_position(&mut rng);
        let me = wheel.turn();
        let moves = wheel.legal_moves();
        let wins = |mv| wheel.after(mv).outcome().is_some_and(|it| it.winner == Some(me));
        let can_win = moves.iter().any(|&mv| wins(mv));
        let safe: Vec<_> =
            moves.iter().filter(|&&mv| !king_can_fall(&wheel.after(mv), me)).collect();
        with_win += usize::from(can_win);
        with_danger += usize::from(!can_win && (1..moves.len()).contains(&safe.len()));

        let levels = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Club];
        let starved = Request::default().with_nodes(1);
        for mut request in levels.map(Request::at).into_iter().chain([starved]) {
            request.seed = seed;
            let mv = search(&wheel, &request).best().unwrap();
            let context = || format!("{} at {} in {wheel:?}", wheel.long_move(mv), request.level);
            assert_eq!(wins(mv), can_win, "{}", context());
            let is_careful = request.level != Level::Beginner;
            assert!(!is_careful || safe.is_empty() || safe.contains(&&mv), "{}", context());
        }
    }
    assert!(with_win >= 100 && with_danger >= 300, "{with_win} wins, {with_danger} dangers");
}

#[test]
fn finds_the_escape_that_rests_on_a_rivals_forced_capture() {
    // Pawns attack all three spaces, but the one on 1B3 is the only prey of a blocked pawn.
    let text = "K1A1/P1A4/P1B3/P1C2/P1C1/P1B4/K2A1 1,2,3,4,5";
    let report = search(&wheel(text), &Request::at(Level::Easy));
    assert!(matches!(report.score, Score::Centipawns(_)), "{report:?}");
    assert_eq!(best(text, &Request::at(Level::Easy)), "1A1-1A2");
}

#[test]
fn announces_a_forced_win_in_its_own_moves() {
    let report = search(&wheel("K1C3,P1E2/K1A1 1,2"), &Request::default().with_depth(12));
    let Score::Mate(moves) = report.score else { panic!("{report:?}") };
    assert_eq!(report.lines[0].moves.len() as i32, 2 * moves - 1);
    assert_eq!(search(&wheel("KH5/K2G4"), &Request::default()).score, Score::Mate(1));
    assert_eq!(search(&wheel("P1A1/K2G4"), &Request::default()).score, Score::Mate(0));
}

#[test]
fn tires_of_a_position_that_keeps_coming_back() {
    let start = Wheel::start(3).unwrap();
    let request = Request::at(Level::Hard);
    let usual = search(&start, &request).best().unwrap();
    let history = [start.after(usual).key(); 2];
    let bored = ManyPlayer::new(Hunter::default()).search(&start, &history, &request, |_| {});
    assert_ne!(bored.best(), Some(usual));
}

#[test]
fn a_kingless_player_still_takes_a_king() {
    assert_eq!(best("PH4/K2G5/K3A1", &Request::at(Level::Hard)), "H4-2G5");
}

#[test]
fn keeps_to_its_nodes_and_its_signal_with_64_players() {
    let army = |board| format!("K{board}G{},P{board}F{}", board % 8 + 1, board * 3 % 8 + 1);
    let others: Vec<_> = (2..=64).map(army).collect();
    let crowded = wheel(&format!("KH4,PH7/{}", others.join("/")));
    for wheel in [Wheel::start(64).unwrap(), crowded] {
        let report = search(&wheel, &Request::default().with_nodes(20_000));
        assert!(report.nodes == 20_000 && report.depth >= 2, "{report:?}");

        let stopped = Request::default();
        stopped.signal.stop();
        for request in [stopped, Request::default().with_time(std::time::Duration::ZERO)] {
            let report = search(&wheel, &request);
            assert!(report.best().is_some() && report.depth == 0, "{report:?}");
        }
    }
}

#[test]
fn a_strong_level_hunts_down_a_beginner() {
    let mut won = 0;
    for seed in 0..6 {
        let mut position = Wheel::start(2).unwrap();
        let mut engine = ManyPlayer::new(Hunter::default());
        let mut history = Vec::new();
        let strong = Player::new(seed % 2);
        for _ in 0..300 {
            let level = if position.turn() == strong { Level::Club } else { Level::Beginner };
            let mut request = Request::at(level);
            request.seed = seed as u64;
            let Some(mv) = engine.search(&position, &history, &request, |_| {}).best() else {
                break;
            };
            history.push(position.key());
            position.play_unchecked(mv);
        }
        won += usize::from(position.outcome().is_some_and(|it| it.winner == Some(strong)));
    }
    assert_eq!(won, 6);
}
