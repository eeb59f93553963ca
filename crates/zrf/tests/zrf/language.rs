//! What each instruction and condition does, on a board of one rank.

use oddboard_game::{Game, Notation};
use oddboard_zrf::{Position, RulesFile};

use crate::{moves, play, rank_rules, result};

/// White has a man on `b` and a gem on `a`, and Black a rock on `d`.
fn game(blocks: &str, sections: &str) -> Position {
    let setup = "(board-setup (White (Man b) (Gem a)) (Black (Rock d)))";
    let rules = rank_rules(&format!("{setup} (piece (name Man) (moves {blocks})) {sections}"));
    RulesFile::parse("test.zrf", &rules).unwrap().game(None).unwrap()
}

/// The pieces after the only legal move.
fn effect(block: &str, sections: &str) -> String {
    let position = game(block, sections);
    let [mv] = position.legal_moves()[..] else { panic!("{block}: {:?}", moves(&position)) };
    let text = position.after(mv).position_text();
    text.split(" turn").next().unwrap().replace("White:", "").replace("Black:", "~")
}

#[test]
fn blocks_give_these_moves() {
    for (blocks, expected) in [
        ("((while true r add))", "b-c b-d b-e"),
        ("(l add)", "b-a"),
        ("(r add) (c add) ((opposite l) add)", "b-c"),
        ("(r mark r r back add)", "b-c"),
        ("((mark e) (go mark) add)", "b-e"),
        ("((go last-to) add)", ""),
        ("(r (add Rock Gem))", "b-c=Gem b-c=Rock"),
        ("(r from r add)", ""),
        ("(r (if empty? r else l) add)", "b-d"),
        ("(r add capture add (capture r) add (capture l) (capture l) add)", "b-c b-c,xd b-c~2"),
        ("(r (capture r) add) (r (create Gem e) add)", "b-c,Gem@e b-c,xd"),
        ("(r r cascade r add l l add)", "b-d,d-c b-d,d-e"),
        ("(r (set-position-flag seen true r) r (verify (position-flag? seen)) add)", "b-d"),
    ] {
        assert_eq!(moves(&game(blocks, "")).join(" "), expected, "{blocks}");
    }
}

#[test]
fn moves_have_these_effects() {
    let recycling = r#"(option "recycle captures" true)"#;
    for (block, sections, expected) in [
        ("(r add-copy)", "", "Gem:a Man:b,c ~Rock:d"),
        ("(r (capture r) add)", "", "Gem:a Man:c"),
        ("(r r add)", recycling, "Gem:a Man:d ~Rock:@1"),
        ("(l cascade r add)", "", "Gem:b Man:a ~Rock:d"),
        ("(r r cascade r change-owner (change-type Man) add)", "", "Gem:a Man:d,e"),
        ("(r flip add)", "", "Gem:a ~Rock:d ~Man:c"),
        ("(r (create Black Gem l) add)", "", "Gem:a Man:c ~Rock:d ~Gem:b"),
        ("(l (set-attribute bright (not bright)) r r add)", "", "Gem:a~bright Man:c ~Rock:d"),
        ("(r (add Gem))", "", "Gem:a,c ~Rock:d"),
        ("(r (change-type Gem) add)", "", "Gem:a,c~bright ~Rock:d"),
        ("(l from e add)", "", "Gem:e Man:b ~Rock:d"),
    ] {
        assert_eq!(effect(block, sections), expected, "{block}");
    }
}

#[test]
fn conditions_hold_or_fail() {
    let rock = "(piece (name Rock) (moves (move-type slow) (l (verify not-friend?) add)))
        (piece (name Gem) (attribute bright true) (moves (e (verify enemy?) add)))";
    let holds = |condition| game(&format!("((verify {condition}) e add)"), rock).count_moves() == 1;
    for condition in [
        "(empty? r)",
        "(friend? l)",
        "(enemy? d)",
        "(piece? Rock d)",
        "(in-zone? home)",
        "(position? c r)",
        "marked?",
        "(bright l)",
        "(not-bright d)",
        "(adjacent-to-enemy? c)",
        "(attacked? c)",
        "(attacked? slow c)",
        "(defended? e)",
        "(or false (and true friend?))",
    ] {
        let negation = format!("(not {condition})");
        assert!(holds(condition.to_owned()) && !holds(negation), "{condition}");
    }
    for condition in
        ["(neutral? d)", "(flag? unset)", "last-to?", "(attacked? fast c)", "attacked?"]
    {
        assert!(!holds(condition.to_owned()), "{condition}");
    }
}

