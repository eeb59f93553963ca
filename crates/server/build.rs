//! A release build embeds the page's folder, so a new file there has to be noticed.

fn main() {
    if std::env::var_os("PROFILE").is_some_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=client");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
