//! A variant that is declared at run time.

use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use oddboard_game::Side;
use oddboard_geometry::grid::Grid;
use oddboard_pieces::{Bits, Piece, ROOK};

use crate::kinds::Kinds;
use crate::setup::Stale;
use crate::shape::Shape;
use crate::spec::Spec;
use crate::{Castling, DeadMaterial, Position, RuleSource, Tables};

/// Each takes about a megabyte of tables, for good.
const MOST_DECLARATIONS: usize = 256;

/// The rules of a [`Position`] that was made from a [`Declaration`].
pub struct Declared<B>(PhantomData<B>);

impl<B: Bits> RuleSource for Declared<B> {
    type CellSet = B;

    #[inline(always)]
    fn spec(tables: &Tables<B>) -> &Spec {
        &tables.spec
    }
}

/// What [`Rules`](crate::Rules) declares, for a variant that is known only at run time.
///
/// Files and ranks count from 0 on the rectangle around the board, whose squares are named from
/// `a1`. Ranks are White's, and Black's are their reflection.
///
/// ```
/// use oddboard_orthodox::pieces::{KNIGHT, QUEEN, ROOK};
/// use oddboard_orthodox::{Declaration, DeclaredStart, game::perft};
///
/// let mut rules = Declaration::new("Los Alamos", 6, 6, "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w");
/// rules.officers = vec![QUEEN, ROOK, KNIGHT];
/// rules.promotions = vec!['Q', 'R', 'N'];
/// rules.pawn_reach = 1;
/// let DeclaredStart::Small(start) = rules.start()? else { unreachable!() };
/// assert_eq!(perft(&start, 2), 100);
/// # Ok::<(), oddboard_orthodox::Unfit>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// The game's full name.
    pub title: String,
    /// The width of the rectangle.
    pub files: i32,
    /// Its height.
    pub ranks: i32,
    /// The file and rank of each missing square. It stops a ride, but not a leap over it.
    pub holes: Vec<(i32, i32)>,
    /// The pieces other than king and pawn, as in [`Rules::OFFICERS`](crate::Rules::OFFICERS).
    pub officers: Vec<Piece>,
    /// The letters of the officers that a pawn may become, the usual choice first.
    pub promotions: Vec<char>,
    /// The rank on which pawns start.
    pub pawn_rank: i32,
    /// The most squares that a pawn steps from there, 1 to 3. It can be taken on each that it passes.
    pub pawn_reach: i32,
    /// The rank on which a pawn has to promote.
    pub promotion_rank: i32,
    /// Castling with the piece `R`, towards the last file and towards the first.
    pub castling: Option<[Castling; 2]>,
    /// The rank on which it happens.
    pub castling_rank: i32,
    /// The material with which no mate can be set up.
    pub dead_material: DeadMaterial,
    /// The first position, as a FEN with `*` for a hole.
    pub start: String,
}

/// The first position of a [`Declaration`], on the narrowest sets that hold its board.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum DeclaredStart {
    /// A board of up to 64 cells.
    Small(Position<Declared<u64>>),
    /// A board of up to 128.
    Large(Position<Declared<u128>>),
}

/// Why a [`Declaration`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(String);

fn require(condition: bool, rule: &str) -> Result<(), Unfit> {
    if condition { Ok(()) } else { Err(Unfit(rule.to_owned())) }
}

