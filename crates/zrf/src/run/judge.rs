//! Testing the goals.

use oddboard_game::{MoveList, Outcome, Player, Reason};

use super::{Budget, State, View};
use crate::rules::{Cell, Condition, Ending, Goal, Occupant, Piece, Rules, Trigger};

impl Condition {
    fn binds(&self, seat: u8) -> bool {
        self.players >> seat & 1 != 0
    }
}

impl State {
    /// Tests the goals after a move that captured `taken`: in the file's order, the mover first.
    pub(crate) fn judge(&mut self, rules: &Rules, taken: &[Piece]) {
        for condition in &rules.conditions {
            for seat in self.players(rules) {
                let is_met = condition.binds(seat)
                    && !self.is_out(seat)
                    && self.is_met(rules, condition, seat, taken);
                if is_met && self.end(rules, seat, condition.ending, Reason::Goal) {
                    return;
                }
            }
            if self.is_met_by_common_pieces(rules, condition, taken)
                && self.end(rules, self.mover, condition.ending, Reason::Goal)
            {
                return;
            }
        }
        if rules.order.contestants > 2 {
            self.drop_losers(rules);
        }
    }

    fn is_met(&self, rules: &Rules, condition: &Condition, owner: u8, taken: &[Piece]) -> bool {
        let lost = |kinds: &[u16]| {
            taken.iter().any(|piece| piece.owner == owner && kinds.contains(&piece.kind))
        };
        match &condition.trigger {
            Trigger::Captured(kinds) => lost(kinds),
            Trigger::Checkmated(kinds) => owner != self.mover && lost(kinds),
            Trigger::Reached(goal) => self.partial.is_none() && self.meets(rules, goal, owner),
            Trigger::Stalemated | Trigger::Repetition => false,
        }
    }

    /// The goal of an owner whose pieces others move counts for whoever made the move.
    fn is_met_by_common_pieces(
        &self,
        rules: &Rules,
        condition: &Condition,
        taken: &[Piece],
    ) -> bool {
        // A condition without a list of players is for those who have turns.
        condition.players != u32::MAX
            && usize::from(self.mover) < rules.order.contestants
            && !self.is_out(self.mover)
            && (rules.order.common_owners())
                .any(|owner| condition.binds(owner) && self.is_met(rules, condition, owner, taken))
    }

    /// The seats, from the last mover on.
    fn players(&self, rules: &Rules) -> impl Iterator<Item = u8> + use<> {
        let mover = self.mover;
        let contestants = rules.order.contestants as u8;
        (mover..contestants).chain(0..mover.min(contestants))
    }

    /// Ends the game, or only that of `seat`. Tells whether it is over for all.
    fn end(&mut self, rules: &Rules, seat: u8, ending: Ending, reason: Reason) -> bool {
        if ending == Ending::Loss && self.others(rules, seat).nth(1).is_some() {
            self.out |= 1 << seat;
            return false;
        }
        self.verdict = Some(self.outcome_for(rules, seat, ending, reason));
        true
    }

    /// With three players or more, one who is mated leaves the game and the rest play on.
    fn drop_losers(&mut self, rules: &Rules) {
        for _ in 0..=rules.order.contestants {
            if self.is_out(self.acting(rules).seat) {
                self.partial = None;
                self.turn = self.turn_after(rules, self.turn);
            }
            let budget = Budget::default();
            let mut moves = MoveList::new();
            let view = View::new(rules, self, &budget);
            view.legal_moves(&mut moves);
            if !moves.is_empty() || budget.has_failed() {
                return;
            }
            let seat = self.acting(rules).seat;
            let ending = view.stuck_ending().0;
            if ending != Ending::Loss || self.others(rules, seat).nth(1).is_none() {
                return;
            }
            self.out |= 1 << seat;
        }
    }

    fn others(&self, rules: &Rules, seat: u8) -> impl Iterator<Item = u8> {
        self.players(rules).filter(move |&other| other != seat && !self.is_out(other))
    }

