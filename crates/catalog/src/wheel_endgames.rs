//! The tables of the two-player Wheel.
//!
//! Two boards that share their hub are one board of 8 files and 15 ranks.

use std::path::Path;

use oddboard_game::{Game, Notation, Placed, Side};
use oddboard_referee::{Position, Variant};
use oddboard_search::tablebase::Tablebase;
use oddboard_tablebase::{Error, Exact, Leaper, Rules, Tables};
use oddboard_wheel::{Kind, Space, Wheel};

use crate::endgames::AnyProber;

const FILES: usize = 8;
const RANKS: usize = 15;
const CELLS: usize = FILES * RANKS;

pub(crate) struct WheelProber(Tables);

fn space_of(cell: usize) -> Space {
    let rank = cell / FILES;
    let from_nearer_end = rank.min(RANKS - 1 - rank);
    Space::new(usize::from(rank > from_nearer_end), from_nearer_end * FILES + cell % FILES)
}

fn cell_of(space: Space) -> usize {
    let rank = if space.board() == Some(1) { RANKS - 1 - space.rank() } else { space.rank() };
    rank * FILES + space.file()
}

/// By cell: the cells that `reaches` accepts.
fn reach(reaches: impl Fn(Space, Space) -> bool) -> Vec<u128> {
    let targets = |from| {
        (0..CELLS).filter(|&to| reaches(space_of(from), space_of(to))).map(|to| 1 << to).sum()
    };
    (0..CELLS).map(targets).collect()
}

impl WheelProber {
    pub(crate) fn open(folder: &Path) -> Result<Self, Error> {
        let leapers = Kind::BOTH.map(|kind| Leaper {
            letter: kind.letter(),
            moves: reach(|from, to| {
                from.distance(to) == 1 && (kind == Kind::King || from.file() == to.file())
            }),
            captures: reach(|from, to| kind.attacks(from, to)),
        });
        let cells = (0..CELLS).map(|cell| ((cell % FILES) as i32, (cell / FILES) as i32)).collect();
        Tables::open("wheel", Rules::last_king(cells, &leapers), folder).map(Self)
    }

    fn wheel_value(&self, wheel: &Wheel) -> Result<Exact, Error> {
        if wheel.players() != 2 || wheel.turn_list().count() != 2 || wheel.is_open() {
            return Err(Error::Uncovered("other than two players, who both take turns"));
        }
        if let Some(outcome) = wheel.outcome() {
            let has_won = outcome.winner == Some(wheel.turn());
            return Ok(if has_won { Exact::Win(0) } else { Exact::Loss(0) });
        }
        if wheel.men().all(|man| man.kind != Kind::King) {
            return Err(Error::Uncovered("no king"));
        }
        let pieces = wheel.men().map(|man| Placed {
            side: Side::of(man.owner),
            kind: man.kind as u8,
            cell: cell_of(man.space) as u16,
        });
        self.0.value_of(&pieces.collect::<Vec<_>>(), Side::of(wheel.turn()))
    }
}

impl Tablebase<Wheel> for WheelProber {
    fn probe(&self, wheel: &Wheel) -> Option<Exact> {
        self.wheel_value(wheel).ok()
    }
}

impl AnyProber for WheelProber {
    fn tables_mut(&mut self) -> &mut Tables {
        &mut self.0
    }

    fn value(&self, position: &Position) -> Result<Exact, Error> {
        self.wheel_value(position.downcast().ok_or(Error::Uncovered("the pieces of another game"))?)
    }

    fn arrange(&self, pieces: &[Placed], turn: Side) -> Option<Position> {
        let man = |piece: &Placed| {
            let kind = Kind::BOTH.get(usize::from(piece.kind))?;
            Some(format!("{}{}", kind.letter(), space_of(usize::from(piece.cell) % CELLS)))
        };
        let army = |side| {
            let men: Option<Vec<_>> = pieces.iter().filter(|it| it.side == side).map(man).collect();
            men.map(|men| men.join(","))
        };
        let turns = if turn == Side::White { "1,2" } else { "2,1" };
        let text = format!("{}/{} {turns}", army(Side::White)?, army(Side::Black)?);
        Wheel::first_board().parse_position(&text).ok().map(Position::new)
    }
}

pub(crate) fn open(variant: &Variant, folder: &Path) -> Option<Result<Box<dyn AnyProber>, Error>> {
    variant.start().downcast::<Wheel>()?;
    Some(WheelProber::open(folder).map(|prober| Box::new(prober) as _))
}
