//! The lessons on one piece. Their diagrams come from the generator itself.

use oddboard_game::{Dialect, Figure, Guide, Marks, Scene, Side};

use super::picture::{draw, figure};
use super::words::{list, region, sentences};
use crate::bits::Bits;
use crate::board::{Board, Region};
use crate::man::Man;
use crate::paths::Paths;
use crate::rules::{Kind, Piece, Rules};
use crate::tables::Tables;
use crate::way::{Manner, Way};

pub(super) fn add<const WORDS: usize>(guide: &mut Guide, tables: &Tables<WORDS>, kind: Kind) {
    let piece = tables.piece(kind);
    let starts_somewhere = |way: &Way| {
        let mut cells = tables.cells.cells().map(|cell| tables.board.point(cell));
        cells.any(|from| Side::BOTH.iter().any(|&side| tables.rules.may_start(way, side, from)))
    };
    let ways: Vec<_> = piece.ways().iter().copied().filter(starts_somewhere).collect();
    let mut text = sentences(&ways);
    if text.is_empty() {
        text.push("It never moves.".to_owned());
    }
    text.extend(for_each_side(|side| particulars(tables, Man::new(side, kind))));
    let mut letters = piece.name.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    let name = format!("{capital}{}", letters.as_str());
    let [moves, captures] = diagrams(piece);
    let differ = moves != captures && piece.ways().iter().any(|way| way.captures);
    guide.add(format!("{name} ({})", piece.letter), text.join(" "), Some(moves));
    if differ {
        let text = "It captures otherwise than it moves: it takes an enemy on any marked square.";
        guide.add(format!("{name}: captures"), text, Some(captures));
    }
}

/// What holds for both sides, and then what holds for one only.
pub(super) fn for_each_side(facts: impl Fn(Side) -> Vec<String>) -> Vec<String> {
    let [white, black] = Side::BOTH.map(facts);
    let mut text: Vec<_> = white.iter().filter(|it| black.contains(it)).cloned().collect();
    for (side, own, other) in [("White", &white, &black), ("Black", &black, &white)] {
        let own = own.iter().filter(|fact| !other.contains(fact));
        text.extend(
            own.map(|fact| format!("For {side}, {}{}", fact[..1].to_lowercase(), &fact[1..])),
        );
    }
    text
}

/// The sentences on a man's part in the rules.
fn particulars<const WORDS: usize>(tables: &Tables<WORDS>, man: Man) -> Vec<String> {
    let board = &tables.board;
    let piece = tables.piece(man.kind());
    let role = tables.role(man);
    let side = man.side().index();
    let promotion = &tables.rules.promotion;
    let verb = |must| if must { "must" } else { "may" };
    let zone = region(board, role.promotes_in);
    let mut facts = Vec::new();
    if piece.is_king() {
        facts.push("It may never stand in check.".to_owned());
    }
    if role.starts_in.any() {
        facts.push(format!("A first move starts from {}.", region(board, role.starts_in)));
    }
    if piece.key == "soldier" && tables.rules.soldier_promotion_rank > 0 {
        let rank = tables.rules.relative_rank(man.side(), tables.rules.soldier_promotion_rank);
        facts.push(format!("Far enough is rank {}.", rank + 1));
    }
    let has_prey =
        tables.men().any(|other| other.side() != man.side() && tables.role(other).starts_in.any());
    if role.captures_en_passant && has_prey && tables.en_passant_zone[side].any() {
        facts.push("It may take en passant, on a square that a first move has just passed.".into());
    }
    let confines: Bits<WORDS> = board.cells_in(piece.region[side]).collect();
    if confines != tables.cells {
        facts.push(format!("It may go only to {}.", region(board, confines)));
    }
    let choices = tables.promotions[side].iter().map(|&kind| limited(tables.piece(kind)));
    if role.promotes_as_pawn && !role.promotes_in.any() {
        facts.push("It never promotes, since its promotion region is off the board.".to_owned());
    } else if role.promotes_as_pawn && !tables.promotions[side].is_empty() {
        let choices = list(choices, "or");
        facts.push(format!("On {zone} it {} promote to {choices}.", verb(promotion.pawns_must)));
    }
    let has_no_choice = tables.promotions_of(man).next().is_none();
    if role.promotes_in.any() && has_no_choice && promotion.pawns_must {
        facts.push(format!("It cannot go to {zone}, since it has nothing to promote to."));
    }
    if let Some(kind) = role.turns_into {
        let moving = if promotion.pieces_only_on_capture { "capturing" } else { "moving" };
        let must = if piece.is_pawn() { promotion.pawns_must } else { promotion.pieces_must };
        let becomes = limited(tables.piece(kind));
        facts
            .push(format!("On {moving} to or from {zone} it {} promote to {becomes}.", verb(must)));
    }
    facts
}

fn limited(piece: &Piece) -> String {
    match piece.promotion_limit {
        Some(limit) => format!("{} (while its side has fewer than {limit})", piece.name),
        None => piece.name.clone(),
    }
}

/// Where White's piece moves, and where it captures, from the middle of a board of its own.
fn diagrams(piece: &Piece) -> [Scene; 2] {
    let hops = |way: &&Way| matches!(way.manner, Manner::Hop | Manner::Grasshop);
    let length = |way: &Way| way.step.0.abs().max(way.step.1.abs());
    let extent = |way: &Way| length(way) * way.range.min(2) + i32::from(hops(&way)) * 2;
    let radius = piece.ways().iter().map(extent).max().unwrap_or(0).clamp(3, 7);
    let alone = Piece { region: [Region::EVERYWHERE; 2], ..piece.clone() };
    let rules = Rules {
        pieces: vec![alone],
        double_step_region: [Region::NOWHERE; 2],
        ranks: 2 * radius + 1,
        ..Rules::template()
    };
    let board = Board::new(rules.ranks, rules.ranks, Region::NOWHERE);
    let paths = Paths::<2>::new(&rules, &board, &[]);
    let home = board.size() / 2;
    [true, false].map(|moving| {
        // A hopper is shown with a pawn to hop over on each of its lines.
        let shown = piece.ways().iter().filter(|way| if moving { way.moves } else { way.captures });
        let screen = |way: &Way| {
            let steps = if length(way) == 1 && way.range > 2 { 2 } else { 1 };
            board.cell((radius + way.step.0 * steps, radius + way.step.1 * steps))
        };
        let screens: Bits<2> = shown.filter(hops).filter_map(screen).collect();
        let mut scene = draw(&board, |cell| match cell {
            _ if cell == home => Some(figure(Side::White, piece)),
            _ => screens.has(cell).then(|| Figure::new(Side::White.player(), 'P', "pawn")),
        });
        let reach = paths.reach(Man::new(Side::White, 0), home, screens);
        for cell in ((if moving { reach.moves } else { reach.attacks }) & !screens).cells() {
            scene.mark(&board.name(cell, Dialect::Standard), Marks::TARGET);
        }
        scene
    })
}
