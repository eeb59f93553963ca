//! The games of rules files.

mod opponent;

use std::path::Path;
use std::sync::{Arc, OnceLock};

use oddboard_game::excerpt;
use oddboard_referee::{Choice, Referee, Variant, VariantError};
use oddboard_zrf::{Error, Position, RulesFile, SavedGame};
use oddboard_zrf_eval::Weights;

use self::opponent::Opponent;
use crate::rules_file::Format;

pub(crate) const FORMAT: Format = Format { extension: "zrf", has_networks: false, load, titles };

fn load(choice: &Choice) -> Result<Variant, VariantError> {
    let file = rules_file(choice)?;
    let start = file.game(choice.game.as_deref()).map_err(unplayable)?;
    Ok(variant(choice, &file, start))
}

/// The rules that `choice` carries, or else those on the disk.
fn rules_file(choice: &Choice) -> Result<RulesFile, VariantError> {
    let file = match &choice.rules {
        Some(text) => RulesFile::parse(&choice.name, text),
        None => RulesFile::open(Path::new(&choice.name)),
    };
    file.map_err(unplayable)
}

fn titles(path: &Path) -> Result<Vec<String>, VariantError> {
    Ok(RulesFile::open(path).map_err(unplayable)?.titles())
}

/// Replays the Zillions saved game (`.zsg`) at `path`, by `rules` or else by the file that it names.
pub fn read_saved_game(path: &Path, rules: Option<&Choice>) -> Result<Referee, VariantError> {
    let saved = SavedGame::open(path).map_err(unplayable)?;
    let mut choice = rules.cloned().map_or_else(|| named_rules(&saved, path), Ok)?;
    let file = rules_file(&choice)?;
    // A file of one game is meant even if its title has changed since.
    if choice.game.is_none() && file.titles().len() > 1 {
        choice.game = saved.title().map(str::to_owned);
    }
    let start = file.game(choice.game.as_deref()).map_err(unplayable)?;
    let (first, moves) = saved.replay(&start).map_err(unplayable)?;
    let first = oddboard_referee::Position::new(first);
    let mut game = Referee::from_position(&variant(&choice, &file, start), first, 0);
    for mv in moves {
        game.replay(mv).expect("a saved game gives only legal moves");
    }
    Ok(game)
}

fn named_rules(saved: &SavedGame, path: &Path) -> Result<Choice, VariantError> {
    let found = saved.rules_path().ok_or_else(|| {
        let cause = match saved.rules_name() {
            Some(name) => format!("its rules file `{}` is not beside it", excerpt(name)),
            None => "it names no rules file".to_owned(),
        };
        let advice = "give one with --variant FILE.zrf";
        VariantError::Unplayable(format!("cannot replay {}: {cause}; {advice}", path.display()))
    })?;
    Ok(Choice::from(&*found.to_string_lossy()))
}

fn unplayable(error: Error) -> VariantError {
    VariantError::Unplayable(error.to_string())
}

fn variant(choice: &Choice, file: &RulesFile, start: Position) -> Variant {
    // Only an engine needs the weights, and estimating them takes a moment.
    let weights = OnceLock::new();
    Variant::new(choice.clone(), start.clone(), move || {
        Opponent::new(&start, weights.get_or_init(|| Arc::new(Weights::new(&start))).clone())
    })
    .with_rules(file.text())
}
