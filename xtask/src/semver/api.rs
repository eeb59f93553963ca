//! What one library promises.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

pub(super) struct Api {
    /// Each public item and implementation, with its signature.
    items: BTreeSet<String>,
    /// The members of each item that users have to list in full: an exhaustive enum or struct, or the
    /// required part of a trait.
    closed: BTreeMap<String, BTreeSet<String>>,
}

impl Api {
    /// Reads rustdoc's JSON.
    pub(super) fn read(path: &Path) -> Result<Self> {
        const HINT: &str = "the toolchain and xtask's `public-api` may disagree on the format";
        let listing = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build();
        let items = listing.context(HINT)?.items().map(ToString::to_string).collect();
        let library: Crate = serde_json::from_slice(&std::fs::read(path)?).context(HINT)?;
        let closed = library.index.values().filter_map(|item| {
            let path = &library.paths.get(&item.id).filter(|_| item.crate_id == 0)?.path;
            let names = closed_members(&library, item)?.into_iter();
            let names = names.filter_map(|id| library.index.get(&id)?.name.clone());
            // Private modules may be renamed, so only the names of types count.
            let types = path.iter().filter(|part| part.starts_with(char::is_uppercase));
            Some((types.cloned().collect::<Vec<_>>().join("::"), names.collect()))
        });
        Ok(Self { items, closed: closed.collect() })
    }

    /// What in `new` could break a program that was written against this.
    pub(super) fn breaks_in(&self, new: &Self) -> Vec<String> {
        let gone = self.items.difference(&new.items).map(|item| format!("gone or changed: {item}"));
        let grown = self.closed.iter().filter_map(|(name, members)| match new.closed.get(name) {
            None => Some(format!("{name} can no longer be written out in full")),
            Some(now) => {
                now.difference(members).next().map(|added| format!("{name} now needs `{added}`"))
            }
        });
        gone.chain(grown).collect()
    }
}

fn closed_members(library: &Crate, item: &Item) -> Option<Vec<Id>> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    match &item.inner {
        ItemEnum::Enum(it) if !it.has_stripped_variants => Some(it.variants.clone()),
        ItemEnum::Struct(it) => match &it.kind {
            StructKind::Unit => Some(Vec::new()),
            StructKind::Tuple(fields) => fields.iter().copied().collect(),
            StructKind::Plain { fields, has_stripped_fields } => {
                (!has_stripped_fields).then(|| fields.clone())
            }
        },
        ItemEnum::Variant(it) => match &it.kind {
            VariantKind::Struct { fields, .. } => Some(fields.clone()),
            _ => None,
        },
        ItemEnum::Trait(it) => {
            let is_required = |id: &&Id| match library.index.get(id).map(|member| &member.inner) {
                Some(ItemEnum::Function(function)) => !function.has_body,
                Some(ItemEnum::AssocConst { value, .. }) => value.is_none(),
                _ => true,
            };
            Some(it.items.iter().filter(is_required).copied().collect())
        }
        _ => None,
    }
}
