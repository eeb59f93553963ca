//! What each key does.

use super::draft::Draft;
use super::ini::Setting;
use super::unsupported;
use super::values::{self, Read, boolean, file, number, rank, region, verdict};
use crate::Error;
use crate::board::Region;
use crate::limits::IDLE_MOVES;
use crate::rules::Piece;

/// Applies a value to the whole game.
type Setter = fn(&mut Draft, &str) -> Read<()>;
/// Applies a value to one side, by its index.
type SidedSetter = fn(&mut Draft, usize, &str) -> Read<()>;

const MOST_PIECES: u32 = 256;

fn set<T>(field: &mut T, value: Read<T>) -> Read<()> {
    *field = value?;
    Ok(())
}

/// The keys are applied in this order, whatever their order in the file.
const KEYS: &[(&str, Setter)] = &[
    ("maxRank", |it, text| set(&mut it.rules.ranks, rank(text).map(|last| last + 1))),
    ("maxFile", |it, text| set(&mut it.rules.files, file(text).map(|last| last + 1))),
    ("startFen", |it, text| set(&mut it.rules.start, Ok(text.to_owned()))),
    ("pieceNames", Draft::name_pieces),
    ("pieceValueMg", |it, text| it.annotate(text, |piece, value| appraise(piece, 0, value))),
    ("pieceValueEg", |it, text| it.annotate(text, |piece, value| appraise(piece, 1, value))),
    ("promotionRank", promotion_rank),
    ("promotionLimit", |it, text| it.annotate(text, limit_promotion)),
    ("promotedPieceType", Draft::pair_promotions),
    ("mandatoryPawnPromotion", |it, text| set(&mut it.rules.promotion.pawns_must, boolean(text))),
    ("mandatoryPiecePromotion", |it, text| set(&mut it.rules.promotion.pieces_must, boolean(text))),
    ("piecePromotionOnCapture", |it, text| {
        set(&mut it.rules.promotion.pieces_only_on_capture, boolean(text))
    }),
    ("doubleStep", |it, text| set(&mut it.double_step, boolean(text))),
    ("soldierPromotionRank", |it, text| set(&mut it.rules.soldier_promotion_rank, rank(text))),
    ("castling", |it, text| set(&mut it.rules.castling.allowed, boolean(text))),
    ("chess960", |it, text| set(&mut it.rules.castling.chess960, boolean(text))),
    ("castlingRank", |it, text| set(&mut it.rules.castling.rank, rank(text))),
    ("castlingKingFile", |it, text| set(&mut it.rules.castling.king_file, file(text))),
    ("castlingKingsideFile", |it, text| set(&mut it.rules.castling.target_files[0], file(text))),
    ("castlingQueensideFile", |it, text| set(&mut it.rules.castling.target_files[1], file(text))),
    ("castlingRookKingsideFile", |it, text| set(&mut it.rules.castling.rook_files[0], file(text))),
    ("castlingRookQueensideFile", |it, text| set(&mut it.rules.castling.rook_files[1], file(text))),
    ("checking", |it, text| set(&mut it.rules.may_check, boolean(text))),
    ("mustCapture", |it, text| set(&mut it.rules.must_capture, boolean(text))),
    ("flyingGeneral", |it, text| set(&mut it.rules.flying_general, boolean(text))),
    ("immobilityIllegal", |it, text| set(&mut it.rules.immobility_illegal, boolean(text))),
    ("checkmateValue", |it, text| set(&mut it.rules.goals.checkmate, verdict(text))),
    ("stalemateValue", |it, text| set(&mut it.rules.goals.stalemate, verdict(text))),
    ("stalematePieceCount", |it, text| {
        set(&mut it.rules.goals.stalemate_counts_pieces, boolean(text))
    }),
    ("nMoveRule", |it, text| set(&mut it.rules.goals.idle_moves, number(text, IDLE_MOVES))),
    ("nFoldRule", |it, text| set(&mut it.rules.goals.repetition_ends, threefold(text))),
    ("nFoldValue", |it, text| set(&mut it.rules.goals.repetition, verdict(text))),
    ("nFoldValueAbsolute", |it, text| {
        set(&mut it.rules.goals.repetition_is_absolute, boolean(text))
    }),
    ("materialCounting", |it, text| set(&mut it.rules.goals.tiebreak, values::tiebreak(text))),
    ("checkCounting", |it, text| set(&mut it.rules.goals.counts_checks, boolean(text))),
    ("extinctionValue", |it, text| {
        set(&mut it.rules.goals.extinction.verdict, values::optional_verdict(text))
    }),
    ("extinctionPieceTypes", |it, text| {
        let of_all_pieces = it.cast(text, |piece| &mut piece.is_vital);
        set(&mut it.rules.goals.extinction.of_all_pieces, of_all_pieces)
    }),
    ("extinctionPieceCount", |it, text| {
        set(&mut it.rules.goals.extinction.count, number(text, MOST_PIECES))
    }),
    ("extinctionOpponentPieceCount", |it, text| {
        set(&mut it.rules.goals.extinction.opponent_count, number(text, MOST_PIECES))
    }),
    ("extinctionPseudoRoyal", |it, text| {
        set(&mut it.rules.goals.extinction.pseudo_royal, boolean(text))
    }),
    ("extinctionClaim", |it, text| set(&mut it.rules.goals.extinction.needs_claim, boolean(text))),
    ("dupleCheck", |it, text| set(&mut it.rules.goals.extinction.duple_check, boolean(text))),
    ("flagPieceCount", |it, text| set(&mut it.rules.goals.flag.count, number(text, MOST_PIECES))),
    ("flagPieceBlockedWin", |it, text| set(&mut it.rules.goals.flag.blocked_wins, boolean(text))),
    ("flagMove", |it, text| set(&mut it.rules.goals.flag.last_move, boolean(text))),
    ("flagPieceSafe", |it, text| set(&mut it.rules.goals.flag.must_be_safe, boolean(text))),
    ("whiteFlag", |it, text| set(&mut it.rules.goals.flag.region[0], region(text))),
    ("blackFlag", |it, text| set(&mut it.rules.goals.flag.region[1], region(text))),
    // These tell XBoard and Fairy-Stockfish how to show and score a game, and change no rule.
    ("pieceToCharTable", |_, _| Ok(())),
    ("variantTemplate", |_, _| Ok(())),
    ("pocketSize", |_, _| Ok(())),
];

