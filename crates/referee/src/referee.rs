//! One game, from its start to now.

use std::collections::{BTreeMap, HashMap};

use oddboard_game::{
    Dialect, Face, Game, IllegalMove, Marks, Move, MoveError, MoveList, Notation, Outcome, Scene,
    excerpt, read_move_among,
};

use crate::{Position, Variant, die};

/// One position in this many is kept, so that an undo replays few moves however long the game is.
const CHECKPOINT_PLIES: usize = 16;

/// A game in progress.
///
/// It reports an [`outcome`](Self::outcome), but takes moves for as long as there are legal ones:
/// real games go on past unclaimed draws.
#[derive(Clone, Debug)]
pub struct Referee {
    variant: Variant,
    start: Position,
    position: Position,
    /// The position before the last move.
    previous: Option<Position>,
    moves: Vec<Move>,
    /// The position before the first move, and before every so many after it.
    checkpoints: Vec<Position>,
    /// The key of the position before each move.
    keys: Vec<u64>,
    /// How often each of those keys occurs.
    occurrences: HashMap<u64, u32>,
    seed: u64,
    /// Rolls that were played or typed in, by ply. They outlive an undo.
    rolls: BTreeMap<usize, Face>,
    verdict: Option<Outcome>,
}

impl Referee {
    /// A game from the variant's usual start. `seed` decides the rolls, if it has a die.
    pub fn new(variant: &Variant, seed: u64) -> Self {
        Self::from_position(variant, variant.start().clone(), seed)
    }

    /// A game from `start`, a position of `variant`.
    pub fn from_position(variant: &Variant, start: Position, seed: u64) -> Self {
        Self {
            variant: variant.clone(),
            position: start.clone(),
            start,
            previous: None,
            moves: Vec::new(),
            checkpoints: Vec::new(),
            keys: Vec::new(),
            occurrences: HashMap::new(),
            seed,
            rolls: BTreeMap::new(),
            verdict: None,
        }
    }

    /// The game being played.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far. A null move is [`Move::NULL`].
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The seed of the rolls.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn earlier_keys(&self) -> &[u64] {
        &self.keys
    }

    /// Each move so far, with the position in which it was played.
    pub fn plies(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(self.start.clone(), |position, &mv| {
            let before = position.clone();
            step(position, mv);
            Some((before, mv))
        })
    }

    /// The faces that can be rolled now; none in a game or position without a roll.
    pub fn faces(&self) -> Vec<Face> {
        let mut faces = Vec::new();
        for face in self.position.legal_moves().iter().filter_map(|&mv| self.position.face(mv)) {
            if !faces.contains(&face) {
                faces.push(face);
            }
        }
        faces
    }

    /// The roll on which the next move has to be played.
    pub fn roll(&self) -> Option<Face> {
        let ply = self.moves.len();
        let faces = self.faces();
        let kept = self.rolls.get(&ply).filter(|face| faces.contains(face));
        kept.copied().or_else(|| die::roll(self.seed, ply, &faces))
    }

    /// Whether the pending roll is the one that the seed gives, rather than one that was set.
    #[doc(hidden)]
    pub fn is_roll_seeded(&self) -> bool {
        let ply = self.moves.len();
        !self.rolls.contains_key(&ply) || self.roll() == die::roll(self.seed, ply, &self.faces())
    }

    /// Takes the roll of a real die, by its letter or name, in place of the generator's.
    pub fn set_roll(&mut self, text: &str) -> Result<Face, RollError> {
        let face = self.read_roll(text)?;
        self.rolls.insert(self.moves.len(), face);
        Ok(face)
    }

    /// The face with this letter or name, if it can be rolled now.
    pub fn read_roll(&self, text: &str) -> Result<Face, RollError> {
        let faces = self.faces();
        let named = |face: &&Face| {
            [face.name, &face.letter.to_string()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        faces.iter().find(named).copied().ok_or_else(|| RollError { text: excerpt(text), faces })
    }

    /// The move that the seed picks, if the turn is [left to chance](Game::seats).
    pub fn chance_move(&self) -> Option<Move> {
        if self.position.turn().index() < self.position.seats() {
            return None;
        }
        die::pick(self.seed, self.moves.len(), &self.position.legal_moves())
    }

    /// The legal moves that chance allows; all of them if it has no say.
    pub fn allowed_moves(&self) -> MoveList {
        if let Some(mv) = self.chance_move() {
            return MoveList::from_slice(&[mv]);
        }
        let roll = self.roll();
        let mut moves = self.position.legal_moves();
        moves.retain(|mv| self.position.face(*mv) == roll);
        moves
    }

    /// The allowed move that `text` names.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let Some(roll) = self.roll() else {
            return self.position.parse_move(text);
        };
        let read = |moves: &[Move]| read_move_among(&self.position, text, Dialect::Standard, moves);
        read(&self.allowed_moves()).map_err(|error| {
            match (error, read(&self.position.legal_moves())) {
                (MoveError::Illegal { text, .. }, Ok(_) | Err(MoveError::Ambiguous { .. })) => {
                    let reason = format!("the roll is {}, which does not allow it", roll.name);
                    MoveError::Illegal { text, reason: Some(reason) }
                }
                (error, _) => error,
            }
        })
    }

