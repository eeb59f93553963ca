use super::*;

const RELEASE: &str = "
    pub struct Square { pub file: u8 }
    #[non_exhaustive] pub enum Reason { Mate }
    pub enum Side { White }
    pub trait Rules { fn turn(&self); }
    pub fn count(depth: u32) -> u64 { depth.into() }";

fn api(source: &str) -> Api {
    let tree = tempfile::tempdir().unwrap();
    let manifest = "[package]\nname = 'a-b'\nversion = '1.0.0'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]";
    std::fs::write(tree.path().join("Cargo.toml"), manifest).unwrap();
    std::fs::write(tree.path().join("lib.rs"), source).unwrap();
    libraries(tree.path(), &tree.path().join("build")).unwrap().remove("a-b").unwrap()
}

#[test]
#[ignore = "needs a toolchain whose rustdoc JSON `public-api` reads; `.ci/run` runs it"]
fn additions_pass_and_breaks_are_named() {
    let release = api(RELEASE);
    let grown = RELEASE
        .replace("Mate", "Mate, Time")
        .replace("fn turn(&self);", "fn turn(&self); fn key(&self) {}");
    assert_eq!(release.breaks_in(&api(&(grown + "pub fn more() {}"))), [""; 0]);

    let changes = [
        ("pub file: u8", "pub file: u8, rank: u8"),
        ("White", "White, Black"),
        ("fn turn(&self);", "fn turn(&self); fn key(&self);"),
        ("depth: u32", "depth: u16"),
    ];
    let broken =
        changes.iter().fold(RELEASE.to_owned(), |source, (old, new)| source.replace(old, new));
    assert_eq!(
        release.breaks_in(&api(&broken)),
        [
            "gone or changed: pub fn a_b::count(u32) -> u64",
            "Rules now needs `key`",
            "Side now needs `Black`",
            "Square can no longer be written out in full",
        ]
    );
}
