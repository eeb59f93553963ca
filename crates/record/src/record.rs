use oddboard_game::{Game, IllegalMove, Move, Notation, Outcome};
use oddboard_referee::{Position, Referee, Variant};

use crate::line::append_words;
use crate::tags::{self, Tags};
use crate::{Cursor, Line, Nag, Ply, result};

/// One game, with its tags, comments and variations. Every move in it is legal.
///
/// A `ply` is the index of a move of the main line, from 0. A [`Path`](crate::Path) leads anywhere.
#[derive(Clone, Debug)]
pub struct Record {
    variant: Variant,
    /// `None` for the variant's usual start.
    start: Option<Position>,
    pub(crate) tags: Tags,
    pub(crate) main: Line,
    end: Position,
    /// The plies off the main line.
    variation_plies: usize,
}

impl Record {
    /// `main` has been checked from `start`, and leads to `end`.
    pub(crate) fn checked(
        variant: Variant,
        start: Option<Position>,
        mut tags: Tags,
        main: Line,
        end: Position,
    ) -> Self {
        tags.remove_rules();
        let variation_plies = main.variation_plies();
        Self { variant, start, tags, main, end, variation_plies }
    }

    /// Works out again what is kept about the tree, after an edit.
    pub(crate) fn take_stock(&mut self) {
        let mut cursor = Cursor::new(self.start().clone());
        self.main.moves().for_each(|mv| cursor.step(mv));
        self.end = cursor.into_position();
        self.variation_plies = self.main.variation_plies();
    }

    /// The moves and the result of `game`.
    ///
    /// Its seed is left out, since that foretells the rolls. Set the `Seed` tag to keep it.
    pub fn from_game(game: &Referee) -> Self {
        let variant = game.variant().clone();
        let start = game.start().clone();
        let mut record =
            Self::checked(variant, Some(start.clone()), Tags::default(), Line::default(), start);
        record.follow(game);
        record.set_outcome(game.outcome());
        record
    }

    /// Takes the moves and the result of `game`, which must have this record's variant and start.
    /// Tags stay, and so do the notes on the moves that both begin with. While the moves and the
    /// outcome are the record's own, `Result` and `Termination` stay as they were written.
    pub fn follow(&mut self, game: &Referee) {
        self.follow_from(0, game);
    }

    /// As [`follow`](Self::follow), for a caller who knows that both begin with the same `plies`.
    #[doc(hidden)]
    pub fn follow_from(&mut self, plies: usize, game: &Referee) {
        let pairs = self.main.plies[plies..].iter().zip(&game.moves()[plies..]);
        let shared = plies + pairs.take_while(|&(ply, &mv)| ply.mv() == mv).count();
        let has_same_moves = shared == self.main.plies.len() && shared == game.moves().len();
        if shared < self.main.plies.len() {
            self.main.plies.truncate(shared);
            self.variation_plies = self.main.variation_plies();
        }
        self.main.plies.extend(game.moves()[shared..].iter().map(|&mv| Ply::new(mv)));
        self.end = game.position().clone();
        let outcome = game.outcome();
        if !has_same_moves || !self.states(outcome) {
            self.set_outcome(outcome);
        }
    }

    /// Whether the tags give `outcome` already. They need not explain an end that the moves show.
    fn states(&self, outcome: Option<Outcome>) -> bool {
        match (outcome, self.verdict()) {
            (Some(outcome), Some(stated)) if result::termination(outcome.reason).is_none() => {
                outcome.winner == stated.winner
            }
            (outcome, stated) => outcome == stated,
        }
    }

    fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.tags.set(tags::RESULT, &result::text(outcome, self.end.seats()));
        match outcome.and_then(|outcome| result::termination(outcome.reason)) {
            Some(termination) => self.tags.set(tags::TERMINATION, termination),
            None => self.tags.remove(tags::TERMINATION),
        }
    }

    /// The outcome that the tags declare.
    fn verdict(&self) -> Option<Outcome> {
        let termination = self.tag(tags::TERMINATION).unwrap_or_default();
        result::verdict(self.result(), termination, self.end.players())
    }

    /// The game after the main line, with the seed of the `Seed` tag, or else 0.
    ///
    /// A result that the moves do not explain is declared, for the reason in `Termination`, or else
    /// as [`Unstated`](oddboard_game::Reason::Unstated).
    pub fn to_game(&self) -> Referee {
        let mut game = self.game_at(self.main.plies.len());
        if let Some(verdict) = self.verdict()
            && game.outcome().is_none_or(|outcome| outcome.winner != verdict.winner)
            && self.end.count_moves() > 0
        {
            game.declare(verdict);
        }
        game
    }

    /// The game after the first `plies` moves of the main line, or all if there are fewer.
    pub fn game_at(&self, plies: usize) -> Referee {
        self.game_after(self.main.moves().take(plies))
    }

    /// The game after `moves`, which follow one another in this record.
    pub(crate) fn game_after(&self, moves: impl IntoIterator<Item = Move>) -> Referee {
        let seed = self.tags.known(tags::SEED).and_then(|seed| seed.parse().ok()).unwrap_or(0);
        let mut game = Referee::from_position(&self.variant, self.start().clone(), seed);
        for mv in moves {
            game.replay(mv).expect("a record's moves are legal");
        }
        game
    }

    /// The game that is played.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        self.start.as_ref().unwrap_or(self.variant.start())
    }

    /// The position after the main line.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The moves that were played, with all that hangs on them.
    pub fn main_line(&self) -> &Line {
        &self.main
    }

    /// The number of moves, with those of variations. No more than [`MAX_PLIES`](crate::MAX_PLIES)
    /// can be read back.
    pub fn ply_count(&self) -> usize {
        self.main.plies.len() + self.variation_plies
    }

    /// How the game stands on the board after the main line, whatever its result says.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.outcome().or_else(|| self.end.repetition_outcome().filter(|_| self.repeats()))
    }

    /// Whether the last position has stood twice before.
    fn repeats(&self) -> bool {
        let key = self.end.key();
        let mut cursor = Cursor::new(self.start().clone());
        let mut earlier = self.main.moves().filter(|&mv| {
            let same = cursor.position().key() == key;
            cursor.step(mv);
            same
        });
        earlier.nth(1).is_some()
    }

    /// The result as PGN ends a game with it: `1-0`, `0-1`, `1/2-1/2`, `*`, or `0-0-1` and its like.
    pub fn result(&self) -> &str {
        let stated = self.tags.known(tags::RESULT);
        stated.filter(|it| result::standard(it).is_some()).unwrap_or(result::UNFINISHED)
    }

    /// The value of a tag. The tags that name the game and its start are not among them: see
    /// [`variant`](Self::variant) and [`start`](Self::start).
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Every name and value that [`tag`](Self::tag) finds.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// Sets a tag, unless it is one that names the game or its start. Characters that a tag cannot
    /// hold are replaced.
    pub fn set_tag(&mut self, name: impl AsRef<str>, value: impl AsRef<str>) {
        if !tags::is_rules(name.as_ref()) {
            self.tags.set(name.as_ref(), value.as_ref());
        }
    }

    /// Removes a tag, if it is there.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.remove(name);
    }

    /// Replaces the comment after the move at index `ply`, from 0. Past the last move, the text is
    /// added to the comment at the game's end.
    pub fn set_comment(&mut self, ply: usize, text: impl AsRef<str>) {
        if let Some(ply) = self.main.plies.get_mut(ply) {
            let comment = &mut ply.notes_mut().comment;
            comment.clear();
            append_words(comment, text.as_ref());
        } else {
            self.main.add_comment(text.as_ref());
        }
    }

    /// Gives the move at `ply` a glyph, if there is such a move.
    pub fn add_nag(&mut self, ply: usize, nag: Nag) {
        if let Some(ply) = self.main.plies.get_mut(ply) {
            ply.add_nag(nag);
        }
    }

    /// Adds `moves` as a line that could have been played in place of the move at `ply`.
    pub fn add_variation(&mut self, ply: usize, moves: &[Move]) -> Result<(), IllegalMove> {
        let mut cursor = Cursor::new(self.start().clone());
        self.main.moves().take(ply).for_each(|mv| cursor.step(mv));
        let mut position = cursor.into_position();
        moves.iter().try_for_each(|&mv| position.play(mv))?;
        let plies = moves.iter().map(|&mv| Ply::new(mv)).collect();
        let replaced = self.main.plies.get_mut(ply).filter(|_| !moves.is_empty());
        let variations = &mut replaced.ok_or(IllegalMove)?.notes_mut().variations;
        variations.push(Line { comment: String::new(), plies });
        self.variation_plies += moves.len();
        Ok(())
    }

    /// The start as text, unless it is the variant's usual one.
    pub(crate) fn unusual_start(&self) -> Option<String> {
        let text = self.start.as_ref()?.position_text();
        (text != self.variant.start().position_text()).then_some(text)
    }

    /// The number of players, where a reader has to be told.
    pub(crate) fn stated_players(&self) -> Option<usize> {
        (!self.end.has_sides() || self.end.players() != 2).then(|| self.start().players())
    }
}
