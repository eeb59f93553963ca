//! The games that `.ini` files declare.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use oddboard_declared::{DeclaredStart, Estimate, MAX_FILE_BYTES, Start, VariantsFile};
use oddboard_eval::{Base, Classic, Endings, Learned, Network, Tables};
use oddboard_game::{Attacks, Evaluator, Notation, Placement, excerpt, printable};
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::AlphaBeta;

use crate::endgames::variant_with_tables;
use crate::rules_file::Format;

pub(crate) const FORMAT: Format = Format { extension: "ini", has_networks: true, load, titles };

fn load(choice: &Choice) -> Result<Variant, VariantError> {
    let file = match &choice.rules {
        Some(text) => parse(&choice.name, text)?,
        None => open(Path::new(&choice.name))?,
    };
    let refusal = |error| unplayable(&choice.name, &error);
    let section = file.name_of(choice.game.as_deref()).map_err(refusal)?;
    // A record then names its section, and outlives a change of the file's order.
    let mut choice = choice.clone();
    choice.game = Some(section.to_owned());
    let start = file.game(Some(section)).map_err(refusal)?;
    let variant = match (start.orthodox(), start) {
        (Some(DeclaredStart::Small(start)), _) => orthodox_variant(choice, start),
        (Some(DeclaredStart::Large(start)), _) => orthodox_variant(choice, start),
        (None, Start::Narrow(start)) => variant(choice, start, Estimate::new),
        (None, Start::Wide(start)) => variant(choice, start, Estimate::new),
    }?;
    Ok(variant.with_rules(file.text_of(Some(section)).map_err(refusal)?))
}

fn titles(path: &Path) -> Result<Vec<String>, VariantError> {
    Ok(open(path)?.names().into_iter().map(str::to_owned).collect())
}

fn open(path: &Path) -> Result<VariantsFile, VariantError> {
    let text = oddboard_files::read_text(path, MAX_FILE_BYTES as u64);
    let text = text.map_err(|error| VariantError::Unplayable(error.to_string()))?;
    parse(&path.to_string_lossy(), &oddboard_files::unfenced(&text).unwrap_or(text))
}

fn parse(name: &str, text: &str) -> Result<VariantsFile, VariantError> {
    VariantsFile::parse(text).map_err(|error| unplayable(name, &error))
}

fn unplayable(file: &str, error: &oddboard_declared::Error) -> VariantError {
    let joint = if error.line().is_some() { "," } else { ":" };
    VariantError::Unplayable(printable(&format!("{file}{joint} {error}")))
}

/// The evaluation of a game: its `estimate`, with the network that `choice` brings, if any.
///
/// Only an engine needs it, so without a network to check it is made on the first call.
fn evaluation<G: Placement, E: Evaluator<G> + Sync>(
    choice: &Choice,
    start: &G,
    estimate: fn(&G) -> E,
) -> Result<impl Fn() -> Learned<Option<E>> + Clone + use<G, E>, VariantError> {
    let made = Arc::new(OnceLock::new());
    if let Some(bytes) = &choice.network {
        let section = choice.game.as_deref().unwrap_or_default();
        let trained = trained(bytes, section, start, estimate).map_err(VariantError::Unplayable)?;
        made.get_or_init(|| trained);
    }
    let start = start.clone();
    Ok(move || made.get_or_init(|| Learned::without_network(Some(estimate(&start)))).clone())
}

fn trained<G: Placement, E>(
    bytes: &[u8],
    section: &str,
    start: &G,
    estimate: fn(&G) -> E,
) -> Result<Learned<Option<E>>, String> {
    let network = Network::from_bytes(bytes).map_err(|error| error.to_string())?;
    let training = network.training().ok_or("the network is of version 1, and names no game")?;
    if training.game != section {
        return Err(format!(
            "the network is for {}, not {}",
            excerpt(&training.game),
            excerpt(section)
        ));
    }
    let base = match training.base {
        Base::Nothing => None,
        Base::Untrained => Some(estimate(start)),
        _ => return Err("the network needs tuned tables: fit it without --tables".to_owned()),
    };
    Learned::new(start, base, network).map_err(|error| error.to_string())
}

fn orthodox_variant<G: Attacks + Notation>(
    choice: Choice,
    start: G,
) -> Result<Variant, VariantError> {
    let evaluation = evaluation(&choice, &start, |start| Tables::estimated(start))?;
    let atlas = start.atlas();
    let variant = variant_with_tables(choice, start.clone(), move |tablebase| {
        let evaluator = Endings::new(&start, evaluation());
        AlphaBeta::new(evaluator, Classic::new(&start)).with_tablebase(tablebase)
    });
    Ok(variant.with_piece_values(&atlas))
}

fn variant<G: Placement + Notation, E: Evaluator<G> + Sync>(
    choice: Choice,
    start: G,
    estimate: fn(&G) -> E,
) -> Result<Variant, VariantError> {
    let evaluation = evaluation(&choice, &start, estimate)?;
    let atlas = start.atlas();
    let engine = {
        let start = start.clone();
        move || AlphaBeta::new(evaluation(), Classic::new(&start))
    };
    Ok(Variant::new(choice, start, engine).with_piece_values(&atlas))
}
