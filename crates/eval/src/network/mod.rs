//! A small, quantised network over pieces on cells.

mod inputs;
mod learned;

pub use self::inputs::Inputs;
pub use self::learned::Learned;
use crate::WeightsError;

const MAGIC: &[u8; 16] = b"oddboard nnue 1\n";

/// One side's view of a position, before activation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
struct Row([i16; Network::HIDDEN]);

/// The weights: [`Inputs`] to one hidden layer for each side's view, squared and clipped, to a score.
///
/// It is all integers, so every processor gives the same score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    rows: Vec<Row>,
    bias: Row,
    /// For the mover's view, and the other's.
    output: [Row; 2],
}

impl Network {
    /// The width of the hidden layer.
    pub const HIDDEN: usize = 64;
    /// The centipawns of an output of 1.
    pub const OUTPUT_CENTIPAWNS: i32 = 100;
    /// The greatest size of a weight, which keeps products within 16 bits.
    pub const WEIGHT_LIMIT: f32 = 1.98;

    const HIDDEN_ONE: i16 = 255;
    const OUTPUT_ONE: i16 = 64;

    /// Rounds trained weights: a row for each input, the hidden bias, and the two output rows.
    pub fn quantise(
        rows: &[[f32; Self::HIDDEN]],
        bias: &[f32; Self::HIDDEN],
        output: &[[f32; Self::HIDDEN]; 2],
    ) -> Self {
        let round = |row: &[f32; Self::HIDDEN], one: i16| {
            Row(row.map(|weight| {
                (weight.clamp(-Self::WEIGHT_LIMIT, Self::WEIGHT_LIMIT) * f32::from(one)).round()
                    as i16
            }))
        };
        Self {
            rows: rows.iter().map(|row| round(row, Self::HIDDEN_ONE)).collect(),
            bias: round(bias, Self::HIDDEN_ONE),
            output: output.each_ref().map(|row| round(row, Self::OUTPUT_ONE)),
        }
    }

    /// A version line, then little-endian 16-bit rows: the bias, the two outputs, and each input.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = [&self.bias].into_iter().chain(&self.output).chain(&self.rows);
        MAGIC.iter().copied().chain(rows.flat_map(|row| row.0).flat_map(i16::to_le_bytes)).collect()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let body = bytes
            .strip_prefix(MAGIC)
            .ok_or(WeightsError("this is no network of version 1".to_owned()))?;
        let (chunks, rest) = body.as_chunks::<{ 2 * Self::HIDDEN }>();
        let row = |bytes: &[u8; 2 * Self::HIDDEN]| {
            Row(std::array::from_fn(|at| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]])))
        };
        let rows: Vec<Row> = chunks.iter().map(row).collect();
        match (&rows[..], rest) {
            ([bias, mover, other, rows @ ..], [])
                if [mover, other]
                    .iter()
                    .flat_map(|row| row.0)
                    .all(|weight| weight.unsigned_abs() <= 128) =>
            {
                Ok(Self { rows: rows.to_vec(), bias: *bias, output: [*mover, *other] })
            }
            _ => Err(WeightsError(
                "the network is cut short, or its output is out of range".to_owned(),
            )),
        }
    }

    /// The centipawns for the side whose view is `mover`.
    #[inline(always)]
    fn forward(&self, mover: &Row, other: &Row) -> i32 {
        let sum = weigh(mover, &self.output[0]) + weigh(other, &self.output[1]);
        let one = i32::from(Self::HIDDEN_ONE);
        sum / one * Self::OUTPUT_CENTIPAWNS / (one * i32::from(Self::OUTPUT_ONE))
    }
}

/// The weight goes in between the two factors of the square, so that the compiler can use 16-bit
/// multiply-and-add.
#[inline(always)]
fn weigh(hidden: &Row, weights: &Row) -> i32 {
    let mut sum = 0_i32;
    for unit in 0..Network::HIDDEN {
        let active = hidden.0[unit].clamp(0, Network::HIDDEN_ONE);
        sum = sum.wrapping_add(i32::from(active.wrapping_mul(weights.0[unit])) * i32::from(active));
    }
    sum
}

#[cfg(test)]
mod tests {
    use oddboard_game::{Evaluator, Game, Placement};
    use oddboard_omega::Omega;

    use super::*;
    use crate::Classic;

    fn random_network(inputs: usize, rng: &mut fastrand::Rng) -> Network {
        let mut row = |size: f32| std::array::from_fn(|_| (rng.f32() * 2.0 - 1.0) * size);
        let rows: Vec<_> = (0..inputs).map(|_| row(0.2)).collect();
        Network::quantise(&rows, &row(0.5), &[row(2.0), row(2.0)])
    }

    #[test]
    fn the_vector_and_portable_outputs_are_identical() {
        let network = random_network(200, &mut fastrand::Rng::with_seed(1));
        for pair in network.rows.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|row| Row(row.0.map(|weight| weight * 7)));
            let fast = oddboard_cpu::accelerated(
                #[inline(always)]
                || network.forward(&a, &b),
            );
            assert_eq!(fast, network.forward(&a, &b));
        }
    }

    #[test]
    fn incremental_scores_equal_fresh_ones() {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(2), Omega::start());
        let network = random_network(Inputs::new(&position.atlas()).len(), &mut rng);
        let mut running = Learned::new(&position, Classic::new(&position), network).unwrap();
        let mut fresh = running.clone();
        running.reset(&position);
        for _ in 0..600 {
            let Some(&mv) = rng.choice(&position.legal_moves()) else { break };
            let next = position.after(mv);
            running.push(&position, &next);
            position = next;
            fresh.reset(&position);
            assert_eq!(
                running.score(&position, position.turn()),
                fresh.score(&position, position.turn())
            );
        }
    }

    #[test]
    fn bytes_round_trip_and_damage_is_refused() {
        let network = random_network(5, &mut fastrand::Rng::with_seed(3));
        let bytes = network.to_bytes();
        assert_eq!(Network::from_bytes(&bytes), Ok(network.clone()));
        assert!(
            Network::from_bytes(&bytes[1..]).is_err()
                && Network::from_bytes(&bytes[..bytes.len() - 1]).is_err()
        );
        let start = Omega::start();
        assert!(Learned::new(&start, Classic::new(&start), network).is_err());
    }
}
