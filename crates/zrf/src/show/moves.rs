//! Moves as text and as gestures.

use std::collections::HashSet;
use std::fmt::Write;

use oddboard_game::{Game, Gesture, Matcher, Move, Part, Reason};

use crate::Position;
use crate::rules::{Cell, NOWHERE, Piece};
use crate::run::{Leg, MoveDelta};

impl Position {
    fn cell_label(&self, cell: Cell) -> &str {
        self.rules.board.label(cell)
    }

    fn kind_label(&self, kind: u16) -> &str {
        &self.rules.kind(kind).name.label
    }

    /// The kind that the piece of `leg` turns into.
    pub(super) fn promotion(&self, delta: &MoveDelta, leg: &Leg) -> Option<u16> {
        let arrived = delta.leaves(leg.to, self.state.at(leg.to));
        (!arrived.is_none() && arrived.kind != leg.piece.kind).then_some(arrived.kind)
    }

    /// The legs of a move, which is all of its long text unless another move has the same.
    fn legs_text(&self, delta: &MoveDelta) -> String {
        let leg_text = |leg: &Leg| {
            let mut text = match leg.from {
                NOWHERE => {
                    format!("{}@{}", self.kind_label(leg.piece.kind), self.cell_label(leg.to))
                }
                from => format!("{}-{}", self.cell_label(from), self.cell_label(leg.to)),
            };
            if let Some(kind) = self.promotion(delta, leg) {
                let _ = write!(text, "={}", self.kind_label(kind));
            }
            text
        };
        let mut text = delta.legs.first().map_or_else(|| "pass".to_owned(), leg_text);
        append_within_limit(&mut text, delta.legs.iter().skip(1).map(leg_text));
        text
    }

    /// The legs, and then what else the move removes or puts down.
    fn full_text(&self, delta: &MoveDelta) -> String {
        let other_change = |&(cell, piece): &(Cell, Piece)| {
            let before = self.state.at(cell);
            let is_start = delta.legs.iter().any(|leg| leg.from == cell);
            let is_end = delta.legs.iter().any(|leg| leg.to == cell);
            if piece.is_none() {
                (!is_start || is_end).then(|| format!("x{}", self.cell_label(cell)))
            } else {
                let is_new = (piece.owner, piece.kind) != (before.owner, before.kind) && !is_end;
                is_new.then(|| format!("{}@{}", self.kind_label(piece.kind), self.cell_label(cell)))
            }
        };
        let mut text = self.legs_text(delta);
        append_within_limit(&mut text, delta.changes.iter().filter_map(other_change));
        text
    }

    /// The legal moves that end where `delta` does, itself among them.
    pub(super) fn rivals(&self, delta: &MoveDelta) -> Vec<(Move, MoveDelta)> {
        self.moves_to(delta.end()).map(|mv| (mv, self.delta(mv))).collect()
    }

    pub(super) fn long_text(&self, mv: Move) -> String {
        let delta = self.delta(mv);
        let legs = self.legs_text(&delta);
        let mut twins = self.rivals(&delta);
        twins.retain(|(_, other)| self.legs_text(other) == legs);
        if twins.len() <= 1 {
            return legs;
        }
        let full = self.full_text(&delta);
        twins.retain(|(_, other)| self.full_text(other) == full);
        match twins.iter().position(|&(other, _)| other == mv) {
            Some(index) if index > 0 => format!("{full}~{}", index + 1),
            _ => full,
        }
    }

    /// A pawn, and the only kind of a game, go without their letter.
    fn letter(&self, kind: u16) -> String {
        let is_bare = is_pawn(&self.rules.kind(kind).name.written) || self.rules.kinds.len() == 1;
        if is_bare { String::new() } else { self.initial(kind) }
    }

    fn initial(&self, kind: u16) -> String {
        self.rules.kind(kind).letter.to_string()
    }

    /// The first leg as in SAN, and then with its start written out.
    fn short_forms(&self, delta: &MoveDelta) -> Vec<String> {
        let Some(leg) = delta.legs.first() else { return Vec::new() };
        let end = self.cell_label(leg.to);
        let promotion = self.promotion(delta, leg).map(|kind| format!("={}", self.initial(kind)));
        let letter = self.letter(leg.piece.kind);
        let promotion = promotion.unwrap_or_default();
        if leg.from == NOWHERE {
            return vec![format!("{}@{end}{promotion}", self.initial(leg.piece.kind))];
        }
        let start = self.cell_label(leg.from);
        let lands_on_enemy =
            ![leg.piece.owner, Piece::NONE.owner].contains(&self.state.at(leg.to).owner);
        let captures = lands_on_enemy || !delta.taken.is_empty();
        let brief = match (captures, letter.is_empty()) {
            (true, true) => format!("{}x{end}{promotion}", file_of(start)),
            (true, false) => format!("{letter}x{end}{promotion}"),
            (false, _) => format!("{letter}{end}{promotion}"),
        };
        let sign = if captures { 'x' } else { '-' };
        vec![brief, format!("{letter}{start}{sign}{end}{promotion}")]
    }