    pub(crate) fn outcome_for(
        &self,
        rules: &Rules,
        seat: u8,
        ending: Ending,
        reason: Reason,
    ) -> Outcome {
        let sole = |seats: Vec<u8>| seats.first().copied().filter(|_| seats.len() == 1);
        let winner = match ending {
            Ending::Win => Some(seat),
            Ending::Draw => None,
            Ending::Loss => sole(self.others(rules, seat).collect()),
            Ending::Count => {
                let count = |seat: u8| self.count(rules, seat, None);
                let playing = || self.players(rules).filter(|&seat| !self.is_out(seat));
                let most = playing().map(count).max();
                sole(playing().filter(|&seat| Some(count(seat)) == most).collect())
            }
        };
        winner.map_or(Outcome::draw(reason), |seat| Outcome::win(Player::new(seat.into()), reason))
    }

    /// The result of a third occurrence, which the last mover brought about.
    pub(crate) fn repetition_outcome(&self, rules: &Rules) -> Outcome {
        let found = self.players(rules).find_map(|seat| {
            let applies =
                |it: &&Condition| matches!(it.trigger, Trigger::Repetition) && it.binds(seat);
            Some((seat, rules.conditions.iter().find(applies)?.ending))
        });
        let (seat, ending) = found.unwrap_or((self.mover, Ending::Draw));
        self.outcome_for(rules, seat, ending, Reason::Repetition)
    }

    fn count(&self, rules: &Rules, owner: u8, kind: Option<u16>) -> u64 {
        let kinds = kind.map_or(0..rules.kinds.len() as u16, |kind| kind..kind + 1);
        let with_store = u64::from(rules.options.include_off_pieces);
        let stocks = kinds.map(|kind| self.stock(owner, kind));
        stocks.map(|stock| u64::from(stock.placed) + with_store * u64::from(stock.stored)).sum()
    }

    fn meets(&self, rules: &Rules, goal: &Goal, seat: u8) -> bool {
        match goal {
            Goal::All(goals) => goals.iter().all(|goal| self.meets(rules, goal, seat)),
            Goal::Any(goals) => goals.iter().any(|goal| self.meets(rules, goal, seat)),
            Goal::Not(goal) => !self.meets(rules, goal, seat),
            &Goal::Count { count, kind, everyone } => {
                let owners =
                    if everyone { 0..rules.order.owners.len() as u8 } else { seat..seat + 1 };
                owners.map(|owner| self.count(rules, owner, kind)).sum::<u64>() == u64::from(count)
            }
            Goal::Absolute { occupants, areas } => areas.iter().all(|area| {
                area.iter().any(|&(cell, players)| {
                    players >> seat & 1 != 0
                        && occupants.iter().any(|it| it.fits(self.at(cell), seat))
                })
            }),
            Goal::Relative(chain) => rules
                .board
                .cells()
                .any(|cell| self.chain_length(rules, chain, seat, cell) == chain.len()),
        }
    }

    /// How many occupants of `chain` are in place from `cell` on, up to the first that is not.
    fn chain_length(
        &self,
        rules: &Rules,
        chain: &[(Vec<u16>, Occupant)],
        seat: u8,
        cell: Cell,
    ) -> usize {
        let cells = rules.board.walk(chain.iter().map(|link| &link.0[..]), seat, cell);
        cells.zip(chain).take_while(|&(cell, link)| link.1.fits(self.at(cell), seat)).count()
    }
}

impl View<'_> {
    /// What having no legal move means for the player to move.
    pub(crate) fn stuck_ending(&self) -> (Ending, Reason) {
        let rules = self.rules;
        let state = self.state;
        let turn = state.acting(rules);
        let is_common = usize::from(turn.owner) >= rules.order.players;
        let binds = |it: &&Condition| it.binds(turn.seat) || is_common && it.binds(turn.owner);
        let own = || rules.conditions.iter().filter(binds);
        let mut checked =
            state.royals().iter().filter(|&&cell| self.is_checked_on(state.turn, cell));
        let mate = checked.next().and_then(|&cell| {
            let kind = state.at(cell).kind;
            own().find(
                |it| matches!(&it.trigger, Trigger::Checkmated(kinds) if kinds.contains(&kind)),
            )
        });
        if let Some(mate) = mate {
            return (mate.ending, Reason::Checkmate);
        }
        let unwritten = if rules.order.contestants == 1 { Ending::Loss } else { Ending::Draw };
        let written = own().find(|it| matches!(it.trigger, Trigger::Stalemated));
        (written.map_or(unwritten, |it| it.ending), Reason::Stalemate)
    }
}
