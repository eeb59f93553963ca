//! Sessions of every game, driven by random actions.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use oddboard_catalog::Games;
use oddboard_game::{Game, Player, Reason};
use oddboard_record::{Format, Reader};
use oddboard_referee::{Catalog, Referee, Variant};
use oddboard_search::Level;
use oddboard_session::{
    Action, Decision, Event, Holder, Moment, Participant, Refusal, Resigning, Ruling, Session,
    Setup, StoredSetup, Timing, Waiting,
};
use serde_json::{Value, json};

use crate::{START, game_of_chance, person, variant};

const PEOPLE: [&str; 3] = ["Ada", "Bo", "Cy"];
const STEPS: usize = 120;

fn random_setup(variant: &Variant, rng: &mut Rng) -> Setup {
    let seats = variant.start().seats();
    let holder = |seat| match rng.u8(..6) {
        _ if seat == 0 => person("Ada"),
        0 => Holder::Open,
        1 | 2 => Holder::Engine(Level::Beginner),
        3 => person("Ada"),
        _ => person("Bo"),
    };
    let holders = (0..seats).map(holder).collect();
    let mut setup = Setup::new(&Referee::new(variant, rng.u64(..)), holders, START);
    if seats == 2 {
        let clock = Timing::new("40s+1s".parse().ok(), None);
        let by_the_move = Timing::new(None, Some(Duration::from_secs(5)));
        let untimed = Timing::default();
        let pairs = [[clock; 2], [by_the_move; 2], [clock, untimed], [untimed; 2], [untimed; 2]];
        setup.timings = rng.choice(pairs).unwrap().into();
    }
    setup.policy.resigning = rng.choice([Resigning::Refused, Resigning::EngineTakesOver]).unwrap();
    setup.policy.real_die = rng.u8(..3) == 0;
    setup
}

/// Anything that a participant could ask for, whether or not it makes sense now.
fn random_action(session: &Session, rng: &mut Rng) -> Action {
    let offer = session.offer().map_or(0, |offer| offer.id);
    let square = |rng: &mut Rng| format!("{}{}", rng.char('A'..='H'), rng.u8(1..=8));
    match rng.u8(..40) {
        0..=4 => Action::TakeBack,
        5..=9 => Action::Redo,
        10..=14 => Action::Reopen,
        15..=17 => Action::OfferDraw,
        18..=21 => Action::Accept(offer),
        22..=25 => Action::Decline(offer),
        26 => Action::Resign,
        27..=29 => Action::Sit { seat: None, name: "Guest".to_owned() },
        30..=32 => Action::Place(vec![square(rng), square(rng)]),
        33..=35 => Action::Join,
        36 | 37 => Action::Remove,
        38 => Action::AddEngine(Level::Beginner),
        _ => Action::Type(square(rng).to_lowercase()),
    }
}

/// Half of the time what the session waits for, and otherwise anybody's whim.
fn random_decision(session: &Session, now: Moment, rng: &mut Rng) -> Result<Decision, Refusal> {
    let game = session.game();
    match session.waiting() {
        Waiting::Due => Ok(session.due(now).unwrap()),
        Waiting::Person(seat) if rng.bool() => {
            let mover = session.seats()[seat.index()].participant().unwrap();
            let mv = rng.choice(game.allowed_moves()).unwrap();
            let decision = session.decide(mover, Action::Move(mv), now);
            assert!(decision.is_ok() && session.allowed(mover).play, "{decision:?}");
            decision
        }
        Waiting::Engine { request, .. } if rng.bool() => {
            let mut request = request.with_nodes(100);
            request.hash_mb = 1;
            let report = game.variant().engine().choose(game, &request);
            Ok(session.rule(Ruling::Engine(report), now).unwrap())
        }
        Waiting::Roll(_) if rng.bool() => {
            let face = rng.choice(game.faces()).unwrap();
            session.rule(Ruling::Roll(face.name.to_owned()), now)
        }
        _ => {
            let who = Participant::new(rng.choice(PEOPLE).unwrap());
            session.decide(&who, random_action(session, rng), now)
        }
    }
}

