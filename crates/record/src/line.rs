//! Moves with their notes: the tree of a game.

use oddboard_game::{Move, printable};

/// Moves that follow one another: the main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub(crate) comment: String,
    pub(crate) plies: Vec<Ply>,
}

impl Line {
    /// The comment before the first move; empty if there is none.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The moves, with their notes.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The bare moves.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().map(Ply::mv)
    }

    /// The moves of its variations, at every depth.
    pub(crate) fn variation_plies(&self) -> usize {
        let variations = self.plies.iter().flat_map(Ply::variations);
        variations.map(|line| line.plies.len() + line.variation_plies()).sum()
    }

    /// Adds to the comment at the line's end, and gives that comment's new length.
    pub(crate) fn add_comment(&mut self, text: &str) -> usize {
        if text.trim().is_empty() {
            return 0;
        }
        let comment = match self.plies.last_mut() {
            Some(ply) => &mut ply.notes_mut().comment,
            None => &mut self.comment,
        };
        append_words(comment, text);
        comment.len()
    }
}

/// Line breaks in PGN are only wrapping, so a comment is kept as words with one space between.
pub(crate) fn append_words(comment: &mut String, text: &str) {
    for word in printable(text).split(' ').filter(|word| !word.trim().is_empty()) {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(word);
    }
}

/// One move, and what is said about it.
#[derive(Clone, Debug, Eq)]
pub struct Ply {
    mv: Move,
    /// Most moves have none, and then cost no allocation.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub nags: Vec<Nag>,
    pub comment: String,
    pub variations: Vec<Line>,
}

impl Ply {
    pub(crate) fn new(mv: Move) -> Self {
        Self { mv, notes: None }
    }

    /// The move; [`Move::NULL`] for a null move.
    pub fn mv(&self) -> Move {
        self.mv
    }

    /// Its annotation glyphs.
    pub fn nags(&self) -> &[Nag] {
        self.notes.as_ref().map_or(&[], |notes| &notes.nags)
    }

    /// The comment after it; empty if there is none.
    pub fn comment(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.comment)
    }

    /// The lines that could have been played in its place.
    pub fn variations(&self) -> &[Line] {
        self.notes.as_ref().map_or(&[], |notes| &notes.variations)
    }

    pub(crate) fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }

    pub(crate) fn add_nag(&mut self, nag: Nag) {
        if !self.nags().contains(&nag) {
            self.notes_mut().nags.push(nag);
        }
    }
}

impl PartialEq for Ply {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        if self.notes.is_none() && other.notes.is_none() {
            return self.mv == other.mv;
        }
        self.mv == other.mv
            && self.nags() == other.nags()
            && self.comment() == other.comment()
            && self.variations() == other.variations()
    }
}

/// A numeric annotation glyph of PGN, such as `$2` for a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nag(pub u8);

/// The signs that people write for glyphs. The first for each is the one shown.
const SIGNS: [(u8, &[&str]); 15] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-", "+−", "+–"]),
    (19, &["-+", "−+", "–+"]),
];

impl Nag {
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// The sign that people write for it, if it has a common one.
    pub fn sign(self) -> Option<&'static str> {
        SIGNS.iter().find(|(number, _)| *number == self.0).map(|(_, signs)| signs[0])
    }

    /// The glyphs in a run of signs such as `+!?+-`, the longest first. Other signs are passed over.
    pub(crate) fn from_signs(mut run: &str) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            while let Some(first) = run.chars().next() {
                let all =
                    SIGNS.iter().flat_map(|&(nag, signs)| signs.iter().map(move |it| (nag, it)));
                let found =
                    all.filter(|(_, it)| run.starts_with(**it)).max_by_key(|(_, it)| it.len());
                run = &run[found.map_or(first.len_utf8(), |(_, sign)| sign.len())..];
                if let Some((nag, _)) = found {
                    return Some(Self(nag));
                }
            }
            None
        })
    }
}