/// Each of these keys is for both sides, or for one with `White` or `Black` after it.
const SIDED_KEYS: &[(&str, SidedSetter)] = &[
    ("pawnTypes", |it, side, text| {
        it.cast_listed(text, |piece| &mut piece.promotes_as_pawn[side])?;
        it.cast_listed(text, |piece| &mut piece.captures_en_passant[side])?;
        it.cast_listed(text, |piece| &mut piece.resets_clock[side])
    }),
    ("promotionPawnTypes", |it, side, text| {
        it.cast_listed(text, |piece| &mut piece.promotes_as_pawn[side])
    }),
    ("enPassantTypes", |it, side, text| {
        it.cast_listed(text, |piece| &mut piece.captures_en_passant[side])
    }),
    ("nMoveRuleTypes", |it, side, text| {
        it.cast_listed(text, |piece| &mut piece.resets_clock[side])
    }),
    ("promotionPieceTypes", |it, side, text| {
        it.cast_listed(text, |piece| &mut piece.is_promotion_choice[side])
    }),
    ("promotionRegion", |it, side, text| set(&mut it.rules.promotion.region[side], region(text))),
    ("doubleStepRegion", |it, side, text| {
        set(&mut it.rules.double_step_region[side], region(text))
    }),
    ("tripleStepRegion", |it, side, text| {
        set(&mut it.rules.triple_step_region[side], region(text))
    }),
    ("enPassantRegion", |it, side, text| set(&mut it.rules.en_passant_region[side], region(text))),
    ("castlingKingPiece", |it, side, text| {
        values::letter(text)?;
        it.cast_listed(text, |piece| &mut piece.castles_as_king[side])
    }),
    ("castlingRookPiece", cast_rooks),
    ("castlingRookPieces", cast_rooks),
    ("flagPiece", |it, side, text| {
        let any_piece = it.cast(text, |piece| &mut piece.takes_flag[side]);
        set(&mut it.rules.goals.flag.any_piece[side], any_piece)
    }),
    ("flagRegion", |it, side, text| set(&mut it.rules.goals.flag.region[side], region(text))),
];

