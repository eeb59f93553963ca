//! The position as an [`Inspect`], and its [`Setup`].

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use oddboard_game::{Faults, Game, Inspect, Move, Player, PositionError};
use oddboard_geometry::wheel::{MAX_BOARDS, Space};

use crate::moves::ends;
use crate::{Kind, Wheel, position_text};

/// A position that has not been validated yet.
///
/// ```
/// use oddboard_wheel::squares::{C5, H4};
/// use oddboard_wheel::{Inspect, Kind, Player, Setup, Wheel};
///
/// let setup = Setup::empty(2)
///     .with(H4, Player::new(0), Kind::King)
///     .with(C5.on_board(1), Player::new(1), Kind::King);
/// assert_eq!(Wheel::from_setup(&setup)?.to_string(), "KH4/K2C5 1,2");
/// # Ok::<(), oddboard_game::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// How many boards, and so players, there are.
    pub boards: usize,
    /// The pieces.
    pub pieces: Vec<(Space, Player, Kind)>,
    /// The turn list, from the player to move.
    pub turn_list: Vec<Player>,
    /// Whether fewer than two kings have been created, so that nobody can win yet.
    pub open: bool,
}

impl Setup {
    /// This many empty boards, whose players take turns in order.
    pub fn empty(boards: usize) -> Self {
        let turn_list = (0..boards.min(MAX_BOARDS)).map(Player::new).collect();
        Self { boards, pieces: Vec::new(), turn_list, open: false }
    }

    /// The same setup with a piece on `square`, in place of any other.
    #[must_use]
    pub fn with(self, square: Space, owner: Player, kind: Kind) -> Self {
        let mut setup = self.without(square);
        setup.pieces.push((square, owner, kind));
        setup
    }

    /// The same setup with nothing on `square`.
    #[must_use]
    pub fn without(mut self, square: Space) -> Self {
        self.pieces.retain(|&(other, ..)| other != square);
        self
    }
}

impl Wheel {
    /// The position of `setup`, unless it has faults or `errors` holds some already.
    pub(crate) fn validated(
        setup: &Setup,
        mut errors: PositionError,
    ) -> Result<Self, PositionError> {
        let boards = setup.boards;
        if !(1..=MAX_BOARDS).contains(&boards) {
            let message = format!("it has {boards} boards, and a wheel holds at most {MAX_BOARDS}");
            errors.add(Faults::BOARDS, if boards == 0 { "it has no board" } else { &message });
            return Err(errors);
        }
        let mut wheel = Self::bare(boards, setup.open);
        for &(space, owner, kind) in &setup.pieces {
            match wheel.why_not_place(space, owner, kind) {
                Some((fault, cause)) => {
                    errors.add(fault, format!("army {}: {cause}", owner.number()))
                }
                None => wheel.put(owner, kind, space),
            }
        }
        for &player in &setup.turn_list {
            if wheel.join(player).is_err() {
                let cause = if wheel.is_listed(player) { "is on it twice" } else { "has no board" };
                errors
                    .add(Faults::BOARDS, format!("turn list: player {} {cause}", player.number()));
            }
        }
        errors.into_result().map(|()| wheel)
    }

    fn why_not_place(&self, space: Space, owner: Player, kind: Kind) -> Option<(Faults, String)> {
        let boards = self.players();
        if owner.index() >= boards {
            Some((Faults::BOARDS, "its player has no board".to_owned()))
        } else if space.board().is_some_and(|board| board >= boards) {
            Some((Faults::PLACEMENT, format!("{space} is on no board: the last is {boards}")))
        } else if self.man_at(space).is_some() {
            Some((Faults::PLACEMENT, format!("{space} already holds a piece")))
        } else if self.space_of(owner, kind).is_some() {
            let fault = if kind == Kind::King { Faults::KINGS } else { Faults::PLACEMENT };
            Some((fault, format!("a player has at most one {}", kind.name())))
        } else {
            None
        }
    }
}

/// A king may stand attacked, so [`checkers`](Inspect::checkers) forbid no move. Nothing slides, so
/// nothing is pinned.
impl Inspect for Wheel {
    type Square = Space;
    type Owner = Player;
    type Kind = Kind;
    type Setup = Setup;

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        Self::validated(setup, PositionError::default())
    }

    fn to_setup(&self) -> Setup {
        Setup {
            boards: self.players(),
            pieces: self.men().map(|man| (man.space, man.owner, man.kind)).collect(),
            turn_list: self.turn_list().collect(),
            open: self.open,
        }
    }

    fn piece_on(&self, square: Space) -> Option<(Player, Kind)> {
        self.man_at(square).map(|man| (man.owner, man.kind))
    }

    fn occupied_squares(&self) -> Vec<Space> {
        self.men().map(|man| man.space).collect()
    }

    fn attackers(&self, square: Space, owner: Player) -> Vec<Space> {
        let men =
            self.men().filter(|man| man.owner == owner && man.kind.attacks(man.space, square));
        men.map(|man| man.space).collect()
    }

    fn checkers(&self) -> Vec<Space> {
        let Some(king) = self.space_of(self.turn(), Kind::King) else { return Vec::new() };
        let rivals = (0..self.players()).map(Player::new).filter(|&rival| rival != self.turn());
        rivals.flat_map(|rival| self.attackers(king, rival)).collect()
    }

    fn pinned(&self) -> Vec<Space> {
        Vec::new()
    }

    fn move_squares(&self, mv: Move) -> Option<(Space, Space)> {
        ends(mv)
    }

    fn captured_square(&self, mv: Move) -> Option<Space> {
        self.victim(mv).map(|victim| victim.space)
    }

    fn promotion(&self, _: Move) -> Option<Kind> {
        None
    }

    fn is_castling(&self, _: Move) -> bool {
        false
    }
}

impl PartialEq for Wheel {
    fn eq(&self, other: &Self) -> bool {
        self.boards == other.boards
            && self.open == other.open
            && self.men().eq(other.men())
            && self.turn_list().eq(other.turn_list())
    }
}

impl Eq for Wheel {}

impl Hash for Wheel {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Display for Wheel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&position_text::write(self))
    }
}

impl FromStr for Wheel {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        position_text::read(text)
    }
}

#[cfg(feature = "serde")]
oddboard_game::serde_as_text!(Wheel);
