//! The numbers that SPSA tunes. Margins are in centipawns, and fractions in parts of [`ONE`](super::ONE).

use super::tunable::{Tunable, tunables};

tunables! {
    /// Aspiration windows: their first half-width, and the fraction by which they widen.
    aspiration_window = 11, 4..=30;
    aspiration_growth = 532, 200..=1200;

    /// Lazy evaluation: how much one move is trusted not to change, beyond what it takes.
    lazy_margin = 219, 40..=400;
    /// The fraction of the evaluation that is lost over a hundred plies without progress.
    fade = 411, 0..=900;

    /// Reverse futility pruning: a lead of this much a ply, and a squared ply, stands. The square lets
    /// a sacrifice be searched deeply enough to show its point.
    reverse_futility_margin = 85, 20..=140;
    reverse_futility_square_margin = 10, 0..=20;
    reverse_futility_improving = 27, 0..=120;
    /// The fraction of the evaluation's correction that is added, as a measure of doubt.
    reverse_futility_doubt = 392, 0..=1500;

    /// Razoring: this far below alpha, and this much a squared ply, only captures are tried.
    razor_margin = 193, 40..=500;
    razor_square_margin = 236, 40..=500;

    /// Null-move pruning: the lead that it needs, less so much a ply.
    null_margin = 73, 0..=250;
    null_depth_margin = 12, 0..=30;
    /// Its reduction: a base, a part of the depth, and so much for each centipawn of lead.
    null_reduction = 3990, 2500..=6000;
    null_depth_reduction = 314, 150..=550;
    null_lead_reduction = 6, 0..=14;

    /// ProbCut: a capture that beats beta by this much in a shallow search settles the node.
    probcut_margin = 191, 80..=400;

    /// Hindsight: a reduced move that changed the evaluation for the worse by this much loses another ply.
    hindsight_margin = 137, 30..=300;

    /// Move ordering: the history that a quiet check is worth.
    check_rank = 11389, 2000..=30000;
    /// The fraction of a capture's own history that counts beside its victim.
    capture_history_weight = 409, 100..=1200;
    /// A good capture loses no more than this in the exchange, and this fraction of its history.
    good_capture_see = 53, 0..=150;
    good_capture_history = 18, 0..=48;

    /// Late-move pruning: the moves tried, as a base and for each squared ply; then where improving.
    late_moves = 3443, 1000..=7000;
    late_moves_square = 762, 200..=1200;
    late_moves_improving = 5384, 2000..=10000;
    late_moves_improving_square = 1130, 400..=2000;

    /// Futility pruning: the deficit that a quiet move cannot make up, as a base and for each ply.
    futility_base = 50, 0..=200;
    futility_margin = 92, 30..=180;
    /// The same for a capture that loses the exchange, beyond its victim.
    capture_futility_base = 171, 0..=400;
    capture_futility_margin = 125, 30..=300;

    /// History pruning: below this history a ply.
    history_pruning_margin = 5526, 1000..=10000;

    /// Pruning by static exchange evaluation (SEE): the loss allowed a ply for a capture, and a squared
    /// ply for a quiet move.
    noisy_see_margin = 87, 30..=200;
    quiet_see_margin = 27, 6..=60;

    /// Singular extension: how far singular beta lies below the hash value for every 16 plies, and the
    /// further gaps that earn a second ply, and a third for a quiet move.
    singular_margin = 15, 6..=50;
    double_extension_margin = 21, 2..=60;
    triple_extension_margin = 109, 30..=250;

    /// Late-move reduction (LMR) begins with `base + slope * ln(depth) * ln(number)`.
    lmr_base = 1514, 600..=2600;
    lmr_slope = 504, 250..=750;
    /// The terms that reduce more.
    lmr_cut_node = 1755, 500..=3000;
    lmr_not_improving = 689, 0..=1500;
    lmr_hash_capture = 826, 0..=1800;
    lmr_many_cutoffs = 783, 0..=1600;
    /// The terms that reduce less.
    lmr_pv_node = 282, 0..=1500;
    lmr_was_pv = 673, 0..=2000;
    lmr_deep_entry = 28, 0..=1000;
    lmr_check = 1229, 0..=2000;
    lmr_noisy = 472, 0..=2000;
    /// The fraction of a move's history that is taken off, and so much for each centipawn of doubt.
    lmr_history = 92, 20..=200;
    lmr_doubt = 8, 0..=20;
    /// A reduced move that beats the best by this much is searched a ply deeper; by less than this, shallower.
    deeper_margin = 51, 15..=140;
    shallower_margin = 11, 0..=25;

    /// The quiescence search: what a capture may gain beyond its victim (delta pruning), and what it
    /// may lose in the exchange.
    delta_margin = 199, 40..=350;
    quiescence_see = 7, 0..=100;

    /// A move that cuts off gains this much history a ply, less the offset, up to the cap.
    history_bonus = 253, 80..=500;
    history_bonus_offset = 31, 0..=250;
    history_bonus_cap = 2181, 900..=4000;
    /// Likewise what those before it lose.
    history_malus = 364, 120..=600;
    history_malus_offset = 27, 0..=250;
    history_malus_cap = 2032, 700..=4000;
    /// The fractions of the bonus for a hash move that cuts off unsearched, and for a move that no reply refutes.
    hash_cutoff_bonus = 736, 0..=1500;
    unrefuted_bonus = 934, 0..=2000;
    /// The history for each centipawn by which a quiet move changes the evaluation, and its cap.
    swing_bonus = 4, 0..=20;
    swing_cap = 837, 100..=2000;

    /// A correction history moves by this many sixteenths for each centipawn of error and ply.
    correction_bonus = 28, 8..=100;
    /// The weights of those by the pawns, by each army, and by the last move.
    pawn_correction = 154, 0..=700;
    army_correction = 149, 0..=600;
    move_correction = 203, 0..=600;
}
