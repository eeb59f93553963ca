//! SVG pictures.

use std::collections::BTreeSet;

use oddboard_game::{Player, Scene};
use oddboard_render::{piece_symbols, svg};
use roxmltree::{Document, Node};

use crate::scenes::{flat, odd, put, stack, wheel};

fn elements<'a>(document: &'a Document, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    document.descendants().filter(move |node| node.has_tag_name(tag))
}

/// The x, y and width of each piece.
fn pieces(scene: &Scene, viewer: usize) -> Vec<[i32; 3]> {
    let picture = svg(scene, Player::new(viewer));
    let document = Document::parse(&picture).unwrap();
    let place =
        |node: Node| ["x", "y", "width"].map(|it| node.attribute(it).unwrap().parse().unwrap());
    elements(&document, "use").map(place).collect()
}

#[test]
fn every_picture_is_well_formed_and_holds_the_symbols_that_it_uses() {
    for scene in [flat(), stack(), wheel(3)].into_iter().chain(odd()) {
        let picture = svg(&scene, Player::new(1));
        let document = Document::parse(&picture).unwrap();
        let defined = elements(&document, "symbol").map(|node| node.attribute("id").unwrap());
        let used = elements(&document, "use").map(|node| &node.attribute("href").unwrap()[1..]);
        assert_eq!(defined.collect::<BTreeSet<_>>(), used.collect());
        assert!(["<script", "NaN", "inf"].iter().all(|part| !picture.contains(part)));
    }
}

#[test]
fn each_piece_has_its_own_drawing_without_text_or_colour() {
    let symbols = piece_symbols();
    let drawing = |name: &str| {
        let line = symbols.lines().find(|line| line.contains(&format!("\"piece-{name}\"")));
        line.unwrap().split_once('>').unwrap().1
    };
    let names = "king queen rook bishop knight pawn champion wizard marshall archbishop disc";
    assert_eq!(names.split(' ').map(drawing).collect::<BTreeSet<_>>().len(), 11);
    assert_eq!(drawing("chancellor"), drawing("marshall"));
    assert_eq!(drawing("cardinal"), drawing("archbishop"));
    assert!(!symbols.contains("<text") && !symbols.contains('#'));
}

#[test]
fn an_unknown_piece_is_a_lettered_disc() {
    let mut scene = flat();
    put(&mut scene, "b1", 0, 'Z', "zeppelin");
    let picture = svg(&scene, Player::new(0));
    assert!(picture.contains("#piece-disc") && picture.contains(">Z</text>"));
}

#[test]
fn a_board_turns_to_its_viewer_and_follows_its_bounds() {
    let mut scene = flat();
    assert_eq!(pieces(&scene, 0), [[0, 100, 100], [200, 0, 100]]);
    assert_eq!(pieces(&scene, 1), [[200, 0, 100], [0, 100, 100]]);
    for square in &mut scene.panels[0].squares {
        square.bounds = Some([square.file as f32 * 2.5, square.rank as f32 * 2.0, 2.0, 2.0]);
    }
    assert_eq!(pieces(&scene, 0), [[0, 0, 200], [500, 200, 200]]);
    let outline = r#"<rect x="250" y="0" width="200" height="200" fill="none" stroke="#;
    assert!(svg(&scene, Player::new(0)).contains(outline));
}

#[test]
fn the_viewers_spoke_points_down() {
    for viewer in 0..5 {
        let kings = pieces(&wheel(5), viewer);
        assert_eq!((0..5).max_by_key(|&seat| kings[seat][1]), Some(viewer));
    }
}
