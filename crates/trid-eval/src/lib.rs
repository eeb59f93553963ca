//! A handwritten evaluation for Tri-Dimensional Chess.
//!
//! It weighs material, mobility, the kings' safety, each pawn's quickest way to promote, on foot
//! or on a board, and who holds the attack boards.
//!
//! ```
//! use oddboard_game::{Evaluator, Notation, Side};
//! use oddboard_trid::{RuleSet, TriD};
//! use oddboard_trid_eval::Handwritten;
//!
//! let start = TriD::start(RuleSet::Bartmess);
//! let rook_up = start.parse_position("Kb1W,Rc1W,kb8B QL1w,KL1w,QL6b,KL6b")?;
//! assert!(Handwritten::default().score(&rook_up, Side::White.player()) > 400);
//! # Ok::<(), oddboard_game::PositionError>(())
//! ```

mod king;
mod officers;
mod pawns;
mod weights;

use oddboard_game::{Duel, Evaluator, Player, Side, Tapered};
use oddboard_trid::{Above, Kind, TriD};

/// The handwritten evaluation. It serves both rule sets.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
#[doc(alias = "hce", alias = "handcrafted")]
pub struct Handwritten;

impl Evaluator<TriD> for Handwritten {
    fn score(&mut self, position: &TriD, player: Player) -> i32 {
        let white = oddboard_cpu::accelerated(
            #[inline(always)]
            || for_white(position),
        );
        if Side::of(player) == Side::White { white } else { -white }
    }
}

/// What the terms for one side all need.
struct View<'a> {
    position: &'a TriD,
    above: &'static Above,
    us: Side,
    /// The cells that block.
    occupied: u64,
    /// The cells that the other side's pawns attack.
    pawn_guarded: u64,
}

/// One side's score, and what decides whether it can win with it.
struct Tally {
    score: Tapered,
    /// Its officers, in the units of [`weights::PHASE`].
    force: i32,
    has_pawns: bool,
}

#[inline(always)]
fn for_white(position: &TriD) -> i32 {
    let tallies = [tally(position, Side::White), tally(position, Side::Black)];
    let [white, black] = &tallies;
    let phase = (white.force + black.force).min(weights::FULL_PHASE);
    let score = (white.score - black.score).blend(phase, weights::FULL_PHASE);
    let (leader, trailer) = if score > 0 { (white, black) } else { (black, white) };
    // Without pawns, a lead of one minor piece or less seldom mates.
    let is_drawish = !leader.has_pawns && leader.force - trailer.force <= 1;
    (if is_drawish { score / 8 } else { score }).clamp(-20_000, 20_000)
}

#[inline(always)]
fn tally(position: &TriD, us: Side) -> Tally {
    let view = View {
        position,
        above: Above::tables(),
        us,
        occupied: position.occupied().cells(),
        pawn_guarded: Above::pawn_attacks(!us, position.pieces(!us, Kind::Pawn).cells()),
    };
    let activity = officers::activity(&view);
    let mut score =
        activity.score + pawns::on_foot(&view) + pawns::boards(&view) + king::standing(&view);
    score += king::siege(&view, &activity);
    if position.side() == us {
        score += weights::TEMPO;
    }
    Tally { score, force: activity.force, has_pawns: position.pieces(us, Kind::Pawn).any() }
}
