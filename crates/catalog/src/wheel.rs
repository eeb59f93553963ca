//! Chess Wheel, and its table.

use std::sync::Arc;

use oddboard_game::{Notation, Player};
use oddboard_referee::{Choice, OpenTable, Position, TableAction, Variant, VariantError};
use oddboard_search::multi::ManyPlayer;
use oddboard_wheel::Wheel;
use oddboard_wheel_eval::Hunter;
use oddboard_wheel_table::{Action, MAX_NAME_CHARS, Table, Time};

use crate::endgames::unusable;
use crate::wheel_endgames::WheelProber;

/// The fewest players who make it more than a duel.
const USUAL_PLAYERS: usize = 3;

pub(crate) fn load(choice: &Choice) -> Result<Variant, VariantError> {
    let start = Wheel::start(choice.players.unwrap_or(USUAL_PLAYERS))
        .map_err(|error| VariantError::Unplayable(error.to_string()))?;
    let mut found = Choice::from("wheel");
    found.players = choice.players;
    let searcher = |tables: Option<Arc<WheelProber>>| {
        ManyPlayer::new(Hunter::default()).with_tablebase(tables)
    };
    let variant = Variant::new(found, start, move || searcher(None));
    let variant = variant.with_tablebase_support::<Wheel, _, _>(move |_, folder| {
        let tables = Arc::new(WheelProber::open(folder).map_err(unusable)?);
        Ok(move || searcher(Some(tables.clone())))
    });
    Ok(variant.with_table(|| Box::new(WheelTable(Table::new()))))
}

struct WheelTable(Table);

impl WheelTable {
    fn entry(&self, seat: Player, action: &TableAction) -> Result<(String, Action), String> {
        let action = match action {
            TableAction::Sit(name) => return Ok((self.free_name(name, seat), Action::CreateBoard)),
            TableAction::Place(squares) => match &squares[..] {
                [king, pawn] => Action::create_pieces(king, pawn),
                _ => return Err("name two spaces, for the king and the pawn".to_owned()),
            },
            TableAction::Join => Action::Join,
            TableAction::Move(mv) => Action::play(wheel_of(&self.0).long_move(*mv)),
            TableAction::Remove => Action::Remove,
        };
        Ok((self.0.names().nth(seat.index()).unwrap_or_default().to_owned(), action))
    }

    /// People may call themselves what they like, but the table's names are short and all different.
    fn free_name(&self, wanted: &str, seat: Player) -> String {
        let plain = wanted.replace('`', "'");
        let stem: String = plain.trim().chars().take(MAX_NAME_CHARS - 6).collect();
        let stem = if stem.is_empty() { "Player" } else { &stem };
        let numbered = (seat.number()..).map(|number| format!("{stem} {number}"));
        let fits = |name: &String| {
            (1..=MAX_NAME_CHARS).contains(&name.trim().chars().count())
                && self.0.seat_of(name).is_none()
        };
        [plain.clone()].into_iter().chain(numbered).find(fits).unwrap_or_default()
    }
}

fn wheel_of(table: &Table) -> Wheel {
    table.position().cloned().unwrap_or_else(Wheel::first_board)
}

impl OpenTable for WheelTable {
    fn duplicate(&self) -> Box<dyn OpenTable> {
        Box::new(Self(self.0.clone()))
    }

    fn check(&self, seat: Player, action: &TableAction, time: u64) -> Result<(), String> {
        let (name, action) = self.entry(seat, action)?;
        self.0.check(&name, action, Time::from_unix(time)).map_err(|rule| rule.to_string())
    }

    fn act(
        &mut self,
        seat: Player,
        action: &TableAction,
        time: u64,
    ) -> Result<Option<String>, String> {
        let is_quiet =
            matches!(action, TableAction::Move(mv) if wheel_of(&self.0).victim(*mv).is_none());
        let (name, action) = self.entry(seat, action)?;
        self.0.act(&name, action, Time::from_unix(time)).map_err(|rule| rule.to_string())?;
        Ok(self.0.describe_action(self.0.log().len() - 1).filter(|_| !is_quiet))
    }

    fn to_file(&self) -> String {
        self.0.to_json()
    }

    fn position_after(&self, actions: usize) -> Position {
        if actions < self.0.log().len() {
            return Position::new(wheel_of(&self.0.after(actions)));
        }
        Position::new(wheel_of(&self.0))
    }

    fn turn_list(&self) -> Vec<Player> {
        self.0.position().into_iter().flat_map(Wheel::turn_list).collect()
    }

    fn deadline(&self) -> Option<u64> {
        self.0.turn().map(|turn| turn.deadline.unix())
    }

    fn has_placed(&self, seat: Player) -> bool {
        self.0.has_created_pieces(seat)
    }

    /// No other piece can have reached ranks A and B of a new board.
    fn usual_squares(&self) -> Vec<String> {
        vec!["A4".to_owned(), "B4".to_owned()]
    }
}
