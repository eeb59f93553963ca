//! From a file's game to a network that the catalog plays with.

use std::path::Path;
use std::process::Command;

use oddboard_catalog::Games;
use oddboard_game::Notation;
use oddboard_referee::{Catalog, Choice, Referee, VariantError};
use oddboard_search::{Request, Score, Tuning};

/// The first is for the general generator, and the second for the orthodox one.
const RULES: &str = "[hill:gardner]\nflagPiece = k\nflagRegion = c3\n[plain:chess]\n";

fn train(folder: &Path, section: &str, step: &str) -> String {
    let mut trainer = Command::new(env!("CARGO_BIN_EXE_oddboard-trainer"));
    trainer.current_dir(folder).args(["mine.ini", "--game", section]).args(step.split(' '));
    let output = trainer.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The scores after each first move.
fn scores(section: &str, network: Option<&[u8]>) -> Result<Vec<Score>, VariantError> {
    let mut choice = Choice::from("mine.ini");
    choice.game = Some(section.to_owned());
    choice.rules = Some(RULES.into());
    choice.network = network.map(Into::into);
    let variant = Games::builtin().find(&choice)?;
    assert!(variant.start().frame().is_some());
    let mut request = Request::default().with_depth(1);
    request.lines = 50;
    let report = variant.engine().choose(&Referee::new(&variant, 0), &request);
    Ok(report.lines.iter().map(|line| line.score).collect())
}

#[test]
fn a_files_game_is_trained_and_played_with_its_network() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::write(folder.join("mine.ini"), RULES).unwrap();
    for (section, other) in [("hill", "plain"), ("plain", "hill")] {
        train(
            folder,
            section,
            &format!("play --seed 1 --games 60 --nodes 10 --out {section}.games"),
        );
        train(folder, section, &format!("fit --epochs 20 --out {section}.nnue {section}.games"));
        let network = std::fs::read(folder.join(format!("{section}.nnue"))).unwrap();
        assert_ne!(scores(section, Some(&network)).unwrap(), scores(section, None).unwrap());
        let refusal = scores(other, Some(&network)).unwrap_err().to_string();
        assert_eq!(refusal, format!("the network is for {section}, not {other}"));
    }
}

#[test]
fn the_sample_networks_open() {
    for network in [
        &include_bytes!("../../../fixtures/training/hill-v2.nnue")[..],
        include_bytes!("../../../fixtures/training/hill-v3.nnue"),
    ] {
        assert_ne!(scores("hill", Some(network)).unwrap(), scores("hill", None).unwrap());
        let cut = scores("hill", Some(&network[..network.len() - 2])).unwrap_err();
        assert!(cut.to_string().contains("but its size needs"), "{cut}");
    }
}

#[test]
fn spsa_prints_every_number() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.ini"), RULES).unwrap();
    let printed = train(folder.path(), "hill", "spsa --pairs 8 --nodes 200");
    let usual: Vec<_> =
        Tuning::ALL.iter().map(|it| format!("{} = {}", it.name, it.value)).collect();
    assert_eq!(printed.lines().count(), usual.len());
    assert_ne!(printed.lines().collect::<Vec<_>>(), usual);
}
