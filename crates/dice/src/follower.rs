//! The generator that is told the moves.

use std::collections::{BTreeMap, BTreeSet};

use oddboard_casual::{Casual, FACES};
use oddboard_game::{Dice, Face, Game, MoveError, Notation, Reason, Side, excerpt};
use oddboard_referee::Referee;

use crate::message::Message;
use crate::{Dialogue, Language, Reply};

/// A generator that follows the game, and so knows which kinds can be rolled.
#[derive(Clone, Debug)]
pub struct Follower {
    language: Language,
    game: Referee,
}

impl Follower {
    /// Follows `game` from where it stands. `None` if it is not a game of Casual Chess.
    pub fn new(language: Language, game: Referee) -> Option<Self> {
        game.position().downcast::<Casual>()?;
        Some(Self { language, game })
    }

    /// The game so far.
    pub fn game(&self) -> &Referee {
        &self.game
    }

    fn position(&self) -> &Casual {
        self.game.position().downcast().expect("the game was checked to be Casual Chess")
    }

    /// How the game stands, and what may be played next.
    fn situation(&self) -> String {
        let language = &self.language;
        let position = self.position();
        let mut lines = Vec::from_iter(self.verdict());
        if position.count_moves() > 0 {
            let number = position.move_number().unwrap_or(1);
            let side = Side::of(position.turn());
            let roll = self.game.roll();
            let what = roll.map_or(language.text(Message::InCheck), |it| language.kind(it.letter));
            lines.push(format!("{number}. {}: {what}", language.side(side)));
            let options = roll.into_iter().flat_map(|roll| self.options(roll));
            lines.extend(options.map(|line| format!("   {line}")));
        }
        lines.join("\n")
    }

    fn verdict(&self) -> Option<String> {
        let outcome = self.game.outcome()?;
        let message = match outcome.reason {
            Reason::Checkmate => Message::Checkmate,
            Reason::Stalemate => Message::Stalemate,
            Reason::Repetition => Message::Repetition,
            Reason::FiftyMoves => Message::FiftyMoves,
            Reason::DeadPosition => Message::DeadPosition,
            _ => return None,
        };
        let winner = outcome.winner.map_or("", |winner| self.language.side(Side::of(winner)));
        Some(self.language.say(message, &[("side", winner)]))
    }

    /// The pieces that `roll` lets move, and why.
    fn options(&self, roll: Face) -> Vec<String> {
        let language = &self.language;
        let position = self.position();
        let mut own = BTreeSet::new();
        let mut castlings = Vec::new();
        let mut sent = BTreeMap::new();
        for mv in self.game.allowed_moves() {
            let chess = position.duel();
            let plain = position.split(mv).0;
            let from = chess.move_ends(plain).0;
            let senders = position.senders(mv);
            if chess.is_castling(plain) {
                castlings.push(chess.short_move(plain));
            } else if senders.is_empty() {
                own.insert(chess.cell_name(from));
            } else if let Some((_, piece)) = chess.piece_at(from) {
                sent.insert(chess.cell_name(from), (piece.letter, senders.join(", ")));
            }
        }
        let faces = self.game.faces();
        let absent = FACES.iter().filter(|face| !faces.contains(face));
        let mut lines = Vec::new();
        lines.extend(self.list(Message::MayMove, "squares", own));
        lines.extend(self.list(Message::MayCastle, "moves", castlings.iter().map(String::as_str)));
        lines.extend(sent.iter().map(|(&square, (letter, senders))| {
            let [kind, rolled] = [*letter, roll.letter].map(|letter| language.kind(letter));
            let values =
                [("kind", kind), ("square", square), ("rolled", rolled), ("senders", senders)];
            language.say(Message::Sent, &values)
        }));
        lines.extend(self.list(
            Message::NotInRoll,
            "kinds",
            absent.map(|it| language.kind(it.letter)),
        ));
        lines
    }

    /// `message` with `items` in its blank, unless there are none.
    fn list<'a>(
        &self,
        message: Message,
        blank: &str,
        items: impl IntoIterator<Item = &'a str>,
    ) -> Option<String> {
        let items = Vec::from_iter(items).join(", ");
        (!items.is_empty()).then(|| self.language.say(message, &[(blank, &items)]))
    }

    fn play(&mut self, typed: &str) -> Reply {
        match self.game.read_move(typed) {
            Ok(mv) => {
                self.game.play(mv).expect("the referee allows what it has read");
                Reply::Text(self.situation())
            }
            Err(error) => Reply::Refusal(self.refusal(typed, &error)),
        }
    }

    fn refusal(&self, typed: &str, error: &MoveError) -> String {
        let language = &self.language;
        let text = &excerpt(typed)[..];
        if let MoveError::Ambiguous { candidates, .. } = error {
            let moves = candidates.join(", ");
            return language.say(Message::Ambiguous, &[("text", text), ("moves", &moves)]);
        }
        let illegal = matches!(self.position().parse_move(typed), Err(MoveError::Illegal { .. }));
        match self.game.roll().filter(|_| !illegal) {
            Some(roll) => {
                let kind = language.kind(roll.letter);
                language.say(Message::NotAllowed, &[("text", text), ("kind", kind)])
            }
            None => language.say(Message::Illegal, &[("text", text)]),
        }
    }

    fn undo(&mut self) -> Reply {
        if self.game.undo().is_none() {
            return Reply::Refusal(self.language.say(Message::NothingToUndo, &[]));
        }
        Reply::Text(format!("{}\n{}", self.language.text(Message::TakenBack), self.situation()))
    }
}

impl Dialogue for Follower {
    fn greeting(&self) -> String {
        let [title, advice] = [Message::Title, Message::TypeMoves].map(|it| self.language.text(it));
        format!("{title}\n{advice}\n{}", self.situation())
    }

    fn answer(&mut self, line: &str) -> Reply {
        match line.trim().to_lowercase().as_str() {
            "u" | "undo" => self.undo(),
            "h" | "?" | "help" => {
                Reply::Text(format!("{}\n\n{}", self.language.help(), self.situation()))
            }
            "q" | "quit" | "exit" => Reply::Quit,
            _ => self.play(line.trim()),
        }
    }
}
