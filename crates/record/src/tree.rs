//! A record as a tree of moves, walked and edited by [`Path`].

use oddboard_game::{Game, Move};
use oddboard_referee::{Position, Referee};

use crate::line::append_words;
use crate::path::Fork;
use crate::{Cursor, Fault, Line, Nag, Path, Ply, Record, limits};

/// Why a record was not edited. It is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The path leads to no position, or to the start where a move is needed.
    #[error("the record has no such move")]
    NoSuchPath,
    /// The move cannot be played there.
    #[error("the move is not legal there")]
    Illegal,
    /// The record would grow past what can be read back.
    #[error(transparent)]
    Limit(#[from] Fault),
}

/// The tree of variations. No edit changes a tag, so a result stays as the record gave it.
///
/// ```
/// use oddboard_catalog::Games;
/// use oddboard_game::Notation;
/// use oddboard_record::{Path, Reader};
///
/// let games = Games::builtin();
/// let mut record = Reader::new(&b"1. e4 e5 2. Nf3"[..], &games, None).next().unwrap()?;
/// let after_e4 = Path::main_line(1);
/// let c5 = record.position_at(&after_e4)?.parse_move("c5")?;
/// let sicilian = record.add_move(&after_e4, c5)?;
/// record.set_comment_at(&sicilian, "Sharper.")?;
/// record.promote(&sicilian)?;
/// assert!(record.to_pgn().contains("1. e4 c5 {Sharper.} (1... e5 2. Nf3) *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Record {
    /// The moves from the start to `path`.
    pub fn moves_to(&self, path: &Path) -> Result<Vec<Move>, EditError> {
        let mut moves = Vec::new();
        let mut line = self.main_line();
        for &fork in &path.forks {
            moves.extend(line.moves().take(fork.ply));
            line = line.variation(fork)?;
        }
        moves
            .extend(line.plies.get(..path.plies).ok_or(EditError::NoSuchPath)?.iter().map(Ply::mv));
        Ok(moves)
    }

    /// The position at `path`.
    pub fn position_at(&self, path: &Path) -> Result<Position, EditError> {
        let mut cursor = Cursor::new(self.start().clone());
        self.moves_to(path)?.into_iter().for_each(|mv| cursor.step(mv));
        Ok(cursor.into_position())
    }

    /// The game that has reached `path`, with its history, for an engine to analyse.
    pub fn game_along(&self, path: &Path) -> Result<Referee, EditError> {
        Ok(self.game_after(self.moves_to(path)?))
    }

    /// The move that leads to `path`, with its notes; `None` at the start or off the tree.
    pub fn ply_at(&self, path: &Path) -> Option<&Ply> {
        self.line(&path.forks).ok()?.plies.get(path.plies.checked_sub(1)?)
    }

    /// The moves that the record has from `path`, its main one first, and where each leads.
    pub fn continuations(&self, path: &Path) -> Vec<(Move, Path)> {
        let mut found = Vec::new();
        if let Some(ply) = self.ply_at(&path.next()) {
            gather_rivals(ply, path.next(), &mut found);
        }
        found
    }

    /// Plays `mv` at `path`, and gives the path after it. A move that the record has there already is
    /// only followed. A new one lengthens its line, or else begins the last variation.
    pub fn add_move(&mut self, path: &Path, mv: Move) -> Result<Path, EditError> {
        let position = self.position_at(path)?;
        if let Some((_, known)) = self.continuations(path).into_iter().find(|(it, _)| *it == mv) {
            return Ok(known);
        }
        let is_legal =
            if mv == Move::NULL { position.after_null().is_some() } else { position.is_legal(mv) };
        if !is_legal {
            return Err(EditError::Illegal);
        } else if self.ply_count() >= limits::MAX_PLIES {
            return Err(Fault::MANY_PLIES.into());
        }
        let line = self.line_mut(&path.forks)?;
        let added = match line.plies.get_mut(path.plies) {
            None => {
                line.plies.push(Ply::new(mv));
                path.next()
            }
            Some(_) if path.forks.len() >= limits::DEPTH => return Err(Fault::DEEP.into()),
            Some(replaced) => {
                let variations = &mut replaced.notes_mut().variations;
                variations.push(Line { comment: String::new(), plies: vec![Ply::new(mv)] });
                path.next().variation(variations.len() - 1)
            }
        };
        self.take_stock();
        Ok(added)
    }

    /// Makes the variation that `path` lies in the line that it branches from, which becomes its first
    /// variation. Gives the new path of the same position. The main line stays as it is.
    pub fn promote(&mut self, path: &Path) -> Result<Path, EditError> {
        self.moves_to(path)?;
        let Some((&fork, outer)) = path.forks.split_last() else { return Ok(path.clone()) };
        let mut line = self.line(outer)?.clone();
        line.promote(fork);
        if outer.len() + line.depth() > limits::DEPTH {
            return Err(Fault::DEEP.into());
        }
        *self.line_mut(outer)? = line;
        self.take_stock();
        Ok(Path { forks: outer.to_vec(), plies: fork.ply + path.plies })
    }

    /// Deletes the move that leads to `path`, and all that follows it. Its first variation, if it has
    /// one, takes its place. Gives the path before the move.
    pub fn delete(&mut self, path: &Path) -> Result<Path, EditError> {
        let has_rival = !self.ply_at(path).ok_or(EditError::NoSuchPath)?.variations().is_empty();
        let index = path.plies - 1;
        let line = self.line_mut(&path.forks)?;
        if has_rival {
            if index == 0 && !path.is_main_line() {
                line.comment.clear();
            }
            line.promote(Fork { ply: index, variation: 0 });
            line.plies[index].notes_mut().variations.remove(0);
        } else {
            line.plies.truncate(index);
        }
        if line.plies.is_empty()
            && let Some((fork, outer)) = path.forks.split_last()
        {
            self.line_mut(outer)?.plies[fork.ply].notes_mut().variations.remove(fork.variation);
        }
        self.take_stock();
        path.parent().ok_or(EditError::NoSuchPath)
    }

    /// Replaces the comment after the move that leads to `path`; at the start, the one before the game.
    pub fn set_comment_at(&mut self, path: &Path, text: &str) -> Result<(), EditError> {
        let mut comment = String::new();
        append_words(&mut comment, text);
        limits::check_comment(&comment)?;
        if *path == Path::default() {
            self.main.comment = comment;
        } else {
            self.ply_mut(path)?.notes_mut().comment = comment;
        }
        Ok(())
    }

    /// Replaces the marks on the move that leads to `path`.
    pub fn set_nags_at(&mut self, path: &Path, nags: &[Nag]) -> Result<(), EditError> {
        let ply = self.ply_mut(path)?;
        ply.notes_mut().nags.clear();
        nags.iter().for_each(|&nag| ply.add_nag(nag));
        Ok(())
    }

    fn line(&self, forks: &[Fork]) -> Result<&Line, EditError> {
        forks.iter().try_fold(self.main_line(), |line, &fork| line.variation(fork))
    }

    fn line_mut(&mut self, forks: &[Fork]) -> Result<&mut Line, EditError> {
        self.line(forks)?;
        Ok(forks.iter().fold(&mut self.main, |line, fork| {
            &mut line.plies[fork.ply].notes_mut().variations[fork.variation]
        }))
    }

    fn ply_mut(&mut self, path: &Path) -> Result<&mut Ply, EditError> {
        self.ply_at(path).ok_or(EditError::NoSuchPath)?;
        Ok(&mut self.line_mut(&path.forks)?.plies[path.plies - 1])
    }
}

