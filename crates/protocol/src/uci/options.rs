//! The `uci` and `setoption` commands.

use std::path::PathBuf;

use oddboard_game::excerpt;
use oddboard_referee::Variant;
use oddboard_search::Level;

use crate::Offer;
use crate::settings::{ENGINE_NAME, HASH, LINES, OVERHEAD, SEED, Settings, Spin, THREADS};

const SPINS: [Spin; 5] = [HASH, THREADS, LINES, OVERHEAD, SEED];

/// What a `setoption` asks of the session.
pub(super) enum Change<'a> {
    Settings,
    ClearHash,
    Variant(&'a Variant),
    /// The folder of endgame tables, or none.
    Tables(Option<PathBuf>),
}

/// The answer to `uci`.
pub(super) fn introduction(offer: &Offer) -> String {
    let combo = |name: &str, default: &str, choices: Vec<&str>| {
        format!("{name} type combo default {default} var {}", choices.join(" var "))
    };
    let spin = |spin: &Spin| {
        let name = spin.name;
        let least = spin.range.start();
        let most = spin.range.end();
        format!("{name} type spin default {} min {least} max {most}", spin.default_value())
    };
    let levels = Level::ALL.iter().map(|level| level.name()).collect();
    let others = [
        combo("Level", Level::default().name(), levels),
        combo("UCI_Variant", offer.opening().name(), offer.names()),
        "TablesPath type string default <empty>".to_owned(),
        "Ponder type check default false".to_owned(),
        "Clear Hash type button".to_owned(),
    ];
    let options = SPINS.iter().map(spin).chain(others);
    let options: String = options.map(|option| format!("option name {option}\n")).collect();
    format!("id name {ENGINE_NAME}\nid author the oddboard project\n{options}uciok")
}

/// Obeys the text after `setoption`.
pub(super) fn set<'a>(
    text: &str,
    settings: &mut Settings,
    offer: &'a Offer,
) -> Result<Change<'a>, String> {
    let mut words = text.split_whitespace();
    if words.next() != Some("name") {
        return Err("write `setoption name NAME value VALUE`".to_owned());
    }
    let name = words.by_ref().take_while(|&word| word != "value").collect::<Vec<_>>().join(" ");
    let value = words.collect::<Vec<_>>().join(" ");
    match name.to_ascii_lowercase().as_str() {
        "uci_variant" => return offer.find(&value).map(Change::Variant),
        "clear hash" => return Ok(Change::ClearHash),
        "tablespath" => {
            // A path may have any run of spaces in it.
            let path = text.split_once("value").map_or("", |(_, path)| path.trim());
            return Ok(Change::Tables((!["", "<empty>"].contains(&path)).then(|| path.into())));
        }
        "level" => settings.level = value.parse::<Level>().map_err(|error| error.to_string())?,
        // It only announces that `go ponder` may come.
        "ponder" => {}
        _ => {
            let spin = SPINS.iter().find(|spin| spin.name.eq_ignore_ascii_case(&name));
            let unknown = || format!("there is no option `{}`; `uci` lists them", excerpt(&name));
            spin.ok_or_else(unknown)?.set(settings, &value)?;
        }
    }
    Ok(Change::Settings)
}
