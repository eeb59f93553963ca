//! The engines with endgame tables.

use oddboard_catalog::{Endgames, Games};
use oddboard_game::{Game, Placed, Reason, Side};
use oddboard_referee::{Catalog, Choice, Position, Referee};
use oddboard_search::tablebase::Exact;
use oddboard_search::{Request, Score};

use crate::{play_out, search};

#[test]
fn the_longest_mate_with_a_queen_takes_just_its_length() {
    let folder = tempfile::tempdir().unwrap();
    let omega = Games::builtin().find(&"omega".into()).unwrap();
    let mut endgames = Endgames::open(&omega, folder.path()).unwrap();
    endgames.tables_mut().build("KQvK", |_| {}).unwrap();
    let census = endgames.tables_mut().verify("KQvK").unwrap();
    let (plies, pieces) = census[0].tallies[0].longest.clone().unwrap();
    let start = endgames.arrange(&pieces, Side::White).unwrap();
    let game = Referee::from_position(&omega.with_tablebase(folder.path()).unwrap(), start, 0);
    let request = Request::default().with_nodes(100);
    assert_eq!(search(&game, &request).score, Score::Mate(13));
    let ended = play_out(game, &request, 100);
    assert_eq!(
        (ended.moves().len(), ended.outcome().unwrap().reason),
        (plies as usize, Reason::Checkmate)
    );
}

/// The value that the Wheel's own moves give `position`.
fn value_by_moves(endgames: &Endgames, position: &Position) -> Exact {
    let values = position.legal_moves().into_iter().map(|mv| {
        match endgames.value(&position.after(mv)).unwrap() {
            Exact::Loss(plies) => (1000 - plies as i32, Exact::Win(plies + 1)),
            Exact::Draw => (0, Exact::Draw),
            Exact::Win(plies) => (plies as i32 - 1000, Exact::Loss(plies + 1)),
        }
    });
    values.max_by_key(|it| it.0).unwrap().1
}

#[test]
fn the_wheels_table_agrees_with_its_own_moves() {
    let folder = tempfile::tempdir().unwrap();
    let mut choice = Choice::from("wheel");
    choice.players = Some(2);
    let wheel = Games::builtin().find(&choice).unwrap();
    let mut endgames = Endgames::open(&wheel, folder.path()).unwrap();
    endgames.tables_mut().build("KPvK", |_| {}).unwrap();
    endgames.tables_mut().verify("KPvK").unwrap();
    let mut rng = fastrand::Rng::with_seed(0);
    let mut longest = 0;
    for _ in 0..20_000 {
        // Near a corner the pieces meet, and near the hub they change boards.
        let first = [0, 48, 96][rng.usize(..3)];
        let men = [(Side::White, 0), (Side::Black, 0), (Side::BOTH[rng.usize(..2)], 1)];
        let pieces = men.map(|(side, kind)| Placed { side, kind, cell: first + rng.u16(..24) });
        let Some(position) = endgames.arrange(&pieces, Side::BOTH[rng.usize(..2)]) else {
            continue;
        };
        let value = endgames.value(&position).unwrap();
        assert_eq!(value, value_by_moves(&endgames, &position), "{position:?}");
        if let Exact::Win(plies) = value {
            longest = longest.max(plies);
        }
    }
    assert!(longest >= 3);
    let crowd = Games::builtin().find(&"wheel".into()).unwrap();
    assert!(endgames.value(crowd.start()).unwrap_err().to_string().contains("two players"));
}
