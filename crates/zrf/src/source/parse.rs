//! Brackets, words, strings and comments.

use std::path::Path;
use std::sync::Arc;

use oddboard_game::printable;

use super::{Checked, Node, Origin, SourceFile, Sources, Value, include};
use crate::limits;

/// The items of `text`, and the text with each `include` replaced by the file from `folder` that it
/// names. Without a folder, includes are refused.
pub(crate) fn parse(
    sources: &mut Sources,
    name: &str,
    text: &str,
    folder: Option<&Path>,
) -> Checked<(Vec<Node>, String)> {
    let mut parser = Parser { sources, folder, include_depth: 0, whole: String::new() };
    let items = parser.file(name, text, 0)?;
    Ok((items, parser.whole))
}

struct Parser<'a> {
    sources: &'a mut Sources,
    folder: Option<&'a Path>,
    include_depth: usize,
    /// All that has been read, with the includes in their places.
    whole: String,
}

/// A list whose closing bracket is still to come.
struct OpenList {
    origin: Origin,
    /// The items before it, in the list around it.
    outer: Vec<Node>,
    /// Where it begins in the whole text.
    start: usize,
}

impl Parser<'_> {
    fn file(&mut self, name: &str, text: &str, nesting: usize) -> Checked<Vec<Node>> {
        let start = self.sources.end();
        self.sources.files.push(SourceFile { name: printable(name), text: text.into(), start });
        let mut open: Vec<OpenList> = Vec::new();
        let mut items = Vec::new();
        let mut rest = self.copy_spaces(text);
        while let Some(first) = rest.chars().next() {
            let origin = Origin { offset: (start + text.len() - rest.len()) as u32, call: 0 };
            let mut length = 1;
            let mut is_include = false;
            match first {
                ';' => length = rest.find(['\n', '\r']).unwrap_or(rest.len()),
                '(' if nesting + open.len() >= limits::NESTING => return Err(too_deep(origin)),
                '(' => {
                    let outer = std::mem::take(&mut items);
                    open.push(OpenList { origin, outer, start: self.whole.len() });
                }
                ')' => {
                    let OpenList { origin, outer, start } =
                        open.pop().ok_or_else(|| origin.fault("this `)` closes nothing"))?;
                    let inner = std::mem::replace(&mut items, outer);
                    let list = Node { value: Value::List(inner.into()), origin };
                    is_include = list.head() == Some("include");
                    if is_include {
                        self.whole.replace_range(start.., " ");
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
            // An included file may end in a comment.
            self.whole.push_str(if is_include { "\n" } else { &rest[..length] });
            rest = self.copy_spaces(&rest[length..]);
        }
        match open.pop() {
            Some(list) => Err(list.origin.fault("this `(` is never closed")),
            None => Ok(items),
        }
    }

    /// Keeps the spaces that open `text`, and gives what follows them.
    fn copy_spaces<'t>(&mut self, text: &'t str) -> &'t str {
        let rest = text.trim_start_matches(is_space);
        self.whole.push_str(&text[..text.len() - rest.len()]);
        rest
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
