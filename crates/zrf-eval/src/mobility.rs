//! How a kind of piece gets about, found by trying it.

use std::collections::VecDeque;

use oddboard_zrf::{Man, Position, Summary};

/// Crowded boards tried for each cell, and the share of their cells that is occupied.
const BOARDS: usize = 6;
const CROWDING: f32 = 0.25;
/// The most cells on which a piece is tried on crowded boards.
const CELLS_TRIED: usize = 48;
/// What placing a piece or listing a move costs, in steps of the interpreter.
const STEPS_PER_ITEM: usize = 6;

/// The distance to a cell that cannot be reached.
pub(crate) const FAR: u8 = u8::MAX;

pub(crate) struct Mobility {
    /// The usual number of cells that it can move to on a crowded board.
    pub crowded: f32,
    /// By cell: where it can move on an empty board. Empty if the game is too large to ask.
    pub targets: Vec<Vec<usize>>,
    /// The cells from which it can promote, and to what.
    pub promotions: Vec<(usize, usize)>,
}

impl Mobility {
    /// `crowd` is a friend and an enemy to fill boards with. About `steps` are spent.
    pub(crate) fn new(game: &Position, man: Man, crowd: [Man; 2], steps: usize) -> Self {
        let mut trials = Trials { game, man, spent: 0 };
        let crowded = crowded(&mut trials, crowd, steps * 2 / 3);
        let mut mobility = Self { crowded, targets: Vec::new(), promotions: Vec::new() };
        let allowance = steps.saturating_sub(trials.spent);
        trials.spent = 0;
        for cell in 0..game.cells() {
            // A map is of use only when whole, so one that is falling behind is given up early.
            if trials.spent > allowance.min(allowance * 2 * (cell + 8) / game.cells()) {
                return Self { crowded, targets: Vec::new(), promotions: Vec::new() };
            }
            let moves = trials.moves(cell, &[]);
            let changes = moves.iter().filter(|summary| summary.gone.contains(&man));
            let new = changes.flat_map(|summary| &summary.come).filter(|it| it.owner == man.owner);
            mobility.promotions.extend(new.map(|new| (cell, new.kind)));
            mobility.targets.push(ends(&moves));
        }
        mobility
    }

    /// By cell: the fewest moves to any of `goals`.
    pub(crate) fn distances_to(&self, goals: &[usize], cells: usize) -> Vec<u8> {
        let mut sources = vec![Vec::new(); cells];
        for (from, targets) in self.targets.iter().enumerate() {
            targets.iter().for_each(|&to| sources[to].push(from));
        }
        let mut distances = vec![FAR; cells];
        goals.iter().for_each(|&goal| distances[goal] = 0);
        let mut queue: VecDeque<usize> = goals.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            let next = (distances[cell] + 1).min(FAR - 1);
            for &source in &sources[cell] {
                if distances[source] == FAR {
                    distances[source] = next;
                    queue.push_back(source);
                }
            }
        }
        distances
    }

    /// By cell: how many more moves than usual it has there, and from the cells next to it.
    pub(crate) fn mobility_bonus(&self) -> Vec<f32> {
        let count = |cell: &usize| self.targets[*cell].len() as f32;
        let blend = |targets: &Vec<usize>| {
            let onward = targets.iter().map(count).sum::<f32>() / targets.len().max(1) as f32;
            (targets.len() as f32 + onward) / 2.0
        };
        let mobility_bonus: Vec<f32> = self.targets.iter().map(blend).collect();
        let usual = trimmed_mean(mobility_bonus.clone());
        mobility_bonus.iter().map(|mobility_bonus| mobility_bonus - usual).collect()
    }
}

/// Tries one kind, and counts the cost in steps of the interpreter.
struct Trials<'a> {
    game: &'a Position,
    man: Man,
    spent: usize,
}

impl Trials<'_> {
    fn moves(&mut self, cell: usize, others: &[(usize, Man)]) -> Vec<Summary> {
        let (moves, steps) = self.game.trial_moves(self.man, cell, others);
        self.spent +=
            steps + self.game.cells() / 4 + STEPS_PER_ITEM * (4 + others.len() + moves.len());
        moves
    }
}

fn crowded(trials: &mut Trials, crowd: [Man; 2], steps: usize) -> f32 {
    // Every kind meets the same boards, so that chance does not reorder their values.
    let mut rng = fastrand::Rng::with_seed(0);
    let cells = trials.game.cells();
    let mut tried = rng.choose_multiple(0..cells, CELLS_TRIED.min(cells));
    rng.shuffle(&mut tried);
    let mut counts = Vec::new();
    for cell in tried {
        let mut targets = 0;
        let mut boards = 0;
        while boards < BOARDS && (trials.spent < steps || counts.is_empty() && boards == 0) {
            let mut filler = |cell| (rng.f32() < CROWDING).then(|| (cell, crowd[rng.usize(..2)]));
            let others: Vec<_> = (0..cells).filter_map(&mut filler).collect();
            targets += ends(&trials.moves(cell, &others)).len();
            boards += 1;
        }
        counts.push(targets as f32 / boards.max(1) as f32);
    }
    trimmed_mean(counts)
}

fn ends(moves: &[Summary]) -> Vec<usize> {
    let mut ends: Vec<usize> = moves.iter().filter_map(|summary| summary.to).collect();
    ends.sort_unstable();
    ends.dedup();
    ends
}

/// Cells where a piece cannot move, and those beside the board from which it can go anywhere, say
/// little of its strength.
fn trimmed_mean(mut values: Vec<f32>) -> f32 {
    values.retain(|&value| value > 0.0);
    values.sort_by(f32::total_cmp);
    let ceiling = values.get(values.len() / 4).map_or(0.0, |quartile| quartile * 3.0);
    values.retain(|&value| value <= ceiling);
    values.iter().sum::<f32>() / values.len().max(1) as f32
}
