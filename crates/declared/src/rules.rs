//! What a section declares, as plain data.

use oddboard_game::Side;

use crate::betza::Betza;
use crate::board::{Point, Region};
use crate::way::{Origin, Way};

/// There is one kind of piece at most for each letter.
pub(crate) const KINDS: usize = 26;

/// An index into [`Rules::pieces`].
pub(crate) type Kind = usize;

/// The rules of one game. Each pair is White's and Black's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub title: String,
    pub files: i32,
    pub ranks: i32,
    pub start: String,
    pub pieces: Vec<Piece>,
    pub double_step_region: [Region; 2],
    pub triple_step_region: [Region; 2],
    /// The passed squares on which a side may capture.
    pub en_passant_region: [Region; 2],
    pub soldier_promotion_rank: i32,
    pub promotion: Promotion,
    pub castling: Castling,
    pub must_capture: bool,
    pub may_check: bool,
    pub flying_general: bool,
    pub immobility_illegal: bool,
    pub goals: Goals,
}

/// A kind of piece, and its part in the rules. Each pair is for White's and for Black's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    /// The key that declares it, such as `knight` or `customPiece3`.
    pub key: String,
    pub name: String,
    /// In upper case.
    pub letter: char,
    pub betza: Betza,
    pub region: [Region; 2],
    /// Its worth in the middlegame and the ending, in centipawns, if the file gives it.
    pub worth: [Option<i32>; 2],
    pub promotes_as_pawn: [bool; 2],
    pub is_promotion_choice: [bool; 2],
    /// The letter of the one kind that it turns into, as shogi's pieces do.
    pub promoted_letter: Option<char>,
    /// No piece promotes to this kind while its side has so many.
    pub promotion_limit: Option<u32>,
    pub captures_en_passant: [bool; 2],
    pub resets_clock: [bool; 2],
    pub castles_as_king: [bool; 2],
    pub castles_as_rook: [bool; 2],
    pub is_vital: bool,
    pub takes_flag: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Promotion {
    pub region: [Region; 2],
    pub pawns_must: bool,
    pub pieces_must: bool,
    pub pieces_only_on_capture: bool,
}

/// Files and ranks count from 0, and the rank from each side's own edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Castling {
    pub allowed: bool,
    pub chess960: bool,
    pub rank: i32,
    pub king_file: i32,
    /// Where the king lands, on the kingside and on the queenside.
    pub target_files: [i32; 2],
    /// The outermost files on which a FEN's `K` and `Q` look for a rook.
    pub rook_files: [i32; 2],
}

/// How the game ends. A verdict is for the side that it befalls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Goals {
    pub checkmate: Verdict,
    pub stalemate: Verdict,
    /// Whether stalemate's verdict is for the side with fewer pieces.
    pub stalemate_counts_pieces: bool,
    /// The moves of each side without progress that draw; 0 for no such rule.
    pub idle_moves: u32,
    pub repetition_ends: bool,
    pub repetition: Verdict,
    /// Whether repetition's verdict is White's, and not that of the side to move.
    pub repetition_is_absolute: bool,
    pub tiebreak: Option<Tiebreak>,
    pub counts_checks: bool,
    pub extinction: Extinction,
    pub flag: Flag,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extinction {
    pub verdict: Option<Verdict>,
    /// Whether a side's pieces of all kinds count together, as well as each vital kind.
    pub of_all_pieces: bool,
    /// A kind is extinct when no more than this many are left.
    pub count: u32,
    pub opponent_count: u32,
    /// Whether the side to move is spared while the other has no more than `opponent_count`.
    pub needs_claim: bool,
    /// Whether the last pieces of a vital kind are royal, and so cannot be taken.
    pub pseudo_royal: bool,
    /// Whether it is check when all the pieces of the vital kind are attacked at once.
    pub duple_check: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flag {
    pub region: [Region; 2],
    pub any_piece: [bool; 2],
    pub count: u32,
    pub blocked_wins: bool,
    /// Whether the other side has one more move.
    pub last_move: bool,
    pub must_be_safe: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Draw,
    Loss,
}

/// Who wins what would be a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tiebreak {
    DrawOdds(Side),
    MorePieces,
}

impl Rules {
    /// The rules of chess, without any piece.
    pub(crate) fn template() -> Self {
        let castling = Castling {
            allowed: true,
            chess960: false,
            rank: 0,
            king_file: 4,
            target_files: [6, 2],
            rook_files: [15, 0],
        };
        let goals = Goals {
            checkmate: Verdict::Loss,
            stalemate: Verdict::Draw,
            stalemate_counts_pieces: false,
            idle_moves: 50,
            repetition_ends: true,
            repetition: Verdict::Draw,
            repetition_is_absolute: false,
            tiebreak: None,
            counts_checks: false,
            extinction: Extinction::default(),
            flag: Flag { any_piece: [true; 2], count: 1, ..Flag::default() },
        };
        Self {
            title: String::new(),
            files: 8,
            ranks: 8,
            start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".to_owned(),
            pieces: Vec::new(),
            double_step_region: [1, 6].map(Region::rank),
            triple_step_region: [Region::NOWHERE; 2],
            en_passant_region: [Region::EVERYWHERE; 2],
            soldier_promotion_rank: 0,
            promotion: Promotion {
                region: [7, 0].map(Region::rank),
                pawns_must: true,
                pieces_must: false,
                pieces_only_on_capture: false,
            },
            castling,
            must_capture: false,
            may_check: true,
            flying_general: false,
            immobility_illegal: false,
            goals,
        }
    }

    /// The kind with this letter, in either case.
    pub(crate) fn lettered(&self, letter: char) -> Option<Kind> {
        self.pieces.iter().position(|piece| piece.letter == letter.to_ascii_uppercase())
    }

    /// The rank that is `rank` from the edge of `side`.
    pub(crate) fn relative_rank(&self, side: Side, rank: i32) -> i32 {
        if side == Side::White { rank } else { self.ranks - 1 - rank }
    }

    /// Whether a piece of `side` on `from` may use `way`.
    pub(crate) fn may_start(&self, way: &Way, side: Side, from: Point) -> bool {
        match way.origin {
            Origin::Anywhere => true,
            Origin::DoubleStepRegion => self.double_step_region[side.index()].has(from),
            Origin::TripleStepRegion => self.triple_step_region[side.index()].has(from),
            Origin::Advanced => self.relative_rank(side, from.1) >= self.soldier_promotion_rank,
        }
    }

    /// Whether two kings alone can only draw: they cannot give check, and nothing else decides.
    pub(crate) fn bare_kings_draw(&self) -> bool {
        let goals = &self.goals;
        let is_plain =
            |king: &Piece| king.betza.text == "K" && king.region == [Region::EVERYWHERE; 2];
        self.pieces.iter().any(|piece| piece.is_king() && is_plain(piece))
            && [goals.stalemate, goals.repetition] == [Verdict::Draw; 2]
            && goals.tiebreak.is_none()
            && goals.flag.region == [Region::NOWHERE; 2]
    }

    /// Whether the last pieces of the vital kinds are royal.
    pub(crate) fn has_pseudo_royals(&self) -> bool {
        self.goals.extinction.pseudo_royal
    }
}

impl Piece {
    pub(crate) fn is_king(&self) -> bool {
        self.key == "king"
    }

    /// Whether it is the pawn of chess itself, whatever else may promote as one.
    pub(crate) fn is_pawn(&self) -> bool {
        self.key == "pawn"
    }

    pub(crate) fn ways(&self) -> &[Way] {
        &self.betza.ways
    }
}
