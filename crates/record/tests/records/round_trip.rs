//! Writing and reading back loses nothing.

use oddboard_catalog::Games;
use oddboard_game::{Game, Notation, Outcome, Player, Reason};
use oddboard_record::{Format, Nag, Record};
use oddboard_referee::{Catalog, Choice, Referee, Variant};

use crate::{ANNOTATED, read_good, read_one};

pub(crate) fn assert_lossless(record: &Record) {
    for format in [Format::Pgn, Format::Json] {
        let text = format.write(record);
        let [again] = &read_good(&text)[..] else { panic!("{text}") };
        assert_eq!(again.main_line(), record.main_line(), "{text}");
        assert_eq!(again.end().position_text(), record.end().position_text());
        assert_eq!(again.to_game().outcome(), record.to_game().outcome());
        assert!(record.tags().all(|(name, value)| again.tag(name) == Some(value)), "{text}");
    }
}

pub(crate) fn random_game(variant: &Variant, seed: u64) -> Referee {
    let mut game = Referee::new(variant, seed);
    let mut random = fastrand::Rng::with_seed(seed);
    while game.moves().len() < 150 && game.outcome().is_none() {
        game.play(random.choice(game.allowed_moves()).unwrap()).unwrap();
    }
    game
}

#[test]
fn random_annotated_games_of_every_variant() {
    let mut crowd = Choice::from("wheel");
    crowd.players = Some(64);
    let variants = Games::builtin().list();
    assert_eq!(variants.len(), 7);
    for variant in variants.iter().chain([&Games::builtin().find(&crowd).unwrap()]) {
        for seed in 0..6 {
            let game = random_game(variant, seed);
            let mut record = Record::from_game(&game);
            for (ply, (position, _)) in game.plies().enumerate().step_by(7) {
                record.add_variation(ply, &position.legal_moves()[..1]).unwrap();
                record.add_nag(ply, Nag(ply as u8));
                record.set_comment(ply, format!("note {ply}"));
            }
            assert_lossless(&record);

            let (middle, mv) = game.plies().nth(game.moves().len() / 2).unwrap();
            let mut rest = Referee::from_position(variant, middle, seed);
            rest.replay(mv).unwrap();
            assert_lossless(&Record::from_game(&rest));
        }
    }
}

#[test]
fn the_stored_samples_are_written_as_they_are_read() {
    let json = include_str!("../../../../fixtures/records/annotated-v1.json");
    for sample in [ANNOTATED, json] {
        let records = read_good(sample);
        assert_eq!(records.iter().map(Record::to_pgn).collect::<String>(), ANNOTATED);
    }
    assert_eq!(
        read_good(ANNOTATED).iter().map(|it| Format::Json.write(it)).collect::<String>(),
        json
    );
}

#[test]
fn no_text_breaks_out_of_its_tag_or_comment() {
    let many_events = "x [Event \"y\"] % ".repeat(40);
    for text in
        ["} 2. d4 {", "\"] [Result \"1-0", "a\\", "\n\n[Event \"x\"]", "\u{1b}[2J", &many_events]
    {
        let mut record = read_one("1. e4 e5", "chess");
        record.set_tag("White", text);
        record.set_tag(text, "value");
        record.set_tag("FEN", text);
        record.set_comment(0, text);
        assert!(!record.to_pgn().contains('\u{1b}'));
        assert_lossless(&record);
    }
}

#[test]
fn the_deepest_variations_fit_both_forms() {
    assert_lossless(&read_one(
        &format!("e4 {}{}", "(d4 $1 ".repeat(128), ")".repeat(128)),
        "chess",
    ));
}

#[test]
fn verdicts_and_winners_among_many_are_kept() {
    for (variant, winner, reason, result) in [
        ("omega", 1, Reason::Resignation, "0-1"),
        ("omega", 0, Reason::Time, "1-0"),
        ("trid", 0, Reason::Forfeit, "1-0"),
        ("wheel", 2, Reason::Adjudication, "0-0-1"),
    ] {
        let mut game = read_one("*", variant).to_game();
        game.declare(Outcome::win(Player::new(winner), reason));
        let again = read_one(&Record::from_game(&game).to_pgn(), "chess");
        assert_eq!(again.result(), result);
        assert_eq!(again.to_game().outcome(), game.outcome());
    }
}

#[test]
fn every_reason_for_a_declared_draw_is_kept() {
    use Reason::{Adjudication, Agreement, Length, Time, Unstated};
    for reason in [Adjudication, Agreement, Length, Time, Unstated] {
        let mut game = read_one("1. f4", "omega").to_game();
        game.declare(Outcome::draw(reason));
        let record = Record::from_game(&game);
        assert_eq!(record.to_game().outcome(), game.outcome());
        assert_lossless(&record);
    }
}

#[test]
fn a_record_that_follows_its_own_game_loses_and_gains_nothing() {
    let mut records = read_good(ANNOTATED);
    records.iter_mut().for_each(|record| record.follow(&record.to_game()));
    assert_eq!(records.iter().map(Record::to_pgn).collect::<String>(), ANNOTATED);
}

#[test]
fn following_a_game_keeps_the_notes_on_shared_moves() {
    let mut record = read_one("1. e4 {kept} (1. d4) e5 {dropped} 1-0", "chess");
    record.follow(&read_one("1. e4 c5", "chess").to_game());
    assert_eq!(crate::movetext(&record), "1. e4 {kept} (1. d4) 1... c5 *");
}
