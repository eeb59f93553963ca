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

fn score(name: &str, position: &str) -> Score {
    search(&game(name, position), &Request::default().with_depth(4)).score
}

#[test]
fn no_proven_draw_is_scored_as_a_win() {
    for (name, position) in [
        ("chess", "White: Ka1, Nb1, Nc1; Black: Ke5"),
        ("tencubed", "White: Ka1, Nb1, Nc1; Black: Ke5"),
        ("tencubed", "White: Ka1, Wb1, Wc1; Black: Ke5"),
        ("omega", "White: Ka0, Wb0, Wc0; Black: Ke5"),
        ("omega", "White: Ka0, Bb0, Wd0; Black: Ke5"),
        ("omega", "White: Ka0, Cb0; Black: Ke5"),
        ("omega", "White: Ke4, Bc0, Nd0; Black: Ka9"),
    ] {
        let Score::Centipawns(lead) = score(name, position) else { panic!("{position}") };
        assert!(lead.abs() < 100, "{name}, {position}: {lead}");
    }
}

#[test]
fn a_proven_win_is_scored_as_one() {
    for (name, position) in [
        ("chess", "White: Ka1, Bb1, Nc1; Black: Ke5"),
        ("tencubed", "White: Ka1, Cb1; Black: Ke5"),
        ("omega", "White: Ka0, Nb0, Nc0; Black: Ke5"),
        ("omega", "White: Ka0, Bb0, Wc0; Black: Ke5"),
        ("omega", "White: Kg6, Bb0, Nd0; Black: Ka9"),
    ] {
        assert!(score(name, position).win_chance() > 0.95, "{name}, {position}");
    }
}

#[test]
fn an_announced_mate_comes_nearer_with_every_move() {
    let mut game = game("omega", "White: Kg4, Be4, Bf6; Black: Kh6");
    let mut engines = [(); 2].map(|()| game.variant().engine());
    let request = Request::default().with_nodes(40_000);
    let mut scores = Vec::new();
    while game.outcome().is_none() {
        let side = game.moves().len() % 2;
        let report = engines[side].choose(&game, &request);
        scores.extend((side == 0).then_some(report.score));
        game.play(report.best().unwrap()).unwrap();
    }
    assert_eq!(scores.last(), Some(&Score::Mate(1)));
    for pair in scores.windows(2) {
        if let Score::Mate(moves) = pair[0] {
            assert!(matches!(pair[1], Score::Mate(later) if later < moves), "{scores:?}");
        }
    }
}

#[test]
fn mates_with_light_pieces() {
    assert_mates("omega", "White: Ke3, Cd0, Cf0; Black: Ke5");
    assert_mates("chess", "White: Kf6, Bd3, Ne5; Black: Kh8");
}