    pub(super) fn short_text(&self, mv: Move) -> String {
        let delta = self.delta(mv);
        let mut taken = HashSet::new();
        for (_, other) in self.rivals(&delta).iter().filter(|(other, _)| *other != mv) {
            taken.extend(self.short_forms(other));
            taken.insert(self.legs_text(other));
        }
        let free = self.short_forms(&delta).into_iter().find(|form| !taken.contains(form));
        free.unwrap_or_else(|| self.long_text(mv)) + self.check_sign(mv)
    }

    fn check_sign(&self, mv: Move) -> &'static str {
        if !self.rules.has_royals {
            return "";
        }
        let next = self.after(mv);
        match next.in_check() && next.turn() != self.turn() {
            true if next.outcome().is_some_and(|it| it.reason == Reason::Checkmate) => "#",
            true => "+",
            false => "",
        }
    }

    pub(super) fn offer_spellings(&self, mv: Move, matcher: &mut Matcher<'_>) {
        let delta = self.delta(mv);
        let Some(leg) = delta.legs.first() else {
            return matcher.offer(&[Part::must("pass").any_case()]);
        };
        let legs = self.legs_text(&delta);
        matcher.offer(&[Part::must(&legs)]);
        if matcher.typed().strip_prefix(&legs).is_some_and(|rest| rest.starts_with([',', '~'])) {
            let full = self.full_text(&delta);
            matcher.offer(&[Part::must(&full)]);
            if matcher.typed().strip_prefix(&full).is_some_and(|rest| rest.starts_with('~')) {
                matcher.offer(&[Part::must(&self.long_text(mv))]);
            }
        }
        let promotion = self.promotion(&delta, leg);
        let letters = |kind: u16| {
            let kind = self.rules.kind(kind);
            let second = (kind.name_letter != kind.letter).then_some(kind.name_letter);
            [kind.letter].into_iter().chain(second).map(String::from)
        };
        for initial in letters(leg.piece.kind) {
            let name = promotion.map_or("", |kind| self.kind_label(kind));
            self.offer_leg(leg, &initial, Part::may(name).any_case(), matcher);
            for becomes in promotion.into_iter().flat_map(letters) {
                self.offer_leg(leg, &initial, Part::may(&becomes).any_case(), matcher);
            }
        }
        self.offer_castling(&delta, matcher);
    }

    fn offer_leg(&self, leg: &Leg, initial: &str, becomes: Part, matcher: &mut Matcher<'_>) {
        let end = Part::must(self.cell_label(leg.to));
        let name = self.kind_label(leg.piece.kind);
        if leg.from == NOWHERE {
            for piece in [initial, name] {
                matcher.offer(&[Part::may(piece).any_case(), Part::may("@"), end, becomes]);
            }
            return;
        }
        let start = self.cell_label(leg.from);
        let (file, rank) = start.split_at(file_of(start).len());
        // Where there are pawns, a move without a letter is a pawn's.
        let is_lettered = !self.letter(leg.piece.kind).is_empty() && self.kinds().any(is_pawn);
        let letter = if is_lettered { Part::must(initial) } else { Part::may(initial) };
        matcher.offer(&[Part::may(name).any_case(), Part::must(start), end, becomes]);
        matcher.offer(&[letter, Part::may(file), Part::may(rank), end, becomes]);
    }

    /// A king that moves together with a piece of its own side castles.
    fn offer_castling(&self, delta: &MoveDelta, matcher: &mut Matcher<'_>) {
        let [king, rook] = delta.legs[..] else { return };
        let left = |cell| self.rules.board.sites.get(usize::from(cell))?.rectangle.map(|it| it[0]);
        if self.rules.kind(king.piece.kind).letter == 'K' && king.piece.owner == rook.piece.owner {
            matcher.offer_castling(&[], left(rook.from) < left(king.from));
        }
    }

    pub(super) fn gesture_of(&self, mv: Move) -> Gesture {
        let delta = self.delta(mv);
        let Some(leg) = delta.legs.first() else { return Gesture::default() };
        let drawn = |cell: Cell| {
            self.rules.board.site(cell).rectangle.map(|_| self.cell_label(cell).to_owned())
        };
        let mut gesture = Gesture::default();
        gesture.to = drawn(leg.to);
        gesture.from =
            if leg.from == NOWHERE { Some(self.hand_square(leg.piece)) } else { drawn(leg.from) };

        let mut twins = self.rivals(&delta);
        twins.retain(|(other, it)| *other != mv && it.legs[0] == *leg);
        let promotion = self.promotion(&delta, leg);
        let is_alone = twins.iter().all(|(_, it)| self.promotion(it, leg) != promotion);
        let is_hidden = gesture.from.is_none() || gesture.to.is_none();
        let choice = match promotion {
            _ if is_hidden || !is_alone => Some(self.long_text(mv)),
            None if twins.is_empty() => None,
            _ => Some(self.figure_name(promotion.unwrap_or(leg.piece.kind))),
        };
        gesture.with_choice(choice)
    }
}

fn is_pawn(name: &str) -> bool {
    name.eq_ignore_ascii_case("pawn")
}

/// A name without the digits at its end.
pub(super) fn file_of(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Appends parts for as long as the text can still be read back, with room for a number.
fn append_within_limit(text: &mut String, parts: impl Iterator<Item = String>) {
    for part in parts {
        if text.len() + part.len() + 16 > oddboard_game::MAX_MOVE_BYTES {
            return;
        }
        text.push(',');
        text.push_str(&part);
    }
}
