//! Each seat's time.

use std::time::Duration;

use oddboard_game::Player;
use oddboard_referee::{Clock, TimeControl};
use oddboard_search::TimeLeft;
use serde::{Deserialize, Serialize};

use crate::Step;
use crate::moment::millis;

/// The time that one seat has. By default it has all that it wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Millis", into = "Millis")]
#[non_exhaustive]
pub struct Timing {
    /// A clock for the whole game.
    pub clock: Option<TimeControl>,
    /// A limit on each move, as in games by the day.
    pub per_move: Option<Duration>,
}

impl Timing {
    /// A clock, a limit on each move, both or neither.
    pub const fn new(clock: Option<TimeControl>, per_move: Option<Duration>) -> Self {
        Self { clock, per_move }
    }
}

#[derive(Serialize, Deserialize)]
struct Millis {
    clock_ms: Option<[u64; 2]>,
    per_move_ms: Option<u64>,
}

impl From<Millis> for Timing {
    fn from(stored: Millis) -> Self {
        let spans = stored.clock_ms.map(|both| both.map(Duration::from_millis));
        let clock = spans.map(|[base, increment]| TimeControl::new(base, increment));
        Self::new(clock, stored.per_move_ms.map(Duration::from_millis))
    }
}

impl From<Timing> for Millis {
    fn from(timing: Timing) -> Self {
        let clock_ms = timing.clock.map(|clock| [clock.base, clock.increment].map(millis));
        Self { clock_ms, per_move_ms: timing.per_move.map(millis) }
    }
}

/// The clocks as the last move left them.
#[derive(Clone, Debug)]
pub(crate) struct Clocks {
    /// By seat. A seat past its end has no limit.
    pub timings: Vec<Timing>,
    clock: Clock,
}

impl Clocks {
    pub(crate) fn new(timings: Vec<Timing>, history: &[Step]) -> Self {
        let unused = TimeControl::new(Duration::ZERO, Duration::ZERO);
        let mut clocks = Self { clock: Clock::new(unused, timings.len()), timings };
        clocks.follow(history);
        clocks
    }

    /// Sets the clocks to what `history` leaves on them.
    pub(crate) fn follow(&mut self, history: &[Step]) {
        for (seat, timing) in self.timings.iter().enumerate() {
            let Some(control) = timing.clock else { continue };
            let seat = Player::new(seat);
            self.clock.set_control(seat, control);
            let own = history.iter().rev().filter(|step| step.seat == seat);
            self.clock
                .set(seat, own.filter_map(|step| step.remaining).next().unwrap_or(control.base));
        }
    }

    pub(crate) fn timing(&self, seat: Player) -> Timing {
        self.timings.get(seat.index()).copied().unwrap_or_default()
    }

    pub(crate) fn time_left(&self, seat: Player) -> Option<TimeLeft> {
        self.timing(seat).clock.map(|_| self.clock.time_left(seat))
    }

    /// The longest that the next move of `seat` may take.
    pub(crate) fn allowance(&self, seat: Player) -> Option<Duration> {
        let remaining = self.time_left(seat).map(|left| left.remaining);
        remaining.into_iter().chain(self.timing(seat).per_move).min()
    }

    /// Charges `seat` for a move that stands, even if only by the margin. Gives what is left.
    pub(crate) fn charge(&mut self, seat: Player, used: Duration) -> Option<Duration> {
        let used = used.min(self.time_left(seat)?.remaining);
        self.clock.charge(seat, used).then(|| self.clock.time_left(seat).remaining)
    }
}
