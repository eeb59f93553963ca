//! Stepping through a saved game, and playing on from it.

use std::io;

use oddboard_game::{Game, Notation};
use oddboard_record::Record;
use oddboard_referee::Referee;

use super::report::pairing;
use crate::console::Console;
use crate::layout::sentence;
use crate::play::{Keeping, PlayError, Settings, play};
use crate::review::Review;

/// Shows `record` after `ply` plies, and moves through it and its variations as `console` says.
///
/// From any ply the engine can analyse, and a new game can go on. The record is never changed.
pub fn step(record: &Record, ply: usize, console: &mut Console<'_>) -> io::Result<()> {
    let title = pairing(record).unwrap_or_else(|| record.start().guide().title);
    let mut review = Review::new(record, title, ply);
    review.offers_play = true;
    while let Some(words) = review.run(console)? {
        let game = review.game();
        match play(&game, &settings(&game, &words, console), game.variant(), console) {
            Ok(_) => break,
            Err(error @ PlayError::Seat { .. }) => review.news.push(sentence(&error.to_string())),
            Err(PlayError::Console(error)) => return Err(error),
            Err(error) => return Err(io::Error::other(error)),
        }
    }
    Ok(())
}

/// What the `words` after `play` ask for: seats, a level, both or neither.
fn settings(game: &Referee, words: &str, console: &Console) -> Settings {
    let mut settings = Settings::default();
    let position = game.position();
    let mover =
        if position.turn().index() < position.seats() { position.turn().number() } else { 1 };
    settings.people = Some(mover.to_string());
    for word in words.split_whitespace().filter(|&word| word != "as") {
        match word.parse() {
            Ok(level) => settings.level = Some(level),
            Err(_) => settings.people = Some(word.to_owned()),
        }
    }
    if let Some(folder) = Keeping::user_folder().filter(|_| console.is_attended()) {
        settings.keeping = Keeping::NewIn(folder);
    }
    settings
}
