//! What the tables say.

use oddboard_game::{Attacks, Game, Notation, Placed, Placement, Side};
use oddboard_omega::Omega;
use oddboard_tablebase::{Exact, Prober};

use crate::{Small, chess};

/// The value that the game's own moves give `position`.
fn value_by_moves<G: Attacks + Notation>(prober: &Prober<G>, position: &G) -> Exact {
    let children = position.legal_moves().into_iter().map(|mv| prober.value(&position.after(mv)));
    let values = children.map(|value| match value.unwrap() {
        Exact::Loss(plies) => (1000 - plies as i32, Exact::Win(plies + 1)),
        Exact::Draw => (0, Exact::Draw),
        Exact::Win(plies) => (plies as i32 - 1000, Exact::Loss(plies + 1)),
    });
    let stuck = if position.in_check() { Exact::Loss(0) } else { Exact::Draw };
    values.max_by_key(|it| it.0).map_or(stuck, |it| it.1)
}

#[test]
fn chess_has_its_known_longest_mates_and_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut prober = chess(folder.path());
    prober.tables_mut().build("KPvK", |_| {}).unwrap();
    assert_eq!(prober.tables_mut().endings(), ["KvK", "KBvK", "KNvK", "KPvK", "KQvK", "KRvK"]);
    for (ending, moves, wins) in
        [("KQvK", 10, 144_508), ("KRvK", 16, 175_168), ("KPvK", 28, 124_960)]
    {
        let census = prober.tables_mut().verify(ending).unwrap();
        let white = &census[0].tallies[0];
        let (plies, pieces) = white.longest.clone().unwrap();
        assert_eq!((plies, white.wins), (2 * moves - 1, wins), "{ending}");
        let position = prober.arrange(&pieces, Side::White).unwrap();
        assert_eq!(prober.value(&position).unwrap(), Exact::Win(plies));
    }
}

#[test]
fn a_rook_cannot_force_mate_in_omega() {
    let folder = tempfile::tempdir().unwrap();
    let mut prober = Prober::open("omega", &Omega::start(), folder.path()).unwrap();
    let mut wins = |ending| {
        prober.tables_mut().build(ending, |_| {}).unwrap();
        let white = &prober.tables_mut().verify(ending).unwrap()[0].tallies[0];
        100 * white.wins / (white.wins + white.draws)
    };
    assert!(wins("KRvK") < 50);
    assert!(wins("KQvK") >= 99);
}

#[test]
fn four_men_agree_with_the_games_own_moves() {
    let folder = tempfile::tempdir().unwrap();
    let mut prober = Prober::open("small", &Small::start(), folder.path()).unwrap();
    for ending in ["KPvKP", "KPPvK"] {
        prober.tables_mut().build(ending, |_| {}).unwrap();
    }
    for ending in prober.tables_mut().endings() {
        prober.tables_mut().verify(&ending).unwrap();
    }
    let atlas = Small::start().atlas();
    let kind = |letter| atlas.kinds.iter().position(|kind| kind.letter == letter).unwrap() as u8;
    let mut rng = fastrand::Rng::with_seed(0);
    let mut en_passant = 0;
    for _ in 0..20_000 {
        let sides =
            [Side::White, Side::Black, Side::BOTH[rng.usize(..2)], Side::BOTH[rng.usize(..2)]];
        let mut other = || ['P', 'P', 'P', 'R', 'C'][rng.usize(..5)];
        let men = sides.into_iter().zip(['K', 'K', other(), other()]);
        let cells = rng.choose_multiple(0..atlas.cells.len() as u16, 4);
        let mut pieces: Vec<_> =
            men.map(|(side, letter)| Placed { side, kind: kind(letter), cell: 0 }).collect();
        rng.shuffle(&mut pieces);
        pieces.iter_mut().zip(cells).for_each(|(piece, cell)| piece.cell = cell);
        let Some(position) = prober.arrange(&pieces, Side::BOTH[rng.usize(..2)]) else { continue };
        assert_eq!(
            prober.value(&position).unwrap(),
            value_by_moves(&prober, &position),
            "{position}"
        );
        let children = position.legal_moves().into_iter().map(|mv| position.after(mv));
        en_passant += children.filter(|child| !child.position_text().contains(" - - ")).count();
    }
    assert!(en_passant > 20, "{en_passant}");
}

#[test]
fn what_no_table_holds_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let mut prober = chess(folder.path());
    prober.tables_mut().build("k k r", |_| {}).unwrap();
    let value =
        |text: &str| prober.value(&text.parse().unwrap()).map_err(|error| error.to_string());
    assert!(matches!(value("r3k3/8/8/8/8/8/8/4K3 b - -"), Ok(Exact::Win(_))));
    for (text, cause) in [
        ("r3k3/8/8/8/8/8/8/4K3 b q -", "a right to castle"),
        ("rr2k3/8/8/8/8/8/8/R3K3 b", "more than four men"),
        ("q3k3/8/8/8/8/8/8/1R2K3 b", "has no table of KQvKR"),
    ] {
        assert!(value(text).unwrap_err().contains(cause), "{text}");
    }
    for (text, cause) in [
        ("", "begins with its king"),
        ("QKvK", "begins with its king"),
        ("KWvK", "pieces are PK"),
        ("KQRvKR", "at most 4 men"),
    ] {
        let error = prober.tables_mut().build(text, |_| {}).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
