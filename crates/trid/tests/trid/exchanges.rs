//! What a move is worth once the recaptures are over.

use oddboard_game::{Duel, Notation};
use oddboard_trid::RuleSet;

use crate::position;

#[test]
fn exchanges_follow_the_view_from_above() {
    let cases = [
        ("Rb1W,pb5N", "Rxb5N", 100),
        ("Rb1W,pb5N,pc6B", "Rxb5N", -400),
        // A piece in the same cell does not defend.
        ("Rb1W,pb5N,rb5B", "Rxb5N", 100),
        // The defender is blocked from another level.
        ("Rb1W,pb5N,rb8B,Pb6B", "Rxb5N", 100),
        ("Rb3W,Rb3N,pb5N,rb8B", "RWxb5N", 100),
        ("Rb2W,Qb1W,pb5N,rb8B,rb7B", "Rxb5N", -400),
        ("Pa4W,nb5N,pc6B", "axb5N", 220),
        ("Nb3W,pb6B", "Nc5N", -320),
        ("Qd2W,pd8B", "Qxd8B", -800),
        ("Qd2W,Rd1W,pd8B", "Qxd8B", 100),
        ("Pb7B", "b8Q", 800),
        ("Pb7B,ra8B", "b8Q", -100),
        ("Pa1QL1,pb4W", "QL1-QL3", -100),
        ("pb4W", "QL1-QL3", 0),
    ];
    for (pieces, typed, worth) in cases {
        let game = position(RuleSet::Bartmess, &format!("Ke0KL1,ke9KL6,{pieces} HOME"));
        let mv = game.parse_move(typed).unwrap();
        let reaches = [worth, worth + 1].map(|threshold| game.exchange_gains(mv, threshold));
        assert_eq!(reaches, [true, false], "{typed} with {pieces}");
    }
}
