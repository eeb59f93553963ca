//! One game with its seats. It knows nothing of HTTP, the disk or the clock.
//!
//! A request is first [decided](Play::decide), which checks who may do what and gives an [`Event`].
//! That is then [applied](Play::apply), which checks the rules. Loading a game only applies.

mod decide;
mod event;
mod fixed;
mod hosted;
mod seats;
mod setup;
mod view;

use std::borrow::Cow;

pub(crate) use event::{Action, Event};
use fixed::Fixed;
use hosted::Hosted;
pub(crate) use hosted::has_table;
use oddboard_game::Game;
use oddboard_referee::Referee;
use oddboard_search::Level;
use oddboard_wheel_table::Action as TableAction;
use seats::{Holder, Seats};
pub(crate) use setup::{Import, NewGame, Setup};
pub(crate) use view::Frame;
use view::{Ending, Legal, Step, View};

use crate::error::Refusal;
use crate::offer::{self, Offer};

#[derive(Clone)]
pub(crate) struct Play {
    seats: Seats,
    form: Form,
}

#[derive(Clone)]
enum Form {
    Fixed(Box<Fixed>),
    Hosted(Box<Hosted>),
}

impl Play {
    pub(crate) fn new(setup: &Setup, time: i64, offer: &Offer) -> Result<Self, Refusal> {
        if !setup.table {
            let form = Form::Fixed(Box::new(Fixed::new(setup, offer)?));
            return Ok(Self { seats: Seats(setup.seats.clone()), form });
        }
        let form = Form::Hosted(Box::new(Hosted::new(offer.get(&setup.variant)?)));
        let mut play = Self { seats: Seats::default(), form };
        for (seat, holder) in setup.seats.iter().cloned().enumerate() {
            play.apply(&Event::Sit { seat, holder }, time)?;
        }
        Ok(play)
    }

    /// After a refusal the game is in no sound state, so apply to a copy.
    pub(crate) fn apply(&mut self, event: &Event, time: i64) -> Result<(), Refusal> {
        match &mut self.form {
            Form::Fixed(fixed) => apply_to_fixed(fixed, &mut self.seats, event),
            Form::Hosted(hosted) => apply_to_table(hosted, &mut self.seats, event, time),
        }
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.seats
    }

