//! What can be typed in a game, and in stepping through one.

use std::collections::BTreeSet;
use std::time::Duration;

use oddboard_game::Notation;
use oddboard_record::Record;
use oddboard_referee::{Referee, TimeControl};
use oddboard_terminal::{Console, step};

use crate::{assert_says, game, game_from, game_of_chance, played, seated};

fn transcript(game: &Referee, people: &str, typed: &str) -> String {
    played(game, &seated(people), typed).unwrap().1
}

fn stepped(name: &str, moves: &str, typed: &str) -> String {
    let mut game = game(name);
    game.replay_text(moves).unwrap();
    let typed = typed.replace(';', "\n");
    let mut transcript = Vec::new();
    step(&Record::from_game(&game), 0, &mut Console::scripted(typed.as_bytes(), &mut transcript))
        .unwrap();
    String::from_utf8(transcript).unwrap()
}

#[test]
fn an_unknown_word_gets_the_nearest_command() {
    let said = transcript(&game("trid"), "both", "hnit;Evaluate;lvel hard;re;bananas");
    assert_says(&said, "`hnit` is no command. Did you mean `hint`?");
    assert_says(&said, "Did you mean `eval`?");
    assert_says(&said, "Did you mean `level`?");
    assert_says(&said, "Did you mean `redo`, `resign` or `review`?");
    assert_says(&said, "`bananas` is neither a move nor a command");
    assert_says(&transcript(&game("wheel"), "all", "pass"), "`pass` is not a legal move");
    assert_says(&stepped("omega", "f4", "anlyse"), "Did you mean `analyse`?");
}

#[test]
fn redo_brings_back_the_engines_reply_until_another_move_is_made() {
    let (whole, _) = played(&game("omega"), &seated("white"), "f4;e4").unwrap();
    let (redone, said) =
        played(&game("omega"), &seated("white"), "f4;e4;undo;undo;redo;redo").unwrap();
    assert_says(&said, "Played 2 moves again.");
    assert!(redone.main_line().moves().eq(whole.main_line().moves()));
    let said = transcript(&game("omega"), "both", "f4;undo;e4;redo");
    assert_says(&said, "There is no move to play again.");
}

#[test]
fn the_engine_takes_a_draw_only_if_it_should() {
    let behind = game_from("chess", "4k3/p7/8/8/8/8/8/Q3K3 w");
    assert_says(&transcript(&behind, "white", "draw"), "Draw by agreement.");
    let said = transcript(&game("tencubed"), "white", "draw;draw;e5");
    assert_says(&said, "Black declines the draw.");
    assert_says(&said, "offered a draw in this position already");
    assert_says(&said, "1... Black plays");
    assert_eq!(played(&game("trid"), &seated("both"), "draw").unwrap().0.result(), "1/2-1/2");
    assert_says(&transcript(&game("wheel"), "1", "draw"), "no draw by agreement");
}

#[test]
fn the_level_changes_in_every_seat_of_the_engine() {
    let (record, said) = played(&game("wheel"), &seated("2"), "level Hard;level;level x").unwrap();
    assert_says(&said, "engine: hard");
    assert_says(&said, "The level is hard. It can be beginner, easy");
    assert_eq!(["Player1", "Player3"].map(|tag| record.tag(tag)), [Some("oddboard hard"); 2]);
    assert_says(&transcript(&game("chess"), "both", "level hard"), "The engine has no seat");
}

#[test]
fn eval_names_who_stands_better_and_analyse_the_move() {
    let mate = game_from("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w");
    let said = transcript(&mate, "both", "eval;analyse 0.05;analyse soon");
    assert_says(&said, "eval\nWhite can force a win in 1.\nWhite> ");
    assert_says(&said, "#1  1. Ra8#");
    assert_says(&said, "`soon` is not a number of seconds");
    let lost = game_from("chess", "8/8/8/8/8/6k1/r7/7K w");
    assert_says(&transcript(&lost, "both", "eval"), "Black can force a win in ");
}

#[test]
fn any_ply_of_a_record_is_analysed_and_played_on_from() {
    let said = stepped("omega", "f4 f5 Bc4 Bc5 Qj5 Ng7 Nd2", "6;analyse 0.05;play x;play both;Qg8");
    assert_says(&said, "#1  4. Qxg8#");
    assert_says(&said, "There is no seat `x`");
    assert_says(&said, "White wins by checkmate.");
    let said = stepped("casual", "e4 R:g8f6", "1;play easy");
    assert_says(&said, "White: engine (easy)   Black: you");
    assert_says(&said, "Black rolls rook");
}

#[test]
fn a_review_leaves_the_game_as_it_was() {
    let (record, said) =
        played(&game("trid"), &seated("both"), "b4N;c5N;review 1;q;bxc5N").unwrap();
    assert_says(&said, "review, ply 1 of 2");
    assert_eq!(record.main_line().plies().len(), 3);
}

#[test]
fn a_flag_that_falls_against_a_bare_king_draws() {
    let result = |name, position| {
        let game = game_from(name, position);
        let mut settings = seated("white");
        settings.clock = Some(TimeControl::new(Duration::ZERO, Duration::ZERO));
        played(&game, &settings, "hint").unwrap().0.result().to_owned()
    };
    assert_eq!(result("chess", "7k/8/8/8/8/8/8/KQ6 w"), "1/2-1/2");
    assert_eq!(result("chess", "7k/7p/8/8/8/8/8/KQ6 w"), "0-1");
    assert_eq!(result("tencubed", "9k/10/10/10/10/10/10/10/10/KM8 w"), "1/2-1/2");
}

#[test]
fn the_seed_moves_for_a_random_player_and_no_person_does() {
    let first_move = |seed| {
        let (record, said) = played(&game_of_chance(seed), &seated("both"), "").unwrap();
        assert!(said.ends_with("White> \n") && !said.contains("?Die>"), "{said}");
        record.end().position_text()
    };
    assert_eq!(first_move(3), first_move(3));
    assert!((0..8).map(first_move).collect::<BTreeSet<_>>().len() > 2);
    assert!(played(&game_of_chance(0), &seated("3"), "").is_err());
}
