//! Finding a game's [`Rules`] by trying its pieces, so that any game with orthodox rules has tables.
//!
//! Each piece is put on each cell, with its own king on each side of it in turn. A move that the
//! king then stops is a ride, and any other a leap. Random endings are then played both by the game
//! and by the rules found, and the game is refused if they ever differ.

use oddboard_game::{AtlasKind, Notation, Placed, Placement, Reason, Role, Side};

use crate::board::{Board, pieces_of};
use crate::position::{Man, Position};
use crate::rules::{CellMap, Kind, MOST_CELLS, Rules, Step, bit, cells_of};

/// The cells that are tried for Black's king, until one is not attacked.
const KING_TRIES: usize = 24;
/// The random endings that are compared.
const SAMPLES: usize = 200;

struct Learner<'a, G> {
    board: &'a Board<G>,
    cells: Vec<(i32, i32)>,
    flipped: CellMap,
    king: u8,
    promotions: Vec<u8>,
}

/// The rules of the game, or what keeps it from having tables.
pub(crate) fn learn<G: Placement + Notation>(board: &Board<G>) -> Result<Rules, String> {
    let atlas = &board.atlas;
    if atlas.cells.len() > MOST_CELLS {
        return Err(format!("its board has more than {MOST_CELLS} squares"));
    }
    let king = atlas.kind_with(Role::King).ok_or("it has no king")? as u8;
    let cells: Vec<_> = atlas.cells.iter().map(|cell| (cell.file, cell.rank)).collect();
    let flipped =
        std::array::from_fn(|cell| atlas.cells.get(cell).map_or(0, |it| it.flipped as u8));
    let mut learner = Learner { board, cells, flipped, king, promotions: Vec::new() };
    let kinds: Vec<Kind> = (0..atlas.kinds.len() as u8).map(|kind| learner.kind(kind)).collect();
    if let Some(kind) = kinds.iter().find(|kind| !kind.is_pawn && !kind.is_reversible()) {
        return Err(format!("its piece {} has moves that it cannot take back", kind.letter));
    }
    let Learner { cells, promotions, .. } = learner;
    let is_white_pawn =
        |piece: &Placed| piece.side == Side::White && kinds[usize::from(piece.kind)].is_pawn;
    let pawns = pieces_of(&board.start).into_iter().filter(is_white_pawn);
    let pawn_rank = pawns.map(|pawn| cells[usize::from(pawn.cell)].1).min().unwrap_or(0);
    let rules = Rules {
        cells,
        flipped,
        kinds,
        king,
        promotions,
        pawn_rank,
        stalemate_loses: false,
        takes_own_men: false,
        plies_after_mate: 0,
    };
    compare(board, &rules)?;
    Ok(rules)
}

