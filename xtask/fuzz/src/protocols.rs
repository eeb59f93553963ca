//! UCI and XBoard sessions, and the short values of flags.

use std::io::{Cursor, sink};
use std::sync::LazyLock;

use oddboard_catalog::Games;
use oddboard_eval::{Classic, Network, Tables};
use oddboard_omega::Omega;
use oddboard_protocol::{Entrant, Offer, Sprt, Threshold, serve_uci, serve_xboard};
use oddboard_referee::{Catalog, Position, TimeControl, Variant};
use oddboard_search::{AlphaBeta, Level, Report, Request, Searcher};
use oddboard_wheel_table::Time;

/// A search of one ply, whatever is asked, so that the time goes to the parsers.
struct Hasty<S>(S);

impl<G, S: Searcher<G>> Searcher<G> for Hasty<S> {
    fn search(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        progress: impl FnMut(&Report),
    ) -> Report {
        let mut request = request.clone().with_nodes(1);
        request.level = Level::Beginner;
        self.0.search(root, history, &request, progress)
    }
}

fn hasty<G: oddboard_game::Notation + oddboard_game::Placement>(name: &str) -> Variant {
    let variant = Games::builtin().find(&name.into()).expect("the game is built in");
    let start = Position::downcast::<G>(variant.start()).expect("it has this type").clone();
    let classic = Classic::new(&start);
    Variant::new(name, start, move || Hasty(AlphaBeta::new(classic.clone(), classic.clone())))
}

static OFFER: LazyLock<Offer> = LazyLock::new(|| {
    let others = [
        hasty::<oddboard_tencubed::TenCubed>("tencubed"),
        hasty::<Omega>("omega"),
        hasty::<oddboard_trid::TriD>("trid"),
    ];
    Offer::new(hasty::<oddboard_chess::Chess>("chess"), others)
});

pub fn uci(input: &[u8]) {
    // A deep perft takes as long as it is asked to.
    if !oddboard_files::decode(input).to_lowercase().contains("perft") {
        serve_uci(&OFFER, Cursor::new(input.to_vec()), sink()).expect("no line ends the engine");
    }
}

pub fn xboard(input: &[u8]) {
    serve_xboard(&OFFER, Cursor::new(input.to_vec()), sink()).expect("no line ends the engine");
}

pub fn values(input: &[u8]) {
    let text = oddboard_files::decode(input);
    let _ = (
        text.parse::<Entrant>(),
        text.parse::<Sprt>(),
        text.parse::<Threshold>(),
        text.parse::<Level>(),
    );
    let _ = text.parse::<TimeControl>().map(|control| control.to_string());
    if let Ok(time) = text.parse::<Time>() {
        assert_eq!(time.to_string().parse::<Time>().ok(), Some(time));
    }
    if text.starts_with("oddboard") {
        let _ = (Network::from_bytes(input), Tables::from_text(&Omega::start(), &text));
    }
}
