//! Perft on middlegame positions: Tri-D under both rule sets, beside TenCubed.
//!
//! The throughputs are leaves a second. `cargo bench -p oddboard-trid` prints all three.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use oddboard_game::{Notation, perft};
use oddboard_tencubed::TenCubed;
use oddboard_trid::{RuleSet, TriD};

const DEPTH: u32 = 3;
const POSITIONS: u64 = 16;
/// Enough random plies to bring the pieces out, with most of them still on the board.
const PLIES: usize = 40;

/// The same recipe gives each game its middlegames.
fn middlegames<G: Notation>(start: &G) -> Vec<G> {
    let after_random_plies = |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        (0..PLIES).try_fold(start.clone(), |position, _| {
            // Sorted by text, so that the positions do not depend on the generator's order.
            let mut moves = position.legal_moves();
            moves.sort_by_cached_key(|&mv| position.long_move(mv));
            Some(position.after(rng.choice(moves)?))
        })
    };
    (0..POSITIONS).filter_map(after_random_plies).collect()
}

fn measure<G: Notation>(criterion: &mut Criterion, name: &str, start: &G) {
    let positions = middlegames(start);
    let leaves = || positions.iter().map(|position| perft(black_box(position), DEPTH)).sum::<u64>();
    let mut group = criterion.benchmark_group("middlegame perft");
    group.throughput(Throughput::Elements(leaves()));
    group.bench_function(name, |bencher| bencher.iter(leaves));
}

fn main() {
    let mut criterion = Criterion::default().sample_size(50).configure_from_args();
    measure(&mut criterion, "tencubed", &TenCubed::start());
    measure(&mut criterion, "trid", &TriD::start(RuleSet::Bartmess));
    measure(&mut criterion, "trid-meder", &TriD::start(RuleSet::Meder));
    criterion.final_summary();
}
