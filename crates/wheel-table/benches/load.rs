//! Loading a log takes time in proportion to its length: the throughputs should be alike.

use criterion::{BenchmarkId, Criterion, Throughput};
use oddboard_wheel_table::{Action, Table, Time};

/// The file of a full wheel whose 64 pawns step to and fro.
fn game_file(actions: usize) -> String {
    let mut table = Table::new();
    for index in 0..actions {
        let action = match index / 64 {
            0 => Action::CreateBoard,
            1 => Action::create_pieces("A4", "B4"),
            2 => Action::Join,
            round => Action::play(["PB4", "PC4"][round % 2]),
        };
        let at = Time::from_unix(1_800_000_000 + 60 * index as u64);
        table.act(&format!("Player {}", index % 64), action, at).unwrap();
    }
    table.to_json()
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("load");
    for actions in [1_000, 10_000, 100_000] {
        group.throughput(Throughput::Elements(actions as u64));
        group.bench_with_input(
            BenchmarkId::from_parameter(actions),
            &game_file(actions),
            |b, text| {
                b.iter(|| Table::from_json(text).unwrap());
            },
        );
    }
    group.finish();
}
