//! No way of writing loses what a file held.

use std::fs;
use std::path::{Path, PathBuf};

use oddboard_files::{Draft, FileError, Kind, Output, SaveFile, decode, write_atomically};
use tempfile::TempDir;

const GAMES: Kind = Kind::new("a list of games", |text| text.starts_with('['));

/// A folder, and the path of its one file.
fn file(contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn names(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder.path()).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn an_unfinished_draft_leaves_no_trace() {
    let (folder, path) = file("old");
    let mut draft = Draft::new(&path).unwrap();
    draft.append(&[b'x'; 100_000]).unwrap();
    drop(draft);
    assert_eq!(text(&path), "old");
    assert_eq!(names(&folder), ["file"]);
}

#[test]
fn an_output_replaces_only_its_own_kind() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\xe0\xff\xd8";
    let samples: [(Kind, &[u8]); 4] = [
        (Kind::SVG, b"<?xml version=\"1.0\"?>\n<svg/>"),
        (Kind::HTML, b"<!DOCTYPE html><html><svg/></html>"),
        (Kind::PNG, png),
        (GAMES, b"\n[Event \"<svg\"]"),
    ];
    for (writer, (kind, _)) in samples.iter().enumerate() {
        for (holder, (_, old)) in samples.iter().enumerate() {
            let (_folder, path) = file(old);
            let output = Output::new(&path, *kind);
            assert_eq!(output.draft().is_ok(), writer == holder);
            assert_eq!(output.clone().appender().is_ok(), writer == holder);
            assert_eq!(output.write(b"new").is_ok(), writer == holder);
            assert_eq!(fs::read(&path).unwrap() == *old, writer != holder);
        }
        let (_folder, blank) = file("\n");
        Output::new(blank, *kind).write(b"new").unwrap();
    }
}

#[test]
fn an_input_is_spared_under_any_name() {
    let (folder, path) = file("[rules]");
    let link = folder.path().join("link");
    fs::hard_link(&path, &link).unwrap();
    let refusal = Output::new(&link, GAMES).sparing(&path).write(b"[game]").unwrap_err();
    assert!(refusal.to_string().contains("is what this command reads"));
}

#[test]
fn nothing_changes_a_read_only_file() {
    let (_folder, path) = file("");
    let mut saved = SaveFile::open(&path, 100).unwrap();
    saved.save("[old]").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let output = Output::new(&path, GAMES);
    for result in [
        write_atomically(&path, b"[new]"),
        output.write(b"[new]"),
        output.appender().map(drop),
        saved.save("[newer]"),
        saved.save(""),
    ] {
        assert!(result.unwrap_err().to_string().ends_with("it is read-only"));
    }
    assert_eq!(text(&path), "[old]");
}

#[test]
fn entries_are_added_in_the_files_own_encoding() {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let far = " ".repeat(300_000);
    let cases: [(Vec<u8>, Vec<u8>); 5] = [
        (b"[a]".to_vec(), "\n[é]\n".into()),
        (b"[R\xe9ti]\r\n".to_vec(), b"[\xe9]\r\n".to_vec()),
        ([b"[", far.as_bytes(), b"R\xe9ti]\n"].concat(), b"[\xe9]\n".to_vec()),
        (wide("\u{feff}[a]\r\n", u16::to_le_bytes), wide("[é]\r\n", u16::to_le_bytes)),
        (wide("[a]", u16::to_be_bytes), wide("\n[é]\n", u16::to_be_bytes)),
    ];
    for (old, added) in cases {
        let (_folder, path) = file(&old);
        Output::new(&path, GAMES).appender().unwrap().append("[é]\n").unwrap();
        assert_eq!(fs::read(&path).unwrap()[old.len()..], added);
    }
    let (_folder, path) = file(b"[R\xe9ti]\n");
    let refusal = Output::new(&path, GAMES).appender().unwrap().append("[Иванов]\n").unwrap_err();
    assert!(refusal.to_string().contains("is in windows-1252"));
    assert_eq!(decode(&fs::read(&path).unwrap()), "[Réti]\n");
}

#[test]
fn appenders_take_turns() {
    let (folder, path) = file("");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            let mut appender = Output::new(&path, GAMES).appender().unwrap();
            scope.spawn(move || (0..20).for_each(|_| appender.append("[game]\n").unwrap()));
        }
    });
    assert_eq!(text(&path), "[game]\n".repeat(80));
    assert_eq!(names(&folder), ["file"]);
}

#[test]
fn of_two_saves_at_once_one_is_kept_and_the_other_told() {
    for round in 0..20 {
        let (_folder, path) = file("");
        let mut first = SaveFile::open(&path, 100).unwrap();
        first.save("1. e4 *").unwrap();
        let second = SaveFile::open(&path, 100).unwrap();
        let results = std::thread::scope(|scope| {
            let mut savers = [(first, "1. e4 e5 *"), (second, "1. e4 c5 *")];
            savers.rotate_left(round % 2);
            let threads =
                savers.map(|(mut file, new)| scope.spawn(move || file.save(new).map(|()| new)));
            threads.map(|thread| thread.join().unwrap())
        });
        let ([Ok(kept), Err(told)] | [Err(told), Ok(kept)]) = results else {
            panic!("{results:?}")
        };
        assert!(matches!(told, FileError::Changed { .. }));
        assert_eq!(text(&path), kept);
    }
}

#[test]
fn a_draft_does_not_replace_what_was_added_meanwhile() {
    let (_folder, path) = file("[a]\n");
    let output = Output::new(&path, GAMES);
    let draft = output.draft().unwrap();
    output.appender().unwrap().append("[b]\n").unwrap();
    assert!(matches!(draft.finish(), Err(FileError::Changed { .. })));
    assert_eq!(text(&path), "[a]\n[b]\n");
}

#[test]
fn a_growing_text_is_seldom_written_whole() {
    let (_folder, path) = file("");
    let mut saved = SaveFile::open(&path, 0).unwrap();
    let mut moves = String::new();
    let mut replacements = 0;
    for number in 0..200 {
        moves += &format!("{number}. {:50}", "e4");
        let before = same_file::Handle::from_path(&path).unwrap();
        saved.save(&format!("{moves}*\n")).unwrap();
        replacements += usize::from(before != same_file::Handle::from_path(&path).unwrap());
        assert_eq!(text(&path), format!("{moves}*\n"));
    }
    assert!(replacements <= 1 + 2 * moves.len() / 4096, "{replacements}");
    for other in [moves.replacen('0', "9", 1) + "*\n", "short".to_owned()] {
        saved.save(&other).unwrap();
        assert_eq!(text(&path), other);
    }
}

#[test]
fn the_next_save_clears_dead_drafts_and_nothing_else() {
    let (folder, path) = file("old");
    let other = folder.path().join("other");
    let mut alive = Draft::new(&other).unwrap();
    let own = Draft::new(&path).unwrap();
    let drafts = names(&folder).into_iter().filter(|name| name.starts_with('.'));
    let dead: Vec<_> = drafts.map(|name| format!("{}dead00", &name[..name.len() - 6])).collect();
    drop(own);
    let others = [".oddboard-0123456789abcdef", ".oddboard-a1B2c3", ".oddboard-backup"];
    for name in dead.iter().map(String::as_str).chain(others) {
        fs::write(folder.path().join(name), "half").unwrap();
    }
    write_atomically(&path, b"new").unwrap();
    alive.append(b"whole").unwrap();
    alive.finish().unwrap();
    assert_eq!(names(&folder), [".oddboard-backup", "file", "other"]);
}
