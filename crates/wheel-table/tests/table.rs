//! Whole tables, their refusals and their file format.

use std::time::Duration;

use oddboard_game::Notation;
use oddboard_wheel::SetupError;
use oddboard_wheel_table::{Action, Entry, MAX_ACTIONS, Refusal, TURN_LIMIT, Table, Time};

const SAMPLE: &str = include_str!("../../../fixtures/wheel/table-v1.json");
const SECOND: Duration = Duration::from_secs(1);

/// A table with a clock that moves only when told to.
struct Session {
    table: Table,
    now: Time,
}

impl Session {
    fn new() -> Self {
        Self { table: Table::new(), now: "2026-03-01T12:00:00Z".parse().unwrap() }
    }

    fn wait(&mut self, span: Duration) {
        self.now = self.now + span;
    }

    #[track_caller]
    fn act(&mut self, name: &str, action: Action) {
        self.table.act(name, action, self.now).unwrap();
    }

    #[track_caller]
    fn refuse(&mut self, name: &str, action: Action) -> Refusal {
        let before = self.table.status(self.now);
        let refusal = self.table.act(name, action, self.now).unwrap_err();
        assert_eq!(self.table.status(self.now), before);
        refusal
    }

    #[track_caller]
    fn sit(&mut self, name: &str, king: &str, pawn: &str) {
        for action in [Action::CreateBoard, Action::create_pieces(king, pawn), Action::Join] {
            self.act(name, action);
        }
    }

    fn position(&self) -> String {
        self.table.position().unwrap().position_text()
    }
}

#[test]
fn plays_a_whole_table() {
    let mut game = Session::new();

    // The only king ever created wins nothing.
    game.sit("Ada", "G4", "F1");
    game.act("Ada", Action::play("KH4"));
    game.act("Bo", Action::CreateBoard);
    assert_eq!((game.position().as_str(), game.table.winner()), ("KH4,P1F1/- 1 open", None));
    game.act("Bo", Action::create_pieces("F5", "F7"));
    game.act("Bo", Action::Join);
    game.act("Ada", Action::play("PG1"));

    // A late joiner goes to the end, and does not restart the turn in progress.
    game.wait(3600 * SECOND);
    game.sit("Cy", "A1", "A8");
    assert_eq!(game.position(), "KH4,P1G1/K2F5,P2F7/K3A1,P3A8 2,1,3");

    game.wait(TURN_LIMIT - 3601 * SECOND);
    let refusal = game.refuse("Cy", Action::Remove);
    assert!(matches!(refusal, Refusal::TooSoon { name, left: SECOND, .. } if name == "Bo"));
    game.wait(SECOND);
    game.act("Cy", Action::Remove);
    assert_eq!(game.position(), "KH4,P1G1/K2F5,P2F7/K3A1,P3A8 1,3");
    assert_eq!(game.table.turn().unwrap().began, game.now);
    assert_eq!(game.refuse("Bo", Action::play("KF4")), Refusal::OutOfTurn("Ada".into()));

    // The removed player's king is taken, and they join again without it.
    for (name, mv) in [("Ada", "K2G5"), ("Cy", "KA2"), ("Ada", "Kx2F5"), ("Cy", "KA1")] {
        game.act(name, Action::play(mv));
    }
    game.act("Bo", Action::Join);
    assert_eq!(game.position(), "K2F5,P1G1/P2F7/K3A1,P3A8 1,3,2");
    let again = game.refuse("Bo", Action::create_pieces("A1", "A2"));
    assert_eq!(again, SetupError::PiecesCreated.into());

    // The kingless player takes a king, which makes a third player the winner.
    for (name, mv) in [("Ada", "K2E6"), ("Cy", "KA2"), ("Bo", "Px2E6")] {
        game.act(name, Action::play(mv));
    }
    assert_eq!((game.table.winner(), game.table.turn()), (Some("Cy"), None));
    let last = game.table.describe(game.table.log().len() - 1).unwrap();
    assert_eq!(last, "Bo played 2F7-2E6, taking Ada's king");
    assert_eq!(game.refuse("Di", Action::CreateBoard), Refusal::Won("Cy".into()));

    let again = Table::from_json(&game.table.to_json()).unwrap();
    assert_eq!(again.status(game.now), game.table.status(game.now));
}

#[test]
fn the_second_king_wins_at_once_if_the_first_is_gone() {
    let mut game = Session::new();
    game.sit("Ada", "A1", "B2");
    game.act("Ada", Action::play("PxA1"));
    game.act("Bo", Action::CreateBoard);
    assert_eq!(game.table.winner(), None);
    game.act("Bo", Action::create_pieces("A1", "B2"));
    assert_eq!(game.table.winner(), Some("Bo"));
}

#[test]
fn a_turn_begins_when_its_player_becomes_first() {
    let mut game = Session::new();
    game.act("Ada", Action::CreateBoard);
    game.wait(2 * TURN_LIMIT);
    game.act("Ada", Action::Join);
    assert!(matches!(game.refuse("Bo", Action::Remove), Refusal::TooSoon { .. }));

    // An overdue player may still move, and alone on the list begins a new turn.
    game.wait(2 * TURN_LIMIT);
    game.act("Ada", Action::play("pass"));
    assert!(matches!(game.refuse("Bo", Action::Remove), Refusal::TooSoon { .. }));
    game.wait(TURN_LIMIT);
    game.act("Bo", Action::Remove);
    assert_eq!(game.refuse("Bo", Action::Remove), Refusal::NoTurn);
    assert_eq!(game.refuse("Ada", Action::play("pass")), Refusal::NoTurn);
}

