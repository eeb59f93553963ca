//! A slow game is cut off within a node or two, however busy the machine is.

use std::time::Duration;

use oddboard_search::{Level, Report, Request, mate};

use crate::nim::{NIM, Nim, alpha_beta, expectimax, many_player};

const SLOW: Nim = Nim { stones: 1_000_000, reach: 200, delay: Duration::from_millis(10), ..NIM };

fn by_each_search(request: &Request) -> [Report; 3] {
    [
        alpha_beta((), &SLOW, &[], request),
        many_player((), &SLOW, &[], request),
        expectimax(&SLOW, request),
    ]
}

#[test]
fn every_search_keeps_its_time_and_its_signal_at_every_level() {
    for &level in Level::ALL {
        let stopped = Request::at(level);
        stopped.signal.stop();
        for mut request in [stopped, Request::at(level).with_time(Duration::from_millis(40))] {
            request.hash_mb = 1;
            for report in by_each_search(&request) {
                assert!(report.best().is_some() && report.nodes <= 6, "{level}: {report:?}");
            }
        }
    }
}

#[test]
fn a_level_takes_at_most_a_second() {
    for report in by_each_search(&Request::at(Level::Beginner)) {
        assert!(report.best().is_some() && report.nodes <= 102, "{report:?}");
    }
}

/// Without a limit, each of these would take days.
#[test]
fn the_solver_keeps_its_time() {
    let mut request = Request::default().with_time(Duration::from_millis(40));
    assert_eq!(mate::solve(&SLOW, 5, &request, |_| {}), None);
    request.mate = Some(5);
    assert!(alpha_beta((), &SLOW, &[], &request).best().is_some());
}
