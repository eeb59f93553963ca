//! Records in and out, and stored events.

use oddboard_catalog::Games;
use oddboard_game::{Player, Reason};
use oddboard_record::{MAX_PLIES, Reader, Record};
use oddboard_referee::Referee;
use oddboard_search::Level;
use oddboard_session::{Action, Event, Holder, Participant, Session, Setup, StoredSetup};

use crate::{START, act, history, person, play, setup, two_people, variant};

fn read(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes(), &Games::builtin(), None).map(Result::unwrap).collect()
}

fn resume(record: Record) -> Session {
    Session::new(Setup::resume(record, &Participant::new("Ada"), 99, START)).unwrap()
}

#[test]
fn notes_and_tags_outlive_a_takeback_and_its_redo() {
    let records = read(include_str!("../../../../fixtures/records/annotated.pgn"));
    for record in records.into_iter().filter(|it| !it.main_line().plies().is_empty()) {
        let mut session = resume(record.clone());
        act(&mut session, "Ada", Action::TakeBack, START).unwrap();
        act(&mut session, "Ada", Action::Redo, START).unwrap();
        assert_eq!(session.record().main_line(), record.main_line());
        for (name, value) in record.tags().filter(|&(_, value)| value != "?") {
            assert_eq!(session.record().tag(name), Some(value));
        }
    }
}

#[test]
fn a_public_record_keeps_the_engine_and_the_roll_but_not_the_seed() {
    for seed in 0..8 {
        let seats = vec![person("Ada"), Holder::Engine(Level::Hard)];
        let game = Referee::new(&variant("casual"), seed);
        let session = Session::new(Setup::new(&game, seats, START)).unwrap();
        let text = session.public_record().to_pgn();
        assert!(!text.contains("Seed") && text.contains(r#"[Date "2026.03.01"]"#), "{text}");
        let resumed = resume(read(&text).remove(0));
        assert_eq!(resumed.seats(), session.seats());
        assert_eq!(resumed.game().roll(), session.game().roll());
    }
}

#[test]
fn either_way_of_naming_two_players_is_read() {
    let head = "[Variant \"wheel\"]\n[PlayerCount \"2\"]\n";
    for [first, second] in [["White", "Black"], ["Player1", "Player2"]] {
        let session =
            resume(read(&format!("{head}[{first} \"Ada\"]\n[{second} \"Bo\"]\n\n*")).remove(0));
        assert_eq!(session.seats().iter().map(Holder::name).collect::<Vec<_>>(), ["Ada", "Bo"]);
    }
}

#[test]
fn a_game_ends_when_its_record_is_full() {
    let mut setup = setup("wheel", ["Ada"; 3].map(person));
    let round_trip = "1B4-1C4 2B4-2C4 3B4-3C4 1C4-1B4 2C4-2B4 3C4-3B4";
    let mut game = setup.record.to_game();
    game.replay_text(round_trip).unwrap();
    let moves = game.moves().to_vec();
    moves.iter().cycle().take(MAX_PLIES - 7).for_each(|&mv| game.replay(mv).unwrap());
    setup.record.follow(&game);
    let mut session = Session::new(setup).unwrap();
    assert!(session.due(START).is_none());
    play(&mut session, "1A4-1A5", START);
    session.apply(session.due(START).unwrap());
    let saved = read(&session.record().to_pgn()).remove(0).to_game();
    assert_eq!((saved.moves().len(), saved.outcome().unwrap().reason), (MAX_PLIES, Reason::Length));
}

#[test]
fn a_damaged_event_is_refused_with_its_cause() {
    for (json, cause) in [
        (r#"{"at":1,"event":"moved","text":"e2e5"}"#, "not a legal move"),
        (r#"{"at":1,"event":"took-back","plies":1}"#, "cannot go back to ply 1"),
        (r#"{"at":1,"event":"redid"}"#, "nothing has been taken back"),
        (r#"{"at":1,"event":"ended","winner":2,"reason":"time"}"#, "no player 3"),
        (r#"{"at":1,"event":"seated","seat":5,"holder":"open"}"#, "no seat 6"),
        (r#"{"at":1,"event":"joined","seat":0}"#, "only at a table"),
    ] {
        let event: Event = serde_json::from_str(json).unwrap();
        let refusal = Session::new(two_people("chess")).unwrap().replay(&event).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn the_sample_of_stored_events_opens() {
    let mut lines = include_str!("../../../../fixtures/session/events-v1.jsonl").lines();
    let stored: StoredSetup = serde_json::from_str(lines.next().unwrap()).unwrap();
    let mut session = Session::new(stored.restore(&variant("chess")).unwrap()).unwrap();
    for line in lines {
        session = session.replay(&serde_json::from_str(line).unwrap()).unwrap();
    }
    assert_eq!(history(&session), ["e4", "c5"]);
    assert_eq!(session.outcome().unwrap().reason, Reason::Agreement);
    assert!(session.record().to_pgn().contains("c5 {[%clk 0:05:01.000]}"));
}

#[test]
fn seats_are_dealt_anew_and_a_level_is_kept_for_one_that_is_given_up() {
    let ada = Participant::new("Ada");
    let mut setup = setup("wheel", []);
    assert_eq!(setup.stated_people(), None);
    setup.seat(&[0, 1, 2].map(Player::new), &ada, Some(Level::Hard));
    let record = Session::new(setup).unwrap().record().clone();

    let mut setup = Setup::resume(record, &ada, 0, START);
    assert_eq!(setup.stated_people(), Some("1,2,3"));
    setup.seat(&[Player::new(1)], &ada, None);
    let levels: Vec<_> = setup.seats.iter().map(Holder::level).collect();
    assert_eq!(levels, [Some(Level::Hard), None, Some(Level::Hard)]);
}
