//! The numbers that SPSA tunes. Margins are in centipawns, and fractions in parts of [`ONE`](super::ONE).

use super::tunable::{Tunable, tunables};

tunables! {
    /// Aspiration windows: their first half-width, and the fraction by which they widen.
    aspiration_window = 18, 6..=40;
    aspiration_growth = 512, 200..=1200;

    /// Lazy evaluation: how much one move is trusted not to change, beyond what it takes.
    lazy_margin = 100, 40..=400;
    /// The fraction of the evaluation that is lost over a hundred plies without progress.
    fade = 460, 0..=900;

    /// Reverse futility pruning: a lead of this much a ply, and a squared ply, stands. The square lets
    /// a sacrifice be searched deeply enough to show its point.
    reverse_futility_margin = 62, 20..=140;
    reverse_futility_square_margin = 8, 0..=20;
    reverse_futility_improving = 46, 0..=120;
    /// The fraction of the evaluation's correction that is added, as a measure of doubt.
    reverse_futility_doubt = 400, 0..=1500;

    /// Razoring: this far below alpha, and this much a squared ply, only captures are tried.
    razor_margin = 300, 80..=700;
    razor_square_margin = 200, 40..=500;

    /// Null-move pruning: the lead that it needs, less so much a ply.
    null_margin = 60, 0..=250;
    null_depth_margin = 10, 0..=30;
    /// Its reduction: a base, a part of the depth, and so much for each centipawn of lead.
    null_reduction = 4000, 2500..=6000;
    null_depth_reduction = 320, 150..=550;
    null_lead_reduction = 5, 0..=14;

    /// ProbCut: a capture that beats beta by this much in a shallow search settles the node.
    probcut_margin = 200, 80..=400;

    /// Hindsight: a reduced move that changed the evaluation for the worse by this much loses another ply.
    hindsight_margin = 120, 30..=300;

    /// Move ordering: the history that a quiet check is worth.
    check_rank = 14000, 2000..=30000;
    /// The fraction of a capture's own history that counts beside its victim.
    capture_history_weight = 512, 100..=1200;
    /// A good capture loses no more than this in the exchange, and this fraction of its history.
    good_capture_see = 30, 0..=150;
    good_capture_history = 16, 0..=48;

    /// Late-move pruning: the moves tried, as a base and for each squared ply; then where improving.
    late_moves = 3000, 1000..=7000;
    late_moves_square = 512, 200..=1200;
    late_moves_improving = 5000, 2000..=10000;
    late_moves_improving_square = 1024, 400..=2000;

    /// Futility pruning: the deficit that a quiet move cannot make up, as a base and for each ply.
    futility_base = 110, 20..=260;
    futility_margin = 95, 30..=180;
    /// The same for a capture that loses the exchange, beyond its victim.
    capture_futility_base = 150, 0..=400;
    capture_futility_margin = 120, 30..=300;

    /// History pruning: below this history a ply.
    history_pruning_margin = 4000, 1000..=10000;

    /// Pruning by static exchange evaluation (SEE): the loss allowed a ply for a capture, and a squared
    /// ply for a quiet move.
    noisy_see_margin = 95, 30..=200;
    quiet_see_margin = 24, 6..=60;

    /// Singular extension: how far singular beta lies below the hash value for every 16 plies, and the
    /// further gaps that earn a second ply, and a third for a quiet move.
    singular_margin = 20, 6..=50;
    double_extension_margin = 18, 2..=60;
    triple_extension_margin = 90, 30..=250;

    /// Late-move reduction (LMR) begins with `base + slope * ln(depth) * ln(number)`.
    lmr_base = 820, 0..=1800;
    lmr_slope = 410, 200..=650;
    /// The terms that reduce more.
    lmr_cut_node = 1400, 200..=2800;
    lmr_not_improving = 600, 0..=1500;
    lmr_hash_capture = 700, 0..=1800;
    lmr_many_cutoffs = 600, 0..=1600;
    /// The terms that reduce less.
    lmr_pv_node = 300, 0..=1500;
    lmr_was_pv = 800, 0..=2000;
    lmr_deep_entry = 400, 0..=1400;
    lmr_check = 900, 0..=2000;
    lmr_noisy = 1100, 0..=2400;
    /// The fraction of a move's history that is taken off, and so much for each centipawn of doubt.
    lmr_history = 90, 20..=200;
    lmr_doubt = 6, 0..=20;
    /// A reduced move that beats the best by this much is searched a ply deeper; by less than this, shallower.
    deeper_margin = 60, 15..=140;
    shallower_margin = 6, 0..=25;

    /// The quiescence search: what a capture may gain beyond its victim (delta pruning), and what it
    /// may lose in the exchange.
    delta_margin = 170, 40..=350;
    quiescence_see = 30, 0..=150;

    /// A move that cuts off gains this much history a ply, less the offset, up to the cap.
    history_bonus = 230, 80..=500;
    history_bonus_offset = 100, 0..=250;
    history_bonus_cap = 2100, 900..=4000;
    /// Likewise what those before it lose.
    history_malus = 230, 80..=500;
    history_malus_offset = 80, 0..=250;
    history_malus_cap = 1800, 700..=4000;
    /// The fractions of the bonus for a hash move that cuts off unsearched, and for a move that no reply refutes.
    hash_cutoff_bonus = 500, 0..=1500;
    unrefuted_bonus = 700, 0..=2000;
    /// The history for each centipawn by which a quiet move changes the evaluation, and its cap.
    swing_bonus = 6, 0..=20;
    swing_cap = 800, 100..=2000;

    /// A correction history moves by this many sixteenths for each centipawn of error and ply.
    correction_bonus = 32, 8..=100;
    /// The weights of those by the pawns, by each army, and by the last move.
    pawn_correction = 300, 0..=700;
    army_correction = 200, 0..=600;
    move_correction = 170, 0..=600;
}
