//! A game in progress.

mod saved;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use oddboard_catalog::Games;
use oddboard_game::{Game, MoveList, Notation, Player, Reason, excerpt};
use oddboard_record::Record;
use oddboard_referee::{Catalog, Choice, Position, Referee, Variant};
use oddboard_render::TextStyle;
use oddboard_search::Signal;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::errors::{Error, IllegalMoveError, PositionError, VariantError, raise};
use crate::interrupt;
use crate::moves::{Move, Place, resolve};
use crate::values::{self, Seat, Value};

const DEEPEST_PERFT: u32 = 64;
/// A count this shallow is over before anybody could want to stop it.
const UNBROKEN_PERFT: u32 = 3;

/// A position of any game, with the moves that led to it.
///
/// `variant` is a game's name, or the path of an .ini or .zrf file, of which `game` picks one title.
/// `rules` is that file's text, which is then not read. `seed` decides the rolls of a die.
#[pyclass(subclass, module = "oddboard")]
#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) variant: Arc<Variant>,
    pub(crate) game: Referee,
}

impl Board {
    pub(crate) fn of(game: Referee) -> Self {
        Self { variant: Arc::new(game.variant().clone()), game }
    }

    pub(crate) fn place(&self) -> Arc<Place> {
        Place::new(&self.variant, self.game.position().clone())
    }

    fn bind(&self, moves: &MoveList) -> Vec<Move> {
        let place = self.place();
        moves.iter().map(|&bits| place.bind(bits)).collect()
    }

    fn resolve(&self, given: &Bound<'_, PyAny>) -> PyResult<oddboard_game::Move> {
        resolve(given, &self.variant, self.game.position(), |text| self.game.read_any_move(text))
    }

    fn restarted(&self, start: Position) -> Self {
        let game = Referee::from_position(&self.variant, start, self.game.seed());
        Self { variant: self.variant.clone(), game }
    }

    fn ends_by(&self, reason: Reason) -> bool {
        self.game.outcome().is_some_and(|outcome| outcome.reason == reason)
    }

    fn viewer(&self, orientation: Option<Seat>) -> PyResult<Player> {
        orientation.map_or(Ok(Player::new(0)), |seat| seat.player(self.game.position()))
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(
        signature = (variant=PathBuf::from("chess"), position=None, *, game=None, players=None, rules=None, seed=None),
        text_signature = "(variant='chess', position=None, *, game=None, players=None, rules=None, seed=None)"
    )]
    fn new(
        variant: PathBuf,
        position: Option<&str>,
        game: Option<String>,
        players: Option<usize>,
        rules: Option<&str>,
        seed: Option<u64>,
    ) -> PyResult<Self> {
        let mut choice = Choice::from(&*variant.to_string_lossy());
        choice.game = game;
        choice.players = players;
        choice.rules = rules.map(Arc::from);
        let variant = Games::with_rules_files().find(&choice).map_err(raise::<VariantError>)?;
        let seed = seed.map_or_else(getrandom::u64, Ok).map_err(raise::<Error>)?;
        let mut board = Self::of(Referee::new(&variant, seed));
        if let Some(text) = position {
            board.set_fen(text)?;
        }
        Ok(board)
    }

    /// The game's name, or the path of its rules file.
    #[getter(variant)]
    fn name(&self) -> &str {
        self.variant.name()
    }

    /// The player to move.
    #[getter]
    fn turn(&self) -> Seat {
        Seat::of(self.game.position(), self.game.position().turn())
    }

    /// The players, in the order of their first turns.
    #[getter]
    fn players(&self) -> Vec<Seat> {
        let position = self.game.position();
        (0..position.players()).map(|index| Seat::of(position, Player::new(index))).collect()
    }

    /// The number of the move, in a game that counts them.
    #[getter]
    fn fullmove_number(&self) -> Option<u32> {
        self.game.position().move_number()
    }

    /// A list of every legal move. In a game with a die, those of every roll.
    #[getter]
    fn legal_moves(&self) -> Vec<Move> {
        self.bind(&self.game.position().legal_moves())
    }

    /// The legal moves that chance allows; all of them if it has no say.
    #[getter]
    fn allowed_moves(&self) -> Vec<Move> {
        self.bind(&self.game.allowed_moves())
    }