fn cast_rooks(draft: &mut Draft, side: usize, text: &str) -> Read<()> {
    draft.cast_listed(text, |piece| &mut piece.castles_as_rook[side])
}

/// The format's values put a rook near 1,300, and ours at 500.
fn appraise(piece: &mut Piece, phase: usize, text: &str) -> Read<()> {
    set(&mut piece.worth[phase], number(text, 10_000).map(|value| Some(value as i32 * 5 / 13)))
}

fn limit_promotion(piece: &mut Piece, text: &str) -> Read<()> {
    let limit = number(text, MOST_PIECES)?;
    piece.promotion_limit = (limit > 0).then_some(limit);
    Ok(())
}

/// The older way to give the promotion regions: that rank and all beyond it.
fn promotion_rank(draft: &mut Draft, text: &str) -> Read<()> {
    let first = rank(text)?;
    let ranks = draft.rules.ranks;
    draft.rules.promotion.region =
        [Region::of(|(_, rank)| rank >= first), Region::of(|(_, rank)| rank < ranks - first)];
    Ok(())
}

fn threefold(text: &str) -> Read<bool> {
    match text {
        "0" => Ok(false),
        "3" => Ok(true),
        _ => Err("only 3, or 0 for no such rule, is supported".to_owned()),
    }
}

/// What a key does. Sorting puts these in the order in which they are applied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Action {
    Declare { slot: usize },
    Set { index: usize },
    SetSides { index: usize, only: Option<usize> },
    Confine { slot: usize, side: usize },
}

const SIDE_WORDS: [&str; 2] = ["white", "black"];

fn action(draft: &Draft, key: &str) -> Option<Action> {
    if let Some(slot) = draft.slot_of_key(key) {
        return Some(Action::Declare { slot });
    }
    if let Some(index) = KEYS.iter().position(|(name, _)| name.eq_ignore_ascii_case(key)) {
        return Some(Action::Set { index });
    }
    let sided = |stem: &str, only| {
        let index = SIDED_KEYS.iter().position(|(name, _)| name.eq_ignore_ascii_case(stem))?;
        Some(Action::SetSides { index, only })
    };
    for (side, word) in SIDE_WORDS.into_iter().enumerate() {
        if let Some(stem) = key.strip_suffix(word) {
            return sided(stem, Some(side));
        }
        if let Some(piece) = key.strip_prefix(&format!("mobilityregion{word}")) {
            return draft.slot_of_key(piece).map(|slot| Action::Confine { slot, side });
        }
    }
    sided(key, None)
}

/// Applies the settings of one section. Of two with the same key, the later holds.
pub(super) fn apply(draft: &mut Draft, settings: &[Setting]) -> Result<(), Error> {
    let mut actions = std::collections::BTreeMap::new();
    for setting in settings {
        let key = setting.key.to_lowercase().replace([' ', '_', '-'], "");
        match action(draft, &key) {
            Some(action) => _ = actions.insert(action, setting),
            None => unsupported::excuse(&key, setting, &known_keys(draft))?,
        }
    }
    for (action, setting) in actions {
        perform(draft, action, &setting.value).map_err(|cause| setting.refuse(cause))?;
    }
    Ok(())
}

fn perform(draft: &mut Draft, action: Action, text: &str) -> Read<()> {
    match action {
        Action::Declare { slot } => draft.declare_piece(slot, text),
        Action::Set { index } => KEYS[index].1(draft, text),
        Action::SetSides { index, only } => {
            let mut sides = (0..2).filter(|&side| only.is_none_or(|only| only == side));
            sides.try_for_each(|side| SIDED_KEYS[index].1(draft, side, text))
        }
        Action::Confine { slot, side } => {
            // The format reads an empty region here as no limit.
            let given = region(text)?;
            draft.slots[slot].region[side] =
                if given == Region::NOWHERE { Region::EVERYWHERE } else { given };
            Ok(())
        }
    }
}

fn known_keys(draft: &Draft) -> impl Fn() -> Vec<String> {
    || {
        let plain = KEYS.iter().map(|&(key, _)| key.to_owned());
        let pieces = draft.slots.iter().map(|slot| slot.key.clone());
        let sided = SIDED_KEYS
            .iter()
            .flat_map(|(key, _)| ["", "White", "Black"].map(|side| format!("{key}{side}")));
        plain.chain(pieces).chain(sided).collect()
    }
}
