//! Text pictures.

use oddboard_game::{Figure, Guide, Marks, Panel, PanelKind, Player, Square};
use oddboard_render::{TextStyle, guide_text, text};

use crate::scenes::{flat, odd, put, stack, wheel};

fn style(colour: bool, width: usize, viewer: usize) -> TextStyle {
    let mut style = TextStyle::plain();
    style.colour = colour;
    style.width = width;
    style.viewer = Player::new(viewer);
    style
}

#[test]
fn the_second_player_sees_the_board_from_the_far_side() {
    assert_eq!(text(&flat(), &style(false, 80, 0)), "2  .  .  k\n1  K  .  .\n   a  b  c\n");
    assert_eq!(text(&flat(), &style(false, 80, 1)), "1  .  .  K\n2  k  .  .\n   c  b  a\n");
}

#[test]
fn each_mark_has_its_own_sign_and_colour() {
    let mut coloured = vec![text(&flat(), &style(true, 80, 0))];
    for (marks, row) in [
        (Marks::LAST_MOVE, "1 (K)(.) ."),
        (Marks::CHECK, "1 !K!!.! ."),
        (Marks::SELECTED, "1 [K][.] ."),
        (Marks::TARGET, "1 *K* *  ."),
    ] {
        let mut scene = flat();
        scene.mark("a1", marks);
        scene.mark("b1", marks);
        assert_eq!(text(&scene, &TextStyle::plain()).lines().nth(1), Some(row));
        let picture = text(&scene, &style(true, 80, 0));
        assert!(!coloured.contains(&picture), "{marks:?}");
        coloured.push(picture);
    }
}

#[test]
fn no_colour_runs_past_the_end_of_a_line() {
    for scene in [flat(), stack(), wheel(3)] {
        for line in text(&scene, &style(true, 80, 0)).lines() {
            let last = line.rsplit_once('\u{1b}').map_or("[0m", |(_, rest)| rest);
            assert!(last.starts_with("[0m"), "{line:?}");
        }
    }
}

#[test]
fn hands_and_unfamiliar_letters_are_listed() {
    let mut scene = flat();
    put(&mut scene, "b1", 0, 'Z', "zebra");
    let mut pawns = Figure::new(Player::new(1), 'P', "pawn");
    pawns.count = 3;
    let mut hand = Panel::new("hand", PanelKind::Hand, vec![Square::new("p", 0, 0, Some(pawns))]);
    hand.owner = Some(Player::new(1));
    scene.panels.extend([hand, Panel::new("empty", PanelKind::Hand, Vec::new())]);
    let picture = text(&scene, &TextStyle::plain());
    assert!(picture.ends_with("a  b  c\nBlack holds  p x3\nZ=zebra\n"), "{picture}");
}

#[test]
fn a_stack_shows_its_holders_and_all_pieces_from_above() {
    let picture = text(&stack(), &TextStyle::plain());
    for part in ["M hangs", "Black", "FREE", "pN"] {
        assert!(picture.contains(part), "{part} in\n{picture}");
    }
    let place = |part| picture.find(part).unwrap();
    assert!(place("Level U") < place("M hangs") && place("M hangs") < place("Level L"));
    let narrow = text(&stack(), &style(false, 60, 0));
    assert!(narrow.lines().all(|line| line.len() <= 60) && narrow.contains("From above"));
}

#[test]
fn a_wheel_of_64_wraps_and_numbers_every_king() {
    for width in [40, 80, 132] {
        let picture = text(&wheel(64), &style(false, width, 0));
        assert!(picture.lines().all(|line| line.is_ascii() && line.len() <= width));
        assert_eq!(picture.matches("Hub").count(), 1);
        for number in 1..=64 {
            assert_eq!(picture.matches(&format!("K{number} ")).count(), 1);
        }
    }
}

#[test]
fn odd_scenes_stay_small_and_stay_text() {
    for scene in odd() {
        for width in [0, 80, usize::MAX] {
            let picture = text(&scene, &style(false, width, 1));
            assert!(picture.len() < 4000 && !picture.contains('\u{1b}'), "{picture}");
        }
    }
}

#[test]
fn a_guide_wraps_its_prose_but_not_inside_a_move() {
    let mut guide = Guide::new("Game", "", "Short.");
    guide.add("Moves", "A long move looks so: b2W-b4N.\nNext.", Some(flat()));
    assert_eq!(
        guide_text(&guide, &style(false, 27, 0)),
        "Game\n====\n\nShort.\n\nMoves\n-----\nA long move looks so:\nb2W-b4N.\n\nNext.\n\n\
         2  .  .  k\n1  K  .  .\n   a  b  c\n"
    );
}

#[test]
fn more_than_two_players_are_numbered_and_named() {
    let mut scene = flat();
    scene.players.push("Red".into());
    put(&mut scene, "b1", 2, 'K', "king");
    let picture = text(&scene, &TextStyle::plain());
    assert!(picture.contains("1  K1  K3  .\n") && picture.ends_with("1=White  2=Black  3=Red\n"));
}

#[test]
fn a_board_that_can_turn_over_shows_no_capture() {
    let mut scene = stack();
    scene.mark("M", Marks::SELECTED | Marks::TARGET);
    let picture = text(&scene, &TextStyle::plain());
    assert!(picture.contains("[p]") && !picture.contains('*'), "{picture}");
}

#[test]
fn glyphs_follow_the_players_colours_and_leave_fairy_pieces_their_letters() {
    let mut scene = flat();
    put(&mut scene, "b1", 1, 'N', "nightrider");
    let mut style = TextStyle::plain();
    style.glyphs = true;
    assert!(text(&scene, &style).starts_with("2  .  .  ♚\n1  ♔  n  .\n"));
    let king = scene.square("c2").unwrap().figure.clone().unwrap();
    assert_eq!(oddboard_render::figure_text(&scene, &king, &style), "♚");
    let names = vec!["Black".into(), "White".into()];
    let black_first = oddboard_game::Scene::new(scene.layout, names, scene.panels);
    assert!(text(&black_first, &style).starts_with("2  .  .  ♔\n1  ♚  n  .\n"));
    let svg = oddboard_render::svg(&black_first, Player::new(0));
    let first_king = svg.lines().find(|line| line.starts_with("<use")).unwrap();
    assert!(first_king.contains("fill=\"#34302d\""), "{first_king}");
}
