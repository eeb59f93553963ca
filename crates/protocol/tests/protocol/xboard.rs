use oddboard_protocol::serve_xboard;

use crate::support::{Gui, MATE_IN_ONE, starting};

fn gui() -> Gui {
    let mut gui = Gui::of(serve_xboard);
    gui.ask("xboard\nprotover 2", "feature done=1");
    gui
}

#[test]
fn replies_as_black_and_pongs_only_after_its_move() {
    let lines = gui().ask("new\npost\nsd 3\nusermove e2e4\nping 7", "pong 7");
    assert!(lines[lines.len() - 2].starts_with("move "), "{lines:#?}");
    assert!(lines[lines.len() - 3].starts_with("3 "), "{lines:#?}");
}

#[test]
fn announces_its_mate() {
    let lines = gui().finish(&format!("force\nsetboard {MATE_IN_ONE}\nsd 2\ngo"));
    assert_eq!(lines, ["move a1a8", "1-0 {White wins by checkmate}"]);
}

#[test]
fn claims_a_repetition_but_moves_when_told_to() {
    let mut gui = gui();
    let moves = "g1f3\ng8f6\nf3g1\nf6g8\ng1f3\ng8f6\nf3g1";
    let lines = gui.ask(&format!("force\nsd 1\n{moves}\nplayother\nf6g8\nping 1"), "pong");
    assert_eq!(lines, ["1/2-1/2 {Draw by threefold repetition}", "pong 1"]);
    assert_eq!(starting(&gui.finish("go"), "move").len(), 1);
}

#[test]
fn undo_without_history_is_an_error_and_no_more() {
    let mut gui = gui();
    let lines = gui
        .ask(&format!("force\nsetboard {MATE_IN_ONE}\nundo\na1a2\nremove\nundo\nsd 2\ngo"), "move");
    let errors = ["undo", "remove"].map(|it| format!("Error (no move to take back): {it}"));
    assert_eq!(lines, [&errors[0], &errors[1], "move a1a8"]);
}

#[test]
fn a_bad_position_makes_every_move_illegal_until_the_next() {
    let lines =
        gui().finish("force\nsetboard 8/8/8/8/8/8/8/8 w\ne2e4\ngo\nnew\nforce\ne2e4\nfoo\nst x");
    assert!(lines[0].starts_with("tellusererror Illegal position"), "{lines:#?}");
    let rest = [
        "Illegal move: e2e4",
        "Error (illegal position): go",
        "Error (unknown command): foo",
        "Error (it needs a number): st x",
    ];
    assert_eq!(lines[1..], rest);
}

#[test]
fn ten_ranks_count_from_zero_and_a_frame_from_one() {
    for (variant, wrong, moves) in [
        ("tencubed", "f3f5", "f2f4\nd7d6\nf4f5\ne7e5\nf5e6"),
        ("omega", "f1f4", "g3g5\ng10g8\nh2e5\nh11e8\ni2h4\ni11h9\ng2i2\nO-O\na1b4"),
    ] {
        let lines = gui().finish(&format!("new\nvariant {variant}\nforce\n{wrong}\n{moves}"));
        assert_eq!(starting(&lines, "Illegal"), [format!("Illegal move: {wrong}")]);
    }
}

#[test]
fn a_search_can_be_hurried_or_dropped() {
    let mut gui = gui();
    assert_eq!(gui.ask("st 100000\ngo\nforce\nping 1", "pong"), ["pong 1"]);
    assert_eq!(starting(&gui.ask("go\n?\nforce\nping 2", "pong"), "move").len(), 1);
}

#[test]
fn analysis_follows_the_board_and_never_moves() {
    let mut gui = gui();
    let line = gui.answer(&format!("setboard {MATE_IN_ONE}\npost\nanalyze"), "1 ");
    assert!(line.starts_with("1 100001 ") && line.ends_with(" a1a8"), "{line}");
    gui.ask("exclude all\nping 1", "pong");
    assert!(gui.answer("include e1d1", "2 ").contains(" e1d1"));
    assert_eq!(gui.answer("hint", "Hint"), "Hint: e1d1");
    assert!(gui.answer(".", "stat01").starts_with("stat01: "));
    assert_eq!(starting(&gui.finish("exit"), "move"), [""; 0]);
}

#[test]
fn pondering_delays_no_command() {
    let mut gui = gui();
    gui.ask("hard\nsd 4\ngo", "move");
    let hint = gui.answer("ping 1\nhint", "Hint: ");
    assert_eq!(gui.ask(&format!("usermove {}", &hint[6..]), "move").len(), 1);
}

#[test]
fn marks_where_a_lifted_piece_may_go() {
    let mut gui = gui();
    let marks = gui.answer("variant tencubed\nlift a2", "highlight");
    assert_eq!(marks, "highlight 10/10/10/10/10/Y9/Y9/10/10/10");
    let board = format!("k**********1/*10*/*9P*/{}K**********1 w", "*10*/".repeat(8));
    let lines = gui.ask(&format!("variant omega\nforce\nsetboard {board}\nlift k10"), "choice");
    assert_eq!(starting(&lines, "highlight"), [format!("highlight 12/10M1{}", "/12".repeat(10))]);
    let choice = lines.last().unwrap();
    assert!(choice.starts_with("choice Q") && choice.len() == "choice QRBNCW".len(), "{choice}");
}

#[test]
fn analysis_goes_on_reporting_past_the_end_of_the_game() {
    let mut gui = gui();
    let line = gui.answer("force\nsetboard 6k1/8/6K1/8/8/8/8/R7 w\npost\nanalyze", "3 ");
    assert!(line.starts_with("3 100001 ") && line.ends_with(" a1a8"), "{line}");
    gui.ask("usermove a1a8", "3 -100000 ");
}

#[test]
fn offers_a_draw_that_xboard_would_not_let_it_claim() {
    let wizards = "variant tencubed\nforce\nsetboard 1w2k5/10/10/10/10/10/10/4q5/4KW4/10 w\nsd 2";
    let mut gui = gui();
    let lines = gui.ask(&format!("{wizards}\ngo\nping 1"), "pong");
    assert_eq!(lines[lines.len() - 3..], ["offer draw", "move e1e2", "pong 1"]);
    let lines = gui.ask("usermove e9e8\ndraw\nping 2", "pong");
    assert_eq!((lines.len(), starting(&lines, "offer draw").len()), (4, 2), "{lines:#?}");

    let knight = "new\nforce\nsetboard 4k3/8/8/8/8/8/4q3/4KN2 w\nsd 2\ngo";
    assert_eq!(gui.finish(knight), ["move e1e2", "1/2-1/2 {Draw because neither side can mate}"]);
}

#[test]
fn a_stale_castling_right_is_dropped() {
    let lines = gui().finish("force\nsetboard 4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1\ne1g1\ne1c1");
    assert_eq!(lines, ["Illegal move: e1g1"]);
}
