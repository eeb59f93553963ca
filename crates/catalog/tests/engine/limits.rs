//! Every built-in game's search keeps its limits.

use oddboard_catalog::Games;
use oddboard_referee::{Catalog, Referee};
use oddboard_search::{Level, Request};

use crate::{game, search};

#[test]
fn every_search_ends_on_its_last_node() {
    for variant in Games::builtin().list() {
        let start = Referee::new(&variant, 0);
        let report = search(&start, &Request::default().with_nodes(3_001));
        assert_eq!(report.nodes, 3_001, "{}", variant.name());
    }
}

#[test]
fn a_request_starts_afresh_with_a_new_signal() {
    for variant in Games::builtin().list() {
        let start = Referee::new(&variant, 0);
        let request = Request::default().with_depth(2);
        request.signal.stop();
        let stopped = search(&start, &request);
        assert!(stopped.best().is_some() && stopped.depth < 2, "{}", variant.name());
        assert_eq!(search(&start, &request.with_new_signal()).depth, 2, "{}", variant.name());
    }
}

/// Without the levels' limit of time, the captures here would take hours.
#[test]
fn a_level_answers_among_eighteen_queens() {
    for (name, level, position) in [
        ("chess", Level::Medium, "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w"),
        (
            "tencubed",
            Level::Easy,
            "4k5/qqqqqqqqqq/qqqqqqqqqq/10/10/10/10/QQQQQQQQQQ/QQQQQQQQQQ/4K5 w",
        ),
    ] {
        assert!(search(&game(name, position), &Request::at(level)).best().is_some());
    }
}

#[test]
fn a_table_too_large_for_the_system_is_made_smaller() {
    // Only the searches whose tables take memory as they fill are asked.
    for name in ["wheel", "casual"] {
        let mut request = Request::default().with_depth(2);
        request.hash_mb = usize::MAX;
        assert_eq!(search(&game(name, ""), &request).depth, 2);
    }
}
