//! The files: the stored sample, damage, and builds that stop half way.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use oddboard_chess::Chess;
use oddboard_omega::Omega;
use oddboard_tablebase::{Exact, Prober};

use crate::chess;

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/tables")
}

#[test]
fn the_stored_sample_opens() {
    let mut prober = chess(&samples());
    assert_eq!(prober.value(&"8/8/8/8/8/1k6/7q/K7 b".parse().unwrap()).unwrap(), Exact::Win(1));
    assert_eq!(prober.tables_mut().verify("KQvK").unwrap()[0].tallies[1].losses, 200_896);
}

#[test]
fn a_bad_file_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let good = fs::read(samples().join("chess-KQvK.dtm")).unwrap();
    let changed = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    let refusal = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        let error = match name.starts_with("chess") {
            true => Prober::open("chess", &Chess::start(), folder.path()).unwrap_err(),
            false => Prober::open("omega", &Omega::start(), folder.path()).unwrap_err(),
        };
        fs::remove_file(path).unwrap();
        assert!(error.to_string().contains(name), "{error}");
        error.to_string()
    };
    for (name, bytes, cause) in [
        ("chess-KQvK.dtm", changed(5000, !good[5000]), "checksum"),
        ("chess-KQvK.dtm", [&good[..], b"x"].concat(), "checksum"),
        ("chess-KQvK.dtm", good[..good.len() - 1].to_vec(), "truncated"),
        ("chess-KQvK.dtm", good[..46].to_vec(), "truncated"),
        ("chess-KQvK.dtm", Vec::new(), "truncated"),
        ("chess-KQvK.dtm", changed(19, b'2'), "version 2"),
        ("chess-KQvK.dtm", b"[Event \"?\"]".to_vec(), "not a table"),
        ("chess-KRvK.dtm", good.clone(), "another ending, KQvK"),
        ("omega-KQvK.dtm", good.clone(), "another game"),
    ] {
        let error = refusal(name, &bytes);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn verifying_finds_a_wrong_value_behind_a_right_checksum() {
    let folder = tempfile::tempdir().unwrap();
    let good = fs::read(samples().join("chess-KvK.dtm")).unwrap();
    let heading = good.split_inclusive(|&byte| byte == b'\n').take(3).flatten().count();
    let mut values = miniz_oxide::inflate::decompress_to_vec_zlib(&good[heading + 4..]).unwrap();
    values[40] = 7;
    let block = miniz_oxide::deflate::compress_to_vec_zlib(&values, 1);
    let mut forged = [&good[..heading], &(block.len() as u32).to_le_bytes(), &block].concat();
    forged.extend(crc32fast::hash(&forged).to_le_bytes());
    fs::write(folder.path().join("chess-KvK.dtm"), forged).unwrap();
    let error = chess(folder.path()).tables_mut().verify("KvK").unwrap_err().to_string();
    assert!(error.contains("chess-KvK.dtm is wrong: entry"), "{error}");
}

#[test]
fn a_build_goes_on_with_the_tables_that_are_missing() {
    let folder = tempfile::tempdir().unwrap();
    let build = || {
        let written = Mutex::new(Vec::new());
        let note = |progress: oddboard_tablebase::Progress| {
            written.lock().unwrap().extend(progress.written.map(|_| progress.ending.to_owned()));
        };
        chess(folder.path()).tables_mut().build("KRvK", note).unwrap();
        written.into_inner().unwrap()
    };
    assert_eq!(build(), ["KvK", "KRvK"]);
    let path = folder.path().join("chess-KRvK.dtm");
    let first = fs::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    assert_eq!(build(), ["KRvK"]);
    assert_eq!(fs::read(&path).unwrap(), first);
    assert!(build().is_empty());
}
