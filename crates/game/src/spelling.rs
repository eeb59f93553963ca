//! Matching typed text against the ways to write a move.

use crate::Dialect;

/// One piece of a move's spelling, such as its piece letter or its target square.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    text: &'a str,
    optional: bool,
    any_case: bool,
}

impl<'a> Part<'a> {
    /// Text that has to be there.
    #[inline]
    pub const fn must(text: &'a str) -> Self {
        Self { text, optional: false, any_case: false }
    }

    /// Text that may be left out. If that makes several moves fit, the input is ambiguous.
    #[inline]
    pub const fn may(text: &'a str) -> Self {
        Self { text, optional: true, any_case: false }
    }

    /// The same part, in upper or lower case.
    #[inline]
    #[must_use]
    pub const fn any_case(self) -> Self {
        Self { any_case: true, ..self }
    }

    fn strip<'t>(&self, typed: &'t [u8], case: Case) -> Option<&'t [u8]> {
        let (head, tail) = typed.split_at_checked(self.text.len())?;
        let any_case = self.any_case || case == Case::Ignored;
        let same = |(a, b): (&u8, u8)| *a == b || (any_case && a.eq_ignore_ascii_case(&b));
        head.iter().zip(self.text.bytes()).all(same).then_some(tail)
    }
}

/// Typed text, to which a game offers the spellings of one move.
///
/// Spaces and any of `x - : = , ( )` may stand between parts. Trailing `+ # ! ?` and `e.p.` are
/// ignored.
///
/// ```
/// use oddboard_game::{Dialect, Matcher, Part};
///
/// let mut matcher = Matcher::new("Ngxf3+", Dialect::Standard);
/// matcher.offer(&[Part::must("N"), Part::may("g"), Part::may("1"), Part::must("f3")]);
/// assert!(matcher.matched());
/// ```
#[derive(Clone, Debug)]
pub struct Matcher<'a> {
    typed: &'a str,
    /// The text with its trailing signs.
    pub(crate) signed: &'a str,
    dialect: Dialect,
    case: Case,
    matched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Case {
    /// Each part says whether its case matters.
    Kept,
    Ignored,
}

impl<'a> Matcher<'a> {
    /// A matcher that nothing has matched yet.
    pub fn new(typed: &'a str, dialect: Dialect) -> Self {
        Self { typed: bare(typed), signed: typed.trim(), dialect, case: Case::Kept, matched: false }
    }

    /// A matcher that ignores case, unless that alone tells a piece from a pawn.
    pub(crate) fn ignoring_case(typed: &'a str, dialect: Dialect) -> Self {
        let case = if is_told_by_case(typed) { Case::Kept } else { Case::Ignored };
        Self { case, ..Self::new(typed, dialect) }
    }

    /// A fresh matcher, as lenient as this one, for the `rest` of a move after a prefix.
    #[doc(hidden)]
    pub fn for_rest(&self, rest: &'a str) -> Self {
        match self.case {
            Case::Kept => Self::new(rest, self.dialect),
            Case::Ignored => Self::ignoring_case(rest, self.dialect),
        }
    }

    /// The text, without its trailing signs.
    pub fn typed(&self) -> &'a str {
        self.typed
    }

    /// The dialect in which squares are to be spelled.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Tries one spelling.
    #[inline]
    pub fn offer(&mut self, parts: &[Part<'_>]) {
        // Most spellings are longer than the text, or come after one that fits.
        let least: usize = parts.iter().filter(|it| !it.optional).map(|it| it.text.len()).sum();
        if !self.matched && self.typed.len() >= least.max(1) {
            self.matched = fits(self.typed.as_bytes(), parts, self.case);
        }
    }

    /// Tries `O-O` or `O-O-O`, with letters or zeros, after the parts of `prefix`.
    pub fn offer_castling(&mut self, prefix: &[Part<'_>], long: bool) {
        for ring in ["O", "0"] {
            let mut parts = smallvec::SmallVec::<[Part<'_>; 6]>::from_slice(prefix);
            parts.extend(std::iter::repeat_n(Part::must(ring).any_case(), 2 + usize::from(long)));
            self.offer(&parts);
        }
    }

    /// Whether any spelling so far fits.
    pub fn matched(&self) -> bool {
        self.matched
    }
}

/// `typed` without the signs that comment on a move.
pub(crate) fn bare(typed: &str) -> &str {
    let is_sign = |c: char| matches!(c, '+' | '#' | '!' | '?') || c.is_whitespace();
    let typed = typed.trim_start().trim_end_matches(is_sign);
    if !typed.ends_with(['.', 'p']) {
        return typed;
    }
    let without = ["e.p.", "e.p"].iter().find_map(|suffix| typed.strip_suffix(suffix));
    without.map_or(typed, |rest| rest.trim_end_matches(is_sign))
}

/// Whether the first letter could be a piece in one case and a pawn's file in the other. An illegal
/// `Bxc4` or `Bb4` must not pass as `bxc4` or `b4`, nor `bxc4` as the bishop's move.
fn is_told_by_case(typed: &str) -> bool {
    let mut letters = typed.bytes().filter(|&byte| !is_filler(byte));
    let Some(first) = letters.next() else { return false };
    let Some(file) = letters.next().filter(u8::is_ascii_lowercase) else { return false };
    match first.to_ascii_lowercase().abs_diff(file) {
        0 => first.is_ascii_uppercase(),
        distance => distance == 1,
    }
}

fn is_filler(byte: u8) -> bool {
    matches!(byte, b'x' | b'-' | b':' | b'=' | b',' | b'(' | b')' | b' ')
}

fn fits(typed: &[u8], parts: &[Part<'_>], case: Case) -> bool {
    let Some((part, later)) = parts.split_first() else {
        return typed.iter().all(|&byte| byte == b')');
    };
    // A filler may also begin a name, so each length of the run is tried.
    let mut rest = typed;
    loop {
        if part.strip(rest, case).is_some_and(|tail| fits(tail, later, case)) {
            return true;
        }
        match rest {
            [first, tail @ ..] if is_filler(*first) => rest = tail,
            _ => return part.optional && fits(typed, later, case),
        }
    }
}
