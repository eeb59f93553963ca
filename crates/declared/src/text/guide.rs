//! The rules in words and diagrams, written from the declaration.

use oddboard_game::{Game, Guide, Notation, Side};

use super::lessons::{self, for_each_side};
use super::words::{list, region};
use crate::Position;
use crate::bits::Bits;
use crate::board::file_letter;
use crate::man::Man;
use crate::rules::{Kind, Tiebreak, Verdict};
use crate::tables::Tables;

pub(super) fn guide<const WORDS: usize>(tables: &'static Tables<WORDS>) -> Guide {
    let start = Position::first(tables).expect("the first position has been read before");
    let kinds = start.kinds_in_play();
    let plural = if kinds.len() == 1 { "" } else { "s" };
    let summary =
        format!("{} kind{plural} of piece on {} squares.", kinds.len(), tables.board.size());
    let mut guide = Guide::new(&tables.rules.title, "", summary);
    guide.add("The board", start.board_lesson(), Some(start.scene()));
    for kind in kinds {
        lessons::add(&mut guide, tables, kind);
    }
    guide.add("Castling", start.castling_lesson(), None);
    let ending = [start.goals(), start.endings_without_goal()].concat();
    guide.add("The end", ending.join(" "), None);
    guide.add("Writing moves", start.writing_lesson(), None);
    guide
}

fn befalls(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "wins",
        Verdict::Draw => "draws",
        Verdict::Loss => "loses",
    }
}

impl<const WORDS: usize> Position<WORDS> {
    /// The kinds on the board and those that they can become, the most valuable first.
    fn kinds_in_play(&self) -> Vec<Kind> {
        let tables = self.tables;
        let mut kinds = Vec::new();
        let mut open: Vec<Man> = self.occupied().cells().map(|cell| self.man(cell)).collect();
        let mut seen = Vec::new();
        while let Some(man) = open.pop() {
            if !seen.contains(&man) {
                seen.push(man);
                kinds.push(man.kind());
                open.extend(tables.promotions_of(man).map(|kind| Man::new(man.side(), kind)));
            }
        }
        kinds.sort_by_key(|&kind| (-tables.appraisal.value(kind), kind));
        kinds.dedup();
        kinds
    }

    fn board_lesson(&self) -> String {
        let board = &self.tables.board;
        let rules = &self.tables.rules;
        let last_file = file_letter(board.files - 1);
        let mut text = format!(
            "The files are a to {last_file}, and the ranks 1 to {}. {} moves first. A piece captures \
             by moving onto an enemy. The diagrams show White's pieces; Black's are turned half round.",
            board.ranks,
            self.side.name()
        );
        let extras = [
            (board.has_holes(), "A missing square blocks as a piece does, and can be jumped."),
            (rules.must_capture, "Whoever can capture must do so."),
            (!rules.may_check, "No move may give check."),
            (rules.flying_general, "The kings may not face each other on an open rank or file."),
            (rules.immobility_illegal, "No piece may stay where it could never move again."),
        ];
        for (_, sentence) in extras.into_iter().filter(|&(holds, _)| holds) {
            text = format!("{text} {sentence}");
        }
        text
    }

    fn castling_lesson(&self) -> String {
        let mut text = for_each_side(|side| {
            let Some(king) = self.castling_king(side) else { return Vec::new() };
            let rooks = (self.castlers & self.of(side)) ^ Bits::single(king);
            let castle = |rook| {
                let [king_to, rook_to] = self.castling_targets(king, rook)?;
                let [a, b, c, d] = [king, king_to, rook, rook_to].map(|cell| self.name(cell));
                let sign = if rook < king { "O-O-O" } else { "O-O" };
                Some(format!("Castling {sign} moves from {a} to {b} and from {c} to {d}."))
            };
            rooks.cells().filter_map(castle).collect()
        });
        text.push(match text.is_empty() {
            true => "There is no castling.".to_owned(),
            false => {
                "Neither piece may have moved, the squares on their ways must be empty, and a \
                      king may not castle out of, through or into check."
                    .to_owned()
            }
        });
        text.join(" ")
    }

