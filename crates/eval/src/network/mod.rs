//! A small, quantised network over pieces on cells, which is efficiently updatable (NNUE).

mod accumulators;
mod inputs;
mod nnue;
mod stored;
#[cfg(test)]
mod tests;

pub use self::inputs::Inputs;
pub use self::nnue::Learned;

/// The hidden units that are worked on together. A layer is a whole number of blocks.
#[doc(hidden)]
pub const LANES: usize = 64;

/// Part of a row of weights, or of one side's accumulator: its hidden layer before activation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Block([i16; LANES]);

/// The weights of a network: from pieces on cells to one hidden layer for each side's view, squared
/// and clipped, to a score, by output weights that depend on the number of pieces. Each input also has
/// a direct weight, which carries material.
///
/// It is all integers, so every processor gives the same score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "nnue", alias = "screlu")]
pub struct Network {
    bias: Vec<Block>,
    /// For each output bucket, a row for the mover's view and one for the other's.
    output: Vec<Block>,
    buckets: usize,
    /// Each bucket serves this many counts of pieces, and the last one all the rest.
    bucket_pieces: usize,
    /// Each input's row, one after another.
    rows: Vec<Block>,
    /// Each input's centipawns.
    direct: Vec<i16>,
    training: Option<Training>,
}

/// What a [`Network`] was trained for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Training {
    /// The name of its game.
    pub game: String,
    /// The evaluation that its score is added to.
    pub base: Base,
}

/// The evaluation that a [`Network`] was trained to add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Base {
    /// None: it stands alone.
    Nothing,
    /// The one that the game has without any training.
    Untrained,
    /// Tuned tables, which are a file of their own.
    Tables,
}

impl Network {
    /// The centipawns of an output of 1.
    #[doc(hidden)]
    pub const OUTPUT_CENTIPAWNS: i32 = 100;
    /// The greatest size of a weight, which keeps products within 16 bits.
    #[doc(hidden)]
    pub const WEIGHT_LIMIT: f32 = 1.98;

    /// The most blocks in a row.
    #[doc(hidden)]
    pub const WIDEST: usize = 8;

    const HIDDEN_ONE: i16 = 255;
    const OUTPUT_ONE: i16 = 64;

    /// The one of `buckets` output buckets that judges a position with so many `pieces`.
    #[doc(hidden)]
    #[inline(always)]
    pub fn bucket(pieces: usize, bucket_pieces: usize, buckets: usize) -> usize {
        (pieces as u32 / bucket_pieces as u32).min(buckets as u32 - 1) as usize
    }

    /// Rounds trained weights. A row has as many blocks as `bias`; `output` has two rows for each
    /// bucket, and `rows` one for each of `direct`.
    #[doc(hidden)]
    pub fn quantise(
        bias: &[[f32; LANES]],
        output: &[[f32; LANES]],
        bucket_pieces: usize,
        rows: &[[f32; LANES]],
        direct: &[f32],
    ) -> Self {
        let round = |blocks: &[[f32; LANES]], one: i16| {
            let scale = |weight: f32| {
                weight.clamp(-Self::WEIGHT_LIMIT, Self::WEIGHT_LIMIT) * f32::from(one)
            };
            blocks
                .iter()
                .map(|block| Block(block.map(|weight| scale(weight).round() as i16)))
                .collect()
        };
        Self {
            bias: round(bias, Self::HIDDEN_ONE),
            output: round(output, Self::OUTPUT_ONE),
            bucket_pieces,
            buckets: output.len() / (2 * bias.len()),
            rows: round(rows, Self::HIDDEN_ONE),
            direct: direct.iter().map(|weight| weight.round() as i16).collect(),
            training: None,
        }
    }

    /// The same network, noted as trained for `game` on top of `base`.
    #[must_use]
    pub fn trained_for(self, game: &str, base: Base) -> Self {
        Self { training: Some(Training { game: oddboard_game::printable(game), base }), ..self }
    }

    /// What it was trained for. A file of version 1 does not say.
    pub fn training(&self) -> Option<&Training> {
        self.training.as_ref()
    }

    /// The blocks in one row.
    #[inline(always)]
    fn width(&self) -> usize {
        self.bias.len()
    }

    /// The hidden layers' centipawns for the side whose accumulator is `mover`.
    #[inline(always)]
    fn forward<const WIDTH: usize>(
        &self,
        mover: &[Block; WIDTH],
        other: &[Block; WIDTH],
        pieces: usize,
    ) -> i32 {
        let bucket = Self::bucket(pieces, self.bucket_pieces, self.buckets);
        let [own, enemy] = &self.output.as_chunks::<WIDTH>().0.as_chunks().0[bucket];
        let mut sum = 0;
        for block in 0..WIDTH {
            let layers = [[&mover[block].0, &own[block].0], [&other[block].0, &enemy[block].0]];
            // Two blocks cannot overflow 32 bits.
            sum += i64::from(oddboard_cpu::weighted_squares(layers, Self::HIDDEN_ONE));
        }
        let one = i64::from(Self::HIDDEN_ONE).pow(2) * i64::from(Self::OUTPUT_ONE);
        (sum * i64::from(Self::OUTPUT_CENTIPAWNS) / one) as i32
    }
}

impl Block {
    #[inline(always)]
    fn plus(mut self, other: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn minus(mut self, other: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
        self
    }
}
