//! We write nothing that we cannot read, and save a growing game without writing it all again.

use oddboard_catalog::Games;
use oddboard_record::{Format, MAX_PLIES, Record, Transcript};
use oddboard_referee::{Catalog, Referee};

use crate::round_trip::{assert_lossless, random_game};
use crate::{read_good, read_one};

#[test]
fn a_transcript_is_the_whole_text_whatever_happens_to_the_game() {
    let mut random = fastrand::Rng::with_seed(1);
    for (variant, format) in
        Games::builtin().list().iter().zip([Format::Pgn, Format::Json].repeat(9))
    {
        let mut game = Referee::new(variant, 0);
        let mut record = Record::from_game(&game);
        let mut transcript = Transcript::new(format);
        for &mv in random_game(variant, 0).moves().iter().take(40) {
            game.replay(mv).unwrap();
            record.follow(&game);
            let plies = game.moves().len();
            match random.u8(..8) {
                0 => record.set_comment(random.usize(..plies), "earlier }"),
                1 => record.set_tag("Round", plies.to_string()),
                2 => record.follow(&record.game_at(plies / 2)),
                _ => {}
            }
            assert_eq!(transcript.update(&record).unwrap(), format.write(&record));
            record.set_comment(plies - 1, "[%clk 0:01:00]");
            assert_eq!(transcript.update(&record).unwrap(), format.write(&record));
        }
        assert_eq!(Format::Json.write(&record), record.to_json() + "\n");
    }
}

#[test]
fn a_game_with_the_most_tags_is_written_and_read_back() {
    let tags: String = (0..1000).map(|index| format!("[T{index} \"\"]\n")).collect();
    assert_lossless(&read_one(&format!("{tags}1. f4 *"), "omega"));
}

#[test]
fn what_could_not_be_read_back_is_refused() {
    let refusal = |format: Format, edit: &dyn Fn(&mut Record)| {
        let mut record = read_one(&"Nf3 Nf6 Ng1 Ng8 ".repeat(50), "chess");
        edit(&mut record);
        format.try_write(&record).unwrap_err().to_string()
    };
    let many_tags =
        |record: &mut Record| (0..=1000).for_each(|n| record.set_tag(format!("T{n}"), ""));
    assert!(refusal(Format::Json, &many_tags).contains("1000 tags"));
    // Each backslash is doubled when it is written.
    let long_tag = |record: &mut Record| record.set_tag("Site", "\\".repeat(70_000));
    assert!(refusal(Format::Pgn, &long_tag).contains("a tag is past"));
    let long_comment = |record: &mut Record| record.set_comment(0, "a".repeat(128 << 10));
    assert!(refusal(Format::Pgn, &long_comment).contains("a comment is past"));
    let comment = "\"".repeat(50_000);
    let long_game =
        |record: &mut Record| (0..200).for_each(|ply| record.set_comment(ply, &comment));
    assert!(refusal(Format::Json, &long_game).contains("16777216 bytes"));
    let many_plies = |record: &mut Record| {
        let moves: Vec<_> = record.main_line().moves().collect();
        record.add_variation(0, &moves.repeat(MAX_PLIES / moves.len())).unwrap();
    };
    assert!(refusal(Format::Json, &many_plies).contains("100000 plies"));
}

#[test]
fn the_longest_comment_reads_back() {
    let mut record = read_one("1. e4", "chess");
    for ending in ["a", "}"] {
        record.set_comment(0, "a".repeat((128 << 10) - 2) + ending);
        let again = read_good(Format::Pgn.try_write(&record).unwrap());
        assert!(again[0].main_line() == record.main_line());
    }
}
