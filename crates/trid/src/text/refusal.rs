//! Why a typed move cannot be played.
//!
//! The text is matched against moves that break the rules, and the one that comes nearest to being
//! legal gives the reason.

use oddboard_game::{Dialect, Duel, Game, Matcher};
use oddboard_geometry::stack::{Level, Pin, Stack};
use oddboard_pieces::Bits;

use crate::boards::{bit, each_pin};
use crate::castling::Castling;
use crate::moves::{Action, UnpackedMove};
use crate::{Above, Kind, Square, TriD};

/// How near a move came to being legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    OutOfReach,
    NotYours,
    Obstructed,
    Unsafe,
}

type Refusal = (Nearness, String);

impl TriD {
    pub(super) fn refusal(&self, typed: &str) -> Option<String> {
        let fits = |mv: &UnpackedMove| {
            [*mv].into_iter().chain(Kind::PROMOTIONS.map(|kind| mv.promoting(kind))).any(|mv| {
                let mut matcher = Matcher::new(typed, Dialect::Standard);
                self.offer_spellings(mv, &mut matcher);
                matcher.matched()
            })
        };
        let refusals = self.conceivable_moves().filter(fits).map(|mv| self.refuse(mv));
        let nearest = refusals.min_by_key(|&(nearness, _)| std::cmp::Reverse(nearness));
        nearest.map(|(_, reason)| reason).or_else(|| self.missing_square(typed))
    }

    /// Each piece of the side to move to every square, and each board to every pin.
    fn conceivable_moves(&self) -> impl Iterator<Item = UnpackedMove> {
        let everywhere =
            |from| self.floor.into_iter().map(move |to| UnpackedMove::new(Action::Plain, from, to));
        let pieces = self.army(self.side).into_iter().flat_map(everywhere);
        let boards = each_pin(self.boards.standing)
            .flat_map(|from| Pin::all().map(move |to| UnpackedMove::of_board(from, to)));
        Castling::both(self.side).iter().map(Castling::king_move).chain(boards).chain(pieces)
    }

    fn refuse(&self, mv: UnpackedMove) -> Refusal {
        let broken = match mv.pins() {
            Some((from, to)) => self.refuse_board_move(from, to),
            None if mv.action == Action::Castle => {
                self.refuse_castling(Castling::of(self.side, mv)).map(|it| (Nearness::Unsafe, it))
            }
            None => self.refuse_piece_move(mv),
        };
        broken.unwrap_or_else(|| {
            let reason = if self.is_legal(mv.pack()) {
                "no pawn promotes by it"
            } else if self.in_check() {
                "the king would still be in check"
            } else {
                "it would put the king in check"
            };
            (Nearness::Unsafe, reason.to_owned())
        })
    }

    fn refuse_castling(&self, castling: &Castling) -> Option<String> {
        if self.castling & castling.right == 0 {
            Some("the right to castle on that side is gone".to_owned())
        } else if self.move_number == 1 {
            Some("nobody may castle on move 1".to_owned())
        } else if castling.long && self.occupied().has(castling.king_to) {
            Some(format!("{} has to be empty", castling.king_to))
        } else {
            self.in_check().then(|| "a king in check may not castle".to_owned())
        }
    }

    fn refuse_board_move(&self, from: Pin, to: Pin) -> Option<Refusal> {
        let here = from.name();
        let there = to.name();
        let holder = self.holder(from);
        let (nearness, reason) = if from == to && !self.rules.facts().boards_invert {
            (Nearness::Obstructed, "boards do not invert under Meder's rules".to_owned())
        } else if from != to && !from.is_adjacent(to) {
            (Nearness::OutOfReach, format!("{there} is not adjacent to the board on {here}"))
        } else if from != to && self.boards.has(to) {
            (Nearness::Obstructed, format!("a board already stands on {there}"))
        } else if holder != self.side {
            (Nearness::NotYours, format!("{} holds the board on {here}", holder.name()))
        } else if self.board_targets(from) & bit(to) != 0 {
            return None;
        } else if self.rules.facts().carries_only_pawns {
            let load = "only when empty, or with just one pawn of its holder's";
            (Nearness::Obstructed, format!("the board on {here} moves {load}"))
        } else if self.riders(from).count() > 1 {
            (Nearness::Obstructed, format!("the board on {here} carries more than one piece"))
        } else {
            (Nearness::Obstructed, "a board with a rider may not go backwards".to_owned())
        };
        Some((nearness, reason))
    }

    fn refuse_piece_move(&self, mv: UnpackedMove) -> Option<Refusal> {
        let UnpackedMove { from, to, .. } = mv;
        let above = Above::tables();
        let us = self.side;
        let kind = self.kind_at(from);
        let mut reach = above.attacks(us, kind, from.cell(), 0);
        if kind == Kind::Pawn {
            let step = Above::forward(us, u64::single(from.cell()));
            reach |= step | if self.unmoved().has(from) { Above::forward(us, step) } else { 0 };
        }
        let way = self.occupied().within(above.between(from.cell(), to.cell()));
        let (nearness, reason) = if from.cell() == to.cell() && from != to {
            (Nearness::NotYours, "no piece moves straight up or down".to_owned())
        } else if !reach.has(to.cell()) {
            let name = kind.piece().name;
            (Nearness::OutOfReach, format!("the {name} on {from} does not move that way"))
        } else if let Some(blocker) =
            way.into_iter().min_by_key(|it| it.cell().abs_diff(from.cell()))
        {
            let name = self.kind_at(blocker).piece().name;
            (
                Nearness::Obstructed,
                format!("seen from above, the {name} on {blocker} is in the way"),
            )
        } else {
            (Nearness::Obstructed, self.refuse_landing(kind, from, to)?)
        };
        Some((nearness, reason))
    }

    fn refuse_landing(&self, kind: Kind, from: Square, to: Square) -> Option<String> {
        let is_step = from.file() == to.file();
        let is_passed = self.en_passant.is_some_and(|it| self.passed_cell(it).has(to.cell()));
        match self.piece_at(to) {
            Some((side, own)) if side == self.side => {
                Some(format!("{}'s own {} stands on {to}", side.name(), own.piece().name))
            }
            Some(_) if kind == Kind::Pawn && is_step => {
                Some("a pawn does not capture straight ahead".to_owned())
            }
            None if kind == Kind::Pawn && !is_step && !is_passed => {
                Some(format!("there is nothing to capture on {to}"))
            }
            _ => None,
        }
    }

    /// Says so, if `typed` ends in a square or a cell that is not there.
    fn missing_square(&self, typed: &str) -> Option<String> {
        let (file, rank, rest) = (0..typed.len()).rev().find_map(|at| {
            let find =
                |names: &[&str], at| names.iter().position(|&it| typed.get(at..=at) == Some(it));
            Some((find(&Stack::FILES, at)?, find(&Stack::RANKS, at + 1)?, &typed[at + 2..]))
        })?;
        let cell = [Stack::FILES[file], Stack::RANKS[rank]].concat();
        let squares = self.floor.within(Above::file(file) & Above::rank(rank));
        let names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
        if names.is_empty() {
            return Some(format!("no board covers {cell}"));
        }
        let level = Level::all().find(|level| rest.eq_ignore_ascii_case(level.name()))?;
        let wanted = cell + level.name();
        (!names.contains(&wanted))
            .then(|| format!("there is no square {wanted}, only {}", names.join(" and ")))
    }
}
