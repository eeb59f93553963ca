//! From bytes in any usual encoding to clean UTF-8.

use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: u64 = 64 * 1024;

/// The detector takes its prior from a web domain. Under a Western one, a name with a single accent
/// stays Latin-1, which is the encoding of PGN's standard.
const WESTERN: &[u8] = b"fr";

/// A stream of valid UTF-8 with `\n` line ends and no byte-order marks, in constant memory.
///
/// The source may be UTF-8, or UTF-16 in either order, with or without its mark. Lines that are not
/// UTF-8 are read in the older encoding that they look like, such as Latin-1 or Windows-1251, so
/// files joined from both kinds read too.
///
/// ```
/// use std::io::BufRead;
///
/// let lines = oddboard_files::Decoder::new(&b"R\xe9ti\r\nEuwe"[..]).lines();
/// assert_eq!(lines.collect::<Result<Vec<_>, _>>()?, ["Réti", "Euwe"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Decoder<R> {
    source: R,
    /// Set by the first chunk.
    scheme: Option<Scheme>,
    /// Bytes not yet decoded: the line that the last chunk cut.
    raw: Vec<u8>,
    text: String,
    consumed: usize,
    after_return: bool,
    ended: bool,
}

enum Scheme {
    Utf16(encoding_rs::Decoder),
    /// UTF-8 so far.
    Utf8,
    /// The detector has seen the lines that are not UTF-8.
    Legacy(Box<EncodingDetector>),
}

impl<R: Read> Decoder<R> {
    /// Decodes `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self {
            source,
            scheme: None,
            raw: Vec::new(),
            text: String::new(),
            consumed: 0,
            after_return: false,
            ended: false,
        }
    }

    /// The encoding of what has been read so far.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.scheme.as_ref().map_or(UTF_8, Scheme::encoding)
    }

    fn refill(&mut self) -> io::Result<()> {
        let count = self.source.by_ref().take(CHUNK).read_to_end(&mut self.raw)?;
        self.ended = (count as u64) < CHUNK;
        self.text.clear();
        self.consumed = 0;
        let scheme = self.scheme.get_or_insert_with(|| Scheme::of(&self.raw));
        if let Scheme::Utf16(decoder) = scheme {
            self.text.reserve(self.raw.len() * 3 + 16);
            let _ = decoder.decode_to_string(&self.raw, &mut self.text, self.ended);
            self.raw.clear();
        } else {
            let end = if self.ended { self.raw.len() } else { whole_lines(&self.raw) };
            scheme.decode_lines(&self.raw[..end], &mut self.text);
            self.raw.drain(..end);
        }
        self.clean();
        Ok(())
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

impl Scheme {
    /// Without a mark, UTF-16 shows by the zero bytes of its ASCII characters.
    fn of(start: &[u8]) -> Self {
        let encoding = match start {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => UTF_16BE,
            _ => return Self::Utf8,
        };
        Self::Utf16(encoding.new_decoder_without_bom_handling())
    }

    fn encoding(&self) -> &'static Encoding {
        match self {
            Self::Utf16(decoder) => decoder.encoding(),
            Self::Utf8 => UTF_8,
            Self::Legacy(detector) => detector.guess(Some(WESTERN), Utf8Detection::Deny),
        }
    }

    fn decode_lines(&mut self, bytes: &[u8], text: &mut String) {
        if let Ok(valid) = str::from_utf8(bytes) {
            return text.push_str(valid);
        }
        let lines = bytes.split_inclusive(is_line_end);
        lines.clone().filter(|line| is_legacy(line)).for_each(|line| self.detect(line));
        let encoding = self.encoding();
        for line in lines {
            if encoding != WINDOWS_1252 && is_legacy(line) {
                text.push_str(&encoding.decode_without_bom_handling(line).0);
                continue;
            }
            for chunk in line.utf8_chunks() {
                text.push_str(chunk.valid());
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
            }
        }
    }

    fn detect(&mut self, line: &[u8]) {
        if let Self::Utf8 = self {
            *self = Self::Legacy(Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)));
        }
        // Only a word of another script is evidence. Many a lone `½` would pass for Cyrillic.
        let has_word = line.windows(3).any(|run| run[0] != run[1] && !run.iter().any(u8::is_ascii));
        if has_word && let Self::Legacy(detector) = self {
            detector.feed(line, false);
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether `line` is in an older encoding, rather than UTF-8 with at most a stray byte.
fn is_legacy(line: &[u8]) -> bool {
    let invalid: usize = line.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    invalid > 0 && 2 * invalid >= line.iter().filter(|byte| !byte.is_ascii()).count()
}

/// The length of the whole lines of `bytes`; without one, of its whole characters.
fn whole_lines(bytes: &[u8]) -> usize {
    let begins_character = |byte: &u8| !(0x80..0xc0).contains(byte);
    match bytes.iter().rposition(is_line_end) {
        Some(end) => end + 1,
        None => {
            bytes.iter().rposition(begins_character).filter(|&at| at > 0).unwrap_or(bytes.len())
        }
    }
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

    #[test]
    fn other_scripts_are_detected() {
        for (encoding, name) in [
            (encoding_rs::WINDOWS_1251, "Иванов"),
            (encoding_rs::KOI8_U, "Ботвинник, Михаил"),
            (encoding_rs::WINDOWS_1253, "Παπαϊωάννου, Ιωάννης"),
            (encoding_rs::SHIFT_JIS, "チェスの選手権"),
        ] {
            let text = format!("[White \"{name}\"]\n");
            assert_eq!(decode(&encoding.encode(&text).0), text);
        }
    }

    #[test]
    fn a_little_latin_1_is_never_taken_for_another_encoding() {
        let words = "Muñoz Hübner Ståhlberg Ólafsson Þórhallsson Gonçalves João Sørensen Weiß \
            Müller-Lüdenscheid ½-½ ½ ± † “so” e2–e4 … 1º ¿qué? déjà été Ärger à £5 × \u{a0}";
        for word in words.split(' ') {
            for text in [
                word.to_owned(),
                format!("1. e4 {{{word}}}\n"),
                format!("{word} ").repeat(50),
                word.repeat(3),
            ] {
                assert_eq!(decode(&WINDOWS_1252.encode(&text).0), text);
            }
        }
    }

    #[test]
    fn utf_8_survives_beside_other_bytes() {
        assert_eq!(decode(&["Иванов".as_bytes(), b"\xe9"].concat()), "Ивановé");
        assert_eq!(
            decode(&["Réti ".as_bytes(), b"d\xe9j\xe0 \xe9t\xe9"].concat()),
            "Réti déjà été"
        );
        let joined = ["Réti\n".as_bytes(), b"\xc8\xe2\xe0\xed\xee\xe2\n"].concat();
        assert_eq!(decode(&joined), "Réti\nИванов\n");
    }
}