    /// Whether `mv`, which may be any bit pattern, is legal and chance allows it.
    pub fn allows(&self, mv: Move) -> bool {
        self.position.is_legal(mv)
            && self.position.face(mv).is_none_or(|face| Some(face) == self.roll())
            && self.chance_move().is_none_or(|picked| picked == mv)
    }

    /// Plays a move that is legal, and that chance allows.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.allows(mv) {
            return Err(IllegalMove);
        }
        self.replay(mv)
    }

    /// Plays a move from a record: any legal move, on the roll that it carries, or [`Move::NULL`].
    pub fn replay(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if mv == Move::NULL {
            self.position.after_null().ok_or(IllegalMove)?;
        } else if !self.position.is_legal(mv) {
            return Err(IllegalMove);
        } else if let Some(face) = self.position.face(mv) {
            self.rolls.insert(self.moves.len(), face);
        }
        let key = self.position.key();
        self.keys.push(key);
        *self.occurrences.entry(key).or_default() += 1;
        self.previous = Some(self.position.clone());
        if self.moves.len().is_multiple_of(CHECKPOINT_PLIES) {
            self.checkpoints.push(self.position.clone());
        }
        self.moves.push(mv);
        self.verdict = None;
        step(&mut self.position, mv);
        Ok(())
    }

    /// Takes back the last move, and any verdict. `None` if no move has been played.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        self.rewind(self.moves.len() - 1);
        Some(last)
    }

    /// Takes back any verdict, and all moves but the first `plies`.
    pub fn rewind(&mut self, plies: usize) {
        self.verdict = None;
        if plies >= self.moves.len() {
            return;
        }
        self.moves.truncate(plies);
        for key in self.keys.drain(plies..) {
            self.occurrences.entry(key).and_modify(|count| *count -= 1);
        }
        self.checkpoints.truncate(plies.div_ceil(CHECKPOINT_PLIES));
        self.position = self.checkpoints.last().unwrap_or(&self.start).clone();
        self.previous = None;
        let since = self.checkpoints.len().saturating_sub(1) * CHECKPOINT_PLIES;
        if let Some((&last, earlier)) = self.moves[since..].split_last() {
            earlier.iter().for_each(|&mv| step(&mut self.position, mv));
            self.previous = Some(self.position.clone());
            step(&mut self.position, last);
        }
    }

    /// Ends the game for a reason that is not on the board, such as resignation or time.
    pub fn declare(&mut self, verdict: Outcome) {
        self.verdict = Some(verdict);
    }

    /// How the game stands: by a declared verdict, by the position, or by repetition.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(outcome) = self.verdict.or_else(|| self.position.outcome()) {
            return Some(outcome);
        }
        match self.occurrences.get(&self.position.key()) {
            Some(2..) => self.position.repetition_outcome(),
            _ => None,
        }
    }

    /// The verdict that has been [declared](Self::declare), if any.
    pub fn verdict(&self) -> Option<Outcome> {
        self.verdict
    }

    /// The picture of the position, with the last move marked.
    pub fn scene(&self) -> Scene {
        let mut scene = self.position.scene();
        if let (Some(before), Some(&mv)) = (&self.previous, self.moves.last())
            && mv != Move::NULL
        {
            scene.mark_gesture(&before.gesture(mv), Marks::LAST_MOVE, Marks::LAST_MOVE);
        }
        scene
    }
}

fn step(position: &mut Position, mv: Move) {
    if mv != Move::NULL {
        position.play_unchecked(mv);
    } else if let Some(next) = position.after_null() {
        *position = next;
    }
}

/// The error of [`Referee::set_roll`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` cannot be rolled here: {}", possible(.faces))]
pub struct RollError {
    text: String,
    faces: Vec<Face>,
}

fn possible(faces: &[Face]) -> String {
    if faces.is_empty() {
        return "this move is played without a roll".to_owned();
    }
    let names: Vec<_> =
        faces.iter().map(|face| format!("{} ({})", face.name, face.letter)).collect();
    format!("the possible rolls are {}", names.join(", "))
}
