//! Names the networks, and gives the WebAssembly the stack that a search has on a thread.

use std::io;

const WEIGHTS: &str = "../catalog/weights";

fn main() -> io::Result<()> {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=-zstack-size={}", 16 << 20);
    }
    let mut names = Vec::new();
    for entry in std::fs::read_dir(WEIGHTS)? {
        let file = entry?.file_name();
        names.extend(file.to_string_lossy().strip_suffix(".nnue").map(str::to_owned));
    }
    names.sort();
    println!("cargo::rustc-env=NETWORKS={}", names.join(" "));
    println!("cargo::rerun-if-changed={WEIGHTS}");
    Ok(())
}
