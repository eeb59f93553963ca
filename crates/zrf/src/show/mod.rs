//! All that people see of a loaded game.

mod guide;
mod layout;
mod moves;
mod position;
mod scene;

use oddboard_game::{
    Dialect, Game, Gesture, Guide, Matcher, Move, Notation, Outcome, Player, PositionError, Reason,
    Scene, printable,
};

use crate::Position;

impl Notation for Position {
    fn read_position(&self, text: &str, _: Dialect) -> Result<Self, PositionError> {
        position::read(self, text)
    }

    fn write_position(&self, _: Dialect) -> String {
        position::write(self)
    }

    fn write_move(&self, mv: Move, _: Dialect) -> String {
        self.long_text(mv)
    }

    fn short_move(&self, mv: Move) -> String {
        self.short_text(mv)
    }

    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>) {
        self.offer_spellings(mv, matcher);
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
