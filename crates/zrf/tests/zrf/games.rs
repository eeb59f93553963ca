//! Whole games: the conformance suite, goals, turns and texts.

use oddboard_game::{Faults, Game, Notation, PanelKind, Player, perft};
use oddboard_testkit::Suite;
use oddboard_zrf::{Position, RulesFile};

use crate::{fixture, load, moves, play, result, sampler};

/// The test for check skips most moves. Here each is played, and the enemy's replies are listed.
fn assert_no_king_can_be_taken(position: &Position) {
    let king = position.kinds().position(|kind| kind == "King").unwrap();
    for next in position.legal_moves().iter().map(|&mv| position.after(mv)) {
        let victims = next.legal_moves().into_iter().flat_map(|reply| next.summary(reply).gone);
        assert!(victims.into_iter().all(|man| man.kind != king), "in {}", next.position_text());
    }
}

#[test]
fn every_fixture_conforms() {
    for (name, games, plies) in
        [("sampler.zrf", 4, 40), ("hopper.zrf", 4, 60), ("omega.zrf", 1, 20)]
    {
        let file = RulesFile::open(&fixture(name)).unwrap();
        for title in file.titles() {
            let has_check = name != "sampler.zrf" || ["Sorcery", "Two Moves"].contains(&&*title);
            Suite { games, plies }.run(&[file.game(Some(&title)).unwrap()], |position| {
                if has_check {
                    assert_no_king_can_be_taken(position);
                }
            });
        }
    }
}

#[test]
fn three_in_a_row_has_the_known_number_of_games() {
    assert_eq!(perft(&load("sampler.zrf", None), 6), 54_720);
}

#[test]
fn jumps_are_forced_go_on_and_take_the_most() {
    let position = sampler("Jumpers", "White:Stone:a1,e1 Black:Stone:b2,b4,a5 turn=White");
    assert_eq!(moves(&position), ["a1-c3"]);
    let position = sampler("Jumpers", "White:Stone:a1,e3 Black:Stone:b2,b4,d4 turn=White");
    assert_eq!(moves(&position), ["e3-c5"], "d4, b4 and b2 fall, where a1 would take only two");
    let position = play(position, "c5");
    assert_eq!((position.turn(), moves(&position)), (Player::new(0), vec!["c5-a3".to_owned()]));
    assert_eq!(result(&play(position, "a3 c1")).unwrap(), "White wins by stalemate");
}

#[test]
fn a_stuck_player_passes_until_nobody_can_move() {
    let stuck = sampler("Turncoats", "White:Stone:a1,@5 Black:Stone:b1,@5 turn=Black");
    assert_eq!(moves(&stuck), ["pass"]);
    assert_eq!(result(&play(stuck, "pass Stone@c1")).unwrap(), "White wins by stalemate");
}

#[test]
fn of_three_players_the_mated_one_leaves() {
    let start = load("sampler.zrf", Some("Three Kings"));
    assert_eq!((start.players(), start.is_duel()), (3, false));
    let text = "Red:King:a3 Red:Rook:b3 Green:King:e1 Blue:King:c5 Blue:Rook:c2 turn=Red";
    let mated = play(start.parse_position(text).unwrap(), "b3-b1");
    assert!(mated.is_out(Player::new(1)));
    assert_eq!((mated.player_name(mated.turn()), mated.outcome()), ("Blue".to_owned(), None));
}

#[test]
fn check_is_given_and_escaped_only_by_the_second_move() {
    let first = play(load("sampler.zrf", Some("Two Moves")), "b1-b2");
    assert!(first.parse_move("d5-d1").is_err());
    assert!(play(first, "d5-d4 d4-d1").parse_move("b2-b3").is_ok());
}

#[test]
fn a_variant_replaces_the_goals() {
    let walk = "c3 d4 cxd4 a4 Kc2 a3 Kc3";
    assert_eq!(result(&play(load("hopper.zrf", None), walk)), None);
    let won = play(load("hopper.zrf", Some("hopper hill")), walk);
    assert_eq!(result(&won).unwrap(), "White wins by the game's goal");
    assert_eq!(won.count_moves(), 0);
}

#[test]
fn a_second_game_stands_alone() {
    let players = |title| load("shapes.zrf", Some(title)).scene().players;
    assert_eq!(players("Honeycomb"), ["White", "Black"]);
    assert_eq!(players("Two Floors"), ["X", "O"]);
    assert_eq!(load("shapes.zrf", Some("Two Floors")).count_moves(), 18);
}

#[test]
fn bad_positions_are_refused_by_cause() {
    let start = load("hopper.zrf", None);
    let error = |text| start.parse_position(text).unwrap_err();
    assert_eq!(error("White:King:a1 turn=White").faults(), Faults::KINGS);
    let exposed = "White:King:a1 White:Pawn:b5 Black:King:c6";
    assert_eq!(error(exposed).faults(), Faults::WAITING_SIDE_IN_CHECK);
    assert!(error("White:King:z9").to_string().contains("`z9` is no position"));
    assert!(error("White:King:a1 Black:King:a1").to_string().contains("a1 has two pieces"));
    assert!(error("turn=Black:1").to_string().contains("no turn of that player"));
}

#[test]
fn scenes_follow_the_coordinates_of_the_file() {
    let scene = load("omega.zrf", None).scene();
    let place = |name| scene.square(name).map(|it| (it.file, it.rank, it.bounds));
    assert_eq!([place("w1"), place("j9")], [Some((0, 0, None)), Some((10, 10, None))]);
    let scene = load("sampler.zrf", None).scene();
    let hands = scene.panels.iter().filter(|panel| panel.kind == PanelKind::Hand);
    let counts: Vec<_> = hands.map(|hand| hand.squares[0].figure.as_ref().unwrap().count).collect();
    assert_eq!(counts, [5, 4]);

    let triangle = "(game (players A) (turn-order A) (piece (name P))
        (board (positions (x 0 10 10 20) (y 10 10 20 20) (z 5 0 15 10))))";
    let scene = RulesFile::parse("t", triangle).unwrap().game(None).unwrap().scene();
    assert_eq!(scene.square("z").unwrap().bounds, Some([0.5, 0.0, 1.0, 1.0]));
}
