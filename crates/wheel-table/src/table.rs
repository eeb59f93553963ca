//! The rules of the table.

use std::time::Duration;

use oddboard_game::{Game, Marks, Move, Notation, Player, Scene, excerpt, printable};
use oddboard_wheel::{Man, SetupError, Space, Wheel};
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::{Action, Entry, LogError, Refusal, Time};

/// How long a turn lasts before its player may be removed.
pub const TURN_LIMIT: Duration = Duration::from_secs(24 * 3600);
/// The most actions in a log.
pub const MAX_ACTIONS: usize = 500_000;
/// The most characters in a player's name.
pub const MAX_NAME_CHARS: usize = 32;

/// A game of Chess Wheel among named players: a log of actions, and the state that follows from it.
///
/// It is serialised as its log, and deserialising checks every action. Names are the same in any
/// case.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<Entry>")]
pub struct Table {
    log: Vec<Entry>,
    /// What each entry brought about.
    pub(crate) effects: Vec<Effect>,
    /// By seat.
    members: Vec<Member>,
    wheel: Option<Wheel>,
    turn_began: Option<Time>,
    last_move: Option<Move>,
}

#[derive(Clone, Debug)]
struct Member {
    name: String,
    folded: String,
    has_created_pieces: bool,
}

/// What an entry does not itself say about its action.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    None,
    Seated(Player),
    Took(Man),
    Removed(Player),
}

/// The turn in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// The seat of the first on the turn list.
    #[serde(skip)]
    pub player: Player,
    /// Their name.
    pub name: String,
    /// When they became first.
    pub began: Time,
    /// From when they may be removed. Until somebody does so, they may still move.
    pub deadline: Time,
}

impl Table {
    /// A table at which nothing has happened.
    pub fn new() -> Self {
        Self::default()
    }

    /// The table after these actions.
    pub fn from_log(log: impl IntoIterator<Item = Entry>) -> Result<Self, LogError> {
        let mut table = Self::new();
        let log = log.into_iter();
        if log.size_hint().0 > MAX_ACTIONS {
            return Err(LogError { number: MAX_ACTIONS + 1, refusal: Refusal::LogFull });
        }
        for (number, Entry { at, player, action }) in (1..).zip(log) {
            table.act(&player, action, at).map_err(|refusal| LogError { number, refusal })?;
        }
        Ok(table)
    }

    /// Does `action` for the player called `name`, at a time no earlier than the last action's.
    ///
    /// Gives the new entry of the log, which has the name, spaces and move in their fixed spelling.
    pub fn act(&mut self, name: &str, action: Action, at: Time) -> Result<&Entry, Refusal> {
        let name = checked_name(name)?;
        self.check_open(at)?;
        let seat = self.seat_of(name);
        let seated = || seat.ok_or_else(|| Refusal::NoBoard(name.to_owned()));
        let (action, effect) = match action {
            Action::CreateBoard => (action, self.create_board(name)?),
            Action::CreatePieces { king, pawn } => {
                (self.create_pieces(seated()?, &king, &pawn)?, Effect::None)
            }
            Action::Join => (action, self.join(seated()?, at)?),
            Action::Move { text } => self.take_turn(seated()?, &text, at)?,
            Action::Remove => (action, self.remove(at)?),
        };
        let player = seat.map_or(name, |seat| self.name(seat)).to_owned();
        self.log.push(Entry { at, player, action });
        self.effects.push(effect);
        Ok(&self.log[self.log.len() - 1])
    }

    /// Whether [`act`](Self::act) would do `action`. Nothing changes.
    pub fn check(&self, name: &str, action: Action, at: Time) -> Result<(), Refusal> {
        self.check_open(at)?;
        let mut trial = Self {
            log: Vec::new(),
            effects: Vec::new(),
            members: self.members.clone(),
            wheel: self.wheel.clone(),
            ..*self
        };
        trial.act(name, action, at).map(drop)
    }

    /// The table as it stood after so many actions, or after all if there are fewer.
    #[must_use]
    pub fn after(&self, actions: usize) -> Self {
        let log = self.log.iter().take(actions).cloned();
        Self::from_log(log).expect("each was allowed in its turn")
    }

    /// Strikes the last action from the log, to mend a mistake of whoever keeps it.
    pub fn undo(&mut self) -> Option<Entry> {
        let last = self.log.pop()?;
        *self = self.after(self.log.len());
        Some(last)
    }

    /// The table as it stood at the time `at`.
    #[must_use]
    pub fn as_of(&self, at: Time) -> Self {
        self.after(self.log.partition_point(|entry| entry.at <= at))
    }

    /// Every action so far, oldest first.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The position; `None` until the first board is created.
    pub fn position(&self) -> Option<&Wheel> {
        self.wheel.as_ref()
    }

    /// The names of the players who have a board, by seat.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    /// The seat of the player called `name`, if they have a board.
    pub fn seat_of(&self, name: &str) -> Option<Player> {
        let name = folded(name);
        self.members.iter().position(|member| member.folded == name).map(Player::new)
    }

    /// Whether `player` has created a king and a pawn, whatever became of them.
    pub fn has_created_pieces(&self, player: Player) -> bool {
        self.members.get(player.index()).is_some_and(|member| member.has_created_pieces)
    }

