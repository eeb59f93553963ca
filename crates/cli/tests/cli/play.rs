//! `play`, through a pipe.

use std::fs;

use crate::support::{output, refusal, root, run};

const PROMOTION: &str = "7k/P7/8/8/8/8/8/K7 w";

/// The transcript of a game in which `typed` is given, with `;` for each line end.
fn play(args: &[&str], typed: &str) -> String {
    let run = run(&[&["play"], args].concat(), &typed.replace(';', "\n"));
    assert_eq!(run.status, Some(0), "{args:?}: {}", run.stderr);
    run.stdout
}

fn assert_says(transcript: &str, text: &str) {
    assert!(transcript.contains(text), "no `{text}` in:\n{transcript}");
}

/// A folder that lasts as long as it is held, and the path of a file in it.
fn scratch(name: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name).to_str().unwrap().to_owned();
    (folder, path)
}

#[test]
fn two_people_play_to_mate() {
    let typed = "f4;1... f5;bc4;Bc4;Bc5;moves w1;Qj5;Ng7;xyz;Qg8;e4";
    insta::assert_snapshot!(play(&["omega", "--as", "both"], typed));
}

#[test]
fn a_promotion_asks_and_the_queen_is_the_default() {
    for (typed, played) in [
        ("a8;n", "a8=N"),
        ("a7a8;rook", "a8=R+"),
        ("a8;;", "a8=Q+"),
        ("a8", "a8=Q+"),
        ("a8;Kh7", "Kh7"),
    ] {
        let transcript = play(&["chess", "--as", "both", "--position", PROMOTION], typed);
        assert_says(&transcript, "Which? [queen]");
        assert_says(&transcript, &format!("plays {played}\n"));
    }
}

