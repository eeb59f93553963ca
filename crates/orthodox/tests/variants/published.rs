//! Games and a problem from omegachess.com, spelled as published.

use oddboard_game::{Game, Notation, Reason, Side};
use oddboard_omega::Omega;

use crate::{placed, played};

fn is_mate(position: &Omega) -> bool {
    position.outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate)
}

#[test]
fn sherzer_against_polgar() {
    let moves = "1.f4 d5 2.Nd2 Ng7 3.Wa2 Cc7 4.Ng2 f7 5.Wj2 Wa7 6.e4 de4 7.Ne4 Bb4+ 8.Be1 Nd7 9.c3 Be7 \
        10.Wi5 0-0 11.d4 Cc6 12.Bd3 b5 13.b4 Wd6 14.Cc2 Wj7 15.Ch2 Wi4 16.Nh4 Wh5 17.Wd1 We3 18.Kg0 c7 \
        19.i4 Wg4 20.Be2 Wd5 21.Rc0 Bb7 22.Nc5 Nc5 23.bc5 Qd8 24.Qh3 Wh4 25.Bh4 Bh4 26.Wh4 Ch7 27.Wg2 Ce4 \
        28.Ce4 We4 29.Qj3 j7 30.i5 i6 31.Wg7 hg7 32.Ri3 Ki8 33.Qj4 Rh9 34.Rj3 Ci7";
    assert_eq!(played(Omega::start(), moves).count_moves(), 55);
}

#[test]
fn scholars_mate() {
    assert!(is_mate(&played(Omega::start(), "f4 f5 Bc4 Bc5 Qj5 Ng7 Qxg8#")));
}

#[test]
fn the_mate_in_two_has_one_key() {
    let problem: Omega = placed("Kc4 We3 Ri4 ka4 pb4", Side::White);
    let children = |position: &Omega| {
        position.legal_moves().iter().map(|&mv| position.after(mv)).collect::<Vec<_>>()
    };
    let forces_mate = |next: &Omega| {
        next.count_moves() > 0 && children(next).iter().all(|it| children(it).iter().any(is_mate))
    };
    let keys = problem.legal_moves().into_iter().filter(|&mv| forces_mate(&problem.after(mv)));
    assert_eq!(keys.map(|mv| problem.short_move(mv)).collect::<Vec<_>>(), ["Wb2"]);
}
