//! Handing a game to the faster generator of `oddboard-orthodox`, where that plays it exactly.

use oddboard_game::Side;
use oddboard_orthodox::pieces::{self, Leaps, Rides};
use oddboard_orthodox::{Castling, Declaration, DeclaredStart};

use crate::Position;
use crate::bits::Bits;
use crate::board::{Point, Region};
use crate::rules::{Kind, Piece, Rules};
use crate::way::{Manner, Origin, UNLIMITED, Way, normalised};

impl<const WORDS: usize> Position<WORDS> {
    /// This position, which is its game's first, on the orthodox generator.
    pub(crate) fn orthodox(&self) -> Option<DeclaredStart> {
        let rules = &self.tables.rules;
        if !is_won_as_chess(rules) || self.tables.en_passant_zone != [self.tables.cells; 2] {
            return None;
        }
        let mut game = Declaration::new(&rules.title, rules.files, rules.ranks, self.to_string());
        let places =
            (0..rules.ranks).flat_map(|rank| (0..rules.files).map(move |file| (file, rank)));
        game.holes = places.filter(|&place| self.tables.board.cell(place).is_none()).collect();
        let is_officer =
            |&kind: &Kind| !rules.pieces[kind].is_king() && !rules.pieces[kind].is_pawn();
        let officers = (0..self.tables.kinds()).filter(is_officer);
        game.officers = officers.map(|kind| self.officer(kind)).collect::<Option<_>>()?;
        game.promotions =
            self.tables.promotions[0].iter().map(|&kind| rules.pieces[kind].letter).collect();
        game.promotion_rank = self.rank_of(rules.promotion.region, |rank, first| rank >= first)?;
        (game.pawn_rank, game.pawn_reach) = self.pawn_steps()?;
        if rules.castling.allowed {
            game.castling = Some(self.castling_files()?);
            game.castling_rank = rules.castling.rank;
        }
        game.start().ok()
    }

    fn officer(&self, kind: Kind) -> Option<pieces::Piece> {
        let piece = self.tables.piece(kind);
        let leap_ways = |leaps: Leaps| leaps.offsets().map(|it| plain_way((it.files, it.ranks), 1));
        let ride_ways =
            |rides: Rides| rides.offsets().map(|it| plain_way((it.files, it.ranks), UNLIMITED));
        let has = |way: Way| piece.ways().contains(&way);
        let leaps = Leaps::all().iter().filter(|&leaps| leap_ways(leaps).all(has)).collect();
        let rides = Rides::all().iter().filter(|&rides| ride_ways(rides).all(has)).collect();
        let is_whole =
            normalised(leap_ways(leaps).chain(ride_ways(rides)).collect()) == piece.ways();
        let officer =
            pieces::Piece::new(&piece.name, piece.letter, self.tables.appraisal.value(kind));
        is_whole.then_some(officer.leaping(leaps).riding(rides))
    }

    /// The rank by which `holds` gives just these regions, each as its side sees the ranks.
    fn rank_of(&self, regions: [Region; 2], holds: impl Fn(i32, i32) -> bool) -> Option<i32> {
        let board = &self.tables.board;
        let gives = |side: Side, named: i32| {
            let region =
                Region::of(|(_, rank)| holds(self.tables.rules.relative_rank(side, rank), named));
            board.cells_in(region).eq(board.cells_in(regions[side.index()]))
        };
        (0..board.ranks).find(|&named| Side::BOTH.iter().all(|&side| gives(side, named)))
    }

    /// The rank of the pawns' longer steps, and the longest.
    fn pawn_steps(&self) -> Option<(i32, i32)> {
        let rules = &self.tables.rules;
        let start = |regions: [Region; 2]| match regions {
            [Region::NOWHERE, Region::NOWHERE] => Some(None),
            _ => self.rank_of(regions, |rank, named| rank == named).map(Some),
        };
        match (start(rules.double_step_region)?, start(rules.triple_step_region)?) {
            (None, None) => Some((1, 1)),
            (Some(rank), None) => Some((rank, 2)),
            (Some(rank), Some(same)) if rank == same => Some((rank, 3)),
            _ => None,
        }
    }

    /// Both ways to castle, if each side has both and on the same files.
    fn castling_files(&self) -> Option<[Castling; 2]> {
        let file = |cell| self.tables.board.point(cell).0;
        let [white, black] = Side::BOTH.map(|side| {
            let king = self.castling_king(side)?;
            let way = |rook| {
                let [king_to, rook_to] = self.castling_targets(king, rook)?;
                Some(Castling {
                    king: (file(king), file(king_to)),
                    rook: (file(rook), file(rook_to)),
                })
            };
            let mut rooks = ((self.castlers & self.of(side)) ^ Bits::single(king)).cells();
            let queenside = way(rooks.next()?)?;
            Some([way(rooks.next()?)?, queenside])
        });
        white.filter(|_| white == black)
    }
}

fn plain_way(step: Point, range: i32) -> Way {
    Way { manner: Manner::Ride, step, range, origin: Origin::Anywhere, moves: true, captures: true }
}

/// Whether the goals, and the parts that the pieces play, are those of chess.
fn is_won_as_chess(rules: &Rules) -> bool {
    let chess = Rules::template();
    let has = |key: &str, letter| {
        rules.pieces.iter().any(|it| it.key == key && it.name == key && it.letter == letter)
    };
    rules.goals == chess.goals
        && rules.may_check
        && rules.promotion.pawns_must
        && !(rules.must_capture || rules.flying_general || rules.immobility_illegal)
        && !rules.castling.chess960
        && has("king", 'K')
        && has("pawn", 'P')
        && rules.pieces.iter().all(plays_as_in_chess)
}

fn plays_as_in_chess(piece: &Piece) -> bool {
    [piece.promotes_as_pawn, piece.captures_en_passant, piece.resets_clock]
        == [[piece.is_pawn(); 2]; 3]
        && piece.castles_as_king == [piece.is_king(); 2]
        && piece.castles_as_rook == [piece.letter == 'R'; 2]
        && piece.is_promotion_choice == [piece.is_promotion_choice[0] && !piece.is_pawn(); 2]
        && piece.region == [Region::EVERYWHERE; 2]
        && piece.promoted_letter.is_none()
        && piece.promotion_limit.is_none()
        && (!piece.is_king() || piece.betza.text == "K")
}
