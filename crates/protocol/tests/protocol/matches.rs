use std::collections::HashSet;
use std::time::Duration;

use oddboard_catalog::Games;
use oddboard_game::{Notation, Outcome, Player, Reason};
use oddboard_protocol::{Entrant, FaultKind, Finished, Match, Standings};
use oddboard_record::Reader;
use oddboard_referee::{Catalog, Choice, Referee};

use crate::mock;
use crate::support::{MATE_IN_ONE, variant};

fn own(text: &str) -> Entrant {
    text.parse().unwrap()
}

/// One short pair of games.
fn plan(name: &str, first: Entrant, second: Entrant) -> Match {
    let mut plan = Match::new(Referee::new(&variant(name), 0), [first, second]);
    plan.is_standard = name == "chess";
    plan.pairs = 1;
    plan.hash_mb = 1;
    plan.limits.depth = Some(1);
    plan.openings.plies = 4;
    plan.openings.balance = u32::MAX;
    plan.adjudication.max_plies = 12;
    plan
}

fn play(plan: Match) -> (Standings, Vec<Finished>) {
    let mut games = Vec::new();
    let keep = |game: &Finished, _: &Standings| {
        games.push(game.clone());
        Ok(())
    };
    let standings = plan.run(keep).unwrap();
    games.sort_by_key(Finished::number);
    (standings, games)
}

fn reason(game: &Finished) -> Reason {
    game.game().outcome().unwrap().reason
}

#[test]
fn every_game_of_the_catalog_is_played_and_recorded() {
    for variant in Games::builtin().list() {
        let (standings, games) = play(plan(variant.name(), own("easy"), own("beginner")));
        assert_eq!(standings.faults(), [[], []], "{standings}");
        assert_eq!(games[0].game().moves()[..4], games[1].game().moves()[..4]);
        for game in &games {
            let text = game.record().to_pgn();
            let catalog = Games::builtin();
            let read =
                Reader::new(text.as_bytes(), &catalog, None).next().unwrap().unwrap().to_game();
            assert_eq!(
                (read.moves(), read.outcome()),
                (game.game().moves(), game.game().outcome())
            );
        }
    }
}

#[test]
fn the_games_depend_on_the_seed_and_not_on_the_workers() {
    let moves = |seed, concurrency| {
        let mut plan = plan("omega", own("beginner"), own("max"));
        plan.pairs = 3;
        plan.seed = seed;
        plan.concurrency = concurrency;
        play(plan).1.iter().map(|game| game.game().moves().to_vec()).collect::<Vec<_>>()
    };
    assert_eq!(moves(1, 1), moves(1, 3));
    assert_ne!(moves(1, 1), moves(2, 1));
}

#[test]
fn both_protocols_play_the_moves_that_the_engine_plays_in_process() {
    let moves =
        |plan| play(plan).1.iter().map(|game| game.game().moves().to_vec()).collect::<Vec<_>>();
    for name in ["chess", "tencubed", "omega"] {
        let [uci, xboard] = ["uci", "xboard"].map(|protocol| mock::entrant(protocol, "none", ""));
        assert_eq!(
            moves(plan(name, uci, xboard)),
            moves(plan(name, own("max"), own("max"))),
            "{name}"
        );
    }
}

#[test]
fn each_engine_has_each_side_of_a_given_position() {
    let [uci, xboard] = ["uci", "xboard"].map(|protocol| mock::entrant(protocol, "none", ""));
    let mut plan = plan("chess", uci, xboard);
    let chess = variant("chess");
    plan.start =
        Referee::from_position(&chess, chess.start().parse_position(MATE_IN_ONE).unwrap(), 0);
    plan.openings.plies = 0;
    let (standings, games) = play(plan);
    assert_eq!(standings.pairs().0, [0, 0, 1, 0, 0]);
    assert_eq!(games[0].to_string(), "game 1: mock (1) as White wins by checkmate at ply 1");
    assert_eq!(games[1].to_string(), "game 2: mock (2) as White wins by checkmate at ply 1");
}

#[test]
fn a_fault_loses_the_game_is_named_and_the_match_goes_on() {
    for (protocol, flaw, settings, kind, words) in [
        ("uci", "crash", "", FaultKind::Crash, "out of cheese"),
        ("xboard", "crash", "", FaultKind::Crash, "3"),
        ("uci", "bestmove a1a1", "", FaultKind::IllegalMove, "`a1a1`"),
        ("xboard", "move e9", "", FaultKind::IllegalMove, "`e9`"),
        ("uci", "babble", "time-ms=1", FaultKind::Flag, "301 ms"),
        ("xboard", "freeze", "clock=10ms", FaultKind::Flag, "made no move"),
        ("xboard", "1-0 {I say so}", "", FaultKind::Dispute, "I say so"),
        ("xboard", "Illegal move: e2e4", "", FaultKind::Dispute, "e2e4"),
    ] {
        let mut plan = plan("chess", own("easy"), mock::entrant(protocol, flaw, settings));
        plan.margin = Duration::from_millis(300);
        let (standings, games) = play(plan);
        let [ours, theirs] = standings.faults();
        assert_eq!((standings.points(), ours.len(), theirs.len()), (2.0, 0, 2), "{standings}");
        assert!(
            theirs.iter().all(|(_, it)| it.kind == kind && it.detail.contains(words)),
            "{standings}"
        );
        let expected = if kind == FaultKind::Flag { Reason::Time } else { Reason::Forfeit };
        assert_eq!(reason(&games[1]), expected);
    }
}

