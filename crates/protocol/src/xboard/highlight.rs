//! Where a lifted piece may go. XBoard then knows the rules that `piece` lines cannot state, such
//! as promotion short of the frame's last rank.

use oddboard_game::{Dialect, Game, Notation};
use oddboard_referee::Position;

/// The answer to `lift`: a board of yellow targets, or magenta ones and the choice of promotions.
pub(super) fn lift(position: &Position, square: &str) -> Option<String> {
    let frame = position.frame()?;
    let lowest_rank = usize::from(frame.ranks != 10);
    let mut rows = vec![vec![None; frame.files]; frame.ranks];
    let mut choices = String::new();
    for mv in position.legal_moves() {
        let text = position.write_move(mv, Dialect::XBoard);
        let (from, rest) = read_square(&text)?;
        if Some((from, "")) != read_square(square) {
            continue;
        }
        let ((file, rank), promotion) = read_square(rest)?;
        let mark = if promotion.is_empty() { 'Y' } else { 'M' };
        *rows.get_mut(rank.checked_sub(lowest_rank)?)?.get_mut(file)? = Some(mark);
        let letter = promotion.to_ascii_uppercase();
        if !choices.contains(&letter) {
            choices += &letter;
        }
    }
    let board = rows.iter().rev().map(|row| row_text(row)).collect::<Vec<_>>().join("/");
    let choice = (!choices.is_empty()).then(|| format!("\nchoice {choices}"));
    Some(format!("highlight {board}{}", choice.unwrap_or_default()))
}

/// The file, from 0, and the rank, as written, with which `text` begins; and the rest of it.
fn read_square(text: &str) -> Option<((usize, usize), &str)> {
    let (letter, after) = text.split_at_checked(1)?;
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
    let file = letter.as_bytes()[0].checked_sub(b'a')?;
    Some(((file.into(), after.strip_suffix(rest)?.parse().ok()?), rest))
}

fn row_text(row: &[Option<char>]) -> String {
    let runs = row.chunk_by(|left, right| left.is_none() && right.is_none());
    runs.map(|run| run[0].map_or_else(|| run.len().to_string(), String::from)).collect()
}
