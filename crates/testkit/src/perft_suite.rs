//! Perft counts as data: `POSITION ;D1 n ;D2 n`, one position a line.

use oddboard_game::{Notation, perft};

/// A position and its known counts.
#[derive(Clone, Debug)]
pub struct PerftCase {
    /// The line that it stands on, from 1.
    pub line: usize,
    /// The position's text.
    pub position: String,
    /// Each depth with its count.
    pub counts: Vec<(u32, u64)>,
}

/// Reads a suite. Blank lines and those that begin with `#` are skipped.
pub fn read_perft_suite(text: &str) -> Result<Vec<PerftCase>, String> {
    let read_case = |(line, text): (usize, &str)| {
        let mut fields = text.split(';').map(str::trim);
        let position = fields.next().unwrap_or_default().to_owned();
        let counts = fields
            .filter(|field| !field.is_empty())
            .map(|field| {
                read_count(field).ok_or(format!("line {line}: `{field}` is not `D<depth> <count>`"))
            })
            .collect::<Result<Vec<_>, _>>()?;
        if counts.is_empty() {
            return Err(format!("line {line}: the position has no counts"));
        }
        Ok(PerftCase { line, position, counts })
    };
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')).map(read_case).collect()
}

fn read_count(field: &str) -> Option<(u32, u64)> {
    let (depth, count) = field.strip_prefix('D')?.split_once(char::is_whitespace)?;
    Some((depth.parse().ok()?, count.trim().parse().ok()?))
}

/// Asserts every count of `suite` up to `most_leaves`, and gives the suite's positions.
pub fn check_perft_suite<G: Notation>(game: &G, suite: &str, most_leaves: u64) -> Vec<G> {
    let cases = read_perft_suite(suite).unwrap();
    assert!(!cases.is_empty(), "the suite is empty");
    let check = |case: &PerftCase| {
        let position = game
            .parse_position(&case.position)
            .unwrap_or_else(|e| panic!("line {}: {e}", case.line));
        for &(depth, count) in case.counts.iter().filter(|&&(_, count)| count <= most_leaves) {
            assert_eq!(perft(&position, depth), count, "depth {depth} of {}", case.position);
        }
        position
    };
    cases.iter().map(check).collect()
}
