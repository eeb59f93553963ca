use crate::{
    Game, Guide, Matcher, Move, MoveError, MoveList, Outcome, Player, PositionError, Scene, Side,
};

/// All that people see of a game: its texts and its picture.
///
/// Methods that do not depend on the position still take one, since it carries what was chosen at
/// run time: the rule set, or a loaded rules file.
pub trait Notation: Game {
    /// Reads another position of the same game.
    fn read_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError>;

    /// The same, but a castling right or an en passant square that the pieces rule out is dropped
    /// and not refused. A GUI's editor leaves such things behind.
    fn read_edited_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError> {
        self.read_position(text, dialect)
    }

    /// The position as text.
    fn write_position(&self, dialect: Dialect) -> String;

    /// The fixed, long text of a legal move.
    fn write_move(&self, mv: Move, dialect: Dialect) -> String;

    /// The text of a legal move for people: SAN or its like.
    fn short_move(&self, mv: Move) -> String;

    /// Offers `matcher` every way to write the legal move `mv`, the long and short ones included.
    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>);

    /// The position as a picture, with a king in check marked.
    fn scene(&self) -> Scene;

    /// How a player makes the legal move `mv` on the [`scene`](Self::scene).
    fn gesture(&self, mv: Move) -> Gesture;

    /// The rules, for a newcomer.
    fn guide(&self) -> Guide;

    /// Appends the legal moves that `typed` might name. A game narrows them to read faster, or to
    /// settle what a short form means.
    fn add_candidates(&self, _typed: &str, _dialect: Dialect, moves: &mut MoveList) {
        self.add_legal_moves(moves);
    }

    /// Why `typed`, which names no legal move, cannot be played.
    fn why_illegal(&self, _typed: &str) -> Option<String> {
        None
    }

    /// A sentence on why the legal move `mv` is allowed, where that is not plain.
    fn remark(&self, _mv: Move) -> Option<String> {
        None
    }

    /// The names of the squares whose pieces no friend defends, if the game can tell.
    fn undefended(&self) -> Option<Vec<String>> {
        None
    }

    /// The number of the move about to be played, where the position keeps one.
    fn move_number(&self) -> Option<u32> {
        None
    }

    /// Whether the players are White and Black, rather than numbered.
    fn has_sides(&self) -> bool {
        true
    }

    /// `White`, `Player 3`, or what a rules file calls the player.
    fn player_name(&self, player: Player) -> String {
        if self.has_sides() {
            Side::of(player).name().to_owned()
        } else {
            format!("Player {}", player.number())
        }
    }

    /// The board as one rectangle, for a GUI that does not know the game.
    fn frame(&self) -> Option<Frame> {
        None
    }

    /// Reads another position of the same game, in the standard dialect.
    fn parse_position(&self, text: &str) -> Result<Self, PositionError> {
        self.read_position(text, Dialect::Standard)
    }

    /// The position, in the standard dialect.
    fn position_text(&self) -> String {
        self.write_position(Dialect::Standard)
    }

    /// The long text of a legal move, in the standard dialect.
    fn long_move(&self, mv: Move) -> String {
        self.write_move(mv, Dialect::Standard)
    }

    /// The legal move that `text` names, in long or short form.
    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        crate::read_move(self, text, Dialect::Standard)
    }

    /// Plays the move that `text` names.
    fn play_text(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.parse_move(text)?;
        self.play_unchecked(mv);
        Ok(mv)
    }

    /// An outcome in words, such as `White wins by checkmate`.
    fn outcome_text(&self, outcome: Outcome) -> String {
        match outcome.winner {
            Some(winner) => {
                format!("{} wins {}", self.player_name(winner), outcome.reason.phrase())
            }
            None if outcome.reason == crate::Reason::Time => {
                "Draw: a flag has fallen, but the other side cannot win".to_owned()
            }
            None => format!("Draw {}", outcome.reason.phrase()),
        }
    }
}

/// A way to name squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// The game's own names.
    #[default]
    Standard,
    /// Names on the game's [`Frame`]: from `a1`, or from `a0` if it has exactly ten ranks.
    XBoard,
    /// What other UCI engines read. It is the standard dialect, except in a game whose own texts
    /// are not FEN and `e2e4`.
    Uci,
}

/// A move as a hand makes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Gesture {
    /// The name of the square or panel that is picked up; `None` for a pass.
    pub from: Option<String>,
    /// The name of the square or panel where it is put down; `None` for a pass.
    pub to: Option<String>,
    /// What tells it from other moves with the same ends: `queen` for a promotion, or `invert`.
    pub choice: Option<String>,
}

impl Gesture {
    /// A move between two named squares or panels.
    pub fn new(from: impl Into<String>, to: impl Into<String>) -> Self {
        Self { from: Some(from.into()), to: Some(to.into()), choice: None }
    }

    /// The same gesture with a choice, or without.
    #[must_use]
    pub fn with_choice(self, choice: Option<impl Into<String>>) -> Self {
        Self { choice: choice.map(Into::into), ..self }
    }
}

/// The smallest rectangle around a flat board, and the pieces on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// Its width.
    pub files: usize,
    /// Its height.
    pub ranks: usize,
    /// Every kind of piece.
    pub pieces: Vec<FramePiece>,
}

impl Frame {
    /// A frame of this size.
    pub fn new(files: usize, ranks: usize, pieces: Vec<FramePiece>) -> Self {
        Self { files, ranks, pieces }
    }
}

/// A kind of piece, described for a GUI.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FramePiece {
    /// Its letter, in upper case.
    pub letter: char,
    /// Its name, in lower case.
    pub name: &'static str,
    /// Its moves in Betza notation, as XBoard extends it.
    pub betza: String,
}

impl FramePiece {
    /// A piece with this letter, name and moves.
    pub fn new(letter: char, name: &'static str, betza: String) -> Self {
        Self { letter, name, betza }
    }
}
