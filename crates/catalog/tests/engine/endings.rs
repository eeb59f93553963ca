//! The engine finishes what it has won, against its own best defence.

use oddboard_game::{Outcome, Reason, Side};
use oddboard_search::{Request, Score};

use crate::{game, play_out, search};

fn assert_mates(name: &str, position: &str) {
    let ended = play_out(game(name, position), &Request::default().with_nodes(20_000), 120);
    assert_eq!(
        ended.outcome(),
        Some(Outcome::win(Side::White.player(), Reason::Checkmate)),
        "{position}"
    );
}

#[test]
fn mates_with_a_queen() {
    assert_mates("chess", "8/8/8/4k3/8/8/8/KQ6 w");
    assert_mates("tencubed", "10/10/10/10/4k5/10/10/10/10/KQ8 w");
    assert_mates("omega", "10/10/10/10/4k5/10/10/10/10/KQ8[-/-/-/-] w");
    assert_mates("omega", "10/10/10/10/10/10/10/10/10/KQ8[-/-/k/-] w");
    assert_mates("trid", "Kb1W,Qa1W,kc6N QL1w,KL1w,QL6b,KL6b");
}

#[test]
fn mates_with_two_rooks() {
    assert_mates("chess", "8/8/8/4k3/8/8/8/KRR5 w");
    assert_mates("tencubed", "10/10/10/10/4k5/10/10/10/10/KRR7 w");
    assert_mates("omega", "10/10/10/10/4k5/10/10/10/10/KRR7[-/-/-/-] w");
    assert_mates("trid", "Kb1W,Ra1W,Rd1W,kc6N QL1w,KL1w,QL6b,KL6b");
}

#[test]
fn a_lone_rook_wins_in_tencubed_but_not_in_omega() {
    let score =
        |name, position| search(&game(name, position), &Request::default().with_depth(6)).score;
    assert_eq!(score("omega", "10/10/10/10/4k5/10/10/10/10/KR8[-/-/-/-] w"), Score::Centipawns(0));
    assert!(score("tencubed", "10/10/10/10/4k5/10/10/10/10/KR8 w").win_chance() > 0.99);
}
