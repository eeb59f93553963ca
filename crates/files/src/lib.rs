//! Reads text files as people save them, and writes files so that nothing is lost.
//!
//! ```
//! // UTF-16 with a byte-order mark and a Windows line end, then Latin-1.
//! assert_eq!(oddboard_files::decode(b"\xff\xfee\x004\x00\r\x00\n\x00"), "e4\n");
//! assert_eq!(oddboard_files::decode(b"R\xe9ti"), "Réti");
//! ```
//!
//! | To write | Use |
//! |---|---|
//! | a file that a user names | [`Output`] |
//! | one game after another | [`Output::appender`] |
//! | one game after every move | [`SaveFile`] |
//! | a file that the program owns | [`write_atomically`] or [`Draft`] |
//!
//! All of them refuse a read-only file, and take one lock in turn. Decoding needs no file system.

mod append;
mod decode;
mod disk;
mod draft;
mod fence;
mod lock;
mod output;
mod save;

pub use append::Appender;
pub use decode::{Decoder, decode};
pub use disk::{FileError, read_bytes, read_text, write_atomically};
pub use draft::Draft;
pub use fence::unfenced;
pub use output::{Kind, Output, is_same_file};
pub use save::SaveFile;
