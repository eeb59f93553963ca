//! A network as bytes.
//!
//! The first line gives the version and, from version 2 on, after tabs, the game and the base.
//! Then come little-endian 16-bit words: the blocks in a row, the number of inputs,
//! the bias, the two output rows, each input's row, and each input's direct weight.

use super::{Base, Block, LANES, Network, Training};
use crate::WeightsError;

const VERSIONS: [&str; 2] = ["oddboard nnue 1", "oddboard nnue 2"];
const BASES: [(Base, &str); 3] =
    [(Base::Nothing, "alone"), (Base::Untrained, "untrained"), (Base::Tables, "tables")];
/// A larger output weight, times a hidden unit, would not fit 16 bits.
const OUTPUT_LIMIT: u16 = 128;

fn first_line(training: Option<&Training>) -> String {
    let Some(Training { game, base }) = training else { return format!("{}\n", VERSIONS[0]) };
    let base = BASES.iter().find(|(known, _)| known == base).map_or("", |(_, name)| name);
    format!("{}\t{game}\t{base}\n", VERSIONS[1])
}

/// What the first line of `bytes` says, and the bytes after it.
fn read_first_line(bytes: &[u8]) -> Option<(Option<Training>, &[u8])> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
    let training = match str::from_utf8(line).ok()?.split('\t').collect::<Vec<_>>()[..] {
        [version] if version == VERSIONS[0] => None,
        [version, game, base] if version == VERSIONS[1] => {
            let &(base, _) = BASES.iter().find(|(_, name)| *name == base)?;
            Some(Training { game: game.to_owned(), base })
        }
        _ => return None,
    };
    Some((training, &rest[1..]))
}

impl Network {
    /// The network as a file's contents.
    pub fn to_bytes(&self) -> Vec<u8> {
        let sizes = [self.width(), self.direct.len()].map(|size| size as i16);
        let blocks = self.bias.iter().chain(self.output.iter().flatten()).chain(&self.rows);
        let words = sizes
            .into_iter()
            .chain(blocks.flat_map(|block| block.0))
            .chain(self.direct.iter().copied());
        first_line(self.training()).bytes().chain(words.flat_map(i16::to_le_bytes)).collect()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let fault = |text: &str| WeightsError(text.to_owned());
        let (training, body) =
            read_first_line(bytes).ok_or_else(|| fault("this is no network of version 1 or 2"))?;
        let words: Vec<i16> =
            body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let [width @ 1..=i16::MAX, inputs @ 1..=i16::MAX, ref words @ ..] = words[..] else {
            return Err(fault("the network does not give its size"));
        };
        let width = width as usize;
        let inputs = inputs as usize;
        let expected = 2 * (2 + (3 + inputs as u64) * (width * LANES) as u64 + inputs as u64);
        if body.len() as u64 != expected {
            let found = body.len();
            return Err(WeightsError(format!(
                "the network has {found} bytes, but its size needs {expected}"
            )));
        }
        let (rows, direct) = words.split_at(words.len() - inputs);
        let mut blocks = rows.as_chunks().0.iter().copied().map(Block);
        let mut row = || blocks.by_ref().take(width).collect::<Vec<_>>();
        let bias = row();
        let output = [row(), row()];
        if output
            .iter()
            .flatten()
            .flat_map(|block| block.0)
            .any(|it| it.unsigned_abs() > OUTPUT_LIMIT)
        {
            return Err(fault("an output weight of the network is out of range"));
        }
        Ok(Self { bias, output, rows: blocks.collect(), direct: direct.to_vec(), training })
    }
}
