//! Editing a record by path.

use oddboard_catalog::Games;
use oddboard_game::{Game, Move, Notation};
use oddboard_record::{EditError, Nag, Path, Record};
use oddboard_referee::{Catalog, Referee};

use crate::round_trip::assert_lossless;
use crate::{movetext, read_one};

const STUDY: &str = "1. e4 e5 ({Or} 1... c5 2. Nf3 (2. c3)) (1... e6) 2. Nf3 *";

fn path(text: &str) -> Path {
    text.parse().unwrap()
}

fn add(record: &mut Record, at: &str, mv: &str) -> String {
    let mv = record.position_at(&path(at)).unwrap().parse_move(mv).unwrap();
    record.add_move(&path(at), mv).unwrap().to_string()
}

#[test]
fn a_move_is_followed_or_lengthens_its_line_or_branches() {
    let mut record = read_one(STUDY, "chess");
    assert_eq!(add(&mut record, "1", "e6"), "2.2.1");
    assert_eq!(add(&mut record, "2.2.1", "d4"), "2.2.2");
    assert_eq!(add(&mut record, "3", "Nc6"), "4");
    assert_eq!(add(&mut record, "0", "d4"), "1.1.1");
    record.set_comment_at(&path("1.1.1"), "Also\ngood.").unwrap();
    record.set_comment_at(&path("0"), "First.").unwrap();
    record.set_nags_at(&path("2.2.2"), &[Nag(1), Nag(14)]).unwrap();
    assert_eq!(
        movetext(&record),
        "{First.} 1. e4 (1. d4 {Also good.}) 1... e5 ({Or} 1... c5 2. Nf3 (2. c3)) \
         (1... e6 2. d4 $1 $14) 2. Nf3 Nc6 *"
    );
    assert_eq!(record.ply_count(), 10);
}

#[test]
fn promoting_and_deleting_keep_the_other_lines() {
    let mut record = read_one(STUDY, "chess");
    assert_eq!(record.promote(&path("2.1.2.1.1")).unwrap(), path("2.1.2"));
    assert_eq!(record.promote(&path("2.1.2")).unwrap(), path("3"));
    assert_eq!(movetext(&record), "1. e4 {Or} 1... c5 (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3) *");
    assert_eq!(record.delete(&path("2")).unwrap(), path("1"));
    assert_eq!(movetext(&record), "1. e4 {Or} 1... e5 (1... e6) 2. Nf3 *");
    assert_eq!(record.delete(&path("2.1.1")).unwrap(), path("1"));
    assert_eq!(record.delete(&path("3")).unwrap(), path("2"));
    assert_eq!(movetext(&record), "1. e4 {Or} 1... e5 *");
}

#[test]
fn a_bad_edit_changes_nothing() {
    let mut record = read_one(STUDY, "chess");
    let mv = record.main_line().moves().next().unwrap();
    for missing in ["4", "2.3.1", "2.1.3", "9.1.1"].map(path) {
        assert!(matches!(record.add_move(&missing, mv), Err(EditError::NoSuchPath)));
        assert!(record.promote(&missing).is_err() && record.delete(&missing).is_err());
        assert!(record.set_comment_at(&missing, "a").is_err());
    }
    assert!(matches!(record.add_move(&path("1"), mv), Err(EditError::Illegal)));
    assert!(record.delete(&path("0")).is_err());
    assert_eq!(movetext(&record), STUDY);
    for text in ["", "1.1", "0.1.1", "1.1.0", "-1", "a"] {
        assert!(text.parse::<Path>().is_err(), "{text}");
    }
}

#[test]
fn no_edit_nests_deeper_than_can_be_read() {
    let nested = format!("e4 (d4) e5 {}{}", "(d5 ".repeat(128), ")".repeat(128));
    let mut record = read_one(&nested, "chess");
    assert!(matches!(record.promote(&path("1.1.1")), Err(EditError::Limit(_))));
    let deepest = format!("2.1.{}1", "1.1.".repeat(127));
    add(&mut record, &deepest, "d4");
    let mv = record.position_at(&path(&deepest)).unwrap().parse_move("d3").unwrap();
    assert!(matches!(record.add_move(&path(&deepest), mv), Err(EditError::Limit(_))));
    assert_lossless(&record);
}

/// Every path, and the moves that lead to it.
fn nodes(record: &Record) -> Vec<(Vec<Move>, Path)> {
    let mut nodes = vec![(Vec::new(), Path::default())];
    let mut index = 0;
    while let Some((moves, path)) = nodes.get(index).cloned() {
        for (mv, next) in record.continuations(&path) {
            assert_eq!(next.parent().as_ref(), Some(&path));
            nodes.push(([&moves[..], &[mv]].concat(), next));
        }
        index += 1;
    }
    nodes
}

#[test]
fn random_edits_agree_with_a_plain_set_of_lines() {
    let mut random = fastrand::Rng::with_seed(1);
    for variant in Games::builtin().list() {
        let mut record = Record::from_game(&Referee::new(&variant, 0));
        let mut model = std::collections::BTreeSet::from([Vec::new()]);
        for _ in 0..150 {
            let (moves, path) = random.choice(nodes(&record)).unwrap();
            match random.u8(..10) {
                0 if moves.len() > 1 => {
                    record.delete(&path).unwrap();
                    model.retain(|line| !line.starts_with(&moves));
                }
                1..=3 => {
                    let promoted = record.promote(&path).unwrap();
                    assert_eq!(record.moves_to(&promoted).unwrap(), moves);
                }
                _ => {
                    let legal = record.position_at(&path).unwrap().legal_moves();
                    let mv = legal[random.usize(..legal.len().min(3))];
                    let added = record.add_move(&path, mv).unwrap();
                    model.insert(record.game_along(&added).unwrap().moves().to_vec());
                }
            }
            assert_eq!(model, nodes(&record).into_iter().map(|(moves, _)| moves).collect());
            assert_eq!(record.ply_count() + 1, model.len());
        }
        assert_lossless(&record);
    }
}
