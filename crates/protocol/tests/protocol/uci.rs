use std::thread::sleep;
use std::time::Duration;

use oddboard_protocol::serve_uci;

use crate::support::{Gui, MATE_IN_ONE, starting};

fn gui() -> Gui {
    Gui::of(serve_uci)
}

/// Checks that a search that has seen all there is to see still keeps its move back.
fn assert_keeps_back(gui: &mut Gui, go: &str) {
    let mut lines = gui.ask(&format!("position fen {MATE_IN_ONE}\n{go}"), "info depth");
    sleep(Duration::from_millis(100));
    lines.extend(gui.ask("isready", "readyok"));
    assert_eq!(starting(&lines, "bestmove"), [""; 0]);
}

#[test]
fn a_stale_stop_does_not_end_the_next_search() {
    let mut gui = gui();
    assert_keeps_back(&mut gui, "stop\ngo infinite");
    assert_eq!(gui.answer("stop", "bestmove"), "bestmove a1a8");
    assert_eq!(gui.finish("stop"), [""; 0]);
}

#[test]
fn pondering_ends_with_a_hit_or_a_stop() {
    let mut gui = gui();
    for end in ["ponderhit", "stop"] {
        assert_keeps_back(&mut gui, "go ponder wtime 50 btime 50");
        assert_eq!(gui.answer(end, "bestmove"), "bestmove a1a8");
    }
}

#[test]
fn the_mover_goes_by_its_own_clock() {
    // White's share would be longer than any test waits.
    let answer =
        gui().answer("position startpos moves e2e4\ngo wtime 600000000 btime 100", "bestmove");
    assert!(answer.ends_with(|c: char| c.is_ascii_digit()) && !answer.contains("0000"), "{answer}");
}

#[test]
fn obeys_every_limit() {
    let mut gui = gui();
    let lines =
        gui.ask("setoption name multipv value 3\ngo depth 3 searchmoves a2a3 h2h3", "bestmove");
    assert!(!starting(&lines, "info depth 3 multipv 2").is_empty(), "{lines:#?}");
    assert!(
        lines.iter().all(|line| line.contains(" a2a3") || line.contains(" h2h3")),
        "{lines:#?}"
    );
    assert!(!lines.iter().any(|line| line.contains("multipv 3") || line.contains("depth 4")));
    for limit in ["nodes 500", "movetime 20", "mate 1", "wtime 50 movestogo 1"] {
        let go = format!("setoption name MultiPV value 1\nposition fen {MATE_IN_ONE}\ngo {limit}");
        let lines = gui.ask(&go, "bestmove");
        assert!(lines[lines.len() - 2].contains("score mate 1 "), "{limit}: {lines:#?}");
    }
}

#[test]
fn a_script_is_answered_in_order_and_to_its_end() {
    let lines = gui().finish(&format!(
        "go depth 4 searchmoves h2h4\nposition fen {MATE_IN_ONE}\ngo depth 2\n\
         position fen {MATE_IN_ONE} moves a1a8\ngo infinite"
    ));
    let moves: Vec<_> = starting(&lines, "bestmove").iter().map(|line| &line[9..13]).collect();
    assert_eq!(moves, ["h2h4", "a1a8", "0000"]);
}

#[test]
fn bad_lines_are_named_and_change_nothing() {
    let mut gui = gui();
    let before = gui.answer("joho position   startpos\tmoves e2e4\r\nd", "Fen");
    assert!(before.contains("4P3"), "{before}");
    for (line, cause) in [
        ("hello", "unknown command `hello`"),
        ("position", "position startpos"),
        ("position fen 8/8 w", "bad position"),
        ("position startpos moves e2e4 e7e5 e1e3", "move 3: `e1e3`"),
        ("setoption name Hash value -1", "from 1 to 65536"),
        ("setoption name Level value top", "no level `top`"),
        ("setoption name UCI_Variant value shogi", "chess, tencubed, omega"),
        ("setoption name Style", "no option `Style`"),
        ("go perft 65", "depth 64 at most"),
        (&"x".repeat(2 << 20), "longer than"),
    ] {
        let answer = gui.answer(line, "info string error");
        assert!(answer.contains(cause), "{answer}");
        assert_eq!(gui.answer("d", "Fen"), before);
    }
}

