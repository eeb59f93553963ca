//! Zillions' saved games, `.zsg`.

mod claims;

use std::path::{Path, PathBuf};

use oddboard_game::{Game, Move, Notation, excerpt, printable};

use crate::rules::Piece;
use crate::run::Code;
use crate::{Error, Position, limits};
use claims::Claims;

/// A game saved by Zillions.
#[derive(Debug)]
pub struct SavedGame {
    path: PathBuf,
    text: String,
}

impl SavedGame {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let text = oddboard_files::read_text(path, limits::FILE_BYTES as u64)?;
        Ok(Self { path: path.to_owned(), text })
    }

    fn header(&self, key: &str) -> Option<&str> {
        self.text.lines().find_map(|line| value_of(line, key)).filter(|value| !value.is_empty())
    }

    /// The title of the game that was played, if the file says.
    pub fn title(&self) -> Option<&str> {
        self.header("VariantName")
    }

    /// The name of the rules file, without the folders that it was in, if the file says.
    pub fn rules_name(&self) -> Option<&str> {
        self.header("RulesFile")?.rsplit(['/', '\\']).next()
    }

    /// The rules file of that name beside the saved game, if there is one.
    pub fn rules_path(&self) -> Option<PathBuf> {
        crate::source::find_below(self.path.parent()?, self.rules_name()?).ok()
    }

    /// The first position, which is `start` with the board edits that precede the moves, and the
    /// moves from there.
    pub fn replay(&self, start: &Position) -> Result<(Position, Vec<Move>), Error> {
        let mut first = start.clone();
        let mut position = start.clone();
        let mut moves = Vec::new();
        let mut is_saved_game = false;
        for (line, text) in (1..).zip(self.text.lines().map(str::trim)) {
            let wrong = |message: String| self.error(line, message, text);
            if let Some(edit) = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')) {
                if !moves.is_empty() {
                    return Err(wrong("a board edit after the first move is not supported".into()));
                }
                apply_edit(&mut first, edit).map_err(wrong)?;
                position = first.clone();
            } else if let Some(written) = without_number(text) {
                play(&mut position, written, &mut moves).map_err(wrong)?;
            } else if !text.is_empty() && !moves.is_empty() && looks_like_move(text) {
                return Err(wrong("this move has no number".into()));
            }
            is_saved_game |= !moves.is_empty() || text.starts_with("Zillions Save Game");
        }
        if !is_saved_game {
            let text = self.text.lines().next().unwrap_or_default();
            return Err(self.error(
                1,
                "this is not a saved game: it has no header and no moves".into(),
                text,
            ));
        }
        Ok((first, moves))
    }

    fn error(&self, line: usize, message: String, text: &str) -> Error {
        let file = printable(&self.path.display().to_string());
        Error::Text { file, line, message, context: format!("    {}", excerpt(text)) }
    }
}

fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once('=')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

fn without_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix('.').filter(|_| rest.len() < line.len())
}

fn looks_like_move(line: &str) -> bool {
    matches!(line.split_whitespace().collect::<Vec<_>>()[..], [_, _, "-" | "x", _])
}

/// Zillions writes no line for ending a partial move early.
fn play(position: &mut Position, written: &str, moves: &mut Vec<Move>) -> Result<(), String> {
    let claims = Claims::read(&position.rules, written)?;
    let pass = Code::Pass.pack();
    let mut found = claims.best_move(position);
    if found.is_none() && position.state.partial.is_some() && position.play(pass).is_ok() {
        moves.push(pass);
        found = claims.best_move(position);
    }
    let Some(mv) = found else {
        let reason = position.why_illegal(written).map(|reason| format!(": {reason}"));
        return Err(format!("this move is not legal{}", reason.unwrap_or_default()));
    };
    position.play_unchecked(mv);
    moves.push(mv);
    Ok(())
}

fn apply_edit(position: &mut Position, edit: &str) -> Result<(), String> {
    let rules = position.rules.clone();
    let claims = Claims::read(&rules, edit)?;
    if !claims.legs.is_empty() || claims.facts.is_empty() {
        return Err("this board edit is not supported".into());
    }
    for fact in claims.facts {
        let piece = fact.owner.zip(fact.kind).map(|(owner, kind)| rules.fresh(owner, kind));
        position.state.put(&rules, fact.cell, piece.unwrap_or(Piece::NONE));
    }
    Ok(())
}
