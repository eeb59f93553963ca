//! From text to a tree of words, each of which knows where it was written.

mod expand;
mod include;
mod node;
mod parse;

use std::fmt::Write;
use std::sync::Arc;

use oddboard_game::{excerpt, printable};

pub(crate) use expand::Macros;
pub(crate) use include::find_below;
pub(crate) use node::{Node, Value};
pub(crate) use parse::parse;

use crate::Error;

/// The most macro calls that an error lists.
const CALLS_SHOWN: usize = 8;

/// Where a word was written, and through which macro call it came.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    /// A byte of all the files, laid end to end.
    offset: u32,
    /// One more than an index into [`Sources::calls`]; zero outside macros.
    call: u32,
}

/// A fault of the text, before its place is put into words.
#[derive(Debug)]
pub(crate) struct Fault {
    origin: Origin,
    message: String,
}

pub(crate) type Checked<T> = Result<T, Fault>;

impl Origin {
    pub(crate) fn fault(self, message: impl Into<String>) -> Fault {
        Fault { origin: self, message: message.into() }
    }
}

#[derive(Clone)]
struct SourceFile {
    name: String,
    text: Arc<str>,
    start: usize,
}

/// The files that were read, and the macro calls made in them.
#[derive(Clone, Default)]
pub(crate) struct Sources {
    files: Vec<SourceFile>,
    calls: Vec<MacroCall>,
}

#[derive(Clone)]
struct MacroCall {
    origin: Origin,
    name: Arc<str>,
    /// The number of the first argument that the macro uses and the call does not give.
    missing: Option<usize>,
}

impl Sources {
    fn end(&self) -> usize {
        self.files.last().map_or(0, |file| file.start + file.text.len() + 1)
    }

    pub(crate) fn main_name(&self) -> &str {
        &self.files[0].name
    }

    pub(crate) fn explain(&self, fault: Fault) -> Error {
        let (file, line, mut context) = self.locate(fault.origin);
        context.insert_str(0, "    ");
        let caller = |origin: Origin| self.calls.get(origin.call.checked_sub(1)? as usize);
        let calls = std::iter::successors(caller(fault.origin), |call| caller(call.origin));
        let mut cause = None;
        for call in calls.take(CALLS_SHOWN) {
            let (file, line, text) = self.locate(call.origin);
            let _ = write!(context, "\n  in the macro called at {file}:{line}\n    {text}");
            if let (None, Some(number)) = (&cause, call.missing) {
                let name = excerpt(&call.name);
                cause = Some(format!(
                    "; the call of `{name}` at {file}:{line} lacks the argument ${number}"
                ));
            }
        }
        let message = printable(&(fault.message + &cause.unwrap_or_default()));
        Error::Text { file: file.to_owned(), line, message, context }
    }

    /// The file, the line's number, and the part of the line round `origin`.
    fn locate(&self, origin: Origin) -> (&str, usize, String) {
        let offset = origin.offset as usize;
        let file = &self.files[self.files.partition_point(|file| file.start <= offset) - 1];
        let (before, after) = file.text.split_at(offset - file.start);
        let head = before.rsplit('\n').next().unwrap_or_default();
        let head = head.char_indices().rev().nth(60).map_or(head, |(at, _)| &head[at..]);
        let tail = after.chars().take_while(|&c| c != '\n').take(80);
        let text: String = head.chars().chain(tail).collect();
        (&file.name, before.matches('\n').count() + 1, printable(text.trim()))
    }
}
