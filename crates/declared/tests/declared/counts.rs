//! Perft counts, and the conformance suite.

use oddboard_declared::game::{Notation, Placement, perft};
use oddboard_declared::{DeclaredStart, Start};
use oddboard_testkit::{Suite, check_duel, check_perft_suite, check_placement};

use crate::{game, moves, sample, vast};

#[test]
fn the_sampler_has_the_counts_that_fairy_stockfish_gives() {
    for (name, depth, count) in [
        ("cousin", 4, 1_596_205),
        ("lake", 4, 175_559),
        ("crossing", 4, 882_717),
        ("riddance", 5, 541_364),
        ("jumpy", 4, 162_635),
        ("palace", 6, 12_751_703),
    ] {
        assert_eq!(perft(&sample(name), depth), count, "{name}");
    }
}

#[test]
fn the_built_in_games_have_their_counts_when_declared() {
    let suites = [
        ("chess", include_str!("../../../../fixtures/perft/chess.epd")),
        ("tencubed", include_str!("../../../../fixtures/perft/tencubed.epd")),
        ("omega", include_str!("../../../../fixtures/perft/omega.epd")),
    ];
    for (name, suite) in suites {
        // Omega's own squares have other names, which matters to en passant alone.
        let is_readable = |line: &&str| name != "omega" || line.split(' ').nth(3) == Some("-");
        let suite = suite.lines().filter(is_readable).collect::<Vec<_>>().join("\n");
        check_perft_suite(&sample(name), &suite, 200_000);
    }
}

fn conforms<G: Placement + Notation>(start: G, plies: usize) {
    Suite { games: 2, plies }.run(&[start], |position| {
        check_duel(position);
        check_placement(position);
    });
}

#[test]
fn every_kind_of_game_conforms() {
    let own = ["cousin", "lake", "crossing", "riddance", "jumpy", "palace", "omega"];
    let parents = ["spartan", "grand", "racingkings", "extinction", "breakthrough", "coregal"];
    for name in own.into_iter().chain(parents) {
        conforms(sample(name), 150);
    }
    conforms(vast(), 60);
}

#[test]
fn every_parent_game_loads() {
    let parents = include_str!("../../src/file/parents.ini");
    for name in oddboard_declared::VariantsFile::parse(parents).unwrap().names() {
        assert!(perft(&sample(name), 2) > 0, "{name}");
    }
}

/// Plays random games on both generators.
fn agree(general: &impl Notation, orthodox: &impl Notation) {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3 {
        let mut general = general.clone();
        let mut orthodox = orthodox.clone();
        while general.outcome().is_none() {
            let texts = moves(&general);
            assert_eq!(moves(&orthodox), texts, "{}", general.position_text());
            let text = rng.choice(texts).unwrap();
            general.play_text(&text).unwrap();
            orthodox.play_text(&text).unwrap();
            assert_eq!(orthodox.position_text(), general.position_text());
            assert_eq!(orthodox.outcome(), general.outcome());
        }
    }
}

#[test]
fn a_game_that_fits_the_orthodox_generator_is_the_same_on_it() {
    for name in ["chess", "gardner", "capablanca", "janus", "tencubed", "omega"] {
        let general = sample(name);
        match Start::Narrow(general.clone()).orthodox().expect(name) {
            DeclaredStart::Small(orthodox) => agree(&general, &orthodox),
            DeclaredStart::Large(orthodox) => agree(&general, &orthodox),
        }
    }
}

#[test]
fn any_other_rule_keeps_a_game_from_the_orthodox_generator() {
    for setting in [
        "stalemateValue = loss",
        "nMoveRule = 40",
        "mustCapture = true",
        "king = k:KN",
        "customPiece1 = b:B4",
        "promotionPieceTypesBlack = q",
        "promotionLimit = q:1",
        "promotionRegionWhite = *7 *8",
        "doubleStepRegionBlack = *6 *7",
        "enPassantRegion = -",
        "mobilityRegionWhiteQueen = *1 *2",
        "chess960 = true",
    ] {
        assert!(
            Start::Narrow(game(&format!("[a:chess]\n{setting}"))).orthodox().is_none(),
            "{setting}"
        );
    }
}
