use oddboard_game::{Evaluator, Game, Placement};
use oddboard_omega::Omega;

use super::*;

fn random_network(inputs: usize, rng: &mut fastrand::Rng) -> Network {
    let mut blocks = |count: usize, size: f32| -> Vec<[f32; LANES]> {
        (0..count).map(|_| std::array::from_fn(|_| (rng.f32() * 2.0 - 1.0) * size)).collect()
    };
    let bias = blocks(2, 0.5);
    let output = blocks(12, 2.0);
    let rows = blocks(2 * inputs, 0.2);
    let direct = blocks(inputs.div_ceil(LANES), 50.0);
    Network::quantise(&bias, &output, 20, &rows, &direct.as_flattened()[..inputs])
}

#[test]
fn the_vector_and_portable_outputs_are_identical() {
    let network = random_network(200, &mut fastrand::Rng::with_seed(1));
    let accumulators: Vec<_> =
        network.rows.iter().map(|it| Block(it.0.map(|sum| sum * 7))).collect();
    for [mover, other] in accumulators.as_chunks::<2>().0.as_chunks().0 {
        let fast = oddboard_cpu::accelerated(
            #[inline(always)]
            || network.forward(mover, other, 25),
        );
        assert_eq!(fast, network.forward(mover, other, 25));
    }
}

#[test]
fn incremental_scores_equal_fresh_ones() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut line = vec![Omega::start()];
    let network = random_network(Inputs::new(&line[0].atlas()).len(), &mut rng);
    let mut running = Learned::new(&line[0], None::<crate::Tables>, network).unwrap();
    let mut fresh = running.clone();
    running.reset(&line[0]);
    for _ in 0..1_000 {
        let here = line.last().unwrap();
        match rng.choice(here.legal_moves()) {
            Some(mv) if line.len() == 1 || rng.u8(..5) > 0 => {
                let next = here.after(mv);
                running.push(here, &next);
                line.push(next);
            }
            _ => {
                Evaluator::<Omega>::pop(&mut running);
                line.pop();
            }
        }
        let here = line.last().unwrap();
        // Positions that get no score leave their updates waiting.
        if rng.bool() {
            assert_eq!(running.score(here, here.turn()), fresh.score(here, here.turn()));
        }
    }
}

#[test]
fn bytes_round_trip_and_damage_is_refused() {
    let network = random_network(5, &mut fastrand::Rng::with_seed(3));
    let bytes = network.to_bytes();
    assert_eq!(Network::from_bytes(&bytes), Ok(network.clone()));
    assert!(Network::from_bytes(&bytes[1..]).is_err());
    assert!((0..bytes.len()).all(|length| Network::from_bytes(&bytes[..length]).is_err()));
    assert!(Learned::new(&Omega::start(), None::<crate::Tables>, network).is_err());
}
