//! Macros.

use std::collections::HashMap;
use std::sync::Arc;

use oddboard_game::excerpt;

use super::parse::too_deep;
use super::{Checked, MacroCall, Node, Origin, Sources, Value};
use crate::limits;

/// Every `define` of a file, by name.
#[derive(Default)]
pub(crate) struct Macros(HashMap<Arc<str>, Vec<Node>>);

impl Macros {
    /// Takes the definitions out of `items`, at any depth, and gives what is left.
    pub(crate) fn hoist(&mut self, items: &[Node]) -> Checked<Vec<Node>> {
        let mut kept = Vec::with_capacity(items.len());
        for item in items {
            if item.head() == Some("define") {
                let name = item.argument(0)?.text()?.into();
                let body = self.hoist(&item.arguments()[1..])?;
                self.0.insert(name, body);
            } else if let Some(inner) = item.as_list() {
                let value = Value::List(self.hoist(inner)?.into());
                kept.push(Node { value, origin: item.origin });
            } else {
                kept.push(item.clone());
            }
        }
        Ok(kept)
    }

    /// `items` with macro calls replaced, inside up to `levels` brackets. A file's games can so
    /// be listed without expanding their moves.
    pub(crate) fn expand(
        &self,
        sources: &mut Sources,
        items: &[Node],
        levels: usize,
    ) -> Checked<Vec<Node>> {
        let mut expanded = Vec::new();
        let room = if levels == 0 { limits::TITLE_ITEMS } else { limits::EXPANDED_ITEMS };
        Expansion { macros: self, sources, levels, room, limit: room }.splice(
            items,
            0,
            Call::default(),
            &mut expanded,
        )?;
        Ok(expanded)
    }
}

/// The macro call whose body is being expanded.
#[derive(Clone, Copy, Default)]
struct Call<'a> {
    depth: usize,
    arguments: &'a [Node],
}

struct Expansion<'a> {
    macros: &'a Macros,
    sources: &'a mut Sources,
    levels: usize,
    room: usize,
    limit: usize,
}

impl Expansion<'_> {
    fn splice(
        &mut self,
        items: &[Node],
        nesting: usize,
        outer: Call,
        out: &mut Vec<Node>,
    ) -> Checked<()> {
        for item in items {
            self.spend(1, item.origin)?;
            if let Some((name, body)) = item.head().and_then(|it| self.macros.0.get_key_value(it)) {
                if outer.depth >= limits::MACRO_DEPTH {
                    let name = excerpt(name);
                    let limit = limits::MACRO_DEPTH;
                    return Err(item.fault(format!(
                        "the macro `{name}` is called deeper than the limit of {limit}"
                    )));
                }
                let name = name.clone();
                self.sources.calls.push(MacroCall { origin: item.origin, name, missing: None });
                // Real files count on a macro seeing those of its caller's arguments that it lacks.
                let inherited = outer.arguments.get(item.arguments().len()..).unwrap_or_default();
                let arguments = &[item.arguments(), inherited].concat();
                self.spend(arguments.len(), item.origin)?;
                let body = self.substitute(body, arguments, item.arguments().len())?;
                self.splice(&body, nesting, Call { depth: outer.depth + 1, arguments }, out)?;
            } else if let Some(inner) = item.as_list().filter(|_| nesting < self.levels) {
                if nesting >= limits::NESTING {
                    return Err(too_deep(item.origin));
                }
                let mut list = Vec::with_capacity(inner.len());
                self.splice(inner, nesting + 1, outer, &mut list)?;
                out.push(Node { value: Value::List(list.into()), origin: item.origin });
            } else {
                out.push(item.clone());
            }
        }
        Ok(())
    }

    /// The body of the latest call, which itself gave the first `given` of `arguments`.
    fn substitute(
        &mut self,
        body: &[Node],
        arguments: &[Node],
        given: usize,
    ) -> Checked<Vec<Node>> {
        let call = self.sources.calls.len() as u32;
        let mut items = Vec::with_capacity(body.len());
        for item in body {
            let origin = Origin { call, ..item.origin };
            self.spend(1, origin)?;
            let value = match &item.value {
                Value::List(inner) => Value::List(self.substitute(inner, arguments, given)?.into()),
                Value::Text(text) => Value::Text(self.paste(text, arguments, given, origin)?),
                Value::Word(word) => match parameter(word) {
                    Some((index, "")) if index < given => {
                        items.push(arguments[index].clone());
                        continue;
                    }
                    // A fault of what stands in for a missing argument is shown where it is used.
                    Some((index, "")) => {
                        self.note_missing(index);
                        let Some(inherited) = arguments.get(index) else { continue };
                        inherited.value.clone()
                    }
                    _ => Value::Word(self.paste(word, arguments, given, origin)?),
                },
            };
            items.push(Node { value, origin });
        }
        Ok(items)
    }

    fn note_missing(&mut self, index: usize) {
        if let Some(call) = self.sources.calls.last_mut() {
            call.missing.get_or_insert(index + 1);
        }
    }

    /// Replaces parameters inside a word or string.
    fn paste(
        &mut self,
        text: &Arc<str>,
        arguments: &[Node],
        given: usize,
        origin: Origin,
    ) -> Checked<Arc<str>> {
        self.spend(text.len() / 64, origin)?;
        if !text.contains('$') {
            return Ok(text.clone());
        }
        let mut pasted = String::new();
        let mut rest = &**text;
        while let Some(at) = rest.find('$') {
            pasted.push_str(&rest[..at]);
            let (piece, after) = match parameter(&rest[at..]) {
                Some((index, after)) => {
                    if index >= given {
                        self.note_missing(index);
                    }
                    (arguments.get(index).map_or(Ok(""), Node::text)?, after)
                }
                None => ("$", &rest[at + 1..]),
            };
            self.spend(1 + piece.len() / 8, origin)?;
            pasted.push_str(piece);
            rest = after;
        }
        self.spend(text.len() / 8, origin)?;
        Ok((pasted + rest).into())
    }

    fn spend(&mut self, items: usize, origin: Origin) -> Checked<()> {
        let limit = self.limit;
        let full = || origin.fault(format!("macros expand past the limit of {limit} items"));
        self.room = self.room.checked_sub(items).ok_or_else(full)?;
        Ok(())
    }
}

/// The index of the `$n` that opens `text`, and what follows it.
fn parameter(text: &str) -> Option<(usize, &str)> {
    let digits = text.strip_prefix('$')?;
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: usize = digits[..digits.len() - rest.len()].parse().ok()?;
    Some((number.checked_sub(1)?, rest))
}