    /// The turn in progress; `None` if the turn list is empty or the game is won.
    pub fn turn(&self) -> Option<Turn> {
        let player = self.wheel.as_ref().filter(|it| it.outcome().is_none())?.turn_list().next()?;
        let began = self.turn_began?;
        Some(Turn {
            player,
            name: self.name(player).to_owned(),
            began,
            deadline: began + TURN_LIMIT,
        })
    }

    /// The name of the player who has won.
    pub fn winner(&self) -> Option<&str> {
        Some(self.name(self.wheel.as_ref()?.outcome()?.winner?))
    }

    /// The picture of the position, with the players' names and the last move marked.
    pub fn scene(&self) -> Option<Scene> {
        let wheel = self.wheel.as_ref()?;
        let mut scene = wheel.scene();
        scene.players = self.names().map(str::to_owned).collect();
        if let Some(mv) = self.last_move {
            scene.mark_gesture(&wheel.gesture(mv), Marks::LAST_MOVE, Marks::LAST_MOVE);
        }
        Some(scene)
    }

    pub(crate) fn name(&self, player: Player) -> &str {
        &self.members[player.index()].name
    }

    fn check_open(&self, at: Time) -> Result<(), Refusal> {
        if let Some(winner) = self.winner() {
            return Err(Refusal::Won(winner.to_owned()));
        }
        match self.log.last() {
            Some(last) if at < last.at => Err(Refusal::Backdated { at, last: last.at }),
            _ if self.log.len() >= MAX_ACTIONS => Err(Refusal::LogFull),
            _ => Ok(()),
        }
    }

    /// The position, for an action that needs a board and so finds one.
    fn wheel_mut(&mut self) -> &mut Wheel {
        self.wheel.get_or_insert_with(Wheel::first_board)
    }

    fn create_board(&mut self, name: &str) -> Result<Effect, Refusal> {
        if let Some(seat) = self.seat_of(name) {
            return Err(Refusal::HasBoard(self.name(seat).to_owned()));
        }
        match &mut self.wheel {
            Some(wheel) => _ = wheel.add_board()?,
            None => self.wheel = Some(Wheel::first_board()),
        }
        let folded = folded(name);
        let name = name.to_owned();
        self.members.push(Member { name, folded, has_created_pieces: false });
        Ok(Effect::Seated(Player::new(self.members.len() - 1)))
    }

    fn create_pieces(&mut self, player: Player, king: &str, pawn: &str) -> Result<Action, Refusal> {
        if self.has_created_pieces(player) {
            return Err(SetupError::PiecesCreated.into());
        }
        let read = |text: &str| {
            let space = Space::read(text.trim(), Some(player.index()));
            space.ok_or_else(|| Refusal::Space(excerpt(text)))
        };
        let king = read(king)?;
        let pawn = read(pawn)?;
        self.wheel_mut().create_pieces(player, king, pawn)?;
        if self.members.iter().any(|member| member.has_created_pieces) {
            self.wheel_mut().close();
        }
        self.members[player.index()].has_created_pieces = true;
        Ok(Action::create_pieces(king.to_string(), pawn.to_string()))
    }

    fn join(&mut self, player: Player, at: Time) -> Result<Effect, Refusal> {
        self.wheel_mut().join(player)?;
        if self.wheel_mut().turn() == player {
            self.turn_began = Some(at);
        }
        Ok(Effect::None)
    }

    fn take_turn(
        &mut self,
        player: Player,
        text: &str,
        at: Time,
    ) -> Result<(Action, Effect), Refusal> {
        let turn = self.turn().ok_or(Refusal::NoTurn)?;
        if turn.player != player {
            return Err(Refusal::OutOfTurn(turn.name));
        }
        let wheel = self.wheel_mut();
        let mv = wheel.parse_move(text)?;
        let done = (
            Action::play(wheel.long_move(mv)),
            wheel.victim(mv).map_or(Effect::None, Effect::Took),
        );
        wheel.play_unchecked(mv);
        self.last_move = Some(mv);
        self.turn_began = Some(at);
        Ok(done)
    }

    fn remove(&mut self, at: Time) -> Result<Effect, Refusal> {
        let turn = self.turn().ok_or(Refusal::NoTurn)?;
        if at < turn.deadline {
            return Err(Refusal::TooSoon { name: turn.name, left: turn.deadline.since(at) });
        }
        self.wheel_mut().remove_first();
        self.turn_began = Some(at);
        Ok(Effect::Removed(turn.player))
    }
}

/// What all spellings of one name share. Keyboards differ in how they encode an accent.
fn folded(name: &str) -> String {
    let name = name.trim().to_lowercase();
    if name.is_ascii() { name } else { name.nfc().collect() }
}

/// A backtick could end the code block in which a status is pasted.
fn checked_name(name: &str) -> Result<&str, Refusal> {
    let name = name.trim();
    let fits = (1..=MAX_NAME_CHARS).contains(&name.chars().take(MAX_NAME_CHARS + 1).count());
    if fits && !name.contains('`') && printable(name) == name {
        Ok(name)
    } else {
        Err(Refusal::Name(excerpt(name)))
    }
}

impl TryFrom<Vec<Entry>> for Table {
    type Error = LogError;

    fn try_from(log: Vec<Entry>) -> Result<Self, LogError> {
        Self::from_log(log)
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.log.serialize(serializer)
    }
}
