use super::*;

const RELEASE: &str = "
    pub struct Square { pub file: u8 }
    #[non_exhaustive] pub enum Reason { Mate }
    pub enum Side { White }
    pub trait Rules { fn turn(&self); }
    pub fn count(depth: u32) -> u64 { depth.into() }
    pub struct Search<E: Copy>(std::marker::PhantomData<E>);
    impl<E: Copy> Search<E> { pub fn depth(&self, _: E) -> u8 { 1 } }
    impl<E: Copy> Rules for Search<E> { fn turn(&self) {} }";

/// What breaks when each of `changes` is made to the release.
fn breaks_after(changes: &[(&str, &str)]) -> Vec<String> {
    let changed =
        changes.iter().fold(RELEASE.to_owned(), |source, (old, new)| source.replace(old, new));
    let [old, new] = [RELEASE, &changed].map(|source| {
        let tree = tempfile::tempdir().unwrap();
        let manifest = "[package]\nname = 'a-b'\nversion = '1.0.0'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]";
        std::fs::write(tree.path().join("Cargo.toml"), manifest).unwrap();
        std::fs::write(tree.path().join("lib.rs"), source).unwrap();
        tree
    });
    let old = libraries(old.path(), &old.path().join("build")).unwrap();
    breaks(&old, new.path(), &new.path().join("build")).unwrap().remove("a-b").unwrap()
}

#[test]
#[ignore = "needs a toolchain whose rustdoc JSON `public-api` reads; `.ci/run` runs it"]
fn additions_pass() {
    let additions = [
        ("Mate", "Mate, Time"),
        ("fn turn(&self);", "fn turn(&self); fn key(&self) {}"),
        ("pub fn count", "pub fn more() {} pub fn count"),
        ("Search<E: Copy>(", "Search<E: Clone, T = ()>(T, "),
        ("impl<E: Copy>", "impl<E: Clone, T>"),
        ("Search<E>", "Search<E, T>"),
    ];
    assert_eq!(breaks_after(&additions), [""; 0]);
}

#[test]
#[ignore = "needs a toolchain whose rustdoc JSON `public-api` reads; `.ci/run` runs it"]
fn breaks_are_named() {
    let changes = [
        ("pub file: u8", "pub file: u8, rank: u8"),
        ("White", "White, Black"),
        ("fn turn(&self);", "fn turn(&self); fn key(&self);"),
        ("fn turn(&self) {}", "fn turn(&self) {} fn key(&self) {}"),
        ("depth: u32", "depth: u16"),
        ("-> u8", "-> u16"),
        ("impl<E: Copy> Rules", "impl<E: Copy + Default> Rules"),
    ];
    assert_eq!(
        breaks_after(&changes),
        [
            "gone or changed: impl<E: std::marker::Copy> a_b::Rules for a_b::Search<E>",
            "gone or changed: pub fn a_b::Search<E>::depth(&self, E) -> u8",
            "gone or changed: pub fn a_b::count(u32) -> u64",
            "Rules now needs `key`",
            "Side now needs `Black`",
            "Square can no longer be written out in full",
        ]
    );
}
