//! A network as bytes.
//!
//! The first line gives the version and, from version 2 on, after tabs, the game and the base.
//! Then come little-endian 16-bit words: the blocks in a row and the number of inputs; from version 3
//! on, the number of output buckets and the pieces to each; the bias, each bucket's two output rows,
//! each input's row, and each input's direct weight.

use super::{Base, Block, LANES, Network, Training};
use crate::WeightsError;

const FORMAT: &str = "oddboard nnue ";
const VERSION: u8 = 3;
const BASES: [(Base, &str); 3] =
    [(Base::Nothing, "alone"), (Base::Untrained, "untrained"), (Base::Tables, "tables")];
/// A larger output weight, times a hidden unit, would not fit 16 bits.
const OUTPUT_LIMIT: u16 = 128;

fn first_line(training: Option<&Training>) -> String {
    let Some(Training { game, base }) = training else { return format!("{FORMAT}{VERSION}\n") };
    let base = BASES.iter().find(|(known, _)| known == base).map_or("", |(_, name)| name);
    format!("{FORMAT}{VERSION}\t{game}\t{base}\n")
}

/// The version and the training that the first line of `bytes` gives, and the bytes after it.
fn read_first_line(bytes: &[u8]) -> Option<(u8, Option<Training>, &[u8])> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
    let fields: Vec<_> = str::from_utf8(line).ok()?.strip_prefix(FORMAT)?.split('\t').collect();
    let version = fields[0].parse().ok().filter(|it| (1..=VERSION).contains(it))?;
    let training = match fields[1..] {
        [] => None,
        [game, base] => {
            let &(base, _) = BASES.iter().find(|(_, name)| *name == base)?;
            Some(Training { game: game.to_owned(), base })
        }
        _ => return None,
    };
    Some((version, training, &rest[1..]))
}

impl Network {
    /// The network as a file's contents.
    pub fn to_bytes(&self) -> Vec<u8> {
        let sizes = [self.width(), self.direct.len(), self.buckets, self.bucket_pieces];
        let blocks = self.bias.iter().chain(&self.output).chain(&self.rows);
        let words = (sizes.into_iter().map(|size| size as i16))
            .chain(blocks.flat_map(|block| block.0))
            .chain(self.direct.iter().copied());
        first_line(self.training()).bytes().chain(words.flat_map(i16::to_le_bytes)).collect()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this release or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let fault = |text: &str| WeightsError(text.to_owned());
        let (version, training, body) = read_first_line(bytes)
            .ok_or_else(|| WeightsError(format!("this is no network of version 1 to {VERSION}")))?;
        let words: Vec<i16> =
            body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let given = if version < 3 { 2 } else { 4 };
        let (header, words) = words
            .split_at_checked(given)
            .filter(|(header, _)| header.iter().all(|&size| size > 0))
            .ok_or_else(|| fault("the network does not give its size"))?;
        let [width, inputs, buckets, bucket_pieces] =
            std::array::from_fn(|index| header.get(index).map_or(1, |&size| size as usize));
        if width > Self::WIDEST {
            let most = Self::WIDEST * LANES;
            return Err(WeightsError(format!("the network has more than {most} hidden units")));
        }
        let rows = (1 + 2 * buckets + inputs) as u64;
        let expected = 2 * ((given + inputs) as u64 + rows * (width * LANES) as u64);
        if body.len() as u64 != expected {
            let found = body.len();
            return Err(WeightsError(format!(
                "the network has {found} bytes, but its size needs {expected}"
            )));
        }
        let (rows, direct) = words.split_at(words.len() - inputs);
        let mut blocks = rows.as_chunks().0.iter().copied().map(Block);
        let bias = blocks.by_ref().take(width).collect();
        let output: Vec<_> = blocks.by_ref().take(2 * buckets * width).collect();
        if output.iter().flat_map(|block| block.0).any(|it| it.unsigned_abs() > OUTPUT_LIMIT) {
            return Err(fault("an output weight of the network is out of range"));
        }
        let rows = blocks.collect();
        Ok(Self { bias, output, buckets, bucket_pieces, rows, direct: direct.to_vec(), training })
    }
}
