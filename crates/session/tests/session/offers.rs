//! Takebacks, draws and resigning.

use oddboard_game::{Notation, Outcome, Player, Reason};
use oddboard_referee::Referee;
use oddboard_search::Level;
use oddboard_session::{Action, Holder, Participant, Resigning, Ruling, Session, Setup, Waiting};

use crate::{START, act, history, person, play, setup, two_people, variant};

fn refusal(session: &mut Session, who: &str, action: Action) -> String {
    act(session, who, action, START).unwrap_err().to_string()
}

fn offer(session: &Session) -> u32 {
    session.offer().unwrap().id
}

#[test]
fn a_takeback_needs_every_other_person() {
    let mut session = Session::new(setup("wheel", ["Ada", "Bo", "Cy"].map(person))).unwrap();
    play(&mut session, "1B4-1C4 2B4-2C4", START);
    assert_eq!(session.allowed(&Participant::new("Ada")).take_back, 2);
    assert_eq!(refusal(&mut session, "Cy", Action::TakeBack), "you have no move to take back");
    act(&mut session, "Ada", Action::TakeBack, START).unwrap();
    let id = offer(&session);
    assert_eq!(refusal(&mut session, "Ada", Action::Accept(id)), "you have asked already");
    assert_eq!(
        refusal(&mut session, "Bo", Action::TakeBack),
        "another offer waits for your answer"
    );
    act(&mut session, "Bo", Action::Accept(id), START).unwrap();
    assert_eq!(history(&session).len(), 2);
    act(&mut session, "Cy", Action::Accept(id), START).unwrap();
    assert!(history(&session).is_empty());
    assert_eq!(refusal(&mut session, "Ada", Action::Redo), "there is no move to play again");
}

#[test]
fn an_answer_is_not_taken_for_another_question() {
    let mut session = Session::new(two_people("omega")).unwrap();
    play(&mut session, "f4", START);
    act(&mut session, "Ada", Action::TakeBack, START).unwrap();
    let withdrawn = offer(&session);
    act(&mut session, "Ada", Action::Decline(withdrawn), START).unwrap();
    act(&mut session, "Ada", Action::OfferDraw, START).unwrap();
    assert_eq!(
        refusal(&mut session, "Bo", Action::Accept(withdrawn)),
        "that offer no longer stands"
    );
}

#[test]
fn a_draw_stays_on_offer_until_the_reply() {
    let mut session = Session::new(two_people("chess")).unwrap();
    act(&mut session, "Ada", Action::OfferDraw, START).unwrap();
    play(&mut session, "e4", START);
    let mut refused = session.clone();
    play(&mut refused, "e5", START);
    assert!(refused.offer().is_none());
    let id = offer(&session);
    act(&mut session, "Bo", Action::Accept(id), START).unwrap();
    assert_eq!(session.outcome(), Some(Outcome::draw(Reason::Agreement)));
    assert_eq!(refusal(&mut session, "Ada", Action::Reopen), "there is no result to withdraw");
}

#[test]
fn an_engine_takes_a_draw_only_when_it_is_worse() {
    let chess = variant("chess");
    let answer = |board: &str| {
        let game = Referee::from_position(&chess, chess.start().parse_position(board).unwrap(), 0);
        let seats = vec![person("Ada"), Holder::Engine(Level::Easy)];
        let mut session = Session::new(Setup::new(&game, seats, START)).unwrap();
        act(&mut session, "Ada", Action::OfferDraw, START).unwrap();
        let Waiting::Engine { request, .. } = session.waiting() else { panic!("{session:?}") };
        let report = chess.engine().choose(session.game(), &request);
        session.apply(session.rule(Ruling::Engine(report), START).unwrap());
        session
    };
    assert!(answer("4k3/pppp4/8/8/8/8/PPPP4/R3K3 w").outcome().is_some());
    let mut declined = answer("r3k3/pppp4/8/8/8/8/PPPP4/4K3 w");
    assert!(matches!(declined.waiting(), Waiting::Person(_)));
    assert!(refusal(&mut declined, "Ada", Action::OfferDraw).contains("already"));
}

#[test]
fn alone_one_can_withdraw_a_result_and_restore_it() {
    let mut session = Session::new(setup("chess", ["Ada"; 2].map(person))).unwrap();
    play(&mut session, "e4 e5", START);
    let mut step = |action| {
        act(&mut session, "Ada", action, START).unwrap();
        (history(&session).len(), session.record().result().to_owned())
    };
    assert_eq!(step(Action::Resign), (2, "0-1".to_owned()));
    assert_eq!(step(Action::Reopen), (2, "*".to_owned()));
    assert_eq!(step(Action::TakeBack), (1, "*".to_owned()));
    assert_eq!(step(Action::Redo), (2, "*".to_owned()));
    assert_eq!(step(Action::Redo), (2, "0-1".to_owned()));
}

#[test]
fn resigning_among_many_is_the_hosts_choice() {
    let resigned = |resigning| {
        let mut setup = setup("wheel", ["Ada", "Ada", "Bo"].map(person));
        setup.policy.resigning = resigning;
        let mut session = Session::new(setup).unwrap();
        act(&mut session, "Ada", Action::Resign, START).map(|()| session)
    };
    assert!(resigned(Resigning::Refused).is_err());
    assert_eq!(
        resigned(Resigning::EngineTakesOver).unwrap().seats()[0].level(),
        Some(Level::Medium)
    );
    let won = Outcome::win(Player::new(2), Reason::Resignation);
    assert_eq!(resigned(Resigning::RivalWins).unwrap().outcome(), Some(won));
}
