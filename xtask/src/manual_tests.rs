//! The manual's `cargo` commands name tasks, flags, crates and files that exist.

use clap::Parser;
use oddboard_testkit::Page;

use crate::Task;
use crate::cargo::root;

#[test]
fn every_cargo_command_is_well_formed() {
    let pages = Page::all();
    let all = pages.iter().flat_map(|page| [page.commands(), page.mentions("cargo")].concat());
    let commands: Vec<_> = all.filter(|words| words[0] == "cargo").collect();
    assert!(commands.len() > 20);
    for words in commands {
        if words[1] == "xtask" && words.len() > 2 {
            // `TARGET` stands for any one.
            let args = words[1..].iter().map(|word| word.replace("TARGET", "pgn"));
            let fault = Task::try_parse_from(args).err().map(|error| error.kind());
            let is_named_only =
                words.len() == 3 && fault == Some(clap::error::ErrorKind::MissingRequiredArgument);
            assert!(fault.is_none() || is_named_only, "{words:?}: {fault:?}");
        }
        let value = |flag: &str| words.iter().skip_while(|word| *word != flag).nth(1);
        let package = value("-p").map(|name| name.replace("oddboard-", "crates/"));
        let example = value("--example")
            .zip(package.as_ref())
            .map(|(name, folder)| format!("{folder}/examples/{name}"));
        let paths = [package.as_ref(), example.as_ref(), value("--path"), value("--manifest-path")];
        for path in paths.into_iter().flatten().map(|path| root().join(path)) {
            assert!(path.exists() || path.with_extension("rs").exists(), "{words:?}");
        }
    }
}
