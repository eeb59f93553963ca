use oddboard_testkit::{Suite, check_duel, check_perft_suite, check_placement};
use oddboard_trid::{RuleSet, TriD};

#[test]
fn both() {
    for (rules, suite) in [
        (RuleSet::Bartmess, include_str!("../../../../fixtures/perft/trid.epd")),
        (RuleSet::Meder, include_str!("../../../../fixtures/perft/trid-meder.epd")),
    ] {
        let starts = check_perft_suite(&TriD::start(rules), suite, u64::MAX);
        Suite { games: 1, plies: 150 }.run(&starts, |p| {
            check_duel(p);
            check_placement(p);
        });
    }
}