#[test]
fn a_seed_repeats_a_game_whatever_is_asked_on_the_way() {
    for variant in ["omega", "tencubed", "trid", "casual", "wheel"] {
        let args = [variant, "--as", "none", "--seed", "7", "--nodes", "200", "--max-turns", "12"];
        let transcript = play(&args, "");
        assert_says(&transcript, "unfinished: it stops at the limit of 12 turns");
        assert_eq!(transcript, play(&args, ""));
    }
    let moves = |typed| {
        let transcript = play(&["omega", "--seed", "7", "--depth", "3"], typed);
        transcript.lines().filter(|line| line.contains(" plays ")).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(moves("Wa2;Wj2;Cc2"), moves("Wa2;hint;Wj2;flip;Cc2"));
}

#[test]
fn undo_takes_back_the_engines_reply_too() {
    let transcript = play(&["chess", "--level", "easy"], "undo;e4;undo;position;resign");
    assert_says(&transcript, "no move of yours to take back");
    assert_says(&transcript, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_says(&transcript, "Black wins by resignation.");
}

#[test]
fn a_roll_is_shown_explained_and_not_thrown_again_by_undo() {
    let transcript = play(&["casual", "--as", "both", "--seed", "1"], "roll r;e4;Nc3;undo;roll x");
    assert_eq!(transcript.matches("White rolls rook: the marked pieces may move.").count(), 2);
    assert_says(&transcript, "the roll is rook, which does not allow it");
    assert_says(&transcript, "plays (R) Nc3: knight b1 is in the way of rook a1");
    assert_says(&transcript, "`x` cannot be rolled here");
}

#[test]
fn a_real_die_rolls_for_the_engine_too_and_its_roll_is_saved() {
    let (_folder, path) = scratch("game.pgn");
    let transcript = play(&["casual", "--real-die", "--save", &path], "pawn;e4;N;K");
    assert_says(&transcript, "Black rolls knight and plays");
    assert_says(&play(&["casual", "--save", &path], ""), "White rolls king");
}

#[test]
fn any_seat_of_the_wheel_is_a_person_or_the_engine() {
    let transcript = play(&["wheel", "--players", "4", "--as", "2,4"], "2B4-2C4;resign");
    assert_says(&transcript, "Player 3 plays");
    assert_says(&transcript, "Player 4 resigns, and the engine takes that seat.");
    assert_says(&refusal(&["play", "wheel", "--as", "4"]), "a number from 1 to 3");
    assert_says(&refusal(&["play", "wheel", "--clock", "5+3"]), "a clock needs two players");
}

#[test]
fn a_saved_game_resumes_with_its_seats_clocks_and_notes() {
    for name in ["game.pgn", "game.json"] {
        let (_folder, path) = scratch(name);
        play(&["omega", "--as", "both", "--clock", "5+600", "--save", &path], "f4;f5");
        let noted = fs::read_to_string(&path).unwrap().replacen("[%clk", "Bold. [%clk", 1);
        fs::write(&path, noted).unwrap();
        let transcript = play(&["omega", "--save", &path], "Bc4;Bc5;Qj5;Ng7;Qg8");
        assert_says(transcript.lines().nth(1).unwrap(), "Black: person 1");
        assert_says(&fs::read_to_string(&path).unwrap(), "Bold.");
        assert_says(&output(&["replay", &path]), "7 plies, 1-0");
    }
}

#[test]
fn an_empty_clock_loses() {
    let (_folder, path) = scratch("game.pgn");
    fs::write(&path, "[TimeControl \"60\"] 1. e4 {[%clk 0:00:00]} e5").unwrap();
    assert_says(&play(&["chess", "--save", &path], "Nf3"), "Black wins on time.");
    assert_says(&fs::read_to_string(&path).unwrap(), "[Termination \"time forfeit\"]");
}

#[test]
fn a_file_that_holds_anything_else_is_left_alone() {
    let (_folder, path) = scratch("file");
    for (contents, reason) in [
        ("Dear diary", "not a game to resume"),
        ("2024", "not a game to resume"),
        ("\0\0\u{1}", "binary file"),
        ("{\"version\": 1}", "no game record"),
        ("; settings", "something other than a game"),
        ("*", "something other than a game"),
        ("1. f4 * 1. e4 *", "more than one game"),
        ("[Variant \"chess\"] 1. e4 *", "a game of chess"),
        ("1. e4 *", "begins with other moves"),
    ] {
        fs::write(&path, contents).unwrap();
        assert_says(&refusal(&["play", "omega", "--moves", "f4", "--save", &path]), reason);
        assert_says(&play(&["omega"], &format!("save {path}")), "Not saved");
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
    assert_says(&refusal(&["play", "omega", "--save", &format!("{path}/x")]), "cannot write");
}

#[test]
fn saves_of_the_first_release_open_whole_and_play_on() {
    for (name, typed, shown) in [
        ("omega-clock-takebacks-v1.pgn", "f4", "Black: engine (easy) 5:06"),
        ("casual-real-die-v1.pgn", "Ke2", "White rolls king and plays"),
        ("wheel-seat-given-up-v1.pgn", "P2D4", "2... Player 4 plays"),
        ("wheel-two-v1.json", "P1D4", "Player 2: engine (hard)"),
        ("tencubed-resigned-v1.pgn", "", "White wins by resignation."),
        ("trid-clock-v1.json", "c4N", "Black: person 1:31"),
    ] {
        let old = format!("fixtures/saves/{name}");
        let (_folder, path) = scratch(name);
        fs::copy(root().join(&old), &path).unwrap();
        let variant = name.split('-').next().unwrap();
        assert_says(&play(&[variant, "--save", &path], typed), shown);

        let [before, after] = [&old, &path].map(|file| {
            output(&["replay", file, "--format", "json"]).parse::<serde_json::Value>().unwrap()
        });
        let [old_moves, new_moves] = [&before, &after].map(|it| it["moves"].as_array().unwrap());
        assert!(new_moves.starts_with(old_moves), "{name}");
        assert_eq!(new_moves.len() > old_moves.len(), !typed.is_empty(), "{name}");
        for (tag, value) in before["tags"].as_object().unwrap() {
            assert!(tag == "RealDie" || after["tags"][tag] == *value, "{name}: {tag}");
        }
    }
}

#[test]
fn rules_teaches_one_topic_as_play_does() {
    for (variant, topic) in
        [("omega", "champion"), ("tencubed", "Marshalls"), ("chess", "en passant")]
    {
        let lesson = output(&["rules", variant, topic]);
        assert!(lesson.len() < output(&["rules", variant]).len() / 2, "{lesson}");
        assert_says(&play(&[variant], &format!("rules {topic}")), &lesson);
    }
    assert_says(&refusal(&["rules", "omega", "dragon"]), "champion");
}

#[test]
fn glyphs_are_a_flag_and_a_command() {
    let transcript = play(&["omega", "--glyphs"], "glyphs");
    let (before, after) = transcript.split_once("> glyphs").unwrap();
    assert!(before.contains('♞') && !after.contains('♞'), "{transcript}");
}

#[test]
fn a_game_goes_on_from_any_ply_of_a_record() {
    let transcript = play(&["fixtures/records/annotated.pgn", "--ply", "6"], "Qg8");
    assert_says(&transcript, "4. White plays Qxg8#");
}
