//! Language files, good and bad.

use std::fs;
use std::path::{Path, PathBuf};

use oddboard_dice::{Language, Switchboard};
use tempfile::{TempDir, tempdir};

use crate::support::say;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/languages")
}

fn german() -> String {
    oddboard_files::read_text(&fixtures().join("German.Lang.txt"), 1 << 16).unwrap()
}

/// A folder with `bytes` as the German language file, beside the real help.
fn folder_with(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("German.Lang.txt"), bytes).unwrap();
    fs::copy(fixtures().join("German Help.txt"), folder.path().join("German Help.txt")).unwrap();
    folder
}

#[test]
fn languages_are_found_by_name_and_by_path() {
    let path = fixtures().join("German.Lang.txt");
    for (wanted, line, answer) in [
        ("german", "Weiß Läufer", "Weiß: Läufer ausgeschaltet"),
        (path.to_str().unwrap(), "7", "Schwarz: König ausgeschaltet"),
        ("RU", "черные конь", "Чёрные: конь — вне генератора"),
        ("English", "=", "Black: pawn switched out"),
    ] {
        let language = Language::find(wanted, &fixtures()).unwrap();
        assert_eq!(say(&mut Switchboard::new(language, 0), line), answer);
    }
    let error = Language::find("Klingon", &fixtures()).unwrap_err().to_string();
    assert!(error.ends_with("the languages are English, German, Russian"), "{error}");
}

#[test]
fn every_encoding_reads_alike() {
    let text = german();
    let expected = Language::find("German", &fixtures()).unwrap();
    assert!(expected.help().starts_with("Vor jedem Zug") && expected.help().contains("\nHilfe: "));
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
        text.replace('\n', " \r\n\r\n").into_bytes(),
        text.trim_end().as_bytes().to_vec(),
    ] {
        assert_eq!(Language::find("German", folder_with(bytes).path()).unwrap(), expected);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let text = german();
    let first = |count| text.lines().take(count).collect::<Vec<_>>().join("\n");
    for (text, message) in [
        (String::new(), "line 1: the file ends too soon, after 0 of its 40 lines"),
        (first(12), "line 13: the file ends too soon, after 12 of its 40 lines"),
        (first(39), "line 40: the file ends too soon"),
        (text.replacen('1', "\n2", 1), "line 2: the format number is `2`"),
        (text.clone() + "more", "line 41: the file goes on past its 40 lines"),
        (text.replace("Dame\n", ""), "line 15: this line translates \"rolled again\""),
        (text.replace("{kinds}", "{Arten}"), "line 24: this line translates \"not in the roll"),
        (text.replace("German Help", "Lost"), "line 3: bad help file: cannot read"),
        (text.replace("Help.txt", "Help.pdf"), "line 3: bad help file: cannot read"),
        (text.replace("German Help", "../German Help"), "line 3: the help file `../German"),
        (text.repeat(100), "larger than the limit of 65536 bytes"),
    ] {
        let error = Language::find("German", folder_with(text).path()).unwrap_err().to_string();
        assert!(error.contains("German.Lang.txt") && error.contains(message), "{error}");
    }
}

#[test]
fn help_stays_text_and_other_types_are_pointed_to() {
    let folder = folder_with(german().replace("German Help.txt", "GERMAN help.TXT"));
    fs::write(folder.path().join("German Help.txt"), "a\u{1b}[2Jb").unwrap();
    assert!(Language::find("German", folder.path()).unwrap().help().starts_with("a\u{fffd}[2Jb"));

    let folder = folder_with(german().replace("German Help.txt", "Hilfe.pdf"));
    fs::write(folder.path().join("Hilfe.pdf"), "%PDF").unwrap();
    let help = Language::find("German", folder.path()).unwrap().help();
    assert!(help.starts_with("Die Hilfe steht in ") && help.contains("Hilfe.pdf"), "{help}");
}

#[test]
fn a_template_reads_back_and_replaces_nothing() {
    let folder = tempdir().unwrap();
    let folder = folder.path().join("Languages");
    let english = Language::english();
    let [file, _] = english.write_template("Welsh", &folder).unwrap();
    assert!(fs::read(&file).unwrap().starts_with(b"\xff\xfe1\0\r\0\n\0W\0"));
    let welsh = Language::find("Welsh", &folder).unwrap();
    assert_eq!(welsh.help(), english.help().replace("\nEnglish\n", "\nWelsh\n"));
    let refusal = |name| english.write_template(name, &folder).unwrap_err().to_string();
    assert!(refusal("Welsh").contains("Welsh.Lang.txt is there already"));
    assert!(refusal("../Welsh").contains("cannot name a language"));
}
