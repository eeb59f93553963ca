//! The pipeline from self-play to a network, in miniature.

use std::fs;

use oddboard_chess::Chess;
use oddboard_eval::{Classic, Learned, Network, Tables};
use oddboard_game::{Evaluator, Game, Notation, Side};
use oddboard_search::AlphaBeta;
use oddboard_trainer::{
    Effort, Played, Schedule, fill_shard, fit, gate, read_shards, self_play, tune,
};

fn engine(tables: Tables) -> AlphaBeta<Tables, Classic> {
    AlphaBeta::new(tables, Classic::new(&Chess::start()))
}

fn untuned() -> Tables {
    Tables::estimated(&Chess::start())
}

fn blind() -> Tables {
    untuned().with_weights(&vec![[0; 2]; untuned().weights().len()])
}

/// How far `evaluator` is from the scores of `games`, on average.
fn miss(mut evaluator: impl Evaluator<Chess>, games: &[Played]) -> f64 {
    let mut misses = Vec::new();
    for game in games {
        let mut position = Chess::start();
        for ply in &game.plies {
            evaluator.reset(&position);
            let guess = evaluator.score(&position, Side::White.player());
            misses.extend(ply.score.map(|score| f64::from((i32::from(score) - guess).abs())));
            position.play_unchecked(ply.mv);
        }
    }
    misses.iter().sum::<f64>() / misses.len() as f64
}

#[test]
fn a_shard_that_was_cut_off_resumes_to_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shard");
    let fill = || fill_shard(&path, &Chess::start(), &mut engine(untuned()), 3, 4, 30).unwrap();
    fill();
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert!(read_shards(std::slice::from_ref(&path)).unwrap().len() < 4);
    fill();
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[test]
fn the_sample_shard_opens() {
    let games = read_shards(&[concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../fixtures/training/chess-v1.games"
    )
    .into()])
    .unwrap();
    assert_eq!(games.len(), 2);
    let mut position = Chess::start();
    games[1].plies.iter().for_each(|ply| position.play(ply.mv).unwrap());
}

#[test]
fn the_sample_weights_open() {
    let tables = include_str!("../../../fixtures/training/tencubed-v1.tables");
    let (start, chess) = (oddboard_tencubed::TenCubed::start(), Chess::start());
    assert_eq!(Tables::from_text(&start, tables).unwrap().to_text(), tables);
    let bytes = include_bytes!("../../../fixtures/training/chess-v1.nnue");
    let network = Network::from_bytes(bytes).unwrap();
    assert_eq!(network.to_bytes(), bytes);
    let mut alone = Learned::new(&chess, None::<Tables>, network).unwrap();
    let queen_up = chess.parse_position("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w").unwrap();
    assert!((800..1_000).contains(&alone.score(&queen_up, queen_up.turn())));
}

#[test]
fn tuning_and_fitting_learn_and_resume() {
    let (start, folder) = (Chess::start(), tempfile::tempdir().unwrap());
    let mut player = engine(untuned());
    let games: Vec<_> = (0..30).map(|seed| self_play(&start, &mut player, seed, 30)).collect();
    let schedule = Schedule {
        epochs: 120,
        seed: 1,
        foresight: 0.0,
        decay: 1.0,
        checkpoint: folder.path().join("state"),
    };
    let before = miss(blind(), &games);

    let tuned = tune(&start, &blind(), &games, &schedule).unwrap();
    assert_eq!(Tables::from_text(&start, &tuned.to_text()).unwrap().weights(), tuned.weights());
    assert!(miss(tuned, &games) < 0.9 * before);

    let network = fit(&start, Some(blind()), 64, &games, &schedule).unwrap();
    assert_eq!(
        fit(&start, Some(blind()), 64, &games, &schedule).unwrap(),
        network,
        "from the checkpoint"
    );
    assert!(miss(Learned::new(&start, blind(), network).unwrap(), &games) < 0.9 * before);
}

#[test]
fn the_gate_tells_sight_from_blindness() {
    let pairs =
        gate(&Chess::start(), &mut [engine(untuned()), engine(blind())], Effort::Nodes(50), 6, 1);
    assert!(pairs.0[4] + pairs.0[3] >= 5, "{:?}", pairs.0);
}
