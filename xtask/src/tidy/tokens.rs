//! Rust source as words, without its tests, plain comments and doc examples.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// An identifier or a keyword.
    Name,
    Literal,
    /// A line of a doc comment.
    Doc,
}

pub(super) struct Token {
    pub(super) line: usize,
    pub(super) kind: Kind,
    pub(super) text: String,
}

/// The tokens of `source`, or the line at which it stops being Rust.
pub(super) fn read(source: &str, with_tests: bool) -> Result<Vec<Token>, usize> {
    let stream = source.parse::<TokenStream>().map_err(|error| error.span().start().line)?;
    let mut reader = Reader { tokens: Vec::new(), with_tests, in_example: false };
    reader.read(stream);
    Ok(reader.tokens)
}

struct Reader {
    tokens: Vec<Token>,
    with_tests: bool,
    in_example: bool,
}

impl Reader {
    fn read(&mut self, stream: TokenStream) {
        let mut trees = stream.into_iter();
        while let Some(tree) = trees.next() {
            let line = tree.span().start().line;
            match tree {
                TokenTree::Group(group) => {
                    let is_attribute = group.delimiter() == Delimiter::Bracket;
                    let text =
                        if is_attribute { group.stream().to_string() } else { String::new() };
                    if !self.with_tests && text.replace(' ', "") == "cfg(test)" {
                        trees.find(ends_item);
                    } else if let Some(doc) = text.strip_prefix("doc = ") {
                        self.doc(line, doc);
                    } else {
                        self.read(group.stream());
                    }
                }
                TokenTree::Ident(name) => self.push(line, Kind::Name, &name.to_string()),
                TokenTree::Literal(value) => self.push(line, Kind::Literal, &value.to_string()),
                TokenTree::Punct(_) => {}
            }
        }
    }

    fn doc(&mut self, line: usize, text: &str) {
        if text.contains("```") {
            self.in_example = !self.in_example;
        } else if !self.in_example {
            self.push(line, Kind::Doc, text);
        }
    }

    fn push(&mut self, line: usize, kind: Kind, text: &str) {
        self.tokens.push(Token { line, kind, text: text.to_owned() });
    }
}

fn ends_item(tree: &TokenTree) -> bool {
    match tree {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(punct) => punct.as_char() == ';',
        _ => false,
    }
}
