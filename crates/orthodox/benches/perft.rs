//! Leaves a second, with cozy-chess beside ours in the same run.
#![allow(missing_docs)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use oddboard_chess::Chess;
use oddboard_game::perft;
use oddboard_omega::Omega;
use oddboard_tencubed::TenCubed;

const MIDDLEGAME: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// Counts the last ply by the set, as ours does.
fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut leaves = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            leaves += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            leaves += cozy_perft(&next, depth - 1);
        }
        false
    });
    leaves
}

fn chess(criterion: &mut Criterion) {
    for (name, ours, depth) in
        [("chess start", Chess::start(), 5), ("chess middlegame", MIDDLEGAME.parse().unwrap(), 4)]
    {
        let theirs: cozy_chess::Board = ours.to_string().parse().unwrap();
        assert_eq!(perft(&ours, depth), cozy_perft(&theirs, depth));
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(perft(&ours, depth)));
        group.bench_function("oddboard", |bencher| bencher.iter(|| perft(&ours, depth)));
        group.bench_function("cozy-chess", |bencher| bencher.iter(|| cozy_perft(&theirs, depth)));
    }
}

fn big_boards(criterion: &mut Criterion) {
    let tencubed = TenCubed::start();
    let omega = Omega::start();
    let mut group = criterion.benchmark_group("big boards");
    group.throughput(Throughput::Elements(perft(&tencubed, 4)));
    group.bench_function("tencubed", |bencher| bencher.iter(|| perft(&tencubed, 4)));
    group.throughput(Throughput::Elements(perft(&omega, 4)));
    group.bench_function("omega", |bencher| bencher.iter(|| perft(&omega, 4)));
}

criterion_group!(benches, chess, big_boards);
criterion_main!(benches);
