//! A variant's rules as one value, whether a type or a declaration gave them.

use oddboard_pieces::Bits;

use crate::kinds::Kinds;
use crate::shape::Shape;
use crate::{Castling, DeadMaterial, Rules, Tables};

/// Where a [`Position`](crate::Position) finds its rules: in the constants of a [`Rules`], or in
/// the tables of a [`Declared`](crate::Declared) game. No other type can implement it.
pub trait RuleSource: Sized + 'static {
    /// A set of the board's cells.
    type CellSet: Bits;

    /// For a [`Rules`] this is a constant, so all that the generator reads from it folds away.
    #[doc(hidden)]
    fn spec(tables: &Tables<Self::CellSet>) -> &Spec;
}

impl<R: Rules> RuleSource for R {
    type CellSet = R::Bits;

    #[inline(always)]
    fn spec(_: &Tables<R::Bits>) -> &Spec {
        const { &Spec::of::<R>() }
    }
}

/// What [`Rules`] declares. Ranks count from 0, on White's side of the grid.
#[derive(Clone, Copy)]
pub struct Spec {
    pub(crate) title: &'static str,
    pub(crate) credit: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) start: &'static str,
    pub(crate) shape: Shape,
    pub(crate) kinds: Kinds,
    pub(crate) pawn_rank: i32,
    pub(crate) pawn_reach: i32,
    pub(crate) promotion_rank: i32,
    pub(crate) castling: Option<[Castling; 2]>,
    pub(crate) castling_rank: i32,
    pub(crate) dead_material: DeadMaterial,
}

impl Spec {
    pub(crate) const fn of<R: Rules>() -> Self {
        assert!(
            R::GRID.size() <= R::Bits::CAPACITY,
            "the board has more squares than `Bits` has bits"
        );
        let kinds = match Kinds::new(R::OFFICERS, R::PROMOTIONS) {
            Ok(kinds) => kinds,
            Err(fault) => panic!("{}", fault),
        };
        Self {
            title: R::TITLE,
            credit: R::CREDIT,
            summary: R::SUMMARY,
            start: R::START,
            shape: Shape::whole(R::GRID),
            kinds,
            pawn_rank: R::PAWN_RANK,
            pawn_reach: R::PAWN_REACH,
            promotion_rank: R::GRID.ranks() - 1,
            castling: R::CASTLING,
            castling_rank: 0,
            dead_material: R::DEAD_MATERIAL,
        }
    }

    /// The cells of one rank.
    #[inline(always)]
    pub(crate) fn files(&self) -> usize {
        self.shape.grid.files() as usize
    }

    #[inline(always)]
    pub(crate) fn has_corners(&self) -> bool {
        self.shape.grid.margin() > 0
    }
}
