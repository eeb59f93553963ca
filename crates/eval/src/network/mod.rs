//! A small, quantised network over pieces on cells, which is efficiently updatable (NNUE).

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
/// and clipped, to a score. Each input also has a direct weight, which carries material.
///
/// It is all integers, so every processor gives the same score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "nnue", alias = "screlu")]
pub struct Network {
    bias: Vec<Block>,
    /// For the mover's view, and the other's.
    output: [Vec<Block>; 2],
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

    const HIDDEN_ONE: i16 = 255;
    const OUTPUT_ONE: i16 = 64;

    /// Rounds trained weights. `rows` has as many blocks for each of `direct` as `bias` has.
    #[doc(hidden)]
    pub fn quantise(
        bias: &[[f32; LANES]],
        output: [&[[f32; LANES]]; 2],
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
            output: output.map(|row| round(row, Self::OUTPUT_ONE)),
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
    fn forward(&self, mover: &[Block], other: &[Block]) -> i32 {
        let mut sum = 0;
        for (accumulator, weights) in [mover, other].into_iter().zip(&self.output) {
            for (hidden, weights) in accumulator.iter().zip(weights) {
                sum += i64::from(hidden.weigh(weights));
            }
        }
        let one = i64::from(Self::HIDDEN_ONE).pow(2) * i64::from(Self::OUTPUT_ONE);
        (sum * i64::from(Self::OUTPUT_CENTIPAWNS) / one) as i32
    }
}

impl Block {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
    }

    /// The weight goes in between the two factors of the square, so that the compiler can use 16-bit
    /// multiply-and-add.
    #[inline(always)]
    fn weigh(&self, weights: &Self) -> i32 {
        let mut sum = 0_i32;
        for lane in 0..LANES {
            let active = self.0[lane].clamp(0, Network::HIDDEN_ONE);
            sum = sum
                .wrapping_add(i32::from(active.wrapping_mul(weights.0[lane])) * i32::from(active));
        }
        sum
    }
}
