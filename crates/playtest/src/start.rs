//! What can be told from the first position alone.

use oddboard_game::{Game, Move, Notation};
use oddboard_referee::{Engine, Referee};
use oddboard_search::Request;

use crate::army::{armies, figures};

/// The longest forced win that is looked for, in moves: by the first to move, and after each of
/// their moves by the other.
const WIN_MOVES: [u32; 2] = [4, 2];
/// The nodes of the search for the first of those, as a multiple of a move's in the games.
const SOLVER_EFFORT: u64 = 2_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    /// The squares of the pieces, other than kings, that no friend defends. `None` if the game cannot tell.
    pub unprotected: Option<Vec<String>>,
    /// For each side, the names of the pieces that only it has, or has more of, with how many.
    pub surplus: [Vec<(String, i32)>; 2],
    /// `None` in a game of chance, where nothing is forced.
    pub forced: Option<Forced>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Forced {
    /// The most moves for which it is known whether the first to move can force a win.
    pub searched: u32,
    /// The first moves that force a win in that many moves.
    pub keys: Vec<String>,
    /// The first moves that lose by force, each with the reply and the moves that it takes.
    pub blunders: Vec<(String, String, u32)>,
}

pub(crate) fn examine(game: &Referee, nodes: u64) -> Start {
    let position = game.position();
    let mut start = Start { unprotected: unprotected(game), ..Start::default() };
    for ((name, _), [first, second]) in armies(position).into_iter().filter(|(_, [a, b])| a != b) {
        start.surplus[usize::from(second > first)].push((name, (first - second).abs()));
    }
    if game.faces().is_empty() && position.seats() == position.players() {
        start.forced = Some(forced(game, nodes.saturating_mul(SOLVER_EFFORT)));
    }
    start
}

fn unprotected(game: &Referee) -> Option<Vec<String>> {
    let scene = game.position().scene();
    let mut squares = game.position().undefended()?;
    let is_king =
        |name: &String| figures(&scene).any(|(on, it)| on.name == *name && it.name == "king");
    squares.retain(|name| !is_king(name));
    squares.sort_by_key(|name| (name.len(), name.clone()));
    Some(squares)
}

fn forced(game: &Referee, nodes: u64) -> Forced {
    let mut engine = game.variant().engine();
    let mut forced = Forced::default();
    while forced.keys.is_empty() && forced.searched < WIN_MOVES[0] {
        let Some(keys) = winning_moves(&mut engine, game, forced.searched + 1, nodes) else {
            break;
        };
        forced.searched += 1;
        forced.keys = keys.iter().map(|&(mv, _)| game.position().short_move(mv)).collect();
    }
    let moves = game.position().legal_moves();
    for &mv in &moves {
        let mut next = game.clone();
        next.replay(mv).expect("the move is a legal one");
        if next.position().turn() == game.position().turn() {
            continue;
        }
        let replies = winning_moves(&mut engine, &next, WIN_MOVES[1], nodes / moves.len() as u64);
        if let Some(&(reply, length)) = replies.unwrap_or_default().first() {
            let reply = next.position().short_move(reply);
            forced.blunders.push((game.position().short_move(mv), reply, length));
        }
    }
    forced
}

/// The moves that win in at most `moves`, quickest first; `None` if `nodes` are too few to tell.
fn winning_moves(
    engine: &mut Engine,
    game: &Referee,
    moves: u32,
    nodes: u64,
) -> Option<Vec<(Move, u32)>> {
    let mut request = Request::default().with_nodes(nodes).with_depth(1);
    request.hash_mb = 2;
    let solution = engine.solve_mate(game, moves, &request, |_| {})?;
    Some(solution.keys.iter().map(|key| (key.mv, key.mate_in)).collect())
}
