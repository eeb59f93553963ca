//! The endgame tables of any game that has them.

use std::path::Path;
use std::sync::Arc;

use oddboard_game::{Attacks, Notation, Placed, Side, excerpt};
use oddboard_referee::{Position, Variant, VariantError};
use oddboard_search::Searcher;
use oddboard_tablebase::{Error, Exact, Prober, Tables};

/// The endgame tables of one [`Variant`] in one folder.
///
/// ```
/// use oddboard_catalog::{Endgames, Games};
/// use oddboard_game::Notation;
/// use oddboard_referee::Catalog;
/// use oddboard_search::tablebase::Exact;
///
/// let folder = tempfile::tempdir()?;
/// let chess = Games::builtin().find(&"chess".into())?;
/// let mut endgames = Endgames::open(&chess, folder.path())?;
/// endgames.tables_mut().build("KQvK", |_| {})?;
/// let position = chess.start().parse_position("k7/8/1K6/8/8/8/8/6Q1 w")?;
/// assert_eq!(endgames.value(&position)?, Exact::Win(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Endgames(Box<dyn AnyProber>);

/// The tables of a game whose type is hidden.
pub(crate) trait AnyProber: Send + Sync {
    fn tables_mut(&mut self) -> &mut Tables;
    fn value(&self, position: &Position) -> Result<Exact, Error>;
    fn arrange(&self, pieces: &[Placed], turn: Side) -> Option<Position>;
}

type Opened = Result<Box<dyn AnyProber>, Error>;

/// Each opens the tables of a variant, if that is of its type.
const OPENERS: &[fn(&Variant, &Path) -> Option<Opened>] = &[
    #[cfg(feature = "omega")]
    open::<oddboard_omega::Omega>,
    #[cfg(feature = "tencubed")]
    open::<oddboard_tencubed::TenCubed>,
    #[cfg(feature = "chess")]
    open::<oddboard_chess::Chess>,
    #[cfg(feature = "declared")]
    open::<oddboard_orthodox::Position<oddboard_orthodox::Declared<u64>>>,
    #[cfg(feature = "declared")]
    open::<oddboard_orthodox::Position<oddboard_orthodox::Declared<u128>>>,
    #[cfg(feature = "wheel")]
    crate::wheel_endgames::open,
];

impl Endgames {
    /// Opens and checks the tables of `variant` in `folder`, which need not exist yet.
    pub fn open(variant: &Variant, folder: &Path) -> Result<Self, VariantError> {
        match OPENERS.iter().find_map(|open| open(variant, folder)) {
            Some(opened) => opened.map(Self).map_err(unusable),
            None => Err(VariantError::Unplayable(format!(
                "there are no endgame tables for {}",
                excerpt(variant.name())
            ))),
        }
    }

    /// The tables, to build more or to verify them.
    pub fn tables_mut(&mut self) -> &mut Tables {
        self.0.tables_mut()
    }

    /// The result of `position` for the side to move, whatever the fifty-move rule says.
    pub fn value(&self, position: &Position) -> Result<Exact, Error> {
        self.0.value(position)
    }

    /// The position of `pieces`, such as those of a longest mate, if it is valid.
    pub fn arrange(&self, pieces: &[Placed], turn: Side) -> Option<Position> {
        self.0.arrange(pieces, turn)
    }
}

impl std::fmt::Debug for Endgames {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Endgames").finish_non_exhaustive()
    }
}

impl<G: Attacks + Notation> AnyProber for Prober<G> {
    fn tables_mut(&mut self) -> &mut Tables {
        self.tables_mut()
    }

    fn value(&self, position: &Position) -> Result<Exact, Error> {
        self.value(position.downcast().ok_or(Error::Uncovered("the pieces of another game"))?)
    }

    fn arrange(&self, pieces: &[Placed], turn: Side) -> Option<Position> {
        self.arrange(pieces, turn).map(Position::new)
    }
}

fn open<G: Attacks + Notation>(variant: &Variant, folder: &Path) -> Option<Opened> {
    let start: &G = variant.start().downcast()?;
    Some(Prober::open(&file_prefix(variant), start, folder).map(|prober| Box::new(prober) as _))
}

/// A game from a file is known by its title, wherever that file is.
fn file_prefix(variant: &Variant) -> String {
    match variant.rules() {
        Some(_) => variant.start().guide().title,
        None => variant.name().to_owned(),
    }
}

pub(crate) fn unusable(error: Error) -> VariantError {
    VariantError::Unplayable(error.to_string())
}

/// The game on a flat board that `choice` finds. `searcher` makes its engines, with tables or without.
pub(crate) fn variant_with_tables<G: Attacks + Notation, S: Searcher<G>>(
    choice: impl Into<oddboard_referee::Choice>,
    start: G,
    searcher: impl Fn(Option<Arc<Prober<G>>>) -> S + Clone + Send + Sync + 'static,
) -> Variant {
    let without = searcher.clone();
    let variant = Variant::new(choice, start.clone(), move || without(None));
    variant.with_tablebase_support(move |variant, folder| {
        let prober =
            Arc::new(Prober::open(&file_prefix(variant), &start, folder).map_err(unusable)?);
        let searcher = searcher.clone();
        Ok(move || searcher(Some(prober.clone())))
    })
}
