//! Attacks and check.

use oddboard_game::Side;

use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::man::Man;
use crate::paths::Style;

/// Which moves might leave a royal piece attacked. All others are legal as they come.
#[derive(Clone, Copy)]
pub(crate) struct Hazards<const WORDS: usize> {
    /// Moves from these cells: of royal pieces, of pinned ones, and of a hopper's screens.
    pub from: Bits<WORDS>,
    /// Moves to these cells, where a piece would become a hopper's screen.
    pub to: Bits<WORDS>,
    /// The check mask: no move to another cell is legal, unless it is from `free`.
    pub check_mask: Bits<WORDS>,
    pub free: Bits<WORDS>,
}

impl<const WORDS: usize> Position<WORDS> {
    /// The pieces of `side` that attack `cell` on some board, if not on this one.
    #[inline(always)]
    pub(crate) fn suspects(&self, cell: Cell, side: Side) -> Bits<WORDS> {
        let mut suspects = Bits::EMPTY;
        for (sources, pieces) in self.tables.sources(side, cell).iter().zip(&self.kinds) {
            suspects |= *sources & *pieces;
        }
        suspects & self.of(side)
    }

    #[inline(always)]
    pub(crate) fn attacks(&self, man: Man, from: Cell, to: Cell, occupied: Bits<WORDS>) -> bool {
        self.tables.paths.reach(man, from, occupied).attacks.has(to)
    }

    /// Whether any of `suspects` attacks `cell`.
    #[inline(always)]
    fn any_attacks(&self, suspects: Bits<WORDS>, cell: Cell, occupied: Bits<WORDS>) -> bool {
        for from in suspects.cells() {
            if self.attacks(self.man(from), from, cell, occupied) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    pub(crate) fn is_attacked(&self, cell: Cell, by: Side) -> bool {
        self.any_attacks(self.suspects(cell, by), cell, self.occupied())
    }

    pub(crate) fn attackers_of(&self, cell: Cell, by: Side) -> Bits<WORDS> {
        let attacks = |&from: &Cell| self.attacks(self.man(from), from, cell, self.occupied());
        self.suspects(cell, by).cells().filter(attacks).collect()
    }

    /// The pieces that `side` may not leave in check: its king, and its last vital pieces.
    #[inline(always)]
    pub(crate) fn royals(&self, side: Side) -> Bits<WORDS> {
        let mut royals = self.king(side);
        if self.tables.rules.has_pseudo_royals() {
            let extinction = &self.tables.rules.goals.extinction;
            for &kind in &self.tables.vital {
                let pieces = self.pieces(side, kind);
                let are_last = extinction.duple_check || pieces.count() <= extinction.count + 1;
                royals |= pieces & Bits::all_if(are_last);
            }
        }
        royals
    }

    /// Whether `royals` of `side` are in check, if `occupied` is and any piece on `taken` is gone.
    #[inline(always)]
    pub(crate) fn are_checked(
        &self,
        side: Side,
        royals: Bits<WORDS>,
        occupied: Bits<WORDS>,
        taken: Bits<WORDS>,
    ) -> bool {
        // One attacked piece settles the usual check, and one safe piece the duple check.
        let needs_all = self.tables.rules.goals.extinction.duple_check;
        for royal in royals.cells() {
            let suspects = self.suspects(royal, !side) & !taken;
            if self.any_attacks(suspects, royal, occupied) != needs_all {
                return !needs_all;
            }
        }
        needs_all && royals.any()
    }

    #[inline(always)]
    pub(crate) fn is_checked(&self, side: Side) -> bool {
        self.are_checked(side, self.royals(side), self.occupied(), Bits::EMPTY)
    }

    /// Whether the king itself is attacked. Only that is a check to count, or to forbid.
    pub(crate) fn king_is_attacked(&self, side: Side) -> bool {
        self.king(side).first().is_some_and(|king| self.is_attacked(king, !side))
    }

    /// The cells between the kings, if they share a line in a game that forbids them to face.
    pub(crate) fn between_generals(&self) -> Option<Bits<WORDS>> {
        let [white, black] = Side::BOTH.map(|side| self.king(side).first());
        let mut between = None;
        if self.tables.rules.flying_general {
            let general = self.tables.flying_general();
            self.tables.paths.for_each_approach(general, white?, black?, |cells, _| {
                between = Some(cells);
            });
        }
        between
    }

    pub(crate) fn generals_face(&self) -> bool {
        self.between_generals().is_some_and(|between| !between.meets(self.occupied()))
    }

    #[inline(always)]
    pub(crate) fn hazards(&self) -> Hazards<WORDS> {
        let rules = &self.tables.rules;
        let royals = self.royals(self.side);
        let occupied = self.occupied();
        let mut hazards = Hazards {
            from: royals | Bits::all_if(self.checked || !rules.may_check),
            to: Bits::EMPTY,
            check_mask: Bits::ALL,
            free: royals | Bits::all_if(rules.goals.extinction.duple_check),
        };
        for royal in royals.cells() {
            for from in self.suspects(royal, !self.side).cells() {
                self.tables.paths.for_each_approach(
                    self.man(from),
                    from,
                    royal,
                    #[inline(always)]
                    |way, style| hazards.add(from, way, style, (way & occupied).count()),
                );
            }
        }
        if rules.flying_general {
            hazards.from |= self.between_generals().unwrap_or_default();
        }
        hazards
    }
}

impl<const WORDS: usize> Hazards<WORDS> {
    /// Takes note of an enemy on `from` that has `blockers` pieces on its `way` to a royal piece.
    #[inline(always)]
    fn add(&mut self, from: Cell, way: Bits<WORDS>, style: Style, blockers: u32) {
        match (style, blockers) {
            (Style::Slide, 0) => self.check_mask &= way | Bits::single(from),
            (Style::Slide, 1) | (Style::Hop | Style::Grasshop, 2) => self.from |= way,
            (Style::Hop, 1) => {
                self.check_mask &= way | Bits::single(from);
                self.free |= way;
            }
            // A grasshopper's only screen may come to stand where it serves.
            (Style::Grasshop, 1) => self.from |= way,
            (Style::Hop | Style::Grasshop, 0) => self.to |= way,
            _ => {}
        }
    }
}
