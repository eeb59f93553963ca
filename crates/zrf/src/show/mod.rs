//! All that people see of a loaded game.

mod coordinates;
mod diagram;
mod fen;
mod grid;
mod guide;
mod layout;
mod moves;
mod position;
mod scene;

use oddboard_game::{
    Dialect, Frame, Game, Gesture, Guide, Matcher, Move, Notation, Outcome, Part, PieceList,
    Player, PositionError, PositionText, Reason, Scene, printable,
};

use crate::{Position, limits};
pub(crate) use grid::Grid;

impl Notation for Position {
    fn read_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError> {
        if text.len() > limits::POSITION_BYTES {
            let limit = limits::POSITION_BYTES;
            return Err(PositionError::syntax(format!("it is longer than {limit} bytes")));
        }
        // Our own text has colons too, but no space after one.
        if let Some(list) = PieceList::read(text).filter(|_| text.contains(": ")) {
            return position::read_list(self, &list?);
        }
        match PositionText::read(text, 4) {
            Ok(fields) if fen::is_fen(&fields) => fen::read(self, &fields, dialect),
            _ => position::read(self, text),
        }
    }

    fn write_position(&self, dialect: Dialect) -> String {
        match self.grid_for(dialect) {
            Some(grid) => fen::write(self, grid, dialect),
            None => position::write(self),
        }
    }

    fn write_move(&self, mv: Move, dialect: Dialect) -> String {
        self.coordinate_text(mv, dialect).unwrap_or_else(|| self.long_text(mv))
    }

    fn short_move(&self, mv: Move) -> String {
        self.short_text(mv)
    }

    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>) {
        match self.coordinate_text(mv, matcher.dialect()) {
            Some(text) if self.renames_cells(matcher.dialect()) => {
                matcher.offer(&[Part::must(&text).any_case()]);
            }
            _ => self.offer_spellings(mv, matcher),
        }
    }

    fn frame(&self) -> Option<Frame> {
        let grid = self.grid()?;
        self.is_duel().then(|| grid.frame(&self.rules))
    }

    fn undefended(&self) -> Option<Vec<String>> {
        let cells = self.ask(|view| view.undefended());
        Some(cells.into_iter().map(|cell| self.rules.board.label(cell).to_string()).collect())
    }

    fn scene(&self) -> Scene {
        self.picture()
    }

    fn gesture(&self, mv: Move) -> Gesture {
        self.gesture_of(mv)
    }

    fn guide(&self) -> Guide {
        guide::guide(self)
    }

    fn why_illegal(&self, _typed: &str) -> Option<String> {
        if let Some(error) = self.overrun() {
            return Some(first_line(&error));
        }
        match self.state.partial {
            _ if self.state.verdict.is_some() => Some("the game is over".to_owned()),
            Some(partial) => {
                Some(format!("the piece on {} has to go on", self.rules.board.label(partial.cell)))
            }
            None => self.in_check().then(|| "it has to get out of check".to_owned()),
        }
    }

    fn has_sides(&self) -> bool {
        let names = self.rules.order.owners[..self.rules.order.players].iter();
        names.map(|name| name.written.to_lowercase()).eq(["white", "black"])
    }

    fn player_name(&self, player: Player) -> String {
        let name = self.rules.order.owners.get(player.index());
        name.map_or_else(|| format!("Player {}", player.number()), |name| printable(&name.written))
    }

    fn outcome_text(&self, outcome: Outcome) -> String {
        let phrase = outcome.reason.phrase();
        let overrun = (outcome.reason == Reason::Adjudication).then(|| self.overrun()).flatten();
        match (outcome.winner, overrun) {
            (Some(winner), _) => format!("{} wins {phrase}", self.player_name(winner)),
            (None, Some(error)) => format!("The game cannot go on: {}", first_line(&error)),
            (None, None) if self.seats() == 1 => format!("Not solved: it ends {phrase}"),
            (None, None) => format!("Draw {phrase}"),
        }
    }
}

fn first_line(error: &crate::Error) -> String {
    error.to_string().lines().next().unwrap_or_default().to_owned()
}
