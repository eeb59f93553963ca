//! The engine's verdict on each move of a record.

use oddboard_game::{Game, Move, Notation};
use oddboard_record::{Nag, Record};
use oddboard_referee::{Engine, Position, Referee};
use oddboard_search::{Line, Request, Score};

/// The chance of winning that a move has to throw away to earn each name, worst first.
const FAULTS: [(f64, Nag, &str); 3] = [
    (0.25, Nag::BLUNDER, "Blunder"),
    (0.14, Nag::MISTAKE, "Mistake"),
    (0.07, Nag::DUBIOUS, "Inaccuracy"),
];

/// The most plies of a better line that are written.
const BETTER_PLIES: usize = 6;

/// Gives each move of the main line its score, and each bad one a glyph and a better line.
///
/// Scores from an earlier run are replaced. `progress` hears how many moves are done.
pub fn annotate(record: &mut Record, request: &Request, mut progress: impl FnMut(usize)) {
    let (mut game, mut engine) = (record.game_at(0), record.variant().engine());
    let moves: Vec<Move> = record.main_line().moves().collect();
    for (ply, &mv) in moves.iter().enumerate() {
        progress(ply);
        if let Some((best, played)) = weigh(&mut engine, &game, request, mv) {
            note(record, ply, game.position(), &best, played);
        }
        game.replay(mv).expect("a record's moves are legal");
    }
    progress(moves.len());
}

/// The best line on the roll that `mv` was played on, and the score of `mv`, both for its player.
fn weigh(
    engine: &mut Engine,
    game: &Referee,
    request: &Request,
    mv: Move,
) -> Option<(Line, Score)> {
    if mv == Move::NULL {
        return None;
    }
    let mut best_of = |moves: Vec<Move>| {
        let mut request = request.clone();
        request.only = moves;
        engine.analyse(game, &request, |_| {}).lines.into_iter().next()
    };
    let (position, mut rivals) = (game.position(), game.position().legal_moves());
    rivals.retain(|rival| position.face(*rival) == position.face(mv));
    let best = best_of(rivals.into_vec())?;
    let played = if best.moves[0] == mv { best.score } else { best_of(vec![mv])?.score };
    Some((best, played))
}

fn note(record: &mut Record, ply: usize, position: &Position, best: &Line, played: Score) {
    let old = record.main_line().plies()[ply].clone();
    let kept = ["[%eval ", "[%win "].into_iter().fold(old.comment().to_owned(), without_command);
    let mut comment = format!("{} {kept}", score_command(played, position));
    let loss = best.score.win_chance() - played.win_chance();
    if let Some((_, nag, name)) = FAULTS.iter().find(|(least, ..)| loss >= *least) {
        let verdict = format!("{name}: {} was better.", position.short_move(best.moves[0]));
        if !comment.contains(" was better.") {
            comment += &format!(" {verdict}");
        }
        // An annotator's own judgement, one of the first six glyphs, stands.
        if !old.nags().iter().any(|nag| (1..=6).contains(&nag.0)) {
            record.add_nag(ply, *nag);
        }
        if !old.variations().iter().any(|line| line.moves().next() == Some(best.moves[0])) {
            let better = &best.moves[..best.moves.len().min(BETTER_PLIES)];
            record.add_variation(ply, better).expect("a search's line is legal");
        }
    }
    record.set_comment(ply, comment);
}

fn without_command(comment: String, opening: &str) -> String {
    let parts =
        comment.split_once(opening).and_then(|(head, rest)| Some((head, rest.split_once(']')?.1)));
    parts.map_or_else(|| comment.clone(), |(head, tail)| format!("{head}{tail}"))
}

/// The `score` of a move from `position`, as other programs read it: for the first of two players.
fn score_command(score: Score, position: &Position) -> String {
    let is_second = position.players() == 2 && position.turn().index() == 1;
    let sign = if is_second { -1 } else { 1 };
    match score {
        Score::Centipawns(cp) => format!("[%eval {:.2}]", f64::from(cp * sign) / 100.0),
        // The move itself is one of the winner's, and after the last nothing is left to score.
        Score::Mate(1) => String::new(),
        Score::Mate(moves) => format!("[%eval #{}]", (moves - i32::from(moves > 0)) * sign),
        _ if is_second => format!("[%win {:.2}]", 1.0 - score.win_chance()),
        _ => format!("[%win {:.2}]", score.win_chance()),
    }
}