#[test]
fn a_refusal_names_its_rule() {
    let mut game = Session::new();
    game.sit("Ada", "H4", "B4");
    game.act("Bo", Action::CreateBoard);
    game.act("Zoë", Action::CreateBoard);
    for (name, action, rule) in [
        (" ADA ", Action::CreateBoard, "only one board, and Ada has one"),
        ("ZOE\u{308}", Action::CreateBoard, "Zoë has one"),
        ("Cy", Action::Join, "creates a board first"),
        ("Ada", Action::Join, "not on the turn list may join"),
        ("Bo", Action::create_pieces("A1", "2a1"), "two different spaces"),
        ("Bo", Action::create_pieces("1A1", "A2"), "1A1 is on neither"),
        ("Bo", Action::create_pieces("A1", "H4"), "H4 is occupied"),
        ("Bo", Action::create_pieces("A1", "J9"), "`J9` is not a space"),
        ("Ada", Action::play("pass"), "no piece action"),
        ("", Action::CreateBoard, "is no name"),
        ("a\u{1b}[2J", Action::CreateBoard, "`a\u{fffd}[2J` is no name"),
        ("```", Action::CreateBoard, "is no name"),
        (&"é".repeat(33), Action::CreateBoard, "is no name"),
    ] {
        let refusal = game.refuse(name, action).to_string();
        assert!(refusal.contains(rule), "{refusal}");
    }
    let backdated = game.table.act("Bo", Action::Join, Time::from_unix(0));
    assert!(matches!(backdated, Err(Refusal::Backdated { .. })));
}

#[test]
fn refuses_the_65th_board() {
    let mut game = Session::new();
    (1..=64).for_each(|number| game.sit(&format!("p{number}"), "A4", "B4"));
    let refusal = game.refuse("late", Action::CreateBoard).to_string();
    assert_eq!(refusal, "a wheel holds at most 64 boards, and this one is full");
}

#[test]
fn refuses_an_action_past_the_limit_of_the_log() {
    let at = Time::from_unix(0);
    let opening = [Action::CreateBoard, Action::Join];
    let actions = opening.into_iter().chain(std::iter::repeat(Action::play("pass")));
    let error = Table::from_log(actions.map(|action| Entry::new("Ada", action, at))).unwrap_err();
    assert_eq!((error.number, error.refusal), (MAX_ACTIONS + 1, Refusal::LogFull));
}

#[test]
fn opens_the_sample_of_version_1() {
    let mut table = Table::from_json(SAMPLE).unwrap();
    assert_eq!(table.position().unwrap().position_text(), "KH4,P2G3/K2E5/K3A4,P3B4 3,1");
    assert_eq!(table.to_json(), SAMPLE.replace('\r', ""));

    let bare: Table = serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
    assert_eq!(bare.log(), table.log());
    assert_eq!(table.as_of("2026-03-01T15:00:00Z".parse().unwrap()).log().len(), 4);
    assert_eq!(table.undo().unwrap().action, Action::play("1G4-H4"));
    assert_eq!(table.turn().unwrap().name, "Ada");
}

#[test]
fn a_bad_file_is_refused_with_the_cause_and_the_place() {
    for (old, new, cause) in [
        ("\"version\": 1", "\"version\": 2, \"more\": 1", "version 2 of the format"),
        ("oddboard-wheel", "other", "`format` is not"),
        ("H2-2G3", "H2-2G4", "action 7 breaks a rule: `H2-2G4` is not a legal move"),
        ("03T09:00", "03T08:00", "action 11 breaks a rule: a player is removed only"),
        ("03T09:00", "03T25:00", "at line 15"),
        ("\"remove\"", "\"resign\"", "at line 1"),
        ("\"remove\"", "\"remove\",\"note\":1", "unknown field `note`"),
        ("  ]", "", "at line 18"),
    ] {
        let error = Table::from_json(&SAMPLE.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let deep = format!("{{\"log\":{}", "[".repeat(100_000));
    let long = format!("\"{}\"", "x".repeat(100_000));
    for text in [deep, long] {
        assert!(Table::from_json(&text).unwrap_err().to_string().len() < 300);
    }
}

#[test]
fn reads_times_as_people_write_them() {
    for text in [
        "2026-03-01T12:00:00Z",
        "2026-03-01 12:00",
        " 2026-03-01t12:00:00.250z ",
        "2026-03-01 12:00 UTC",
        "2026-03-01 14:00+02:00",
        "2026-03-01T06:30:00 -0530",
        "2026-03-01 12:00 Z",
        "2026-03-01 12:00:00.",
        "2026-03-01T12:00:00.123456789012UTC",
        "2026-03-01T12:00:00Z[UTC]",
        "2026-03-02T11:59:00.5+23:59",
    ] {
        assert_eq!(text.parse::<Time>().unwrap().to_string(), "2026-03-01T12:00:00Z", "{text}");
    }
    for text in ["", "noon", "2026-03-01", "2026-02-30 12:00", "2026-03-01 12:00+25:00", "é"] {
        assert!(text.parse::<Time>().is_err(), "{text}");
    }
    for text in ["1969-12-31 23:59", "2026-03-01 12:00 CET", "2026-03-01 12:00[Europe/Paris]"] {
        assert!(text.parse::<Time>().is_err(), "{text}");
    }
    assert_eq!("9999-12-31 23:59:60".parse(), Ok(Time::from_unix(u64::MAX)));
    assert_eq!((Time::from_unix(u64::MAX) + TURN_LIMIT).to_string(), "9999-12-31T23:59:59Z");
}

#[test]
fn a_table_reads_from_a_chats_fence() {
    let table = Table::from_json(&format!("Our game:\n```json\n{SAMPLE}```")).unwrap();
    assert_eq!(table.to_json(), Table::from_json(SAMPLE).unwrap().to_json());
}
