//! A limit on the size of files stands in for a full disk. It is set in a second run of this test.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use oddboard_files::{Kind, Output, SaveFile};

const GAME: &str = "[Event \"?\"] 1. e4 e5 *\n";

fn fill(path: &Path) {
    if path.ends_with("appended") {
        let mut appender = Output::new(path, Kind::new("games", |_| true)).appender().unwrap();
        while appender.append(GAME).is_ok() {}
    } else {
        let mut file = SaveFile::open(path, 0).unwrap();
        assert!((1..1000).any(|count| file.save(&GAME.repeat(count)).is_err()));
    }
}

#[test]
fn only_whole_games_are_left() {
    if let Some(path) = env::var_os("FILL") {
        return fill(path.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    // The limit fails a write if its signal is ignored, and otherwise kills the writer.
    for trap in ["trap '' XFSZ", "ulimit -c 0"] {
        for name in ["appended", "saved"] {
            let path = folder.path().join(name);
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("{trap}; ulimit -f 1; exec \"$0\"")]);
            let run = shell.arg(env::current_exe().unwrap()).env("FILL", &path).output().unwrap();
            assert_eq!(run.status.success(), trap.starts_with("trap"));
            let text = fs::read_to_string(&path).unwrap();
            let count = text.matches('[').count();
            assert!(count > 10 && text.trim_end() == GAME.repeat(count).trim_end(), "{text}");
            fs::remove_file(path).unwrap();
        }
    }
}