fn view(session: &Session) -> Value {
    serde_json::to_value(session.view()).unwrap()
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Drives a session, and gives the kinds of event that it had.
fn drive(setup: Setup, rng: &mut Rng) -> BTreeSet<String> {
    let variant = setup.record.variant().clone();
    let stored = through_json(&StoredSetup::from(&setup));
    let mut copy = Session::new(stored.restore(&variant).unwrap()).unwrap();
    let mut session = Session::new(setup).unwrap();
    let mut now = START;
    let mut kinds = BTreeSet::new();
    for _ in 0..STEPS {
        let longest_pause = if session.is_table() { 40_000_000 } else { 2_500 };
        now = now + Duration::from_millis(rng.u64(..longest_pause));
        let Ok(decision) = random_decision(&session, now, rng) else { continue };
        let event: Event = through_json(decision.event());
        kinds.insert(json!(event)["event"].as_str().unwrap().to_owned());
        session.apply(decision);
        copy = copy.replay(&event).unwrap();
        assert_eq!(view(&copy), view(&session), "after {event:?}");
        if !session.is_table() && !session.seats().contains(&Holder::Open) && rng.u8(..4) == 0 {
            check_record(&session, rng.choice([Format::Pgn, Format::Json]).unwrap());
        }
    }
    assert_eq!(copy.record().to_pgn(), session.record().to_pgn());
    kinds
}

/// A record keeps all but the offers, who may do what, and how long the mover has been thinking.
fn check_record(session: &Session, format: Format) {
    let text = format.write(session.record());
    let record = Reader::new(text.as_bytes(), session.game().variant(), None).next().unwrap();
    let setup = Setup::resume(record.unwrap(), &Participant::new("reader"), 0, START);
    let movers_clock = format!("/clocks/left_ms/{}", session.game().position().turn().index());
    let was_interrupted = session.game().verdict().is_some_and(|it| it.reason != Reason::Time);
    let views = [&Session::new(setup).unwrap(), session].map(|session| {
        let mut view = view(session);
        for field in ["offer", "answer", "allowed"] {
            view[field].take();
        }
        if let Some(since) = view.pointer_mut("/clocks/since") {
            since.take();
        }
        if let Some(left) = view.pointer_mut(&movers_clock).filter(|_| was_interrupted) {
            left.take();
        }
        view
    });
    assert_eq!(views[0], views[1], "{text}");
}

#[test]
fn events_and_records_give_the_same_view_in_every_game() {
    let mut variants = Games::builtin().list();
    let mut wheel_of_two = variant("wheel").choice().clone();
    wheel_of_two.players = Some(2);
    variants.extend([Games::builtin().find(&wheel_of_two).unwrap(), game_of_chance()]);
    let mut kinds = BTreeSet::new();
    for (index, variant) in variants.iter().enumerate() {
        for round in 0..6 {
            let mut rng = Rng::with_seed(100 * index as u64 + round);
            kinds.extend(drive(random_setup(variant, &mut rng), &mut rng));
        }
    }
    let expected =
        ["declined", "ended", "moved", "offered", "redid", "rolled", "seated", "took-back"];
    assert!(expected.iter().all(|kind| kinds.contains(*kind)), "{kinds:?}");
}

#[test]
fn events_give_the_same_view_at_a_table() {
    let mut kinds = BTreeSet::new();
    for seed in 0..8 {
        let setup = Setup::table(&variant("wheel"), person("Ada"), seed, START);
        kinds.extend(drive(setup, &mut Rng::with_seed(seed)));
    }
    assert_eq!(Vec::from_iter(kinds), ["joined", "moved", "placed", "removed", "seated"]);
}

#[test]
fn chance_moves_by_the_seed_and_nobody_picks_for_it() {
    let first_move = |seed| {
        let game = Referee::new(&game_of_chance(), seed);
        let mut session = Session::new(Setup::new(&game, vec![person("Ada"); 2], START)).unwrap();
        assert_eq!(session.turn(), Some(Player::new(2)));
        let picked = crate::act(&mut session, "Ada", Action::Move(game.allowed_moves()[0]), START);
        assert_eq!(picked.unwrap_err().to_string(), "it is not your turn");
        session.apply(session.due(START).unwrap());
        session.history()[0].text.clone()
    };
    assert_eq!(first_move(1), first_move(1));
    assert_eq!((0..100).map(first_move).collect::<BTreeSet<_>>().len(), 12);
}