    pub(crate) fn game(&self) -> Cow<'_, Referee> {
        match &self.form {
            Form::Fixed(fixed) => Cow::Borrowed(&fixed.game),
            Form::Hosted(hosted) => Cow::Owned(hosted.game()),
        }
    }

    fn history(&self) -> &[Step] {
        match &self.form {
            Form::Fixed(fixed) => &fixed.history,
            Form::Hosted(hosted) => &hosted.history,
        }
    }

    fn turn(&self) -> Option<usize> {
        match &self.form {
            Form::Fixed(fixed) => fixed.turn(),
            Form::Hosted(hosted) => hosted.turn(),
        }
    }

    /// The level of the engine that should move now. Engines do not play on without a person.
    pub(crate) fn engine_to_move(&self) -> Option<Level> {
        let has_company = match &self.form {
            Form::Fixed(_) => self.seats.first_open().is_none(),
            Form::Hosted(hosted) => hosted.turn_list().any(|seat| self.seats.key(seat).is_some()),
        };
        self.seats.0.get(self.turn()?)?.level().filter(|_| has_company)
    }

    /// The engine helps nobody against another person.
    fn is_assisted(&self) -> bool {
        self.seats.is_solo() || self.game().outcome().is_some()
    }

    pub(crate) fn game_to_analyse(&self, ply: usize) -> Result<Referee, Refusal> {
        if !self.is_assisted() {
            let cause = "the engine gives no advice until a game between people is over";
            return Err(Refusal::forbidden(cause));
        }
        let game = self.game_at(ply)?;
        if game.position().count_moves() == 0 {
            return Err(Refusal::conflict("there is no move to play"));
        }
        Ok(game)
    }

    fn game_at(&self, ply: usize) -> Result<Referee, Refusal> {
        match &self.form {
            _ if ply > self.history().len() => Err(Refusal::Missing("ply")),
            Form::Fixed(fixed) => fixed.game_at(ply),
            Form::Hosted(hosted) => hosted.game_at(ply),
        }
    }

    pub(crate) fn frame_at(&self, ply: usize) -> Result<Frame, Refusal> {
        Ok(self.frame(&self.game_at(ply)?, ply))
    }

    fn frame(&self, game: &Referee, ply: usize) -> Frame {
        let position = game.position();
        let turn = match ply == self.history().len() {
            true => self.turn(),
            false => (position.count_moves() > 0).then(|| position.turn().index()),
        };
        Frame::new(position, self.history()[..ply].last(), turn, turn.and(game.roll()))
    }

    pub(crate) fn view<'a>(&'a self, id: &'a str, version: u32) -> View<'a> {
        let game = self.game();
        let (takeback, table) = match &self.form {
            Form::Fixed(fixed) => (&fixed.takeback[..], None),
            Form::Hosted(hosted) => (&[][..], Some(hosted.view())),
        };
        View {
            id,
            version,
            variant: offer::id(game.variant()),
            seats: self.seats.0.iter().map(view::Seat::of).collect(),
            history: self.history(),
            frame: self.frame(&game, self.history().len()),
            legal: self.turn().map(|_| Legal::all(&game)).unwrap_or_default(),
            outcome: Ending::of(&game),
            assisted: self.is_assisted(),
            takeback,
            table,
        }
    }

    pub(crate) fn pgn(&self) -> Result<String, Refusal> {
        match &self.form {
            Form::Fixed(fixed) => Ok(fixed.pgn(&self.seats)),
            Form::Hosted(_) => Err(Refusal::invalid("PGN cannot tell of players who come and go")),
        }
    }
}

fn apply_to_fixed(fixed: &mut Fixed, seats: &mut Seats, event: &Event) -> Result<(), Refusal> {
    match event {
        Event::Sit { seat, holder } => match seats.0.get_mut(*seat) {
            Some(place @ Holder::Open) => *place = holder.clone(),
            _ => return Err(Refusal::conflict("that seat is not open")),
        },
        Event::Move { text } => fixed.play(text)?,
        Event::Undo { seat } => fixed.undo(*seat, seats)?,
        Event::Decline if fixed.takeback.is_empty() => {
            return Err(Refusal::conflict("nobody has asked to take a move back"));
        }
        Event::Decline => fixed.takeback.clear(),
        Event::Resign { seat } => fixed.resign(*seat)?,
        Event::Place { .. } | Event::Join { .. } | Event::Remove { .. } => {
            return Err(Refusal::invalid("that is done only at a Wheel table"));
        }
    }
    Ok(())
}

fn apply_to_table(
    hosted: &mut Hosted,
    seats: &mut Seats,
    event: &Event,
    time: i64,
) -> Result<(), Refusal> {
    let (seat, action) = match event {
        Event::Sit { seat, holder } => {
            hosted.act(*seat, TableAction::CreateBoard, time)?;
            seats.0.push(holder.clone());
            return holder.level().map_or(Ok(()), |_| hosted.start_engine(*seat, time));
        }
        Event::Move { text } => (hosted.turn().unwrap_or(0), TableAction::play(text)),
        Event::Place { seat, king, pawn } => (*seat, TableAction::create_pieces(king, pawn)),
        Event::Join { seat } => (*seat, TableAction::Join),
        Event::Remove { seat } => (*seat, TableAction::Remove),
        Event::Undo { .. } | Event::Decline | Event::Resign { .. } => {
            return Err(Refusal::invalid("a table has no taking back and no resigning"));
        }
    };
    hosted.act(seat, action, time)
}
