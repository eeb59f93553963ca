//! The generator as its inventor built it: two buttons and twelve switches.

use oddboard_casual::FACES;
use oddboard_game::{Face, Side, excerpt};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::language::same_word;
use crate::message::Message;
use crate::{Dialogue, Language, Reply};

/// The key of each switch: the keyboard's top row, White's half first.
pub(crate) const SWITCH_KEYS: [[char; 6]; 2] =
    [['1', '2', '3', '4', '5', '6'], ['7', '8', '9', '0', '-', '=']];

/// A generator that knows nothing of the board. The players say which kinds it may roll.
#[derive(Clone, Debug)]
pub struct Switchboard {
    pub(crate) language: Language,
    generator: ChaCha8Rng,
    pub(crate) switches: [[bool; 6]; 2],
    /// The move number and the side of the latest roll.
    last: Option<(u64, Side)>,
}

enum Command {
    Roll(Side),
    RollAgain,
    /// A side, a face, and the new state; the other one if none is given.
    Switch(Side, usize, Option<bool>),
    NewGame,
    Help,
    Quit,
}

impl Switchboard {
    /// A generator with every kind switched in. Its rolls come from ChaCha8, keyed with `seed`.
    pub fn new(language: Language, seed: u64) -> Self {
        let generator = ChaCha8Rng::seed_from_u64(seed);
        Self { language, generator, switches: [[true; 6]; 2], last: None }
    }

    /// Rolls among the kinds of `side` that are switched in, if there are any.
    pub fn roll(&mut self, side: Side) -> Option<Face> {
        let switches = self.switches[side.index()];
        // Drawing again until a face is allowed is exactly uniform, where a remainder is not.
        let mut draws = std::iter::repeat_with(|| self.generator.next_u32() as usize % 8);
        switches.contains(&true).then_some(())?;
        draws.find(|&face| switches.get(face) == Some(&true)).map(|face| FACES[face])
    }

    fn announce(&mut self, number: u64, side: Side, again: bool) -> Reply {
        let roll = self.roll(side);
        let language = &self.language;
        let name = self.language.side(side);
        let Some(face) = roll else {
            return Reply::Refusal(language.say(Message::NothingIn, &[("side", name)]));
        };
        self.last = Some((number, side));
        let mut text = format!("{number}. {name}: {}", language.kind(face.letter));
        if again {
            text += &format!(" ({})", language.text(Message::RolledAgain));
        }
        Reply::Text(text)
    }

    /// The move that a new roll for `side` is for. A side in check has skipped its roll.
    fn next_number(&self, side: Side) -> u64 {
        self.last.map_or(1, |(number, last)| {
            number + u64::from((last, side) != (Side::White, Side::Black))
        })
    }

    fn switch(&mut self, side: Side, face: usize, state: Option<bool>) -> Reply {
        let switch = &mut self.switches[side.index()][face];
        *switch = state.unwrap_or(!*switch);
        let message = if *switch { Message::SwitchedIn } else { Message::SwitchedOut };
        let side = self.language.side(side);
        let kind = self.language.kind(FACES[face].letter);
        Reply::Text(self.language.say(message, &[("side", side), ("kind", kind)]))
    }

    fn read(&self, line: &str) -> Option<Command> {
        let line = line.to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        Some(match words[..] {
            ["next" | "roll"] => Command::Roll(self.last.map_or(Side::White, |(_, side)| !side)),
            ["r" | "again"] | ["roll", "again"] => Command::RollAgain,
            ["n" | "new"] => Command::NewGame,
            ["h" | "?" | "help"] => Command::Help,
            ["q" | "quit" | "exit"] => Command::Quit,
            [word] => self.side_named(word).map(Command::Roll).or_else(|| switch_of_key(word))?,
            [side, kind, ref rest @ ..] => {
                let state = match rest {
                    [] => None,
                    ["on" | "in"] => Some(true),
                    ["off" | "out"] => Some(false),
                    _ => return None,
                };
                Command::Switch(self.side_named(side)?, self.face_named(kind)?, state)
            }
            [] => return None,
        })
    }

    fn side_named(&self, word: &str) -> Option<Side> {
        let names = |side: Side| [side.name(), &side.name()[..1], self.language.side(side)];
        Side::BOTH.into_iter().find(|&side| names(side).iter().any(|name| same_word(name, word)))
    }

    fn face_named(&self, word: &str) -> Option<usize> {
        FACES.iter().position(|face| {
            let names = [face.name, &face.letter.to_string(), self.language.kind(face.letter)];
            names.iter().any(|name| same_word(name, word))
        })
    }
}

fn switch_of_key(word: &str) -> Option<Command> {
    let key: char = word.parse().ok()?;
    Side::BOTH.into_iter().find_map(|side| {
        let face = SWITCH_KEYS[side.index()].iter().position(|&it| it == key)?;
        Some(Command::Switch(side, face, None))
    })
}

impl Dialogue for Switchboard {
    fn greeting(&self) -> String {
        self.language.text(Message::Title).to_owned()
    }

    fn answer(&mut self, line: &str) -> Reply {
        match self.read(line) {
            Some(Command::Roll(side)) => self.announce(self.next_number(side), side, false),
            Some(Command::RollAgain) => match self.last {
                Some((number, side)) => self.announce(number, side, true),
                None => Reply::Refusal(self.language.say(Message::NoRollYet, &[])),
            },
            Some(Command::Switch(side, face, state)) => self.switch(side, face, state),
            Some(Command::NewGame) => {
                self.switches = [[true; 6]; 2];
                self.last = None;
                Reply::Text(self.language.say(Message::NewGame, &[]))
            }
            Some(Command::Help) => Reply::Text(self.language.help()),
            Some(Command::Quit) => Reply::Quit,
            None => Reply::Refusal(
                self.language.say(Message::UnknownCommand, &[("text", &excerpt(line))]),
            ),
        }
    }
}
