//! Games at a prompt, typed by a script.

mod commands;
mod keeping;

use oddboard_catalog::Games;
use oddboard_game::Notation;
use oddboard_record::Record;
use oddboard_referee::{Catalog, Choice, Referee};
use oddboard_terminal::{Console, PlayError, Settings, play};

fn game(name: &str) -> Referee {
    Referee::new(&Games::builtin().find(&name.into()).unwrap(), 0)
}

fn game_from(name: &str, position: &str) -> Referee {
    let usual = game(name);
    Referee::from_position(usual.variant(), usual.start().parse_position(position).unwrap(), 0)
}

/// Two players drop men, and before each turn a third, who is chance, blocks a cell.
fn game_of_chance(seed: u64) -> Referee {
    let mut choice = Choice::from("random-player.zrf");
    choice.rules = Some(include_str!("../../../../fixtures/zrf/random-player.zrf").into());
    Referee::new(&Games::builtin().find(&choice).unwrap(), seed)
}

fn seated(people: &str) -> Settings {
    let mut settings = Settings::default();
    settings.people = Some(people.to_owned());
    settings
}

/// The record and the transcript of `game`, in which `typed` is given with `;` for each line end.
fn played(game: &Referee, settings: &Settings, typed: &str) -> Result<(Record, String), PlayError> {
    let typed = typed.replace(';', "\n");
    let mut transcript = Vec::new();
    let mut console = Console::scripted(typed.as_bytes(), &mut transcript);
    let record = play(game, settings, game.variant(), &mut console)?;
    drop(console);
    Ok((record, String::from_utf8(transcript).unwrap()))
}

fn assert_says(transcript: &str, text: &str) {
    assert!(transcript.contains(text), "no `{text}` in:\n{transcript}");
}
