//! What each first move leads to within one round.
//!
//! This comes before the search and tries every rival's every move, so its findings hold at any
//! depth and however many players there are.

use oddboard_game::{Move, Multi, Player};

use crate::meter::Meter;
use crate::tuning as t;

/// What a move leads to, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Wins,
    Survives,
    /// There was no time to look.
    Unknown,
    /// The others can put the mover out before the mover's next turn.
    Exposed,
    /// The move itself loses, or puts the mover out.
    Loses,
}

pub(super) fn fate<G: Multi>(root: &G, mv: Move, meter: &mut Meter<'_>) -> Fate {
    let me = root.turn();
    let child = root.after(mv);
    let mut tries = t::MULTI_THREAT_TRIES;
    // Without the tries or the time to show that a threat fails, it counts as real.
    let mut may_try = || {
        tries = tries.saturating_sub(1);
        tries > 0 && !meter.read()
    };
    match child.outcome().and_then(|outcome| outcome.winner) {
        Some(winner) if winner == me => Fate::Wins,
        _ if root.is_out(me) => Fate::Survives,
        Some(_) => Fate::Loses,
        None if child.is_out(me) => Fate::Loses,
        None if can_be_put_out(&child, me, root.players(), &mut may_try) => Fate::Exposed,
        None => Fate::Survives,
    }
}

/// A threat fails only if an earlier player is forced to lift it, so the first line tried nearly
/// always decides.
fn can_be_put_out<G: Multi>(
    position: &G,
    me: Player,
    plies: usize,
    may_try: &mut impl FnMut() -> bool,
) -> bool {
    if position.is_out(me) {
        return true;
    }
    if position.turn() == me || position.outcome().is_some() || !position.is_threatened(me) {
        return false;
    }
    if plies == 0 || !may_try() {
        return true;
    }
    let mut moves = position.legal_moves().into_vec();
    let is_fatal = |&mv: &Move| position.gain(mv) > 0 && position.after(mv).is_out(me);
    if position.concerns(me) && moves.iter().any(is_fatal) {
        return true;
    }
    if let Some(quiet) = moves.iter().position(|&mv| position.gain(mv) == 0) {
        moves.swap(0, quiet);
    }
    moves.iter().any(|&mv| can_be_put_out(&position.after(mv), me, plies - 1, may_try))
}