/// `ply`, which leads to `path`, and the moves in its place. A variation's first move may have
/// variations of its own.
fn gather_rivals(ply: &Ply, path: Path, found: &mut Vec<(Move, Path)>) {
    found.push((ply.mv(), path.clone()));
    for (index, line) in ply.variations().iter().enumerate() {
        gather_rivals(&line.plies[0], path.variation(index), found);
    }
}

impl Line {
    fn variation(&self, fork: Fork) -> Result<&Self, EditError> {
        let found = self.plies.get(fork.ply).and_then(|ply| ply.variations().get(fork.variation));
        found.ok_or(EditError::NoSuchPath)
    }

    /// How deep its variations lie inside one another.
    fn depth(&self) -> usize {
        let variations = self.plies.iter().flat_map(Ply::variations);
        variations.map(|line| 1 + line.depth()).max().unwrap_or(0)
    }

    /// Swaps the moves from `fork` on with its variation, which exists.
    fn promote(&mut self, fork: Fork) {
        let mut demoted = Self { comment: String::new(), plies: self.plies.split_off(fork.ply) };
        let mut rivals = std::mem::take(&mut demoted.plies[0].notes_mut().variations);
        let mut promoted = rivals.remove(fork.variation);
        let variations = &mut promoted.plies[0].notes_mut().variations;
        variations.splice(..0, [demoted].into_iter().chain(rivals));
        // A comment that opened the variation now stands after the move before it.
        self.add_comment(&promoted.comment);
        self.plies.append(&mut promoted.plies);
    }
}
