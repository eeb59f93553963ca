//! Time, and other ends that nobody asks for.

use std::time::Duration;

use oddboard_game::{Notation, Outcome, Player, Reason};
use oddboard_referee::Referee;
use oddboard_session::{Action, Holder, Session, Setup, Timing, Waiting};

use crate::{START, act, at, history, person, play, setup, two_people, variant};

const WHITE: Player = Player::new(0);
const BLACK: Player = Player::new(1);

fn timed(mut setup: Setup, control: &str) -> Setup {
    setup.timings = vec![Timing::new(control.parse().ok(), None); 2];
    setup
}

fn left(session: &Session) -> [u128; 2] {
    [WHITE, BLACK].map(|seat| session.time_left(seat).unwrap().remaining.as_millis())
}

#[test]
fn a_move_is_charged_and_a_takeback_refunds_it() {
    let mut session =
        Session::new(timed(setup("omega", ["Ada"; 2].map(person)), "10s+1s")).unwrap();
    play(&mut session, "f4", at(3_000));
    play(&mut session, "f5", at(3_500));
    assert_eq!(left(&session), [8_000, 10_500]);
    assert_eq!(session.time_to_move(WHITE, at(4_000)), Some(Duration::from_millis(7_500)));
    assert!(session.record().to_pgn().contains("1. f4 {[%clk 0:00:08.000]}"));
    act(&mut session, "Ada", Action::TakeBack, at(5_000)).unwrap();
    assert_eq!(left(&session), [8_000, 10_000]);
    assert_eq!(session.deadline(), Some(at(15_000)));
    act(&mut session, "Ada", Action::Redo, at(6_000)).unwrap();
    assert_eq!(left(&session), [8_000, 10_500]);
}

#[test]
fn a_flag_falls_at_the_deadline_whoever_asks() {
    let mut session = Session::new(timed(two_people("tencubed"), "1s+5s")).unwrap();
    assert!(session.due(at(1_000)).is_none());
    assert_eq!(session.due(at(9_000)).unwrap().event().at, at(1_000));
    play(&mut session, "e5", at(1_001));
    assert_eq!(session.outcome(), Some(Outcome::win(BLACK, Reason::Time)));
    assert!(history(&session).is_empty());
    assert_eq!(session.time_to_move(WHITE, at(2_000)), Some(Duration::ZERO));
}

#[test]
fn a_result_stops_the_clock_where_it_stands() {
    let mut session = Session::new(timed(setup("chess", ["Ada"; 2].map(person)), "10s")).unwrap();
    let shown = |session: &Session, now| {
        [WHITE, BLACK].map(|seat| session.time_to_move(seat, at(now)).unwrap().as_millis())
    };
    act(&mut session, "Ada", Action::Resign, at(4_000)).unwrap();
    assert_eq!(shown(&session, 9_000), [6_000, 10_000]);
    act(&mut session, "Ada", Action::Reopen, at(20_000)).unwrap();
    assert_eq!(shown(&session, 21_000), [9_000, 10_000]);
}

#[test]
fn the_margin_saves_a_move_but_not_the_time() {
    let mut setup = timed(two_people("chess"), "1s+20ms");
    setup.policy.margin_ms = 100;
    let mut session = Session::new(setup).unwrap();
    play(&mut session, "e4", at(1_100));
    assert_eq!(left(&session), [20, 1_000]);
    assert_eq!(session.deadline(), Some(at(2_200)));
}

#[test]
fn clocks_wait_for_the_last_seat_and_for_a_free_first_move() {
    let mut setup = timed(setup("chess", [person("Ada"), Holder::Open]), "1+0");
    let mut session = Session::new(setup.clone()).unwrap();
    assert_eq!(session.deadline(), None);
    let sit = || Action::Sit { seat: None, name: "Bo".to_owned() };
    act(&mut session, "Bo", sit(), at(500_000)).unwrap();
    assert_eq!(session.deadline(), Some(at(560_000)));

    setup.policy.free_first_move = true;
    let mut session = Session::new(setup).unwrap();
    act(&mut session, "Bo", sit(), START).unwrap();
    play(&mut session, "e4", at(100_000));
    play(&mut session, "e5", at(200_000));
    assert_eq!((left(&session), session.deadline()), ([60_000; 2], Some(at(260_000))));
}

#[test]
fn a_game_by_the_day_gives_each_move_a_whole_day() {
    const DAY: u64 = 86_400_000;
    let mut setup = two_people("trid");
    setup.timings = vec![Timing::new(None, Some(Duration::from_millis(DAY))); 2];
    let mut session = Session::new(setup).unwrap();
    play(&mut session, "b4N", at(DAY));
    play(&mut session, "b5B", at(DAY + 5));
    assert_eq!(session.deadline(), Some(at(2 * DAY + 5)));
    assert_eq!(session.record().tag("TimeControl"), Some("1/86400"));
}

#[test]
fn a_side_that_cannot_mate_does_not_win_on_time() {
    let omega = "1**********1/*9k*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*K1Q7*/1**********1";
    for (name, board) in [("chess", "7k/8/8/8/8/8/8/K1Q5"), ("omega", omega)] {
        let flagged = |turn: &str| {
            let variant = variant(name);
            let text = format!("{board} {turn}");
            let game =
                Referee::from_position(&variant, variant.start().parse_position(&text).unwrap(), 0);
            let setup = Setup::new(&game, ["Ada", "Bo"].map(person).into(), START);
            let mut session = Session::new(timed(setup, "1s+0")).unwrap();
            session.apply(session.due(at(2_000)).unwrap());
            session.outcome().unwrap()
        };
        assert_eq!(flagged("w"), Outcome::draw(Reason::Time), "{name}");
        assert_eq!(flagged("b"), Outcome::win(WHITE, Reason::Time), "{name}");
    }
}

#[test]
fn a_game_ends_at_the_limit_of_its_events() {
    let mut setup = setup("chess", ["Ada"; 2].map(person));
    setup.policy.most_events = Some(3);
    let mut session = Session::new(setup).unwrap();
    play(&mut session, "e4 e5 d4", START);
    assert!(matches!(session.waiting(), Waiting::Due));
    session.apply(session.due(START).unwrap());
    assert_eq!(session.outcome(), Some(Outcome::draw(Reason::Length)));
    assert!(act(&mut session, "Ada", Action::TakeBack, START).is_err());
}

#[test]
fn an_empty_clock_leaves_no_time_at_all() {
    let mut setup = timed(two_people("chess"), "60s+0s");
    let mut game = setup.record.to_game();
    game.replay_text("e4 e5").unwrap();
    setup.record.follow(&game);
    setup.record.set_comment(0, "[%clk 0:00:00]");
    let mut session = Session::new(setup).unwrap();
    play(&mut session, "Nf3", START);
    assert_eq!(session.outcome(), Some(Outcome::win(BLACK, Reason::Time)));
}
