//! PNG pictures.

use oddboard_game::{Player, Scene};
use oddboard_render::PictureFormat;

use crate::scenes::{MARKUP, flat};

fn png(scene: &Scene) -> Vec<u8> {
    PictureFormat::Png.draw(scene, Player::new(0)).unwrap()
}

#[test]
fn labels_are_drawn_without_the_systems_fonts() {
    let mut relabelled = flat();
    relabelled.panels[0].files[1].1 = "я".into();
    assert!(png(&flat()).starts_with(b"\x89PNG"));
    assert_eq!(png(&flat()), png(&flat()));
    assert_ne!(png(&relabelled), png(&flat()));
}

#[test]
fn markup_in_a_name_is_drawn_as_text() {
    let mut scene = flat();
    scene.notes.push(MARKUP.into());
    assert_ne!(png(&scene), png(&flat()));
}
