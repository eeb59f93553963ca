//! The program gives the same answers without the processor's newer instructions.

use crate::support::command;

#[test]
fn the_portable_copy_searches_alike() {
    for game in ["chess", "tencubed", "omega", "trid"] {
        let search = |portable: bool| {
            let mut command = command(&["analyse", game, "--depth", "7", "--json"]);
            command
                .env_remove("ODDBOARD_PORTABLE")
                .envs(portable.then_some(("ODDBOARD_PORTABLE", "1")));
            let report: serde_json::Value =
                serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
            assert!(report["nodes"].as_u64() > Some(500), "{report}");
            ["nodes", "score", "pv"].map(|field| report[field].clone())
        };
        assert_eq!(search(true), search(false), "{game}");
    }
}
