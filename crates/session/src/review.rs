//! The engine's verdict on a move that was played.

use oddboard_game::{Game, Move, Notation};
use oddboard_record::{Nag, Record};
use oddboard_referee::{Position, Referee};
use oddboard_search::{Line, Report, Request, Score};

/// The most plies of a better line that are written.
const BETTER_PLIES: usize = 6;

/// How a move compares with the best one. Both scores are for its player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// The best line, on the roll that the move was played on.
    pub best: Line,
    /// The score of the move that was played.
    pub played: Score,
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lapse {
    /// It throws away 7% of the chance of winning.
    Inaccuracy,
    /// It throws away 14%.
    Mistake,
    /// It throws away 25%.
    Blunder,
}

/// The chance of winning that each lapse throws away, with its glyph and name, worst first.
const LAPSES: [(f64, Lapse, Nag, &str); 3] = [
    (0.25, Lapse::Blunder, Nag::BLUNDER, "Blunder"),
    (0.14, Lapse::Mistake, Nag::MISTAKE, "Mistake"),
    (0.07, Lapse::Inaccuracy, Nag::DUBIOUS, "Inaccuracy"),
];

/// Compares `mv`, about to be played in `game`, with the best move. `search` is the host's engine.
///
/// Gives `None` for a null move, and for one that was left to chance.
pub fn judge(
    game: &Referee,
    mv: Move,
    request: &Request,
    mut search: impl FnMut(&Referee, &Request) -> Report,
) -> Option<Judgement> {
    if mv == Move::NULL || game.chance_move().is_some() {
        return None;
    }
    let mut best_of = |moves: Vec<Move>| {
        let mut request = request.clone();
        request.only = moves;
        search(game, &request).lines.into_iter().next()
    };
    let position = game.position();
    let mut rivals = position.legal_moves();
    rivals.retain(|rival| position.face(*rival) == position.face(mv));
    let best = best_of(rivals.into_vec())?;
    let played = if best.moves[0] == mv { best.score } else { best_of(vec![mv])?.score };
    Some(Judgement { best, played })
}

impl Judgement {
    /// How bad the move is, if it is.
    pub fn lapse(&self) -> Option<Lapse> {
        self.lapse_entry().map(|&(_, lapse, ..)| lapse)
    }

    fn lapse_entry(&self) -> Option<&'static (f64, Lapse, Nag, &'static str)> {
        let loss = self.best.score.win_chance() - self.played.win_chance();
        LAPSES.iter().find(|(least, ..)| loss >= *least)
    }

    /// Gives the move at `ply` of `record`, which is played in `position`, its score. A bad one also
    /// gets a glyph and a better line. A score from an earlier review is replaced.
    pub fn write(&self, record: &mut Record, ply: usize, position: &Position) {
        let Some(old) = record.main_line().plies().get(ply).cloned() else { return };
        let commands = ["[%eval ", "[%win "];
        let kept = commands.into_iter().fold(old.comment().to_owned(), without_command);
        let mut comment = format!("{} {kept}", score_command(self.played, position));
        if let Some((_, _, nag, name)) = self.lapse_entry() {
            let better = &self.best.moves[..self.best.moves.len().min(BETTER_PLIES)];
            if !comment.contains(" was better.") {
                comment += &format!(" {name}: {} was better.", position.short_move(better[0]));
            }
            // An annotator's own judgement, one of the first six glyphs, stands.
            if !old.nags().iter().any(|nag| (1..=6).contains(&nag.0)) {
                record.add_nag(ply, *nag);
            }
            if !old.variations().iter().any(|line| line.moves().next() == Some(better[0])) {
                // A record that is full keeps the words alone.
                let _ = record.add_variation(ply, better);
            }
        }
        record.set_comment(ply, comment);
    }
}

fn without_command(comment: String, opening: &str) -> String {
    if let Some((head, rest)) = comment.split_once(opening)
        && let Some((_, tail)) = rest.split_once(']')
    {
        return format!("{head}{tail}");
    }
    comment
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
