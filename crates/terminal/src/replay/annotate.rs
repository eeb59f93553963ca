//! The engine's verdict on each move of a record.

use oddboard_game::Move;
use oddboard_record::Record;
use oddboard_search::Request;
use oddboard_session::judge;

/// Gives each move of the main line its score, and each bad one a glyph and a better line.
///
/// Scores from an earlier run are replaced. `progress` hears how many moves are done.
pub fn annotate(record: &mut Record, request: &Request, mut progress: impl FnMut(usize)) {
    let mut game = record.game_at(0);
    let mut engine = record.variant().engine();
    let moves: Vec<Move> = record.main_line().moves().collect();
    for (ply, &mv) in moves.iter().enumerate() {
        progress(ply);
        let judgement = judge(&game, mv, request, |game, it| engine.analyse(game, it, |_| {}));
        if let Some(judgement) = judgement {
            judgement.write(record, ply, game.position());
        }
        game.replay(mv).expect("a record's moves are legal");
    }
    progress(moves.len());
}
