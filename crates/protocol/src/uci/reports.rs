//! What the engine tells the GUI.

use oddboard_game::{Dialect, Game, MoveList, Notation};
use oddboard_referee::Position;
use oddboard_search::{Report, Score, Signal};

use crate::settings::centipawns;
use crate::thinker::line_text;

/// An `info` for each line of `report`.
pub(super) fn info(root: &Position, report: &Report) -> String {
    let Report { depth, nodes, .. } = report;
    let speed = report.nodes_per_second();
    let time = report.elapsed.as_millis();
    if report.lines.is_empty() {
        return format!("info depth {depth} score {}", score_text(report.score));
    }
    let lines = report.lines.iter().zip(1..).map(|(line, rank)| {
        format!(
            "info depth {depth} multipv {rank} score {} nodes {nodes} nps {speed} time {time} pv {}",
            score_text(line.score),
            line_text(root, &line.moves, Dialect::Uci)
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The final `info`, and the `bestmove`.
pub(super) fn conclusion(root: &Position, report: &Report) -> String {
    let moves = report.lines.first().map_or(&[][..], |line| &line.moves);
    let choice = match *moves {
        [] => "0000".to_owned(),
        [best] => root.write_move(best, Dialect::Uci),
        [best, reply, ..] => {
            format!(
                "{} ponder {}",
                root.write_move(best, Dialect::Uci),
                root.after(best).write_move(reply, Dialect::Uci)
            )
        }
    };
    format!("{}\nbestmove {choice}", info(root, report))
}

fn score_text(score: Score) -> String {
    match score {
        Score::Mate(moves) => format!("mate {moves}"),
        _ => format!("cp {}", centipawns(score)),
    }
}

/// The answer to `d`.
pub(super) fn description(position: &Position) -> String {
    format!("Fen: {}\nKey: {:016X}", position.write_position(Dialect::Uci), position.key())
}

/// The answer to `go perft`: the count after each move, then the total.
pub(super) fn divide(root: &Position, depth: u32, signal: &Signal, say: impl Fn(String)) {
    let mut total = u64::from(depth == 0);
    let moves = if depth > 0 { root.legal_moves() } else { MoveList::new() };
    for mv in moves {
        let Some(count) = count(&root.after(mv), depth - 1, signal) else {
            return say("info string perft was stopped".to_owned());
        };
        say(format!("{}: {count}", root.write_move(mv, Dialect::Uci)));
        total += count;
    }
    say(format!("\nNodes searched: {total}\n"));
}

/// Perft in pieces so small that a `stop` is soon seen.
fn count(position: &Position, depth: u32, signal: &Signal) -> Option<u64> {
    if signal.is_stopped() {
        return None;
    }
    if depth <= 3 {
        return Some(position.perft(depth));
    }
    let below = |mv| count(&position.after(mv), depth - 1, signal);
    position.legal_moves().into_iter().map(below).sum()
}
