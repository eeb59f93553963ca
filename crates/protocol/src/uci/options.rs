//! The `uci` and `setoption` commands.

use std::path::PathBuf;

use oddboard_game::excerpt;
use oddboard_referee::{Variant, VariantError};
use oddboard_search::Level;

use crate::Offer;
use crate::offer::protocol_name;
use crate::settings::{ENGINE_NAME, HASH, LINES, OVERHEAD, SEED, Settings, Spin, THREADS};

/// UCI's word for a string without letters.
const EMPTY: &str = "<empty>";

const SPINS: [Spin; 5] = [HASH, THREADS, LINES, OVERHEAD, SEED];

/// What a `setoption` asks of the session.
pub(super) enum Change {
    Settings,
    ClearHash,
    Variant(Variant),
    /// The folder of endgame tables, or none.
    Tables(Option<PathBuf>),
    /// A file's games are on offer, but for those that these errors refuse.
    Offer(Vec<VariantError>),
}

fn combo(name: &str, default: &str, choices: Vec<&str>) -> String {
    format!("{name} type combo default {default} var {}", choices.join(" var "))
}

/// The option that lists the variants, which is announced again when a file adds to them.
pub(super) fn variant_option(offer: &Offer) -> String {
    combo("UCI_Variant", protocol_name(offer.opening()), offer.names())
}

/// The answer to `uci`.
pub(super) fn introduction(offer: &Offer) -> String {
    let spin = |spin: &Spin| {
        let name = spin.name;
        let least = spin.range.start();
        let most = spin.range.end();
        format!("{name} type spin default {} min {least} max {most}", spin.default_value())
    };
    let levels = Level::ALL.iter().map(|level| level.name()).collect();
    let others = [
        combo("Level", Level::default().name(), levels),
        variant_option(offer),
        format!("TablesPath type string default {EMPTY}"),
        "Ponder type check default false".to_owned(),
        "Clear Hash type button".to_owned(),
    ];
    let path = offer.reads_files().then(|| format!("VariantPath type string default {EMPTY}"));
    let options = SPINS.iter().map(spin).chain(others).chain(path);
    let options: String = options.map(|option| format!("option name {option}\n")).collect();
    format!("id name {ENGINE_NAME}\nid author the oddboard project\n{options}uciok")
}

/// Obeys the text after `setoption`.
pub(super) fn set(
    text: &str,
    settings: &mut Settings,
    offer: &mut Offer,
) -> Result<Change, String> {
    let mut words = text.split_whitespace();
    if words.next() != Some("name") {
        return Err("write `setoption name NAME value VALUE`".to_owned());
    }
    let name = words.by_ref().take_while(|&word| word != "value").collect::<Vec<_>>().join(" ");
    let value = words.collect::<Vec<_>>().join(" ");
    match name.to_ascii_lowercase().as_str() {
        "uci_variant" => return offer.find(&value).cloned().map(Change::Variant),
        "variantpath" => {
            if let Some(path) = path_in(text) {
                return offer.add_file(&path).map(Change::Offer);
            }
        }
        "clear hash" => return Ok(Change::ClearHash),
        "tablespath" => return Ok(Change::Tables(path_in(text))),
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

/// The value of an option that is a path, which may have any run of spaces in it.
fn path_in(text: &str) -> Option<PathBuf> {
    let path = text.split_once("value").map_or("", |(_, path)| path.trim());
    (!["", EMPTY].contains(&path)).then(|| path.into())
}
