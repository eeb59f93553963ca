//! The rules of a game while its sections are being read.
//!
//! A section inherits by the key that declares a piece, and not by its letter. So a part in the
//! rules belongs to a *slot*, one for each such key, whether or not a piece fills it yet.

use std::sync::LazyLock;

use oddboard_game::printable;

use super::values::{self, Read};
use crate::betza::Betza;
use crate::board::Region;
use crate::limits::NAME_BYTES;
use crate::named::{KEYED, name_of_key, name_of_ways};
use crate::rules::{Piece, Rules};
use crate::way::{Manner, Origin, Way};

const CUSTOM_SLOTS: usize = 26;

/// The letter of a slot that no piece fills.
const VACANT: char = ' ';

#[derive(Clone)]
pub(super) struct Draft {
    pub rules: Rules,
    pub slots: Vec<Piece>,
    pub double_step: bool,
    /// Pairs of slots, the first of which promotes to the second.
    promoted: Vec<(usize, usize)>,
}

impl Draft {
    pub(crate) fn template() -> Self {
        static SLOTS: LazyLock<Vec<Piece>> = LazyLock::new(|| {
            let keyed = KEYED.iter().map(|&(key, moves)| vacant_slot(key, moves));
            let custom = (1..=CUSTOM_SLOTS).map(|it| vacant_slot(&format!("customPiece{it}"), ""));
            keyed.chain(custom).collect()
        });
        let slots = SLOTS.clone();
        Self { rules: Rules::template(), slots, double_step: true, promoted: Vec::new() }
    }

    /// The slot of a key, in any letter case.
    pub(crate) fn slot_of_key(&self, key: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.key.eq_ignore_ascii_case(key))
    }

    pub(crate) fn slot_of_letter(&self, letter: char) -> Read<usize> {
        let found = self.slots.iter().position(|slot| slot.letter == letter);
        found.ok_or_else(|| format!("no piece has the letter `{}`", letter.to_ascii_lowercase()))
    }

    /// Reads `n`, or `n:NN` where the slot takes moves, or `-` to leave the piece out.
    pub(crate) fn declare_piece(&mut self, slot: usize, text: &str) -> Read<()> {
        if text == "-" {
            self.vacate(slot);
            return Ok(());
        }
        let (letter, moves) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        let letter = values::letter(letter)?;
        let is_custom = slot >= KEYED.len();
        let betza = match moves {
            Some(moves) if is_custom || self.slots[slot].is_king() => Betza::parse(moves)?,
            Some(_) => return Err("only king and customPiece1, 2... take moves".to_owned()),
            None if is_custom => return Err("it needs a letter and moves, as in c:mRcpR".into()),
            None => Betza::parse(KEYED[slot].1)?,
        };
        if let Ok(holder) = self.slot_of_letter(letter) {
            // The piece that had the letter is gone, and pawns no longer promote to it.
            if holder != slot {
                self.vacate(holder);
            }
        }
        let piece = &mut self.slots[slot];
        if betza.captures_en_passant && is_custom {
            piece.captures_en_passant = [true; 2];
        }
        piece.letter = letter;
        piece.betza = betza;
        Ok(())
    }

    fn vacate(&mut self, slot: usize) {
        self.slots[slot].letter = VACANT;
        self.slots[slot].is_promotion_choice = [false; 2];
    }

    /// Gives a part to just the pieces whose letters are listed, and says whether `*` is there.
    pub(crate) fn cast(
        &mut self,
        text: &str,
        part: impl Fn(&mut Piece) -> &mut bool,
    ) -> Read<bool> {
        self.slots.iter_mut().for_each(|slot| *part(slot) = false);
        for letter in values::items(text).flat_map(str::chars).filter(|&letter| letter != '*') {
            let slot = self.slot_of_letter(values::letter(&letter.to_string())?)?;
            *part(&mut self.slots[slot]) = true;
        }
        Ok(text.contains('*'))
    }

    /// [`cast`](Self::cast), where `*` has no meaning.
    pub(crate) fn cast_listed(
        &mut self,
        text: &str,
        part: impl Fn(&mut Piece) -> &mut bool,
    ) -> Read<()> {
        if self.cast(text, part)? {
            Err("list the pieces' letters, not `*`".into())
        } else {
            Ok(())
        }
    }

    /// Reads a list such as `q:1 r:2` into the pieces that it names.
    pub(crate) fn annotate(
        &mut self,
        text: &str,
        set: impl Fn(&mut Piece, &str) -> Read<()>,
    ) -> Read<()> {
        for (letter, value) in values::by_letter(text)? {
            let slot = self.slot_of_letter(letter)?;
            set(&mut self.slots[slot], &value)?;
        }
        Ok(())
    }

    pub(crate) fn name_pieces(&mut self, text: &str) -> Read<()> {
        self.annotate(text, |piece, name| {
            if name.is_empty() || name.len() > NAME_BYTES {
                return Err(format!("a name has 1 to {NAME_BYTES} bytes"));
            }
            piece.name = printable(&name.to_lowercase());
            Ok(())
        })
    }

    /// Reads a list such as `p:g s:g`. `p:-` undoes an inherited pair.
    pub(crate) fn pair_promotions(&mut self, text: &str) -> Read<()> {
        for (letter, promoted) in values::by_letter(text)? {
            let from = self.slot_of_letter(letter)?;
            if self.slots[from].is_king() {
                return Err("the king cannot promote".to_owned());
            }
            self.promoted.retain(|pair| pair.0 != from);
            if promoted != "-" {
                self.promoted.push((from, self.slot_of_letter(values::letter(&promoted)?)?));
            }
        }
        let is_chained = |&(_, to): &(usize, usize)| {
            let piece = &self.slots[to];
            piece.is_king() || self.promoted.iter().any(|pair| pair.0 == to)
        };
        if self.promoted.iter().any(is_chained) {
            return Err("no piece may turn into the king, or into one that promotes again".into());
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, title: &str) -> Read<Rules> {
        for &(from, to) in &self.promoted {
            let letter = self.slots[to].letter;
            self.slots[from].promoted_letter = (letter != VACANT).then_some(letter);
        }
        let mut rules = Rules { title: title.to_owned(), ..self.rules };
        if !self.double_step {
            rules.double_step_region = [Region::NOWHERE; 2];
        }
        for mut piece in self.slots.into_iter().filter(|slot| slot.letter != VACANT) {
            if piece.name.is_empty() {
                piece.name = usual_name(&piece);
            }
            if rules.pieces.iter().any(|other| other.name == piece.name) {
                piece.name = format!("{} {}", piece.name, piece.letter.to_ascii_lowercase());
            }
            add_implied_ways(&mut piece, &rules);
            rules.pieces.push(piece);
        }
        check(&rules)?;
        Ok(rules)
    }
}

