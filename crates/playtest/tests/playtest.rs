//! Short playtests of games whose answers are known.

use oddboard_catalog::Games;
use oddboard_game::Notation;
use oddboard_playtest::{Playtest, Report};
use oddboard_referee::{Catalog, Choice, Referee};

fn plan(choice: impl Into<Choice>, position: Option<&str>, games: usize) -> Playtest {
    let variant = Games::builtin().find(&choice.into()).unwrap();
    let start = position.map(|text| variant.start().parse_position(text).unwrap());
    let start = start.unwrap_or_else(|| variant.start().clone());
    let mut plan = Playtest::new(Referee::from_position(&variant, start, 0));
    plan.games = games;
    plan.nodes = 100;
    plan.threads = 2;
    plan
}

fn run(plan: &Playtest) -> Report {
    plan.run(|_| {}).unwrap()
}

fn rules_file(name: &str, text: &str) -> Choice {
    let mut choice = Choice::from(name);
    choice.rules = Some(text.into());
    choice
}

#[test]
fn the_pieces_of_chess_come_in_their_order() {
    let report = run(&plan("chess", None, 300));
    let [pawn, knight, bishop, rook, queen] =
        ['P', 'N', 'B', 'R', 'Q'].map(|it| report.values[&it]);
    assert!(pawn == 1.0 && knight.min(bishop) > 1.5, "{report}");
    assert!(knight.max(bishop) < rook && rook < queen, "{report}");
    assert!(!report.values.contains_key(&'K') && report.games == 300, "{report}");
    assert!(report.to_string().contains("Losing moves  none"), "{report}");
}

#[test]
fn a_missing_queen_is_noticed() {
    let report =
        run(&plan("chess", Some("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq"), 40));
    let text = report.to_string();
    assert!(report.white_score < 0.25 && text.contains("Black is far ahead"), "{text}");
    assert!(text.contains("Black starts with pieces that White lacks: queen (1)"), "{text}");
}

#[test]
fn the_report_depends_on_the_seed_and_not_on_the_threads() {
    let report = |seed, threads| {
        let mut plan = plan("tencubed", None, 5);
        plan.seed = seed;
        plan.threads = threads;
        let report = run(&plan);
        (report.median_plies, report.endings, report.values)
    };
    assert_eq!(report(1, 1), report(1, 3));
    assert_ne!(report(1, 1), report(2, 1));
}

#[test]
fn quick_wins_are_found_for_both_sides() {
    let text = run(&plan("chess", Some("kbK5/pp6/1P6/8/8/8/8/R7 w"), 2)).to_string();
    assert!(text.contains("White wins in 2 moves by Ra6"), "{text}");
    let fools = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w";
    let text = run(&plan("chess", Some(fools), 2)).to_string();
    assert!(text.contains("g4 to Qh4# in 1 move"), "{text}");
}

#[test]
fn a_game_with_few_lines_of_play_counts_each_once() {
    let report = run(&plan("chess", Some("6k1/8/6K1/8/8/8/8/R7 w"), 50));
    assert!(report.games == 1 && report.white_score == 1.0, "{report}");
    assert!(report.white_score_margin > 0.2, "{report}");
}

#[test]
fn every_kind_of_game_for_two_is_tested() {
    let mut wheel = Choice::from("wheel");
    assert!(
        plan(wheel.clone(), None, 1).run(|_| {}).unwrap_err().to_string().ends_with("is for 3")
    );
    wheel.players = Some(2);
    let chance = rules_file("a.zrf", include_str!("../../../fixtures/zrf/random-player.zrf"));
    for choice in [wheel, chance, "casual".into(), "trid".into()] {
        let report = run(&plan(choice, None, 3));
        assert!(report.games == 3 && report.unprotected.is_some(), "{report}");
    }
}

#[test]
fn a_crate_and_a_rules_file_agree_on_what_is_unprotected() {
    let unprotected = |choice| {
        let mut plan = plan(choice, None, 1);
        plan.nodes = 1;
        run(&plan).unprotected.unwrap()
    };
    let zrf = rules_file("a.zrf", include_str!("../../../fixtures/zrf/omega.zrf"));
    assert_eq!(unprotected(zrf).len(), unprotected("omega".into()).len());
    for rules in ["[mine:chess]", "[mine:chess]\nmustCapture = true"] {
        assert_eq!(unprotected(rules_file("a.ini", rules)), ["a1", "a8", "h1", "h8"]);
    }
}

#[test]
fn the_page_stands_alone_and_keeps_a_title_as_text() {
    let rules = include_str!("../../../fixtures/zrf/random-player.zrf");
    let rules = rules.replace("Blocked pairs", "<script>alert(1)</script>");
    let page = run(&plan(rules_file("a.zrf", &rules), None, 3)).to_html();
    assert!(page.contains("<h1>&lt;script&gt;") && page.contains("<svg"), "{page}");
    assert!(!page.contains("<script") && !page.contains("src=") && !page.contains("href=\"http"));
}
