//! A setup as plain data.

use oddboard_record::Reader;
use oddboard_referee::{Catalog, Choice, Variant, VariantError};
use serde::{Deserialize, Serialize};

use crate::{Holder, Moment, Policy, Refusal, Setup, Timing};

const VERSION: u32 = 1;

/// A [`Setup`] that serde can store. The host keeps the game's name, or its rules, beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredSetup {
    version: u32,
    /// As JSON, which holds any comment.
    record: String,
    seats: Vec<Holder>,
    timings: Vec<Timing>,
    /// As text, since JavaScript's numbers are too short.
    seed: String,
    policy: Policy,
    began: Moment,
    table: bool,
}

impl From<&Setup> for StoredSetup {
    fn from(setup: &Setup) -> Self {
        Self {
            version: VERSION,
            record: setup.record.to_json(),
            seats: setup.seats.clone(),
            timings: setup.timings.clone(),
            seed: setup.seed.to_string(),
            policy: setup.policy.clone(),
            began: setup.began,
            table: setup.is_table,
        }
    }
}

impl StoredSetup {
    /// The setup, as a game of `variant`.
    pub fn restore(self, variant: &Variant) -> Result<Setup, Refusal> {
        if self.version != VERSION {
            let found = self.version;
            let cause =
                format!("the setup is of version {found}, and this program reads {VERSION}");
            return Err(Refusal::Invalid(cause));
        }
        let record = Reader::new(self.record.as_bytes(), &Always(variant), None).next();
        let record = record.ok_or_else(|| Refusal::invalid("the setup has no record"))?;
        Ok(Setup {
            record: record.map_err(Refusal::invalid)?,
            seats: self.seats,
            timings: self.timings,
            seed: self.seed.parse().map_err(|_| Refusal::invalid("the seed is no number"))?,
            policy: self.policy,
            began: self.began,
            is_table: self.table,
        })
    }
}

/// Gives one game, whatever the record calls it: its rules file may have moved since.
struct Always<'a>(&'a Variant);

impl Catalog for Always<'_> {
    fn find(&self, _: &Choice) -> Result<Variant, VariantError> {
        Ok(self.0.clone())
    }

    fn list(&self) -> Vec<Variant> {
        self.0.list()
    }
}
