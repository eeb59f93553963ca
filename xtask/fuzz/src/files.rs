//! Rules files, Zillions' saved games, language files and endgame tables.

use std::path::PathBuf;
use std::sync::LazyLock;

use oddboard_dice::{Dialogue, Follower, Language, Switchboard};
use oddboard_game::{Game, Notation};
use oddboard_zrf::{Position, RulesFile, SavedGame};
use tempfile::TempDir;

/// A larger board is slow to draw, and shows nothing more.
const MOST_CHECKED_CELLS: usize = 300;

pub static FIXTURE_GAMES: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let texts = [
        include_str!("../../../fixtures/zrf/hopper.zrf"),
        include_str!("../../../fixtures/zrf/sampler.zrf"),
    ];
    let games = |text| {
        let file = RulesFile::parse("fixture.zrf", text).expect("a fixture reads");
        file.titles()
            .into_iter()
            .map(move |title| file.game(Some(&title)).expect("a fixture loads"))
    };
    texts.into_iter().flat_map(games).collect()
});

pub fn rules(input: &[u8]) {
    let Ok(file) = RulesFile::parse("fuzz.zrf", &oddboard_files::decode(input)) else { return };
    let titles = file.titles();
    let title = titles.get(input.len() % titles.len().max(1));
    let Ok(mut position) = file.game(title.map(String::as_str)) else { return };
    for ply in 0..6 {
        let moves = position.legal_moves();
        let Some(&mv) = moves.get((input.len() + ply) % moves.len().max(1)) else { break };
        position.play_unchecked(mv);
    }
    if position.cells() <= MOST_CHECKED_CELLS {
        crate::positions::check(&position);
        if input.len().is_multiple_of(8) {
            position.guide();
        }
    }
}

pub fn saved_game(input: &[u8]) {
    let saved = SavedGame::open(&save("fuzz.zsg", input)).expect("any small file opens");
    saved.rules_path();
    for (mut position, moves) in FIXTURE_GAMES.iter().filter_map(|start| saved.replay(start).ok()) {
        for mv in moves {
            position.play(mv).expect("a saved game gives only legal moves");
        }
        position.position_text();
    }
}

pub fn language(input: &[u8]) {
    static HELP: LazyLock<PathBuf> = LazyLock::new(|| save("German Help.txt", b"Hilfe"));
    LazyLock::force(&HELP);
    let Ok(language) = Language::read(&save("Fuzz.Lang.txt", input)) else { return };
    let game =
        oddboard_referee::Catalog::find(&oddboard_catalog::Games::builtin(), &"casual".into());
    let game = oddboard_referee::Referee::new(&game.expect("the game is built in"), 1);
    let mut follower = Follower::new(language.clone(), game).expect("it is Casual Chess");
    let mut switchboard = Switchboard::new(language, 1);
    for line in ["w", "white king off", "again", "help", "what", "e4", "Nf3", "undo", "new"] {
        follower.answer(line);
        switchboard.answer(line);
    }
}

/// The checksum is put right, or next to nothing would get past it.
pub fn table(input: &[u8]) {
    let body = &input[..input.len().saturating_sub(4)];
    let path = save("chess-KvK.dtm", &[body, &crc32fast::hash(body).to_le_bytes()].concat());
    let folder = path.parent().expect("it is in a folder");
    let start = oddboard_chess::Chess::start();
    let Ok(mut prober) = oddboard_tablebase::Prober::open("chess", &start, folder) else { return };
    let kings = start.parse_position("8/8/2k5/8/8/8/8/K7 w").expect("it is a position");
    let value = prober.value(&kings);
    if prober.tables_mut().verify("KvK").is_ok() {
        assert!(matches!(value, Ok(oddboard_tablebase::Exact::Draw)));
    }
}

/// These readers take only a path.
fn save(name: &str, contents: &[u8]) -> PathBuf {
    static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().expect("a folder is free"));
    let path = FOLDER.path().join(name);
    std::fs::write(&path, contents).expect("the folder takes files");
    path
}
