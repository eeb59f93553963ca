//! Reads text files as people save them, and writes files atomically.
//!
//! ```
//! // UTF-16 with a byte-order mark and a Windows line end, then Latin-1.
//! assert_eq!(oddboard_files::decode(b"\xff\xfee\x004\x00\r\x00\n\x00"), "e4\n");
//! assert_eq!(oddboard_files::decode(b"R\xe9ti"), "Réti");
//! ```

mod decode;
mod disk;
mod draft;

pub use decode::{Decoder, decode};
pub use disk::{FileError, read_text, write_atomically};
pub use draft::Draft;
