//! A network as bytes.
//!
//! After a version line come little-endian 16-bit words: the blocks in a row, the number of inputs,
//! the bias, the two output rows, each input's row, and each input's direct weight.

use super::{Block, LANES, Network};
use crate::WeightsError;

const MAGIC: &[u8] = b"oddboard nnue 1\n";
/// A larger output weight, times a hidden unit, would not fit 16 bits.
const OUTPUT_LIMIT: u16 = 128;

impl Network {
    /// The network as a file's contents.
    pub fn to_bytes(&self) -> Vec<u8> {
        let sizes = [self.width(), self.direct.len()].map(|size| size as i16);
        let blocks = self.bias.iter().chain(self.output.iter().flatten()).chain(&self.rows);
        let words = sizes
            .into_iter()
            .chain(blocks.flat_map(|block| block.0))
            .chain(self.direct.iter().copied());
        MAGIC.iter().copied().chain(words.flat_map(i16::to_le_bytes)).collect()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let fault = |text: &str| WeightsError(text.to_owned());
        let body =
            bytes.strip_prefix(MAGIC).ok_or_else(|| fault("this is no network of version 1"))?;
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
        Ok(Self { bias, output, rows: blocks.collect(), direct: direct.to_vec() })
    }
}