impl Declaration {
    /// A board without holes, officers or castling, on which pawns move as in chess.
    pub fn new(title: impl Into<String>, files: i32, ranks: i32, start: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            files,
            ranks,
            holes: Vec::new(),
            officers: Vec::new(),
            promotions: Vec::new(),
            pawn_rank: 1,
            pawn_reach: 2,
            promotion_rank: ranks.saturating_sub(1),
            castling: None,
            castling_rank: 0,
            dead_material: DeadMaterial::BareKings,
            start: start.into(),
        }
    }

    /// The first position, if the generator can play the game exactly as it is declared.
    ///
    /// The tables of each distinct declaration are built once and never freed, so that a position
    /// holds a plain reference. After 256 of them, any other is refused.
    pub fn start(&self) -> Result<DeclaredStart, Unfit> {
        type Known = Vec<(Declaration, Result<DeclaredStart, Unfit>)>;
        static KNOWN: Mutex<Known> = Mutex::new(Vec::new());

        let mut spec = self.spec()?;
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, start)) = known.iter().find(|(other, _)| other == self) {
            return start.clone();
        }
        require(known.len() < MOST_DECLARATIONS, "too many different games have been declared")?;
        spec.title = self.title.clone().leak();
        spec.start = self.start.clone().leak();
        let start = if spec.shape.grid.size() <= u64::CAPACITY {
            first_position(spec).map(DeclaredStart::Small)
        } else {
            first_position(spec).map(DeclaredStart::Large)
        };
        known.push((self.clone(), start.clone()));
        start
    }

    /// The rules, still without their texts.
    fn spec(&self) -> Result<Spec, Unfit> {
        let shape = self.shape()?;
        let inward = |place: i32| place.saturating_sub(shape.grid.margin());
        let way = |Castling { king, rook }| Castling {
            king: (inward(king.0), inward(king.1)),
            rook: (inward(rook.0), inward(rook.1)),
        };
        let spec = Spec {
            title: "",
            credit: "",
            summary: "",
            start: "",
            shape,
            kinds: self.kinds()?,
            pawn_rank: inward(self.pawn_rank),
            pawn_reach: self.pawn_reach,
            promotion_rank: inward(self.promotion_rank),
            castling: self.castling.map(|ways| ways.map(way)),
            castling_rank: inward(self.castling_rank),
            dead_material: self.dead_material,
        };
        check_pawns(&spec)?;
        check_castling(&spec)?;
        let is_plain = self.holes.is_empty() || self.dead_material == DeadMaterial::BareKings;
        require(is_plain, "minor pieces can mate on a board with holes")?;
        Ok(spec)
    }

    fn shape(&self) -> Result<Shape, Unfit> {
        let sides = 3..=20;
        let fits = sides.contains(&self.files) && sides.contains(&self.ranks);
        require(fits, "a board has 3 to 20 files and ranks")?;
        let frame = Grid::new(self.files, self.ranks);
        let mut is_hole = vec![false; frame.size()];
        for &(file, rank) in &self.holes {
            let cell = frame.cell(file, rank);
            is_hole[cell.ok_or_else(|| Unfit("a hole lies off the board".to_owned()))?] = true;
        }
        if frame.size() <= u128::CAPACITY {
            let holes = u128::of((0..frame.size()).filter(|&cell| is_hole[cell]));
            return Ok(Shape { grid: frame, holes, framed: false });
        }
        let grid = Grid::new(self.files - 2, self.ranks - 2).with_corners();
        let agrees = |cell| {
            let (file, rank) = frame.coordinates(cell);
            is_hole[cell] == grid.cell(file - 1, rank - 1).is_none()
        };
        let fits = grid.size() <= u128::CAPACITY && (0..frame.size()).all(agrees);
        require(fits, "the board has more than 128 cells")?;
        Ok(Shape { grid, holes: 0, framed: true })
    }

    fn kinds(&self) -> Result<Kinds, Unfit> {
        let promotions: Vec<_> = self.promotions.iter().map(|&it| Piece::new("", it, 0)).collect();
        let kinds =
            Kinds::new(&self.officers, &promotions).map_err(|rule| Unfit(rule.to_owned()))?;
        for (kind, piece) in (0..).zip(kinds.all()) {
            let is_own =
                piece.letter.is_ascii_uppercase() && kinds.lettered(piece.letter) == Some(kind);
            require(is_own, "each kind of piece needs a capital letter of its own")?;
        }
        let moves = |piece: &Piece| !piece.leaps.is_empty() || !piece.rides.is_empty();
        require(self.officers.iter().all(moves), "an officer needs a way to move")?;
        let is_new = |(index, letter)| !self.promotions[..index].contains(letter);
        require(self.promotions.iter().enumerate().all(is_new), "a promotion is listed twice")?;
        Ok(kinds)
    }
}

fn first_position<B: Bits>(spec: Spec) -> Result<Position<Declared<B>>, Unfit> {
    let tables = Box::leak(Box::new(Tables::of(spec)));
    Position::read(tables, spec.start, Stale::Refuse).map_err(|error| Unfit(error.to_string()))
}

fn check_pawns(spec: &Spec) -> Result<(), Unfit> {
    let ranks = 0..spec.shape.grid.ranks();
    let on_board = ranks.contains(&spec.pawn_rank) && ranks.contains(&spec.promotion_rank);
    require(on_board, "pawns start and promote on ranks of the board")?;
    require((1..=3).contains(&spec.pawn_reach), "a pawn's first step is of 1 to 3 squares")?;
    let long_step_ends = spec.pawn_rank + spec.pawn_reach;
    let en_passant_ends = spec.shape.relative_rank(Side::Black, spec.pawn_rank + 1);
    let is_short =
        spec.pawn_reach == 1 || long_step_ends.max(en_passant_ends) < spec.promotion_rank;
    require(is_short, "neither a long step nor a capture en passant may promote")?;
    let is_last = !spec.has_corners() || spec.promotion_rank + 1 == ranks.end;
    require(is_last, "on a board with corners, pawns promote on the last full rank")
}

fn check_castling(spec: &Spec) -> Result<(), Unfit> {
    let Some([short, long]) = spec.castling else { return Ok(()) };
    require(spec.kinds.lettered(ROOK.letter).is_some(), "castling needs a piece `R`")?;
    let on_board = (0..spec.shape.grid.ranks()).contains(&spec.castling_rank);
    require(on_board && short.king.0 == long.king.0, "the king castles from one square")?;
    for (Castling { king, rook }, outward) in [(short, 1), (long, -1)] {
        let files = [king.0, king.1, rook.0, rook.1];
        let span =
            files.into_iter().fold(king.0, i32::min)..=files.into_iter().fold(king.0, i32::max);
        for side in Side::BOTH {
            let rank = spec.shape.relative_rank(side, spec.castling_rank);
            let is_whole = span.clone().all(|file| spec.shape.cell(file, rank).is_some());
            require(is_whole, "castling crosses no hole, and stays on the board")?;
        }
        // A step of one square would have the same text as the king's plain move.
        let [king_to, rook_from, rook_to] =
            [king.1, rook.0, rook.1].map(|to| (to - king.0) * outward);
        let is_usual = king_to >= 2 && rook_from >= king_to && (0..king_to).contains(&rook_to);
        require(is_usual, "the king castles two squares or more, and the rook crosses it")?;
    }
    Ok(())
}