#[test]
fn dying_between_games_and_the_older_way_to_move_are_no_faults() {
    for flaw in ["mortal", "old moves"] {
        let mut plan = plan("chess", own("easy"), mock::entrant("xboard", flaw, ""));
        plan.pairs = 2;
        let (standings, games) = play(plan);
        assert_eq!(standings.faults(), [[], []], "{standings}");
        assert!(games.iter().all(|game| game.game().moves().len() == 16), "{standings}");
    }
}

#[test]
fn xboard_programs_get_a_fraction_of_a_second_as_a_clock() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut plan = plan("chess", own("easy"), mock::entrant("xboard", "none", "time-ms=30"));
    plan.log = Some(Box::new(log.reopen().unwrap()));
    plan.margin = Duration::from_secs(30);
    assert_eq!(play(plan).0.faults(), [[], []]);
    let log = std::fs::read_to_string(log).unwrap();
    assert!(log.contains("< level 1 0:01 0\n") && log.contains("< time 3\n"), "{log}");
    assert!(!log.contains("< st "), "{log}");
}

#[test]
fn a_bare_king_does_not_win_on_time() {
    let mut plan =
        plan("chess", mock::entrant("uci", "freeze", "time-ms=200 depth=1"), own("easy"));
    let chess = variant("chess");
    let start = chess.start().parse_position("7k/8/8/8/8/8/8/K1Q5 w").unwrap();
    plan.start = Referee::from_position(&chess, start, 0);
    plan.openings.plies = 0;
    let outcomes: Vec<_> = play(plan).1.iter().map(|it| it.game().outcome().unwrap()).collect();
    assert_eq!(outcomes, [Outcome::draw(Reason::Time), Outcome::win(Player::new(0), Reason::Time)]);
}

#[test]
fn repeated_games_are_reported_and_narrow_no_error_bar() {
    let report = |opening_plies| {
        let mut plan = plan("tencubed", own("max"), own("max"));
        plan.pairs = 5;
        plan.openings.plies = opening_plies;
        let (standings, _) = play(plan);
        (standings.pairs().0[2], standings.to_string())
    };
    let (pairs, text) = report(4);
    assert!(pairs == 5 && text.contains("games: 5, in which White scores 50.0%"), "{text}");
    let (pairs, text) = report(0);
    assert!(
        pairs == 1 && text.contains("Distinct games: 1,") && text.contains("Warning"),
        "{text}"
    );
}

#[test]
fn chance_moves_by_each_pairs_seed_and_has_no_seat() {
    let mut choice = Choice::from("dice.zrf");
    choice.rules = Some(include_str!("../../../../fixtures/zrf/random-player.zrf").into());
    let mut plan = plan("chess", own("max"), own("easy"));
    plan.start = Referee::new(&Games::builtin().find(&choice).unwrap(), 0);
    plan.pairs = 6;
    plan.openings.plies = 0;
    let (_, games) = play(plan);
    let firsts: HashSet<_> = games.iter().map(|game| game.game().moves()[0]).collect();
    assert!(firsts.len() > 2, "{firsts:?}");
    assert_eq!(games[0].game().moves()[0], games[1].game().moves()[0]);
    assert_eq!(games[0].record().tag("Player3"), None);
}

#[test]
fn an_engine_that_resigns_is_kept_and_has_no_fault() {
    let (standings, games) =
        play(plan("chess", own("easy"), mock::entrant("xboard", "resign", "")));
    assert_eq!(reason(&games[0]), Reason::Resignation);
    assert_ne!(reason(&games[1]), Reason::Resignation);
    assert_eq!(standings.faults(), [[], []]);
}

#[test]
fn an_engine_that_cannot_play_as_asked_ends_the_match_at_once() {
    for (name, entrant, cause) in [
        ("chess", own("uci:no-such-engine"), "uci:no-such-engine: cannot be started"),
        ("chess", mock::entrant("uci", "none", "option.Colour=red"), "no option `Colour`"),
        ("chess", mock::entrant("xboard", "none", "option.Colour=red"), "Level, MultiPV"),
        ("trid", mock::entrant("uci", "none", ""), "does not play `trid`"),
        ("trid", mock::entrant("xboard", "none", ""), "one flat board"),
        ("chess", mock::entrant("xboard", "no nps", "nodes=9"), "it answers `nps 9` with"),
        ("casual", mock::entrant("uci", "none", ""), "roll of a die"),
    ] {
        let error = plan(name, own("easy"), entrant).run(|_, _| Ok(())).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_decided_test_ends_the_match() {
    let mut plan = plan("chess", own("hard depth=3"), own("beginner"));
    plan.pairs = 1_000;
    plan.sprt = "0,400".parse().ok();
    plan.adjudication.max_plies = 200;
    plan.adjudication.resign = "500/1".parse().ok();
    let (standings, _) = play(plan);
    assert!(standings.games() < 60 && standings.to_string().contains("SPRT passed"), "{standings}");
}
