//! From bytes in any usual encoding to clean UTF-8.

use std::io::{self, BufRead, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: u64 = 64 * 1024;

/// A stream of valid UTF-8 with `\n` line ends and no byte-order marks, in constant memory.
///
/// The source may be UTF-8, or UTF-16 in either order, with or without its mark. Bytes that are not
/// UTF-8 are read as Windows-1252, which includes Latin-1, so files joined from both kinds read too.
pub struct Decoder<R> {
    source: R,
    /// Set by the first chunk: a decoder for UTF-16, or `None` for an 8-bit encoding.
    wide: Option<Option<encoding_rs::Decoder>>,
    /// Bytes not yet decoded: the start of a character that the last chunk cut.
    raw: Vec<u8>,
    text: String,
    consumed: usize,
    after_return: bool,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    /// Decodes `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let (raw, text) = (Vec::new(), String::new());
        Self { source, wide: None, raw, text, consumed: 0, after_return: false, ended: false }
    }

    fn refill(&mut self) -> io::Result<()> {
        self.ended = (self.source.by_ref().take(CHUNK).read_to_end(&mut self.raw)? as u64) < CHUNK;
        self.text.clear();
        self.consumed = 0;
        if let Some(wide) = self.wide.get_or_insert_with(|| sniff_utf16(&self.raw)) {
            self.text.reserve(self.raw.len() * 3 + 16);
            let _ = wide.decode_to_string(&self.raw, &mut self.text, self.ended);
            self.raw.clear();
        } else {
            self.decode_narrow();
        }
        self.clean();
        Ok(())
    }

    fn decode_narrow(&mut self) {
        let mut rest = &self.raw[..];
        loop {
            let error = match str::from_utf8(rest) {
                Ok(text) => {
                    self.text.push_str(text);
                    return self.raw.clear();
                }
                Err(error) => error,
            };
            let (valid, invalid) = rest.split_at(error.valid_up_to());
            self.text.push_str(&String::from_utf8_lossy(valid));
            if error.error_len().is_none() && !self.ended {
                self.raw = invalid.to_vec();
                return;
            }
            self.text.push_str(&WINDOWS_1252.decode_without_bom_handling(&invalid[..1]).0);
            rest = &invalid[1..];
        }
    }

    fn clean(&mut self) {
        if self.after_return && self.text.starts_with('\n') {
            self.text.remove(0);
        }
        self.after_return = self.text.ends_with('\r');
        if self.text.contains('\r') {
            self.text = self.text.replace("\r\n", "\n").replace('\r', "\n");
        }
        // DOS ends a file with Ctrl-Z, and joined files have marks in the middle.
        for stray in ['\u{feff}', '\u{1a}'] {
            if self.text.contains(stray) {
                self.text = self.text.replace(stray, "");
            }
        }
    }
}

/// Without a mark, UTF-16 shows by the zero bytes of its ASCII characters.
fn sniff_utf16(start: &[u8]) -> Option<encoding_rs::Decoder> {
    let encoding = match start {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => UTF_16BE,
        _ => return None,
    };
    Some(encoding.new_decoder_without_bom_handling())
}

impl<R: Read> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.text.len() && !self.ended {
            self.refill()?;
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed = (self.consumed + amount).min(self.text.len());
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// `bytes` as a [`Decoder`] reads them.
pub fn decode(bytes: &[u8]) -> String {
    io::read_to_string(Decoder::new(bytes))
        .expect("a slice reads without fail, and decodes to UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_alike_across_chunks() {
        for padding in 0..8 {
            let clean = "a".repeat(CHUNK as usize - padding) + "é€\n\nß\n";
            let windows = clean.replace('\n', "\r\n");
            let marked = format!("\u{feff}{windows}");
            let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
                text.encode_utf16().flat_map(bytes).collect()
            };
            let forms: [Vec<u8>; 7] = [
                clean.replace('\n', "\r").into_bytes(),
                marked.clone().into_bytes(),
                WINDOWS_1252.encode(&windows).0.into_owned(),
                wide(&marked, u16::to_le_bytes),
                wide(&marked, u16::to_be_bytes),
                wide(&windows, u16::to_le_bytes),
                wide(&windows, u16::to_be_bytes),
            ];
            for (index, bytes) in forms.iter().enumerate() {
                assert!(decode(bytes) == clean, "form {index}, padding {padding}");
            }
        }
    }

    #[test]
    fn a_cut_character_at_the_end_is_latin_1() {
        assert_eq!(decode(b"caf\xe9"), "café");
    }
}