fn vacant_slot(key: &str, moves: &str) -> Piece {
    let is = |keys: &[&str]| [keys.contains(&key); 2];
    Piece {
        key: key.to_owned(),
        name: String::new(),
        letter: VACANT,
        betza: Betza::parse(moves).expect("a named piece reads"),
        region: [Region::EVERYWHERE; 2],
        worth: [None; 2],
        promotes_as_pawn: is(&["pawn"]),
        is_promotion_choice: [false; 2],
        promoted_letter: None,
        promotion_limit: None,
        captures_en_passant: is(&["pawn"]),
        resets_clock: is(&["pawn"]),
        castles_as_king: is(&["king"]),
        castles_as_rook: is(&["rook"]),
        is_vital: false,
        takes_flag: [false; 2],
    }
}

fn usual_name(piece: &Piece) -> String {
    if !piece.key.starts_with("customPiece") {
        return name_of_key(&piece.key);
    }
    if piece.promotes_as_pawn.contains(&true) {
        return "pawn".to_owned();
    }
    let lettered = || format!("piece {}", piece.letter.to_ascii_lowercase());
    name_of_ways(piece.ways()).unwrap_or_else(lettered)
}

/// The pawn and the soldier have ways that other settings govern.
fn add_implied_ways(piece: &mut Piece, rules: &Rules) {
    if piece.is_pawn() {
        piece.promotes_as_pawn = [true; 2];
        piece.resets_clock = [true; 2];
        for (length, origin) in [(2, Origin::DoubleStepRegion), (3, Origin::TripleStepRegion)] {
            let manner = Manner::Lame;
            let step = (0, length);
            let way = Way { manner, step, range: 1, origin, moves: true, captures: false };
            piece.betza.ways.push(way);
        }
    } else if piece.key == "soldier" && rules.soldier_promotion_rank > 0 {
        let sideways = piece.betza.ways.iter_mut().filter(|way| way.step.1 == 0);
        sideways.for_each(|way| way.origin = Origin::Advanced);
    }
}

/// Refuses the settings that do not go together.
fn check(rules: &Rules) -> Read<()> {
    let extinction = &rules.goals.extinction;
    let king = rules.pieces.iter().find(|piece| piece.is_king());
    let vital_kinds = rules.pieces.iter().filter(|piece| piece.is_vital).count();
    let has_one_royal_kind = vital_kinds == 1 && extinction.count == 0 && king.is_none();
    let cause = if rules.pieces.is_empty() {
        "it has no pieces: name a parent, as in [mygame:chess], or declare some, as in pawn = p"
    } else if king.is_some_and(|king| king.is_promotion_choice.contains(&true)) {
        "`promotionPieceTypes` has the king: for several kings, declare a commoner"
    } else if king.is_some_and(|king| king.promotes_as_pawn.contains(&true)) {
        "`pawnTypes` has the king, which cannot promote"
    } else if extinction.pseudo_royal && extinction.of_all_pieces {
        "`extinctionPseudoRoyal` needs the letters of `extinctionPieceTypes`, not `*`"
    } else if extinction.duple_check && !(extinction.pseudo_royal && has_one_royal_kind) {
        "`dupleCheck` needs one pseudo-royal kind of piece that counts down to 0, and no king"
    } else {
        return Ok(());
    };
    Err(cause.to_owned())
}
