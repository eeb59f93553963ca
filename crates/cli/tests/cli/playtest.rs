//! `playtest`.

use crate::support::{output, refusal};

#[test]
fn gives_its_fields_and_its_page() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("report.html");
    let short = ["playtest", "chess", "--games", "4", "--nodes", "30"];
    let json = output(&[&short[..], &["--json", "--html", page.to_str().unwrap()]].concat());
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(report["games"], 4);
    assert_eq!(report["unprotected"], serde_json::json!(["a1", "a8", "h1", "h8"]));
    assert!(["white_score", "draw_rate", "median_plies"].iter().all(|it| report[it].is_number()));
    assert!(report["values"].is_object(), "{report}");
    assert!(std::fs::read_to_string(page).unwrap().contains("4 distinct games"));
}

#[test]
fn refuses_before_it_plays() {
    assert!(refusal(&["playtest", "wheel"]).contains("for two players"));
    assert!(refusal(&["playtest", "chess", "--moves", "f3 e5 g4 Qh4"]).contains("already over"));
    assert!(refusal(&["playtest", "chess", "--html", "Cargo.toml"]).contains("Cargo.toml"));
}
