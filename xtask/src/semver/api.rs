//! What one library promises.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use public_api::PublicItem;
use public_api::tokens::Token;
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

/// Auto traits that no program can name on a stable compiler.
const UNSTABLE_TRAITS: [&str; 2] = [" std::marker::Freeze for ", " std::marker::UnsafeUnpin for "];

pub(super) struct Api {
    /// Each public item and implementation, with its signature, and the item that it belongs to.
    items: BTreeMap<String, Option<String>>,
    /// The members of each item that users have to list in full: an exhaustive enum or struct, or the
    /// required part of a trait.
    closed: BTreeMap<String, BTreeSet<String>>,
}

impl Api {
    /// Reads rustdoc's JSON.
    pub(super) fn read(path: &Path, name: &str) -> Result<Self> {
        const HINT: &str = "the toolchain and xtask's `public-api` may disagree on the format";
        let listing = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build();
        let listing = listing.context(HINT)?;
        let lines: Vec<_> = listing.items().map(|item| (item, line(item, name))).collect();
        let by_id: BTreeMap<_, _> = lines.iter().map(|(item, line)| (item.id().0, line)).collect();
        let items = lines.iter().filter_map(|(item, line)| {
            let parent = item.parent_id().and_then(|id| by_id.get(&id.0).copied());
            is_promised(line, parent).then(|| (line.clone(), parent.cloned()))
        });
        let items = items.collect();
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

    /// The items that read otherwise in `new`, or are not there, each with its parent.
    pub(super) fn changed_in<'a>(
        &'a self,
        new: &'a Self,
    ) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
        let changed = self.items.iter().filter(|(item, _)| !new.items.contains_key(*item));
        changed.map(|(item, parent)| (item.as_str(), parent.as_deref()))
    }

    /// Each type alias, as `PATH = TYPE`.
    pub(super) fn aliases(&self) -> impl Iterator<Item = &str> {
        let free = self
            .items
            .iter()
            .filter(|(_, parent)| parent.iter().all(|it| it.starts_with("pub mod ")));
        free.filter_map(|(item, _)| item.strip_prefix("pub type "))
    }

    /// What a program that lists an item's members in full would now have to add.
    pub(super) fn grown_in(&self, new: &Self) -> Vec<String> {
        let grown = self.closed.iter().filter_map(|(name, members)| match new.closed.get(name) {
            None => Some(format!("{name} can no longer be written out in full")),
            Some(now) => {
                now.difference(members).next().map(|added| format!("{name} now needs `{added}`"))
            }
        });
        grown.collect()
    }
}

/// A trait fixes the signatures of its methods, so in its `impl` only the first line and the types count.
fn is_promised(line: &str, parent: Option<&String>) -> bool {
    let is_fixed = line.starts_with("pub fn ") && parent.is_some_and(|it| it.contains(" for "));
    !is_fixed && !UNSTABLE_TRAITS.iter().any(|name| line.contains(name))
}

/// An item of the library `name` as text.
///
/// Rustdoc names another crate's items by the modules that define them, which are mostly private.
/// So those are left out, but for the first one in the standard library.
fn line(item: &PublicItem, name: &str) -> String {
    let is_module = |token: &Token| matches!(token, Token::Identifier(_));
    let is_joint = |token: &Token| token.text() == "::";
    let tokens: Vec<_> = item.tokens().collect();
    let paths = tokens.chunk_by(|a, b| is_module(a) && is_joint(b) || is_joint(a) && is_module(b));
    let shortened = paths.map(|path| {
        let parts: Vec<_> = path.iter().map(|token| token.text()).collect();
        match parts[..] {
            ["core" | "alloc" | "std", "::", module, .., "::"] => format!("std::{module}::"),
            [root, "::", .., "::"] if root != name => format!("{root}::"),
            _ => parts.concat(),
        }
    });
    shortened.collect()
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
