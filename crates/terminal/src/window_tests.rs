//! What a person sees on a terminal of 80 by 24.

use oddboard_catalog::Games;
use oddboard_game::{Game, Notation};
use oddboard_record::Record;
use oddboard_referee::{Catalog, Choice, Referee};

use crate::console::Console;
use crate::layout;
use crate::play::{Settings, play};
use crate::replay::step;

fn game(name: &str, players: Option<usize>, moves: &str) -> Referee {
    let mut choice = Choice::from(name);
    choice.players = players;
    if name.ends_with(".zrf") {
        choice.rules = Some(include_str!("../../../fixtures/zrf/random-player.zrf").into());
    }
    let mut game = Referee::new(&Games::builtin().find(&choice).unwrap(), 1);
    game.replay_text(moves).unwrap();
    game
}

/// Each screen of `output`, without its colours. Every one has to fit.
fn screens(output: Vec<u8>) -> Vec<String> {
    let output = String::from_utf8(output).unwrap();
    let plain = |screen: &str| {
        let mut parts = screen.split('\x1b');
        let first = parts.next().unwrap_or_default().to_owned();
        first + &parts.map(|part| part.split_once('m').unwrap().1).collect::<String>()
    };
    let screens: Vec<_> = output.split("\x1b[H\x1b[J").skip(1).map(plain).collect();
    for screen in &screens {
        assert!(layout::rows(screen, 80) <= 24 && !screen.contains("out of sight"), "{screen}");
    }
    screens
}

/// The screens of `game` among people, who type `typed` with `;` for Enter.
fn played(game: &Referee, typed: &str) -> Vec<String> {
    let clock = "90+0".parse().ok().filter(|_| game.position().seats() == 2);
    let settings = Settings { people: Some("all".to_owned()), clock, ..Settings::default() };
    let typed = typed.replace(';', "\n");
    let mut output = Vec::new();
    play(game, &settings, game.variant(), &mut Console::window(&typed, &mut output)).unwrap();
    screens(output)
}

fn assert_shows(screen: &str, text: &str) {
    assert!(screen.contains(text), "no `{text}` in:\n{screen}");
}

#[test]
fn a_refusal_leaves_the_board_whole() {
    let screens = played(&game("trid", None, ""), "b4N;QL3");
    for text in ["Black: person 1:30:00", "Level B", "Level W", "`QL3` is not a legal move"] {
        assert_shows(&screens[2], text);
    }
}

#[test]
fn every_screen_of_every_game_fits() {
    let games = ["omega", "tencubed", "trid", "trid-meder", "casual", "chess", "chance.zrf"];
    let wheels = [2, 4, 8].map(|players| game("wheel", Some(players), ""));
    let mut rng = fastrand::Rng::with_seed(24);
    for start in games.map(|name| game(name, None, "")).into_iter().chain(wheels) {
        let mut typed = "help;;".to_owned();
        let mut ahead = start.clone();
        while ahead.moves().len() < 80 && ahead.outcome().is_none() {
            let mv = rng.choice(ahead.allowed_moves()).unwrap();
            if ahead.chance_move().is_none() {
                let refused = "z9".repeat(rng.usize(1..30));
                typed += &format!("{refused};{};", ahead.position().long_move(mv));
            }
            ahead.play(mv).unwrap();
        }
        let screens = played(&start, &(typed + "history;position;flip;review 9;end;q;rules;q"));
        assert!(screens.len() > ahead.moves().len(), "{:?}", start.variant());
    }
}

#[test]
fn a_line_that_is_typed_on_a_page_is_obeyed() {
    let screens = played(&game("tencubed", None, ""), "help;e5;rules;undo;rules;q");
    assert_shows(&screens[1], "help, quit");
    assert_shows(&screens[3], "1. White plays e5");
    assert_shows(&screens[6], "Took back 1 move.");
    assert!(!screens.last().unwrap().contains("Did you mean"));
}

#[test]
fn captures_and_the_lead_stand_by_the_board() {
    let last = |game: Referee| played(&game, "").pop().unwrap();
    // The new queen is no loss of a pawn, and does not hide that of the old one.
    let chess = last(game("chess", None, "e4 d5 exd5 c6 Qg4 Bxg4 dxc6 a6 cxb7 a5 bxa8=Q"));
    for text in ["White took r p p p\n", "Black took Q\n", "White is ahead by 7", "6. bxa8=Q"] {
        assert_shows(&chess, text);
    }
    assert_shows(&last(game("trid", None, "b4N c5N bxc5N")), "White is ahead by 1");
    let wheel = "KB5 KB5 KC5 KC5 KD5 KD5 KE5 KE5 KF5 KF5 KG5 KG5 KH5 PC4 K2G4 PD4 K2F4 PE4 KxE4";
    let wheel = last(game("wheel", Some(2), wheel));
    assert_shows(&wheel, "Player 1 took P2");
    assert_shows(&wheel, "Player 1 is 1 piece up");
    let eight = game("wheel", Some(8), "");
    let start = eight.start().parse_position("K1A4,P1B4/K2A4,P1C5/K3A4/K4A4/K5A4/K6A4/K7A4/K8A4");
    let eight = Referee::from_position(eight.variant(), start.unwrap(), 0);
    let screen = played(&eight, "PxC5").pop().unwrap();
    for text in ["Board 8", "1:Px1C5", "Taken: P2. Player 1 is 1 piece up."] {
        assert_shows(&screen, text);
    }
}

#[test]
fn a_long_comment_is_cut_under_the_board_and_whole_on_a_page() {
    let mut record = Record::from_game(&game("trid", None, "b4N"));
    record.set_comment(0, "word ".repeat(200) + "finis");
    let mut output = Vec::new();
    step(&record, 1, &mut Console::window("comment\n", &mut output)).unwrap();
    let screens = screens(output);
    assert_shows(&screens[0], "word...\n");
    assert_shows(&screens[1], "finis");
}
