//! Casual Chess, and `oddboard dice`.

use crate::support::{command, finish, output, refusal, run};

#[test]
fn perft_counts_each_roll_with_each_move() {
    assert_eq!(output(&["perft", "casual", "2"]).lines().last(), Some("2704"));
}

#[test]
fn dice_takes_lines_from_a_pipe() {
    let run = run(&["dice", "--seed", "1"], "w\nb\nblack pawn off\nagain\nwhat\nquit\nw\n");
    assert_eq!(run.status, Some(0));
    assert_eq!(run.stderr, "`what` is not a command; try help.\n");
    insta::assert_snapshot!(run.stdout, @r"
    Casual Chess move generator
    1. White: queen
    1. Black: rook
    Black: pawn switched out
    1. Black: bishop (rolled again)
    ");
}

#[test]
fn dice_follows_a_game_in_russian() {
    let args = ["dice", "--follow", "--seed", "1", "--language", "Russian", "--moves", "e4 f5"];
    insta::assert_snapshot!(run(&args, "exf5\n").stdout, @r"
    Генератор ходов Casual Chess
    Вводите ходы, например e2e4 или Nf3. Команды: undo, help, quit.
    2. Белые: пешка
       могут ходить: a2, b2, c2, d2, e4, f2, g2, h2
    2. Чёрные: король
       могут ходить: e8
       король e8 передаёт ход: пешка d7
       король e8 передаёт ход: пешка e7
    ");
}

#[test]
fn dice_reads_the_template_that_it_writes() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().to_str().unwrap();
    assert!(
        refusal(&["dice", "--folder", folder, "--language", "Welsh"]).contains("Welsh.Lang.txt")
    );
    assert_eq!(output(&["dice", "--folder", folder, "--template", "Welsh"]).lines().count(), 2);
    let help = run(&["dice", "--folder", folder, "--language", "Welsh"], "help").stdout;
    assert!(help.contains("THE SWITCHES") && help.contains("\nWelsh\n"), "{help}");
}

#[test]
fn a_followed_game_is_kept_with_its_rolls() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("casual_1.pgn");
    let path = path.to_str().unwrap();
    let first =
        run(&["dice", "--follow", "--seed", "1", "--moves", "e4 f5", "--save", path], "exf5\nquit");
    assert!(
        first.stdout.contains("2. Black: king")
            && first.stdout.contains("To go on: oddboard dice --follow --save")
    );
    assert!(output(&["dice", "--follow", "--save", path]).contains("2. Black: king"));
    assert!(output(&["play", "casual", "--save", path]).contains("Black rolls king"));
    run(&["dice", "--follow", "--save", path], "undo");
    assert!(output(&["replay", path]).contains("casual, 2 plies"));
    assert!(refusal(&["dice", "--follow", "--save", "Cargo.toml"]).contains("left as it is"));
    assert_eq!(run(&["dice", "--resume"], "").status, Some(2));

    if cfg!(unix) {
        let state = folder.path().join("oddboard/games/dice");
        std::fs::create_dir_all(&state).unwrap();
        std::fs::rename(path, state.join("casual_1.pgn")).unwrap();
        let mut resume = command(&["dice", "--follow", "--resume"]);
        let resumed = finish(resume.env("XDG_STATE_HOME", folder.path()), "");
        assert!(resumed.stdout.contains("2. White: pawn"), "{}", resumed.stderr);
    }
}
