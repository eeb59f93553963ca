//! The games that an engine announces.

use oddboard_game::excerpt;
use oddboard_referee::Variant;

/// The variants that a protocol offers to a GUI.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The standard one first.
    variants: Vec<Variant>,
    opening: usize,
}

impl Offer {
    /// `standard` is the game that both protocols assume, and that XBoard calls `normal`.
    pub fn new(standard: Variant, others: impl IntoIterator<Item = Variant>) -> Self {
        Self { variants: [standard].into_iter().chain(others).collect(), opening: 0 }
    }

    /// The same offer, set to the variant `name` until the GUI picks one. `None` if it has no such.
    pub fn opening_with(self, name: &str) -> Option<Self> {
        let opening = self.variants.iter().position(|variant| variant.name() == name)?;
        Some(Self { opening, ..self })
    }

    /// The names of the variants, the standard one first.
    pub fn names(&self) -> Vec<&str> {
        self.variants.iter().map(Variant::name).collect()
    }

    pub(crate) fn standard(&self) -> &Variant {
        &self.variants[0]
    }

    pub(crate) fn opening(&self) -> &Variant {
        &self.variants[self.opening]
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Variant, String> {
        let found = self.variants.iter().find(|variant| variant.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            let names = self.names().join(", ");
            format!("there is no variant `{}`; the variants are {names}", excerpt(name))
        })
    }
}
