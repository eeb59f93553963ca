//! Pictures that have to fit a terminal or a chat.

use oddboard_game::{Marks, Notation, Player, Scene};
use oddboard_render::{TextStyle, text};
use oddboard_trid::{Pin, TriD};
use oddboard_wheel::Wheel;

fn fitted(scene: &Scene, height: usize, viewer: usize) -> String {
    let mut style = TextStyle::plain();
    style.height = height;
    style.viewer = Player::new(viewer);
    let picture = text(scene, &style);
    assert!(picture.lines().count() <= height, "{picture}");
    assert!(picture.lines().all(|line| line.chars().count() <= 80), "{picture}");
    picture
}

#[test]
fn tri_d_takes_17_lines_wherever_its_boards_stand() {
    for pins in (0..1_u32 << Pin::COUNT).filter(|pins| pins.count_ones() == 4) {
        let standing = Pin::all().filter(|pin| pins >> pin.index() & 1 == 1);
        let boards: Vec<_> = standing.map(|pin| format!("{}wx", pin.name())).collect();
        let position: TriD = format!("Kb2W,kb7B {}", boards.join(",")).parse().unwrap();
        let picture = fitted(&position.scene(), 17, pins as usize % 2);
        assert_eq!(picture.matches("hangs").count(), 4, "{picture}");
        assert!(picture.contains("From above"), "{picture}");
    }
}

#[test]
fn every_wheel_takes_20_lines_and_shows_every_piece_and_the_last_move() {
    for players in [2, 3, 4, 6, 7, 8, 9, 10, 16, 17, 63, 64] {
        let mut scene = Wheel::start(players).unwrap().scene();
        scene.mark("2B4", Marks::LAST_MOVE);
        let picture = fitted(&scene, 20, 0);
        let boards = picture.replace("Board", "");
        assert_eq!(boards.matches(['K', 'P']).count(), 2 * players, "{picture}");
        assert!(picture.contains("(P2)") || picture.contains("(2B4)"), "{picture}");
        assert_eq!(picture.contains("Hub"), players <= 16, "{picture}");
    }
}

#[test]
fn a_dense_wheel_names_the_pieces_that_are_away_from_home() {
    let wheel: Wheel = format!("K2C5,PH1/K2A4{}", "/-".repeat(10)).parse().unwrap();
    let picture = fitted(&wheel.scene(), 20, 0);
    assert!(picture.contains("\nP1 on H1  K1 on 2C5\n"), "{picture}");
}

#[test]
fn seven_boards_leave_a_chat_message_room_for_the_status() {
    let mut style = TextStyle::plain();
    style.width = 72;
    style.characters = 1_200;
    let picture = text(&Wheel::start(7).unwrap().scene(), &style);
    assert!(picture.len() <= 1_200 && picture.contains("K7"), "{picture}");
}