    /// The pending roll, in a game with a die. Set it to play with a real one.
    #[getter]
    fn roll(&self) -> Option<&'static str> {
        self.game.roll().map(|face| face.name)
    }

    #[setter]
    fn set_roll(&mut self, roll: &str) -> PyResult<()> {
        self.game.set_roll(roll).map(drop).map_err(raise::<Error>)
    }

    /// A list of the moves so far.
    #[getter]
    fn move_stack(&self) -> Vec<Move> {
        let bind = |(position, bits)| Place::new(&self.variant, position).bind(bits);
        self.game.plies().map(bind).collect()
    }

    /// Plays a move, or any text of one, and returns it.
    fn push(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<Move> {
        let bits = self.resolve(r#move)?;
        let played = self.place().bind(bits);
        self.game.replay(bits).map_err(raise::<IllegalMoveError>)?;
        Ok(played)
    }

    /// The same as `push`.
    fn push_san(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<Move> {
        self.push(r#move)
    }

    /// The same as `push`.
    fn push_uci(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<Move> {
        self.push(r#move)
    }

    /// Plays the moves of a text such as `1. e4 e5 2. Nf3`: all of them or, if one is bad, none.
    fn push_line(&mut self, text: &str) -> PyResult<()> {
        let mut game = self.game.clone();
        game.replay_text(text).map_err(raise::<IllegalMoveError>)?;
        self.game = game;
        Ok(())
    }

    /// Takes back the last move, and returns it.
    fn pop(&mut self) -> PyResult<Move> {
        let bits =
            self.game.undo().ok_or_else(|| PyIndexError::new_err("no move has been played"))?;
        Ok(self.place().bind(bits))
    }

    /// The last move.
    fn peek(&self) -> PyResult<Move> {
        self.clone().pop()
    }

    /// The legal move that a text names.
    fn parse_move(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Move> {
        Ok(self.place().bind(self.resolve(r#move)?))
    }

    /// Whether a move, or a text, names one legal move here.
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> bool {
        self.resolve(r#move).is_ok_and(|bits| bits != oddboard_game::Move::NULL)
    }

    /// The short text of a legal move, such as `Nf3`.
    fn san(&self, r#move: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.parse_move(r#move)?.san())
    }

    /// The long text of a legal move, such as `g1f3`.
    fn uci(&self, r#move: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.parse_move(r#move)?.uci())
    }

    /// The position as text.
    fn fen(&self) -> String {
        self.game.position().position_text()
    }

    /// Starts again from the position of a text.
    fn set_fen(&mut self, fen: &str) -> PyResult<()> {
        let start = self.variant.start().parse_position(fen).map_err(raise::<PositionError>)?;
        *self = self.restarted(start);
        Ok(())
    }

    /// Starts again from the game's usual start.
    fn reset(&mut self) {
        *self = self.restarted(self.variant.start().clone());
    }

    /// A board with the first position of this one.
    fn root(&self) -> Self {
        self.restarted(self.game.start().clone())
    }

    /// A board that goes its own way from here, with the moves so far unless `stack` is false.
    #[pyo3(signature = (*, stack=true))]
    fn copy(&self, stack: bool) -> Self {
        if stack { self.clone() } else { self.restarted(self.game.position().clone()) }
    }

    /// How the game has ended, by the position or by repetition; `None` while it goes on.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.game.outcome().map(|it| values::outcome(py, self.game.position(), it)).transpose()
    }

    /// The result as PGN has it: `1-0`, `0-1`, `1/2-1/2`, `*`, or `0-0-1` and its like.
    fn result(&self) -> String {
        Record::from_game(&self.game).result().to_owned()
    }

    /// Whether there is an outcome. Moves can be played on past a draw.
    fn is_game_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether a royal piece of the player to move is attacked.
    fn is_check(&self) -> bool {
        self.game.position().shows_check()
    }

    /// Whether the game has ended in mate.
    fn is_checkmate(&self) -> bool {
        self.ends_by(Reason::Checkmate)
    }

    /// Whether the game has ended in stalemate.
    fn is_stalemate(&self) -> bool {
        self.ends_by(Reason::Stalemate)
    }

    /// The piece on the square of this name, if any.
    fn piece_at<'py>(&self, py: Python<'py>, square: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let position = self.game.position();
        let scene = position.scene();
        let unknown = || raise::<Error>(format!("there is no square `{}`", excerpt(square)));
        let figure = &scene.square(square).ok_or_else(unknown)?.figure;
        figure.as_ref().map(|it| values::piece(py, position, it)).transpose()
    }

    /// Every piece, by the name of its square.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<BTreeMap<String, Bound<'py, PyAny>>> {
        let position = self.game.position();
        let mut pieces = BTreeMap::new();
        for square in position.scene().panels.iter().flat_map(|panel| &panel.squares) {
            if let Some(figure) = &square.figure {
                pieces.insert(square.name.clone(), values::piece(py, position, figure)?);
            }
        }
        Ok(pieces)
    }

    /// A 64-bit key of the position, as the rule of repetition sees it.
    fn zobrist_hash(&self) -> u64 {
        self.game.position().key()
    }

    /// Counts the move sequences of exactly `depth` plies.
    fn perft(&self, py: Python<'_>, depth: u32) -> PyResult<u64> {
        if depth > DEEPEST_PERFT {
            return Err(raise::<Error>(format!("perft's depth is at most {DEEPEST_PERFT}")));
        }
        let signal = Signal::default();
        interrupt::run(py, &signal, || count(self.game.position(), depth, &signal))
    }

    /// A picture of the board as SVG, with the last move marked.
    #[pyo3(signature = (orientation=None))]
    fn svg(&self, orientation: Option<Seat>) -> PyResult<String> {
        Ok(oddboard_render::svg(&self.game.scene(), self.viewer(orientation)?))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None)
    }

    fn __str__(&self) -> String {
        oddboard_render::text(&self.game.scene(), &TextStyle::plain()).trim_end().to_owned()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let arguments = (self.name(), self.fen()).into_pyobject(py)?;
        Ok(format!("Board{}", arguments.repr()?))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.variant.choice().id() == other.variant.choice().id() && self.fen() == other.fen()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __getstate__(&self) -> saved::Saved {
        saved::Saved::of(self)
    }

    fn __setstate__(&mut self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        *self = saved::restore(state)?;
        Ok(())
    }

    fn __reduce__<'py>(board: &Bound<'py, Self>) -> Value<'py> {
        let state = board.borrow().__getstate__();
        Ok((board.get_type(), (), state).into_pyobject(board.py())?.into_any())
    }
}

fn count(position: &Position, depth: u32, signal: &Signal) -> u64 {
    if signal.is_stopped() {
        return 0;
    }
    if depth <= UNBROKEN_PERFT {
        return position.perft(depth);
    }
    position.legal_moves().iter().map(|&mv| count(&position.after(mv), depth - 1, signal)).sum()
}