    /// The sentences on extinction, the flag and counted checks.
    fn goals(&self) -> Vec<String> {
        let tables = self.tables;
        let goals = &tables.rules.goals;
        let rule = &goals.extinction;
        let mut names: Vec<_> =
            tables.vital.iter().map(|&kind| tables.piece(kind).name.as_str()).collect();
        names.extend(rule.of_all_pieces.then_some("piece at all"));
        let vital = list(names, "or");
        let mut text = Vec::new();
        if rule.duple_check {
            text.push(format!("A side is in check when every {vital} that it has is attacked."));
        } else if rule.pseudo_royal && !vital.is_empty() {
            let last = rule.count + 1;
            text.push(format!(
                "A {vital} is royal while its side has no more than {last} of the kind."
            ));
        } else if let Some(verdict) = rule.verdict.filter(|_| !vital.is_empty()) {
            let left = match rule.count {
                0 => "no".to_owned(),
                count => format!("no more than {count}"),
            };
            let condition = match rule.opponent_count {
                0 => String::new(),
                count => format!(", if the other side has at least {count}"),
            };
            text.push(format!(
                "A side that has {left} {vital} left {}{condition}.",
                befalls(verdict)
            ));
            text.extend(rule.needs_claim.then(|| "It first gets a move to draw level.".to_owned()));
        }
        text.extend(for_each_side(|side| self.flag_sentence(side).into_iter().collect()));
        if goals.flag.last_move {
            text.push(
                "The other side then gets one more move, with which Black may draw level.".into(),
            );
        }
        if goals.counts_checks {
            let [white, black] = self.checks_left;
            text.push(format!("White wins by giving {white} checks, and Black by giving {black}."));
        }
        text
    }

    fn flag_sentence(&self, side: Side) -> Option<String> {
        let tables = self.tables;
        let rule = &tables.rules.goals.flag;
        let zone = Some(tables.flag_zone[side.index()]).filter(|zone| zone.any())?;
        let bearers = tables.rules.pieces.iter().filter(|piece| piece.takes_flag[side.index()]);
        let piece = match rule.any_piece[side.index()] {
            true => "piece".to_owned(),
            false => list(bearers.map(|piece| &piece.name), "or"),
        };
        let pieces =
            if rule.count > 1 { format!("{} {piece}s", rule.count) } else { format!("a {piece}") };
        let safely = if rule.must_be_safe { ", unattacked or with one to spare," } else { "" };
        let blocked =
            if rule.blocked_wins { ", as does one when they are all occupied" } else { "" };
        Some(format!("Having {pieces}{safely} on {} wins{blocked}.", region(&tables.board, zone)))
    }

    /// The sentences on mate, stalemate, repetition and the move clock.
    fn endings_without_goal(&self) -> Vec<String> {
        let rules = &self.tables.rules;
        let goals = &rules.goals;
        let mut text = Vec::new();
        if self.tables.king.is_some() || rules.has_pseudo_royals() {
            text.push(format!("A side that is checkmated {}.", befalls(goals.checkmate)));
        }
        let stalemated = match goals.stalemate_counts_pieces {
            true => "In stalemate, the side with fewer pieces",
            false => "A side that has no move, and is not in check,",
        };
        text.push(format!("{stalemated} {}.", befalls(goals.stalemate)));
        if goals.repetition_ends {
            let side = if goals.repetition_is_absolute { "White" } else { "the side to move" };
            let result = match goals.repetition {
                Verdict::Draw => "it is a draw".to_owned(),
                verdict => format!("{side} {}", befalls(verdict)),
            };
            text.push(format!("When a position stands for the third time, {result}."));
        }
        if goals.idle_moves > 0 {
            text.push(format!(
                "It is a draw after {} moves each without a capture, a promotion or a pawn's advance.",
                goals.idle_moves
            ));
        }
        text.extend(rules.bare_kings_draw().then(|| "Two bare kings draw.".to_owned()));
        text.extend(goals.tiebreak.map(|tiebreak| match tiebreak {
            Tiebreak::DrawOdds(side) => format!("Every draw is a win for {}.", side.name()),
            Tiebreak::MorePieces => "Every draw is a win for the side with more pieces.".to_owned(),
        }));
        text
    }

    fn writing_lesson(&self) -> String {
        let example = self.legal_moves().last().map_or(String::new(), |&mv| {
            format!(": {} or {}", self.short_move(mv), self.long_move(mv))
        });
        format!(
            "Give the piece's letter, which for P may be left out, and the square that it goes to; \
             or give both squares{example}. A promotion ends with the new piece's letter."
        )
    }
}
