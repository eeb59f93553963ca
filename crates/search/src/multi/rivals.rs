//! Which rivals get to choose their moves, and what the others play.

use oddboard_game::{Move, Multi, Player};

/// What a search assumes of the other players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rivals {
    /// Every one of them plays the move that is worst for the searching player.
    Paranoid,
    /// In each round only one of them does, whichever can do most harm. The rest look after themselves.
    BestReply,
}

/// The rivals of one search, along its current line.
#[derive(Clone, Copy)]
pub(super) struct Opposition {
    me: Player,
    replies_once: bool,
    /// Some rival has chosen a move since the searching player's last.
    has_replied: bool,
    /// How many have passed up the choice since then.
    deferrals: usize,
}

impl Opposition {
    pub(super) fn new(root: &impl Multi, rivals: Rivals) -> Self {
        let replies_once = rivals == Rivals::BestReply && root.players() > 2;
        Self { me: root.turn(), replies_once, has_replied: false, deferrals: 0 }
    }

    /// How things stand once `mover` has chosen a move, or has deferred.
    pub(super) fn after(self, mover: Player, defers: bool) -> Self {
        let deferrals = if defers { self.deferrals + 1 } else { 0 };
        Self { has_replied: mover != self.me && !defers, deferrals, ..self }
    }

    /// Whether the player to move is a rival who gets no choice.
    pub(super) fn is_bystander(&self, position: &impl Multi) -> bool {
        let is_too_late = self.replies_once && self.has_replied;
        position.turn() != self.me && (is_too_late || !position.concerns(self.me))
    }

    /// The move by which a rival may leave the round's reply to a later one.
    pub(super) fn deferring_move(&self, position: &impl Multi) -> Option<Move> {
        let may_defer =
            self.replies_once && position.turn() != self.me && self.deferrals < position.players();
        may_defer.then(|| self.idle_move(position)).flatten()
    }

    /// A move that changes as little as can be. That of a rival who is near does not throw the game away.
    pub(super) fn idle_move(&self, position: &impl Multi) -> Option<Move> {
        let moves = position.legal_moves();
        let is_near = self.replies_once && position.concerns(self.me);
        let is_safe = |mv| !is_near || !position.after(mv).is_threatened(position.turn());
        let quiet = moves.iter().find(|&&mv| position.gain(mv) == 0 && is_safe(mv));
        quiet.or_else(|| moves.iter().max_by_key(|&&mv| position.gain(mv))).copied()
    }
}
