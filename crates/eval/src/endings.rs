//! Knowledge that self-play is too rarely shown: how to mate a bare king, and what cannot win.

use std::sync::Arc;

use oddboard_game::{Atlas, AtlasCell, Attacks, Evaluator, Player, Side};

use crate::distance::{centrality, steps, straight_steps};

/// A piece of this worth mates with its king's help.
const HEAVY: i32 = 500;
/// A smaller lead rarely wins without pawns.
const WINNING_LEAD: i32 = 400;
const KNOWN_WIN: i32 = 2_000;
const PER_STEP_FROM_CENTRE: i32 = 24;
const PER_STEP_BETWEEN_KINGS: i32 = 14;
const PER_FLIGHT_SQUARE: i32 = 6;
const PER_STEP_FROM_HAVEN: i32 = 45;

/// An evaluation `E`, corrected where one side has no pawns or a bare king.
///
/// A *haven* is a cell that no rook can attack, as Omega's wizard squares are. With one on the board
/// a lone rook cannot win, and two win only while they keep the king from it.
#[derive(Clone, Debug)]
pub struct Endings<E> {
    inner: E,
    board: Arc<Board>,
}

#[derive(Debug)]
struct Board {
    atlas: Atlas,
    centrality: Vec<i32>,
    /// For each cell, the king's steps to the nearest haven.
    to_haven: Vec<Option<i32>>,
    /// For each cell, those within two steps.
    surroundings: Vec<u128>,
    /// For each cell, those on its rank and its file. An officer that attacks no others is a rook.
    lines: Vec<u128>,
}

#[derive(Default)]
struct Army {
    material: i32,
    heavies: u32,
    rooks: u32,
    officers: u32,
    attacks: u128,
}

impl<E> Endings<E> {
    /// Wraps `inner`, for the game of `position`.
    pub fn new(position: &impl Attacks, inner: E) -> Self {
        let atlas = position.atlas();
        let cells = &atlas.cells;
        let havens: Vec<_> =
            cells.iter().filter(|a| cells.iter().all(|b| straight_steps(a, b) != 1)).collect();
        let to_haven =
            cells.iter().map(|a| havens.iter().map(|haven| steps(a, haven)).min()).collect();
        let sets = |belongs: fn(&AtlasCell, &AtlasCell) -> bool| {
            let set = |a| (0..cells.len()).map(|b| u128::from(belongs(a, &cells[b])) << b).sum();
            cells.iter().map(set).collect()
        };
        let surroundings = sets(|a, b| steps(a, b) <= 2);
        let lines = sets(|a, b| a.file == b.file || a.rank == b.rank);
        Self {
            inner,
            board: Arc::new(Board {
                centrality: centrality(&atlas),
                to_haven,
                surroundings,
                lines,
                atlas,
            }),
        }
    }
}

impl Board {
    fn army(&self, position: &impl Attacks, side: Side) -> Army {
        let mut army = Army::default();
        position.for_each_officer(side, |officer| {
            let kind = self.atlas.kinds[officer.kind];
            army.material += kind.value;
            army.heavies += u32::from(kind.value >= HEAVY);
            army.rooks += u32::from(officer.attacks & !self.lines[officer.cell] == 0);
            army.officers += 1;
            army.attacks |= officer.attacks;
        });
        army
    }

    /// `lead`, which `strong` has by the inner evaluation, as the ending really stands.
    fn judge(&self, position: &impl Attacks, strong: Side, lead: i32) -> i32 {
        let army = self.army(position, strong);
        let pawns = position.pawns(strong).count_ones() as i32;
        let to_haven = self.to_haven[position.king_cell(!strong)];
        let rooks_alone = pawns == 0 && army.rooks == army.officers;
        let haven = if rooks_alone { to_haven } else { None };
        if position.men(!strong).count_ones() > 1 {
            let edge = army.material - self.army(position, !strong).material;
            let needed = if to_haven.is_some() { HEAVY + 1 } else { WINNING_LEAD };
            return if edge >= needed {
                lead
            } else if army.officers <= 1 {
                lead / 16
            } else {
                lead / 3
            };
        }
        match haven {
            Some(distance) if army.rooks < 2 || distance <= 1 => 0,
            _ if army.heavies > 0 => {
                let cut_off = haven.map_or(0, |distance| PER_STEP_FROM_HAVEN * distance.min(4));
                KNOWN_WIN
                    + 2 * (army.material + 100 * pawns)
                    + cut_off
                    + self.net(position, strong, &army)
            }
            _ if army.officers >= 2 => lead.max(0) + self.net(position, strong, &army),
            _ if pawns == 0 => lead / 16,
            _ => lead,
        }
    }

    /// How tightly the bare king is held.
    fn net(&self, position: &impl Attacks, strong: Side, army: &Army) -> i32 {
        let hunter = position.king_cell(strong);
        let prey = position.king_cell(!strong);
        let a = &self.atlas.cells[hunter];
        let b = &self.atlas.cells[prey];
        let flights = (self.surroundings[prey] & !army.attacks).count_ones() as i32;
        500 - PER_STEP_FROM_CENTRE * self.centrality[prey]
            - PER_STEP_BETWEEN_KINGS * (steps(a, b) + straight_steps(a, b)) / 2
            - PER_FLIGHT_SQUARE * flights
    }
}

impl<G: Attacks, E: Evaluator<G>> Evaluator<G> for Endings<E> {
    fn reset(&mut self, root: &G) {
        self.inner.reset(root);
    }

    #[inline]
    fn push(&mut self, parent: &G, child: &G) {
        self.inner.push(parent, child);
    }

    #[inline]
    fn pop(&mut self) {
        self.inner.pop();
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        let lead = self.inner.score(position, Side::White.player());
        let is_bare = |side| position.men(side) & (position.men(side) - 1) == 0;
        let bare = Side::BOTH.into_iter().find(|&side| is_bare(side));
        let strong = bare.map_or(if lead >= 0 { Side::White } else { Side::Black }, |side| !side);
        if bare.is_none() && position.pawns(strong) != 0 {
            return crate::for_player(lead, player);
        }
        let sign = if strong == Side::White { 1 } else { -1 };
        crate::for_player(sign * self.board.judge(position, strong, sign * lead), player)
    }
}