#[test]
fn a_test_off_the_board_is_false_and_does_not_end_the_block() {
    let block =
        "(l (verify (and (not-on-board? l) (not-empty? l) (not-friend? l))) (capture l) add)";
    assert_eq!(moves(&game(block, "")), ["b-a"]);
}

#[test]
fn a_macro_sees_the_arguments_of_its_caller_that_it_lacks() {
    let macros = "(define outer ((inner r) add)) (define inner $1 $2 $3)";
    assert_eq!(moves(&game("(outer l r)", macros)), ["b-d"]);
}

#[test]
fn check_is_seen_through_every_kind_of_block() {
    let mate = "(loss-condition (White Black) (checkmated Man))";
    for block in [
        "(l add)",
        "((capture l) add)",
        "(l mark (while (on-board? r) r) back add)",
        "((verify (piece? Gem a)) l cascade e add)",
        "(l (create Gem) back add)",
    ] {
        let sections = format!("{mate} (piece (name Rock) (moves {block}))");
        assert_eq!(moves(&game("(r add) (e add)", &sections)), ["b-e"], "{block}");
    }
}

#[test]
fn options_change_the_moves() {
    let with = |blocks, option| moves(&game(blocks, &format!("(option {option})"))).join(" ");
    assert_eq!(with("(r add)", r#""pass turn" true"#), "b-c pass");
    assert_eq!(with("(r (add Gem Man))", r#""recycle promotions" true"#), "b-c");
    assert_eq!(with("(l cascade e add c add)", r#""discard cascades" true"#), "b-a,a-e b-c");
    let partial = game("(r add-partial)", r#"(option "pass partial" true)"#);
    assert_eq!(moves(&play(partial, "b-c")), ["c-d", "pass"]);
}

#[test]
fn goals_end_the_game() {
    for (condition, expected) in [
        ("(loss-condition (Black) (captured Rock))", "White wins"),
        ("(win-condition (White Black) (pieces-remaining 0 Rock))", "White wins"),
        ("(win-condition (Black) (pieces-remaining 0))", "Black wins"),
        ("(win-condition (total-piece-count 2))", "White wins"),
        ("(count-condition (total-piece-count 2))", "White wins"),
        ("(loss-condition (White) (absolute-config Man Gem (d home)))", "Black wins"),
        (
            "(win-condition (Black) (relative-config (opponent Gem) r r (not Rock) r (any-owner Man)))",
            "Black wins",
        ),
        ("(draw-condition (White) (not (pieces-remaining 3)))", "Draw"),
    ] {
        let ended = play(game("(r r add)", condition), "b-d");
        assert_eq!(
            result(&ended).unwrap(),
            format!("{expected} by the game's goal"),
            "{condition}"
        );
        assert_eq!(
            ended.parse_position(&ended.position_text()).unwrap().outcome(),
            ended.outcome()
        );
    }
}

#[test]
fn the_player_who_repeats_meets_the_condition() {
    let position = play(game("(r add)", "(loss-condition (White Black) repetition)"), "b-c");
    let text = position.outcome_text(position.repetition_outcome().unwrap());
    assert_eq!(text, "Black wins by threefold repetition");
}

#[test]
fn links_change_in_the_order_written_and_killing_comes_last() {
    let rules = r#"(game (players P) (turn-order P) (board-setup (P (M a1x)))
        (board (kill-positions b2y)
          (grid (start-rectangle 0 0 9 9) (dimensions ("a/b" (9 0)) ("1/2" (0 9)) ("x/y" (30 0)))
            (directions (r 1 0 0) (d 0 1 0) (up 0 0 1) (far 1 1 1)))
          (dummy hole) (unlink (a1x r) a2x) (links d (a1x hole)) (links r (a1x b2y)))
        (piece (name M) (moves (r add) (d add) (up add) (far add))))"#;
    let position = RulesFile::parse("test.zrf", rules).unwrap().game(None).unwrap();
    assert_eq!(moves(&position), ["a1x-a1y", "a1x-hole"]);
    assert!(position.scene().square("hole").is_none());
}
