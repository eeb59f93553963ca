//! Fuzz targets for every reader. `ODDBOARD_FUZZ` names the one to run.
//!
//! None may panic or hang, and what one accepts has to survive being written and read again.
#![no_main]

mod declared;
mod files;
mod positions;
mod protocols;
mod records;

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("ODDBOARD_FUZZ").unwrap_or_default().as_str() {
        "position" => positions::position,
        "moves" => positions::moves,
        "pgn" => records::records,
        "json" => records::json,
        "ini" => declared::games,
        "zrf" => files::rules,
        "zsg" => files::saved_game,
        "language" => files::language,
        "table" => files::table,
        "uci" => protocols::uci,
        "xboard" => protocols::xboard,
        "values" => protocols::values,
        other => panic!("there is no target `{other}`"),
    });

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));
