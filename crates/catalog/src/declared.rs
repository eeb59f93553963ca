//! The games that `.ini` files declare.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use oddboard_declared::{DeclaredStart, Estimate, MAX_FILE_BYTES, Start, VariantsFile};
use oddboard_eval::{Classic, Endings, Tables};
use oddboard_game::{Attacks, Evaluator, Notation, Placement, printable};
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::AlphaBeta;

use crate::endgames::variant_with_tables;
use crate::rules_file::Format;

pub(crate) const FORMAT: Format = Format { extension: "ini", load, titles };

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
    };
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

fn orthodox_variant<G: Attacks + Notation>(choice: Choice, start: G) -> Variant {
    let evaluator = Arc::new(OnceLock::new());
    variant_with_tables(choice, start.clone(), move |tablebase| {
        let evaluator = evaluator.get_or_init(|| Endings::new(&start, Tables::estimated(&start)));
        AlphaBeta::new(evaluator.clone(), Classic::new(&start)).with_tablebase(tablebase)
    })
}

fn variant<G: Placement + Notation, E: Evaluator<G> + Sync>(
    choice: Choice,
    start: G,
    evaluation: fn(&G) -> E,
) -> Variant {
    // Only an engine needs the evaluation's tables.
    let evaluator = OnceLock::new();
    let atlas = start.atlas();
    Variant::new(choice, start.clone(), move || {
        AlphaBeta::new(evaluator.get_or_init(|| evaluation(&start)).clone(), Classic::new(&start))
    })
    .with_piece_values(&atlas)
}
