//! The generator with switches.

use oddboard_dice::{Language, Switchboard, converse};

use crate::support::say;

/// A generator in which White has only the queen switched in, and Black only the pawn.
fn queen_and_pawn() -> Switchboard {
    let mut generator = Switchboard::new(Language::english(), 0);
    "1345 67890-".chars().for_each(|key| drop(say(&mut generator, &key.to_string())));
    generator
}

#[test]
fn rolls_are_numbered_and_a_correction_keeps_its_number() {
    let mut generator = queen_and_pawn();
    for (line, answer) in [
        ("r", "! There is no roll to repeat yet."),
        ("next", "1. White: queen"),
        ("next", "1. Black: pawn"),
        ("W", "2. White: queen"),
        ("white queen", "White: queen switched out"),
        ("again", "! White: every kind is switched out, so there is nothing to roll."),
        ("w R on", "White: rook switched in"),
        ("White rook on", "White: rook switched in"),
        ("r", "2. White: rook (rolled again)"),
        ("w", "3. White: rook"),
        ("white duck", "! `white duck` is not a command; try help."),
        ("n", "New game: every kind is switched in."),
        ("2", "White: queen switched out"),
    ] {
        assert_eq!(say(&mut generator, line), answer, "{line}");
    }
}

#[test]
fn piped_lines_read_however_they_were_saved() {
    let wide = "\u{feff}w\r\nb\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let overlong = format!("w\n{}b\nb\n", "x".repeat(4096)).into_bytes();
    let plain = ["\u{feff} w \r\n\r\nb", "w\rb\rquit\rw"].map(|it| it.as_bytes().to_vec());
    for (input, refused) in [(&wide, 0), (&overlong, 1), (&plain[0], 0), (&plain[1], 0)] {
        let mut output = Vec::new();
        let mut refusals = Vec::new();
        converse(&mut queen_and_pawn(), &input[..], &mut output, &mut refusals).unwrap();
        let expected = "Casual Chess move generator\n1. White: queen\n1. Black: pawn\n";
        assert_eq!(String::from_utf8(output).unwrap(), expected);
        assert_eq!(String::from_utf8(refusals).unwrap().lines().count(), refused);
    }
}
