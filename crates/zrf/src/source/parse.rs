//! Brackets, words, strings and comments.

use std::path::Path;
use std::sync::Arc;

use oddboard_game::printable;

use super::{Checked, Node, Origin, SourceFile, Sources, Value, include};
use crate::limits;

/// The items of `text`, with includes read from `folder`. Without a folder they are refused.
pub(crate) fn parse(
    sources: &mut Sources,
    name: &str,
    text: &str,
    folder: Option<&Path>,
) -> Checked<Vec<Node>> {
    Parser { sources, folder, include_depth: 0 }.file(name, text, 0)
}

struct Parser<'a> {
    sources: &'a mut Sources,
    folder: Option<&'a Path>,
    include_depth: usize,
}

impl Parser<'_> {
    fn file(&mut self, name: &str, text: &str, nesting: usize) -> Checked<Vec<Node>> {
        let start = self.sources.end();
        self.sources.files.push(SourceFile { name: printable(name), text: text.into(), start });
        let mut open: Vec<(Origin, Vec<Node>)> = Vec::new();
        let mut items = Vec::new();
        let mut rest = text.trim_start_matches(is_space);
        while let Some(first) = rest.chars().next() {
            let origin = Origin { offset: (start + text.len() - rest.len()) as u32, call: 0 };
            let mut length = 1;
            match first {
                ';' => length = rest.find(['\n', '\r']).unwrap_or(rest.len()),
                '(' if nesting + open.len() >= limits::NESTING => return Err(too_deep(origin)),
                '(' => open.push((origin, std::mem::take(&mut items))),
                ')' => {
                    let (origin, outer) =
                        open.pop().ok_or_else(|| origin.fault("this `)` closes nothing"))?;
                    let inner = std::mem::replace(&mut items, outer);
                    let list = Node { value: Value::List(inner.into()), origin };
                    if list.head() == Some("include") {
                        items.extend(self.include(&list, nesting + open.len())?);
                    } else {
                        items.push(list);
                    }
                }
                _ => {
                    let (value, used) =
                        token(rest).ok_or_else(|| origin.fault("this string is never closed"))?;
                    items.push(Node { value, origin });
                    length = used;
                }
            }
            rest = rest[length..].trim_start_matches(is_space);
        }
        match open.pop() {
            Some((origin, _)) => Err(origin.fault("this `(` is never closed")),
            None => Ok(items),
        }
    }

    fn include(&mut self, node: &Node, nesting: usize) -> Checked<Vec<Node>> {
        let name = node.argument(0)?.text()?;
        let folder = self.folder.ok_or_else(|| node.fault("`include` needs rules from a file"))?;
        if self.include_depth >= limits::INCLUDE_DEPTH {
            let limit = limits::INCLUDE_DEPTH;
            return Err(node.fault(format!("includes go deeper than the limit of {limit}")));
        }
        if self.sources.files.len() > limits::INCLUDES {
            return Err(node.fault(format!("more includes than the limit of {}", limits::INCLUDES)));
        }
        let room = limits::FILE_BYTES.saturating_sub(self.sources.end());
        let text = include::read(folder, name, room).map_err(|cause| node.fault(cause))?;
        self.include_depth += 1;
        let items = self.file(name, &text, nesting);
        self.include_depth -= 1;
        items
    }
}

pub(super) fn too_deep(origin: Origin) -> super::Fault {
    origin.fault(format!("brackets nest deeper than the limit of {}", limits::NESTING))
}

/// The string or word that opens `text`, and its length.
fn token(text: &str) -> Option<(Value, usize)> {
    if let Some(inside) = text.strip_prefix('"') {
        let end = inside.find('"')?;
        return Some((Value::Text(Arc::from(&inside[..end])), end + 2));
    }
    let end = text.find(|c| is_space(c) || "();\"".contains(c)).unwrap_or(text.len());
    Some((Value::Word(Arc::from(&text[..end])), end))
}

/// Old editors end a file with Control-Z, and joined files have a byte-order mark inside.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{feff}' | '\0')
}
