//! The position, and its moves.

use oddboard_chess::Chess;
use oddboard_cpu::accelerated;
use oddboard_game::{Dice, Duel, Face, Faces, Game, Move, MoveList, Outcome, Player, Threat};

use crate::army::Army;
use crate::roll::{FACES, join, plain, roll};
use crate::survey::survey;

/// A position of Casual Chess, before the roll. It prints as a FEN, and parses from one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casual(pub(crate) Chess);

impl Casual {
    /// The first position.
    pub fn start() -> Self {
        Self(Chess::start())
    }

    #[inline(always)]
    pub(crate) fn army(&self) -> Army {
        Army::of(&self.0, self.0.side())
    }

    /// Appends `plain` once for each of the `faces` that allow it, or bare if there is no roll.
    #[inline(always)]
    pub(crate) fn add_rolled(&self, plain: Move, faces: Faces, moves: &mut MoveList) {
        if self.0.in_check() {
            moves.push(plain);
        } else {
            faces.iter().for_each(|face| moves.push(join(Some(face), plain)));
        }
    }
}

impl From<Chess> for Casual {
    fn from(chess: Chess) -> Self {
        Self(chess)
    }
}

impl Game for Casual {
    #[inline(always)]
    fn turn(&self) -> Player {
        self.0.turn()
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        self.for_each_plain_move(|plain, faces| self.add_rolled(plain, faces, moves));
    }

    fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_plain_move(|_, faces| count += faces.count());
        count
    }

    fn is_legal(&self, mv: Move) -> bool {
        let allowed = |face| self.army().faces_of(&self.0, plain(mv)).has(face);
        self.0.is_legal(plain(mv))
            && match roll(mv) {
                None => self.0.in_check(),
                Some(face) => !self.0.in_check() && face < FACES.len() && allowed(face),
            }
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        self.0.play_unchecked(plain(mv));
    }

    fn after_null(&self) -> Option<Self> {
        self.0.after_null().map(Self)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.0.key()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// Every move of chess has a roll that allows it.
    fn can_win(&self, player: Player) -> bool {
        self.0.can_win(player)
    }

    fn face(&self, mv: Move) -> Option<Face> {
        FACES.get(roll(mv)?).copied()
    }
}

impl Dice for Casual {
    type Duel = Chess;

    #[inline(always)]
    fn duel(&self) -> &Chess {
        &self.0
    }

    #[inline]
    fn for_each_plain_move(&self, mut visit: impl FnMut(Move, Faces)) {
        let mut moves = MoveList::new();
        self.0.add_legal_moves(&mut moves);
        accelerated(
            #[inline(always)]
            || {
                let army = (!self.0.in_check()).then(|| self.army());
                for &plain in &moves {
                    let faces = army.as_ref().map(|army| army.faces_of(&self.0, plain));
                    visit(plain, faces.unwrap_or(Faces::NO_ROLL));
                }
            },
        );
    }

    fn split(&self, mv: Move) -> (Move, Faces) {
        (plain(mv), roll(mv).map_or(Faces::NO_ROLL, Faces::single))
    }

    #[inline(always)]
    fn after_plain(&self, plain: Move) -> Self {
        Self(self.0.after(plain))
    }

    #[inline]
    fn survey(&self, visit: impl FnMut(Threat)) -> [Faces; 2] {
        accelerated(
            #[inline(always)]
            || survey(&self.0, visit),
        )
    }
}
