//! The pipeline from self-play to a network, in miniature.

use std::fs;

use oddboard_chess::Chess;
use oddboard_eval::{Classic, Learned, Network, Tables};
use oddboard_game::{Evaluator, Game, Notation, Side};
use oddboard_search::AlphaBeta;
use oddboard_trainer::{
    Effort, Played, Schedule, Topic, fill_shard, fit, gate, read_shards, self_play, shard_line,
    tune,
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
        let mut position = game.first_position(&Chess::start()).unwrap();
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
    let topic = &Topic { name: "chess", start: &Chess::start() };
    let fill = || fill_shard(&path, topic, &mut engine(untuned()), 3, 4, 30).unwrap();
    fill();
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert!(read_shards(std::slice::from_ref(&path), topic).unwrap().len() < 4);
    fill();
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[test]
fn a_game_depends_on_the_seed_and_its_number_alone() {
    let play =
        |engine: &mut _, number| shard_line(&Chess::start(), engine, 3, number, 300).unwrap();
    let mut used = engine(untuned());
    for number in 0..4 {
        assert_eq!(play(&mut used, number), play(&mut engine(untuned()), number));
    }
}

fn sample<G: Notation>(file: &str, name: &str, start: &G) -> Result<Vec<Played>, String> {
    let path = format!("{}/../../fixtures/training/{file}", env!("CARGO_MANIFEST_DIR"));
    read_shards(&[path.into()], &Topic { name, start }).map_err(|error| format!("{error:#}"))
}

#[test]
fn the_sample_shards_open() {
    let trid = oddboard_trid::TriD::start(oddboard_trid::RuleSet::Bartmess);
    let omega = oddboard_omega::Omega::start();
    let tencubed = oddboard_tencubed::TenCubed::start();
    assert_eq!(sample("chess-v1.games", "chess", &Chess::start()).unwrap().len(), 2);
    assert_eq!(sample("omega-v1.games", "omega", &omega).unwrap().len(), 8);
    assert_eq!(sample("tencubed-v1.games", "tencubed", &tencubed).unwrap().len(), 8);
    assert_eq!(sample("trid-v1.games", "trid", &trid).unwrap().len(), 8);
    let games = sample("omega-v2.games", "omega", &omega).unwrap();
    assert_eq!(games.len(), 6);
    assert!(games.iter().any(|game| game.start.is_some()));
}

#[test]
fn a_shard_of_another_game_is_refused() {
    let refusal = |file| sample(file, "chess", &Chess::start()).unwrap_err();
    assert!(refusal("omega-v2.games").ends_with("line 1: the shard is of omega, not chess"));
    assert!(refusal("omega-v1.games").ends_with("is the shard of another game?"));
    assert!(refusal("chess-v1.nnue").ends_with("it is no shard of version 1 or 2"));
}

#[test]
fn some_games_begin_in_an_ending_without_pawns() {
    let mut player = engine(untuned());
    let games = (0..60).map(|seed| self_play(&Chess::start(), &mut player, seed, 1));
    let endings: Vec<String> = games.filter_map(|game| game.start).collect();
    let pawnless = endings.iter().filter(|text| !text.contains(['p', 'P'])).count();
    assert!((5..30).contains(&endings.len()), "{endings:?}");
    assert!((1..endings.len()).contains(&pawnless), "{endings:?}");
}

#[test]
fn the_sample_weights_open() {
    let tables = include_str!("../../../fixtures/training/tencubed-v1.tables");
    let start = oddboard_tencubed::TenCubed::start();
    let chess = Chess::start();
    assert_eq!(Tables::from_text(&start, tables).unwrap().to_text(), tables);
    let bytes = include_bytes!("../../../fixtures/training/chess-v1.nnue");
    let network = Network::from_bytes(bytes).unwrap();
    assert_eq!(Network::from_bytes(&network.to_bytes()).unwrap(), network);
    let mut alone = Learned::new(&chess, None::<Tables>, network).unwrap();
    let queen_up = chess.parse_position("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w").unwrap();
    assert!((800..1_000).contains(&alone.score(&queen_up, queen_up.turn())));
}

#[test]
fn tuning_and_fitting_learn_and_resume() {
    let start = Chess::start();
    let folder = tempfile::tempdir().unwrap();
    let mut player = engine(untuned());
    let games: Vec<_> = (0..30).map(|seed| self_play(&start, &mut player, seed, 30)).collect();
    let schedule = Schedule {
        epochs: 120,
        seed: 1,
        lambda: 0.0,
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
