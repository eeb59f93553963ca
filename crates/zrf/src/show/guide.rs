//! The file's own descriptions, with a diagram of each piece.

use oddboard_game::{Guide, Marks, PanelKind, Scene, printable};

use crate::rules::Cell;
use crate::run::State;
use crate::{Man, Position};

/// How many cells, from the middle outward, are tried for a diagram.
const CELLS_TRIED: usize = 8;

pub(super) fn guide(position: &Position) -> Guide {
    let rules = &*position.rules;
    let (summary, more) = rules.description.split_once('\n').unwrap_or((&rules.description, ""));
    let mut guide = Guide::new(&rules.title, "", summary);
    guide.add("The game", more, Some(position.with_state(State::start(rules)).picture()));
    let central = central_cells(position);
    for (index, kind) in rules.kinds.iter().enumerate().filter(|(_, kind)| !kind.hidden) {
        let name = printable(&kind.name.written);
        let text = if kind.description.is_empty() { &kind.help } else { &kind.description };
        // By custom a description opens with the piece's name, on a line of its own.
        let text = text.strip_prefix(&format!("{name}\n")).unwrap_or(text);
        guide.add(format!("{name} ({})", kind.letter), text, diagram(position, index, &central));
    }
    for (heading, text) in [("History", &rules.history), ("Strategy", &rules.strategy)] {
        if !text.is_empty() {
            guide.add(heading, text, None);
        }
    }
    guide
}

fn central_cells(position: &Position) -> Vec<Cell> {
    let board = &position.rules.board;
    let drawn = board.cells().filter_map(|cell| Some((cell, board.site(cell).rectangle?)));
    let mut cells: Vec<_> = drawn.collect();
    let mean = |edge: usize| cells.iter().map(|it| it.1[edge]).sum::<f32>() / cells.len() as f32;
    let x = mean(0);
    let y = mean(1);
    // Of equally central cells, the first player's side comes first.
    cells.sort_by_key(|(_, at)| ((at[0] - x).hypot(at[1] - y).round() as i64, -at[1] as i64));
    cells.into_iter().take(CELLS_TRIED).map(|(cell, _)| cell).collect()
}

/// The piece alone on the board, with its moves.
fn diagram(position: &Position, kind: usize, central: &[Cell]) -> Option<Scene> {
    let rules = &*position.rules;
    let placed = rules.setup.placed.iter().filter(|(_, piece)| usize::from(piece.kind) == kind);
    let owner = placed.map(|(_, piece)| piece.owner).min().unwrap_or(0);
    let man = Man { owner: owner.into(), kind };
    let mut trials =
        central.iter().map(|&cell| (cell, position.trial_moves(man, cell.into(), &[])));
    let (cell, moves) = trials.find(|(_, moves)| !moves.is_empty())?;
    let mut state = State::empty(rules);
    state.put(rules, cell, rules.fresh(owner, kind as u16));
    let mut scene = position.with_state(state).picture();
    scene.panels.retain(|panel| panel.kind == PanelKind::Board);
    scene.mark(rules.board.label(cell), Marks::SELECTED);
    for to in moves.iter().filter_map(|summary| summary.to) {
        scene.mark(rules.board.label(to as Cell), Marks::TARGET);
    }
    Some(scene)
}