impl<G: Placement + Notation> Learner<'_, G> {
    fn all_cells(&self) -> std::ops::Range<u8> {
        0..self.cells.len() as u8
    }

    fn offset(&self, from: u8, to: u8) -> (i32, i32) {
        let [from, to] = [from, to].map(|cell| self.cells[usize::from(cell)]);
        (to.0 - from.0, to.1 - from.1)
    }

    /// The king's steps between two cells.
    fn distance(&self, from: u8, to: u8) -> i32 {
        let (files, ranks) = self.offset(from, to);
        files.abs().max(ranks.abs())
    }

    /// The step that leads from `from` to `to`, if they share a rank, file or diagonal.
    fn direction(&self, from: u8, to: u8) -> Option<(i32, i32)> {
        let (files, ranks) = self.offset(from, to);
        let is_aligned = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        is_aligned.then_some((files.signum(), ranks.signum()))
    }

    fn neighbours(&self, from: u8) -> impl Iterator<Item = u8> {
        self.all_cells().filter(move |&to| self.distance(from, to) == 1)
    }

    fn kind(&mut self, kind: u8) -> Kind {
        let AtlasKind { letter, role, .. } = self.board.atlas.kinds[usize::from(kind)];
        let is_pawn = role == Role::Pawn;
        let mut promotion_zone = 0;
        let mut steps = Vec::new();
        for from in self.all_cells() {
            let step = |to| Step { to, moves: true, captures: true, path: 0 };
            if kind == self.king {
                steps.push(self.neighbours(from).map(step).collect());
                continue;
            }
            let Some(mut found) = self.steps(kind, from) else {
                promotion_zone |= if is_pawn { bit(from) } else { 0 };
                steps.push(Vec::new());
                continue;
            };
            if is_pawn {
                found.iter_mut().for_each(|step| step.captures = false);
                let diagonals = self
                    .neighbours(from)
                    .filter(|&to| matches!(self.offset(from, to), (-1 | 1, 1)));
                found.extend(diagonals.map(|to| Step { moves: false, ..step(to) }));
            }
            steps.push(found);
        }
        Kind::new(letter, steps, promotion_zone, &self.flipped)
    }

    /// The moves of White's `kind` to empty cells. `None` if it cannot stand on `from`.
    fn steps(&mut self, kind: u8, from: u8) -> Option<Vec<Step>> {
        let aside = self.all_cells().filter(|&cell| self.direction(from, cell).is_none());
        let kings: Vec<u8> = aside.take(2).chain(self.neighbours(from)).collect();
        let mut trials = Vec::new();
        for king in kings {
            trials.push((king, self.targets(kind, from, king)?));
        }
        let reached = trials.iter().fold(0, |all, (_, targets)| all | targets);
        let step = |to: u8| {
            let direction = self.direction(from, to);
            let is_on_the_way = |cell: u8| {
                direction.is_some()
                    && self.direction(from, cell) == direction
                    && self.distance(from, cell) < self.distance(from, to)
            };
            let rides =
                trials.iter().any(|&(king, targets)| is_on_the_way(king) && targets & bit(to) == 0);
            let path = self.all_cells().filter(|&cell| rides && is_on_the_way(cell));
            Step {
                to,
                moves: true,
                captures: true,
                path: path.fold(0, |set, cell| set | bit(cell)),
            }
        };
        Some(cells_of(reached).map(step).collect())
    }

    /// Where White's `kind` moves from `from`, with its king on `king`. It notes what it promotes to.
    fn targets(&mut self, kind: u8, from: u8, king: u8) -> Option<u128> {
        let placed = |side, kind, cell: u8| Placed { side, kind, cell: cell.into() };
        let mut refuges: Vec<u8> = self
            .all_cells()
            .filter(|&cell| cell != from && self.distance(king, cell) > 1)
            .collect();
        refuges.sort_by_key(|&cell| self.direction(from, cell).is_some());
        let position = refuges.into_iter().take(KING_TRIES).find_map(|refuge| {
            let kings =
                [placed(Side::White, self.king, king), placed(Side::Black, self.king, refuge)];
            self.board.arrange(&[placed(Side::White, kind, from), kings[0], kings[1]], Side::White)
        })?;
        let mut targets = 0;
        for mv in position.legal_moves() {
            let facts = position.facts(mv);
            if facts.from != from {
                continue;
            }
            targets |= bit(facts.to);
            if facts.is_noisy() {
                let pieces = pieces_of(&position.after(mv));
                let new =
                    pieces.iter().map(|piece| piece.kind).find(|&it| it != self.king && it != kind);
                self.promotions.extend(new.filter(|new| !self.promotions.contains(new)));
            }
        }
        Some(targets)
    }
}

/// Plays random endings by the game and by `rules`.
fn compare<G: Placement + Notation>(board: &Board<G>, rules: &Rules) -> Result<(), String> {
    let mut rng = fastrand::Rng::with_seed(0);
    let others: Vec<u8> = (0..rules.kinds.len() as u8).filter(|&kind| kind != rules.king).collect();
    for _ in 0..SAMPLES {
        let mut other = |side| rng.choice(&others).map(|&kind| Man { side, kind });
        let [white_king, black_king] = Side::BOTH.map(|side| Some(Man { side, kind: rules.king }));
        let men = [white_king, black_king, other(Side::White), other(Side::Black)];
        let cells = std::array::from_fn(|_| rng.u8(..rules.cells.len() as u8));
        let position = Position { men, cells, turn: Side::BOTH[rng.usize(..2)] };
        if !rules.is_legal(&position) {
            continue;
        }
        let game = board.arrange(&position.pieces(), position.turn);
        let game = game.ok_or("some endings are no positions of it")?;
        if !plays_alike(rules, &position, &game) {
            return Err(format!("it has rules of its own in {}", game.position_text()));
        }
    }
    Ok(())
}

fn plays_alike<G: Placement>(rules: &Rules, position: &Position, game: &G) -> bool {
    let mut ours: Vec<_> =
        rules.children(position).iter().map(|(_, child)| child.pieces()).collect();
    let mut theirs: Vec<_> =
        game.legal_moves().iter().map(|&mv| pieces_of(&game.after(mv))).collect();
    ours.sort_unstable();
    theirs.sort_unstable();
    let is_mate = ours.is_empty() && rules.is_in_check(position, position.turn);
    let ends_alike = match game.outcome() {
        Some(outcome) if is_mate => outcome.winner == Some((!position.turn).player()),
        Some(outcome) => {
            matches!(outcome.reason, Reason::Stalemate | Reason::DeadPosition)
                && outcome.winner.is_none()
        }
        None => !ours.is_empty(),
    };
    ours == theirs && ends_alike
}
