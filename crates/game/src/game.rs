use crate::{Move, MoveList, Outcome, Player, Reason};

/// A position of some game, with that game's rules.
///
/// There is no unmake: clone the position and play on the clone.
pub trait Game: Clone + Send + Sync + 'static {
    /// How many players take turns.
    fn players(&self) -> usize {
        2
    }

    /// How many of the [`players`](Self::players) somebody can sit for. They come first. A turn of
    /// any later one is chance: the referee picks among its legal moves, each as likely as another.
    fn seats(&self) -> usize {
        self.players()
    }

    /// Who moves next.
    fn turn(&self) -> Player;

    /// Appends every legal move. A draw that has to be claimed does not stop them.
    fn add_legal_moves(&self, moves: &mut MoveList);

    /// Plays a legal move. Any other leaves a senseless position, or panics.
    fn play_unchecked(&mut self, mv: Move);

    /// A hash of all that makes two positions the same for repetition.
    #[doc(alias = "zobrist")]
    fn key(&self) -> u64;

    /// How the game stands by this position alone. Repetition needs a history, so it is left out.
    fn outcome(&self) -> Option<Outcome>;

    /// Every legal move.
    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.add_legal_moves(&mut moves);
        moves
    }

    /// The number of legal moves.
    fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }

    /// The number of ways to play two plies. A game overrides it to spare perft the positions between.
    #[doc(hidden)]
    fn count_moves_and_replies(&self) -> u64 {
        crate::perft::sum_over_children(self, |child| child.count_moves() as u64)
    }

    /// Whether `mv`, which may be any bit pattern, is legal here.
    fn is_legal(&self, mv: Move) -> bool {
        self.legal_moves().contains(&mv)
    }

    /// Plays `mv` if it is legal.
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.is_legal(mv) {
            return Err(IllegalMove);
        }
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after the legal move `mv`.
    #[inline(always)]
    #[must_use]
    fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play_unchecked(mv);
        next
    }

    /// The position with the turn handed over and no move made, as searches and annotators do.
    /// `None` in check, and in games without such a thing.
    fn after_null(&self) -> Option<Self> {
        None
    }

    /// The outcome if this position stands for the third time.
    fn repetition_outcome(&self) -> Option<Outcome> {
        Some(Outcome::draw(Reason::Repetition))
    }

    /// Whether some series of legal moves could still make `player` the winner. If not, the
    /// opponent's fallen flag is a draw, as in FIDE's law 6.9. In doubt the answer is yes.
    fn can_win(&self, _player: Player) -> bool {
        true
    }

    /// The roll that `mv` is played on, in a game with a die.
    ///
    /// The roll is uniform over the faces that the legal moves have.
    fn face(&self, _mv: Move) -> Option<Face> {
        None
    }
}

/// One face of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Face {
    /// As written in moves, such as `R`.
    pub letter: char,
    /// In lower case, such as `rook`.
    pub name: &'static str,
}

impl Face {
    /// A face with this letter and name.
    pub const fn new(letter: char, name: &'static str) -> Self {
        Self { letter, name }
    }
}

/// The error of [`Game::play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is not legal in this position")]
pub struct IllegalMove;
