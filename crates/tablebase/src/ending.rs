//! The men of a table, and its name.

use std::cmp::Reverse;

use oddboard_game::{Side, excerpt};

use crate::Error;
use crate::position::{MOST_MEN, Man, Position};
use crate::rules::Rules;

/// Men in the order of a table's index: pawns, White's king, the other pieces, Black's king. One
/// table serves both colours, so White is the side with more men, or else with the letter that comes first
/// in [`Rules::precedence`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ending(pub [Option<Man>; MOST_MEN]);

/// Which man of a position is which of its [`Ending`].
#[derive(Clone, Copy)]
pub(crate) struct SlotMap {
    pub ending: Ending,
    /// For each man of the ending, its slot in the position.
    slots: [usize; MOST_MEN],
    swaps_colours: bool,
}

impl Rules {
    /// The order of letters in a name: the king, `QRBN`, other pieces by the alphabet, and pawns.
    fn precedence(&self, kind: u8) -> (bool, bool, usize, char) {
        let letter = self.kind(kind).letter;
        let usual = ['Q', 'R', 'B', 'N'].iter().take_while(|&&usual| usual != letter).count();
        (kind != self.king, self.kind(kind).is_pawn, usual, letter)
    }
}

impl SlotMap {
    /// `men` has a king of each side.
    pub(crate) fn new(rules: &Rules, men: [Option<Man>; MOST_MEN]) -> Self {
        let others = |side: Side| {
            men.iter().flatten().filter(move |man| man.side == side && man.kind != rules.king)
        };
        let strength = |side| {
            (
                others(side).count(),
                Reverse(others(side).map(|man| rules.precedence(man.kind)).min()),
            )
        };
        let swaps_colours = strength(Side::Black) > strength(Side::White);
        let recolour =
            |man: Man| Man { side: if swaps_colours { !man.side } else { man.side }, ..man };
        let men = men.map(|man| man.map(recolour));
        let rank = |man: Man| match man.side {
            _ if rules.kind(man.kind).is_pawn => 0,
            Side::White if man.kind == rules.king => 1,
            Side::Black if man.kind == rules.king => 3,
            _ => 2,
        };
        let mut slots = std::array::from_fn(|slot| slot);
        slots.sort_unstable_by_key(|&slot: &usize| (men[slot].map_or(4, rank), men[slot]));
        Self { ending: Ending(slots.map(|slot| men[slot])), slots, swaps_colours }
    }

    /// The position of the ending that `position` amounts to.
    #[inline(always)]
    pub(crate) fn apply(&self, rules: &Rules, position: &Position) -> Position {
        let mut cells = self.slots.map(|slot| position.cells[slot]);
        let mut turn = position.turn;
        if self.swaps_colours {
            cells = cells.map(|cell| rules.flipped[usize::from(cell)]);
            turn = !turn;
        }
        Position { men: self.ending.0, cells, turn }
    }
}

impl Ending {
    /// Reads `KQvKR`, in any case, with or without the `v`.
    pub(crate) fn read(rules: &Rules, text: &str) -> Result<Self, Error> {
        let wrong = |cause: String| Error::Ending { text: excerpt(text), cause };
        let king = rules.kind(rules.king).letter;
        let kind_of = |letter: char| {
            rules.kinds.iter().position(|kind| kind.letter.eq_ignore_ascii_case(&letter))
        };
        let mut men = Vec::new();
        let mut kings = 0;
        for letter in text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-') {
            if letter == 'v' || letter == 'V' && kind_of('V').is_none() {
                continue;
            }
            let Some(kind) = kind_of(letter) else {
                let letters: String = rules.kinds.iter().map(|kind| kind.letter).collect();
                return Err(wrong(format!("the letters of the game's pieces are {letters}")));
            };
            kings += usize::from(kind == usize::from(rules.king));
            let side = if kings <= 1 { Side::White } else { Side::Black };
            men.push(Man { side, kind: kind as u8 });
        }
        if kings != 2 || men[0].kind != rules.king {
            return Err(wrong(format!("each side begins with its king, as in {king}Pv{king}")));
        }
        if men.len() > MOST_MEN {
            return Err(wrong(format!("a table has at most {MOST_MEN} men, kings included")));
        }
        Ok(SlotMap::new(rules, std::array::from_fn(|slot| men.get(slot).copied())).ending)
    }

    /// Such as `KQvKR`.
    pub(crate) fn name(self, rules: &Rules) -> String {
        let letters = |side| {
            let mut kinds: Vec<u8> =
                self.men().filter(|man| man.side == side).map(|man| man.kind).collect();
            kinds.sort_by_key(|&kind| rules.precedence(kind));
            kinds.into_iter().map(|kind| rules.kind(kind).letter).collect::<String>()
        };
        format!("{}v{}", letters(Side::White), letters(Side::Black))
    }

    pub(crate) fn men(self) -> impl Iterator<Item = Man> {
        self.0.into_iter().flatten()
    }

    /// Adds to `order` the endings that this one can turn into, and then itself.
    pub(crate) fn add_with_successors(self, rules: &Rules, order: &mut Vec<Self>) {
        if order.contains(&self) {
            return;
        }
        for (slot, man) in self.men().enumerate().filter(|(_, man)| man.kind != rules.king) {
            let promotions = rules.promotions.iter().filter(|_| rules.kind(man.kind).is_pawn);
            for successor in promotions.map(|&kind| Some(Man { kind, ..man })).chain([None]) {
                let mut men = self.0;
                men[slot] = successor;
                SlotMap::new(rules, men).ending.add_with_successors(rules, order);
            }
        }
        order.push(self);
    }
}
