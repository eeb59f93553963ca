//! One game, from its start to now.

use std::collections::BTreeMap;

use oddboard_game::{
    Dialect, Face, Game, IllegalMove, Marks, Move, MoveError, MoveList, Notation, Outcome, Scene,
    excerpt, read_move_among,
};

use crate::{Position, Variant, die};

/// A game in progress.
///
/// It reports an [`outcome`](Self::outcome), but takes moves for as long as there are legal ones:
/// real games go on past unclaimed draws.
#[derive(Clone, Debug)]
pub struct Referee {
    variant: Variant,
    start: Position,
    position: Position,
    moves: Vec<Move>,
    /// The key of the position before each move.
    keys: Vec<u64>,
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
            moves: Vec::new(),
            keys: Vec::new(),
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
        let (ply, faces) = (self.moves.len(), self.faces());
        let kept = self.rolls.get(&ply).filter(|face| faces.contains(face));
        kept.copied().or_else(|| die::roll(self.seed, ply, &faces))
    }

    /// Takes the roll of a real die, by its letter or name, in place of the generator's.
    pub fn set_roll(&mut self, text: &str) -> Result<Face, RollError> {
        let faces = self.faces();
        let named = |face: &&Face| {
            [face.name, &face.letter.to_string()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        let Some(&face) = faces.iter().find(named) else {
            return Err(RollError { text: excerpt(text), faces });
        };
        self.rolls.insert(self.moves.len(), face);
        Ok(face)
    }

    /// The legal moves that the pending roll allows; all of them if there is no roll.
    pub fn allowed_moves(&self) -> MoveList {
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

    /// Plays a move that is legal, and that the pending roll allows.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.position.is_legal(mv)
            || self.position.face(mv).is_some_and(|face| Some(face) != self.roll())
        {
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
        self.keys.push(self.position.key());
        self.moves.push(mv);
        self.verdict = None;
        step(&mut self.position, mv);
        Ok(())
    }

    /// Takes back the last move, and any verdict. `None` if no move has been played.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.keys.pop();
        self.verdict = None;
        self.position = self.start.clone();
        for &earlier in &self.moves {
            step(&mut self.position, earlier);
        }
        Some(mv)
    }

    /// Ends the game for a reason that is not on the board, such as resignation or time.
    pub fn declare(&mut self, verdict: Outcome) {
        self.verdict = Some(verdict);
    }

    /// How the game stands: by a declared verdict, by the position, or by repetition.
    pub fn outcome(&self) -> Option<Outcome> {
        self.verdict.or_else(|| self.position.outcome()).or_else(|| {
            let key = self.position.key();
            self.keys.iter().filter(|&&earlier| earlier == key).nth(1)?;
            self.position.repetition_outcome()
        })
    }

    /// The picture of the position, with the last move marked.
    pub fn scene(&self) -> Scene {
        let mut scene = self.position.scene();
        if let Some((before, mv)) = self.plies().last().filter(|&(_, mv)| mv != Move::NULL) {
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
