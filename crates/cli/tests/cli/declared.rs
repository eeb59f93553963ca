//! The commands, on declared games.

use crate::support::{output, refusal, root, run};

const SAMPLER: &str = "fixtures/declared/sampler.ini";

#[test]
fn a_refused_section_leaves_the_others_playable() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Mine.INI");
    std::fs::write(&path, "[house:chess]\npieceDrops = true\n[small:gardner]\n").unwrap();
    let path = path.to_str().unwrap();
    assert!(refusal(&["show", path]).contains("Mine.INI, line 2: `pieceDrops`"));
    assert_eq!(output(&["perft", path, "--game", "SMALL", "1"]).lines().last(), Some("7"));
    let checked = run(&["variants", path, "--check"], "");
    assert_eq!(checked.stdout, "small\n");
    assert!(checked.stderr.contains("line 2: `pieceDrops`"), "{}", checked.stderr);
}

#[test]
fn the_engine_plays_for_the_declared_goal() {
    for (game, position, best) in [
        ("crossing", "8/8/8/8/8/8/k5K1/1R6 b", "a2b1"),
        ("jumpy", "k7/pp6/8/8/8/8/7q/K1R5 w - - 1+2", "c1c8"),
        ("riddance", "6/6/6/6/6/1p4/6/K5 w", "a1a2"),
    ] {
        let args = ["analyse", SAMPLER, "--game", game, "--position", position, "--depth", "4"];
        let said = output(&[&args[..], &["--json"]].concat());
        let report: serde_json::Value = serde_json::from_str(said.lines().last().unwrap()).unwrap();
        assert!(report["score"]["mate"].as_i64() > Some(0), "{game}: {report}");
        assert_eq!(report["best"], best, "{game}");
    }
}

#[test]
fn uci_changes_between_the_games_of_a_file() {
    let mut commands = format!("setoption name VariantPath value {SAMPLER}\n");
    for game in ["cousin", "vast", "omega", "lake"] {
        commands += &format!("setoption name UCI_Variant value {game}\ngo depth 2\n");
    }
    let said = run(&["uci"], &format!("{commands}position startpos moves e2e4\nd\n")).stdout;
    assert!(said.contains("var trid-meder var cousin var lake"), "{said}");
    assert_eq!(said.matches("bestmove").count(), 4, "{said}");
    assert!(said.contains("/2*1P1*2/") && !said.contains("error"), "{said}");
    let said = run(&["uci", "--variant", SAMPLER, "--game", "lake"], "uci\n").stdout;
    assert!(said.contains("UCI_Variant type combo default lake"), "{said}");
}

#[test]
fn xboard_is_taught_a_declared_game() {
    let said = run(&["xboard", "--rules", SAMPLER], "protover 2\nvariant vast\n").stdout;
    assert!(said.contains("16x16+0_fairy") && said.contains("piece G& FyafsF"), "{said}");
}

#[test]
fn a_saved_game_names_its_section() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("game.pgn");
    let record = record.to_str().unwrap();
    let args = ["play", SAMPLER, "--game", "palace", "--as", "both", "--save", record];
    run(&args, "a3a4\nb5b4\na4a5\nb4b3\na5a6+\n");
    assert!(output(&["replay", record, "--json"]).contains("/+S4/"));
}

#[test]
fn the_guide_quotes_its_fixture() {
    let read = |path| std::fs::read_to_string(root().join(path)).unwrap();
    let page = read("docs/invent.md");
    let quotes = page.split("```ini\n").skip(1).flat_map(|it| it.split("```").next());
    assert!(read("fixtures/declared/dragons.ini").ends_with(&quotes.collect::<String>()));
    assert!(output(&["rules", "fixtures/declared/dragons.ini"]).contains("Dragon (D)"));
}
