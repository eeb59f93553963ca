//! How a game begins: from a form, or from a record.

use oddboard_game::{Game, Move, Notation, Outcome, Player, Reason};
use oddboard_record::Reader;
use oddboard_referee::Referee;
use serde::{Deserialize, Serialize};

use super::seats::Holder;
use crate::error::Refusal;
use crate::offer::{self, Offer};
use crate::token::{self, Key};

/// The most plies of an imported game.
const MOST_PLIES: usize = 10_000;
/// A null move, which records may have.
pub(super) const NULL_MOVE: &str = "--";

/// A game's first entry. Its JSON is part of the database's schema.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Setup {
    pub(super) variant: String,
    /// Whether it is a table, which players join as they come.
    pub(super) table: bool,
    pub(super) seats: Vec<Holder>,
    pub(super) seed: u64,
    pub(super) position: Option<String>,
    /// An imported game's moves, in their long form.
    pub(super) moves: Vec<String>,
    /// An imported game's winner and reason.
    verdict: Option<(Option<Player>, String)>,
}

impl Setup {
    pub(super) fn verdict(&self) -> Option<Outcome> {
        let (winner, reason) = self.verdict.as_ref()?;
        let reason = Reason::from_id(reason)?;
        Some(winner.map_or(Outcome::draw(reason), |winner| Outcome::win(winner, reason)))
    }
}

/// A request for a new game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    variant: String,
    /// For each seat `me`, `open` or a level.
    #[serde(default)]
    seats: Vec<String>,
    #[serde(default)]
    table: bool,
    #[serde(default)]
    name: String,
    position: Option<String>,
}

impl NewGame {
    pub(crate) fn into_setup(self, key: &Key, offer: &Offer) -> Result<Setup, Refusal> {
        let me = Holder::person(&self.name, key.clone())?;
        let position = self.position.filter(|text| !text.trim().is_empty());
        let holder = |seat: &String| match seat.as_str() {
            "me" => Ok(me.clone()),
            "open" => Ok(Holder::Open),
            level => Holder::engine(level),
        };
        let mut seats = self.seats.iter().map(holder).collect::<Result<Vec<_>, _>>()?;
        if self.table {
            if !super::has_table(offer.get(&self.variant)?) {
                return Err(Refusal::invalid("only the Wheel is played at a table"));
            }
            if position.is_some() || !seats.is_empty() {
                return Err(Refusal::invalid("a table starts empty, without seats or a position"));
            }
            seats.push(me);
        } else if !seats.contains(&me) {
            return Err(Refusal::invalid("one of the seats has to be `me`"));
        }
        let (variant, table, seed) = (self.variant, self.table, token::seed()?);
        Ok(Setup { variant, table, seats, seed, position, ..Setup::default() })
    }
}

/// What goes with a PGN file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Import {
    /// The game, for records that name none.
    variant: Option<String>,
    /// Which of the file's games, from 1.
    number: Option<std::num::NonZeroUsize>,
}

impl Import {
    /// The importer holds every seat.
    pub(crate) fn into_setup(self, pgn: &[u8], key: &Key, offer: &Offer) -> Result<Setup, Refusal> {
        let default = self.variant.map(|id| offer.get(&id).map(|it| it.choice().clone()));
        let number = self.number.map_or(1, usize::from);
        let record = Reader::new(pgn, offer, default.transpose()?).nth(number - 1);
        let record = record
            .ok_or_else(|| Refusal::Invalid(format!("the text has no game number {number}")))?
            .map_err(Refusal::invalid)?;
        let game = record.to_game();
        if game.moves().len() > MOST_PLIES {
            return Err(Refusal::Invalid(format!("the game is longer than {MOST_PLIES} plies")));
        }
        let holder = |seat| {
            let name = record.tag(&name_tag(&game, seat)).filter(|name| *name != "?");
            Holder::from_record(name.unwrap_or_default(), key.clone())
        };
        let long = |(before, mv): (oddboard_referee::Position, Move)| match mv {
            Move::NULL => NULL_MOVE.to_owned(),
            _ => before.long_move(mv),
        };
        Ok(Setup {
            variant: offer::id(game.variant()),
            table: false,
            seats: (0..game.start().players()).map(holder).collect(),
            seed: token::seed()?,
            position: Some(game.start().position_text()),
            moves: game.plies().map(long).collect(),
            verdict: game.outcome().map(|it| (it.winner, it.reason.id().to_owned())),
        })
    }
}

/// The PGN tag that names the player in `seat`.
pub(super) fn name_tag(game: &Referee, seat: usize) -> String {
    match (game.start().has_sides(), seat) {
        (true, 0) => "White".to_owned(),
        (true, 1) => "Black".to_owned(),
        _ => format!("Player{}", seat + 1),
    }
}