#[test]
fn counts_perft_and_can_be_stopped() {
    let mut gui = gui();
    let lines = gui.ask("go perft 5", "Nodes");
    assert_eq!(starting(&lines, "e2e4"), ["e2e4: 405385"]);
    assert_eq!(starting(&lines, "Nodes"), ["Nodes searched: 4865609"]);
    assert_eq!(gui.answer("go perft 30\nstop", "info"), "info string perft was stopped");
}

#[test]
fn tencubed_counts_its_ranks_from_one() {
    let moves = "position startpos moves f3f5 d8d7 f5f6 e8e6 f6e7";
    let position =
        gui().answer(&format!("setoption name UCI_Variant value tencubed\n{moves}\nd"), "Fen");
    assert!(position.contains("/ppp2ppppp/3pP5/10/10/"), "{position}");
}

#[test]
fn moves_after_five_thousand_plies_of_unclaimed_draws() {
    let moves = "g1f3 g8f6 f3g1 f6g8 ".repeat(1_250);
    let answer = gui().answer(&format!("position startpos moves {moves}\ngo depth 3"), "bestmove");
    assert!(!answer.contains("0000"), "{answer}");
}

#[test]
fn a_stop_reaches_a_search_that_waits_behind_other_commands() {
    let commands = "go infinite\nstop\ngo infinite\nsetoption name MultiPV value 2\nstop";
    let mut gui = gui();
    gui.ask(commands, "bestmove");
    gui.ask("", "bestmove");
    gui.ask("go depth 99\nstop\ngo ponder depth 1\nucinewgame\nponderhit", "bestmove");
    gui.ask("", "bestmove");
    assert_eq!(starting(&gui.finish("go depth 99\ngo depth 99\nquit"), "bestmove").len(), 2);
}

#[test]
fn a_stale_right_or_en_passant_square_is_dropped() {
    let mut gui = gui();
    for (sent, kept) in [("KQ -", "Q -"), ("- e6", "- -")] {
        let position = format!("position fen 4k3/8/8/8/8/8/8/R3K3 w {sent} 0 1\nd");
        assert_eq!(gui.answer(&position, "Fen"), format!("Fen: 4k3/8/8/8/8/8/8/R3K3 w {kept} 0 1"));
    }
}

#[test]
fn there_is_no_move_in_a_refused_position() {
    let mut gui = gui();
    let endless = format!("startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(60_000));
    for refused in ["fen 8/8/8/8/8/8/8/R3K3 w", "startpos moves e2e4 e2e4", &endless] {
        let commands = format!("position startpos moves e2e4\nposition {refused}\ngo depth 2");
        assert_eq!(gui.answer(&commands, "bestmove"), "bestmove 0000");
        assert_ne!(gui.answer("position startpos\ngo depth 2", "bestmove"), "bestmove 0000");
    }
}

#[test]
fn a_search_for_a_mate_ends_with_or_without_one() {
    let mut gui = gui();
    for variant in ["omega", "chess"] {
        let commands = format!("setoption name UCI_Variant value {variant}\ngo mate 1\ngo mate 2");
        assert_ne!(gui.answer(&commands, "bestmove"), "bestmove 0000");
        assert_ne!(gui.answer("", "bestmove"), "bestmove 0000");
    }
    let lines = gui.ask("position fen kbK5/pp6/1P6/8/8/8/8/R7 w\ngo mate 5", "bestmove");
    assert!(lines[lines.len() - 2].contains("score mate 2 "), "{lines:#?}");
    assert!(lines[lines.len() - 1].starts_with("bestmove a1a6"), "{lines:#?}");
}

#[test]
fn an_analysis_reaches_any_depth_past_a_mate() {
    let line = gui().answer(&format!("position fen {MATE_IN_ONE}\ngo infinite"), "info depth 30 ");
    assert!(line.contains("score mate 1 "), "{line}");
}
