//! A game that players join as they come.

use std::fmt;

use oddboard_game::Player;
use oddboard_record::{Path, Record};
use oddboard_referee::{OpenTable, Referee, TableAction};
use oddboard_search::Level;

use crate::{Action, Change, Holder, Moment, Refusal, Session, Step, tags};

/// The most steps from before a record's start that its comment tells of.
const STEPS_TOLD: usize = 500;

pub(crate) struct HeldTable(pub Box<dyn OpenTable>);

impl Clone for HeldTable {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl fmt::Debug for HeldTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HeldTable").finish_non_exhaustive()
    }
}

impl Session {
    /// The whole log of a table, as the text of its game's own kind of file.
    pub fn table_log(&self) -> Option<String> {
        self.table.as_ref().map(|HeldTable(table)| table.to_file())
    }

    /// Whether somebody who has seen so many `steps` has seen every move. At a table others may have
    /// sat down since.
    pub fn has_no_move_after(&self, steps: usize) -> bool {
        self.history.get(steps..).is_some_and(|since| since.iter().all(|step| step.mv.is_none()))
    }

    pub(crate) fn table_record(&self) -> Record {
        let first = self.history.iter().rposition(|step| step.mv.is_none()).map_or(0, |it| it + 1);
        let mut game = self.game_at(first);
        for mv in self.history[first..].iter().filter_map(|step| step.mv) {
            game.replay(mv).expect("the table has allowed it");
        }
        let mut record = Record::from_game(&game);
        if let Some(date) = self.latest.date() {
            record.set_tag(tags::DATE, date);
        }
        tags::write_seats(&mut record, &self.seats);
        record.remove_tag(tags::PEOPLE);
        let tell = |step: &Step| format!("{}: {}.", self.seats.called(step.seat), step.text);
        let earlier: Vec<_> =
            self.history[first.saturating_sub(STEPS_TOLD)..first].iter().map(tell).collect();
        // A comment that is too long is left out.
        let _ = record.set_comment_at(&Path::default(), &earlier.join(" "));
        record
    }

    pub(crate) fn decide_at_table(
        &self,
        seat: Player,
        action: Action,
        now: Moment,
    ) -> Result<Change, Refusal> {
        let (action, change) = match action {
            Action::Place(squares) => {
                (TableAction::Place(squares.clone()), Change::Placed { seat, squares })
            }
            Action::Enter(squares) => {
                (TableAction::Place(squares.clone()), Change::Entered { seat, squares })
            }
            Action::Leave => return self.check_running().map(|()| Change::Left { seat }),
            Action::Withdraw if seat.index() != 0 => return Err(first_player_only("closes it")),
            Action::Withdraw => return self.withdraw(),
            Action::Join => (TableAction::Join, Change::Joined { seat }),
            Action::Remove => (TableAction::Remove, Change::Removed { seat }),
            Action::AddEngine(level) => return self.add_engine(seat, level, now),
            _ => return Err(Refusal::invalid("a table has no taking back, draws or resigning")),
        };
        self.check_at_table(seat, &action, now)?;
        Ok(change)
    }

    fn add_engine(&self, seat: Player, level: Level, now: Moment) -> Result<Change, Refusal> {
        if seat.index() != 0 {
            return Err(first_player_only("adds engines"));
        }
        self.sit(None, Holder::Engine(level), now)
    }

    pub(crate) fn check_at_table(
        &self,
        seat: Player,
        action: &TableAction,
        now: Moment,
    ) -> Result<(), Refusal> {
        let Some(HeldTable(table)) = &self.table else { return Ok(()) };
        table.check(seat, action, now.max(self.latest).seconds()).map_err(Refusal::Invalid)?;
        self.check_running()
    }

    /// An engine needs no telling where its pieces go, or when to join.
    pub(crate) fn seat_at_table(&mut self, holder: &Holder, at: Moment) -> Result<(), Refusal> {
        let seat = Player::new(self.seats.0.len());
        self.act_at_table(seat, &TableAction::Sit(holder.name()), at)?;
        self.seats.0.push(holder.clone());
        if let (Holder::Engine(_), Some(HeldTable(table))) = (holder, &self.table) {
            self.enter(seat, table.usual_squares(), at)?;
        }
        Ok(())
    }

    pub(crate) fn enter(
        &mut self,
        seat: Player,
        squares: Vec<String>,
        at: Moment,
    ) -> Result<(), Refusal> {
        self.act_at_table(seat, &TableAction::Place(squares), at)?;
        if self.table.as_ref().is_some_and(|HeldTable(table)| table.turn_list().contains(&seat)) {
            return Ok(());
        }
        self.act_at_table(seat, &TableAction::Join, at)
    }

    pub(crate) fn act_at_table(
        &mut self,
        seat: Player,
        action: &TableAction,
        at: Moment,
    ) -> Result<(), Refusal> {
        let Some(HeldTable(table)) = &mut self.table else {
            return Err(Refusal::invalid("that is done only at a table"));
        };
        let told = table.act(seat, action, at.seconds()).map_err(Refusal::Invalid)?;
        self.history.push(match action {
            TableAction::Move(mv) => Step { note: told, ..Step::of(self.game.position(), *mv) },
            _ => Step::told(seat, told.unwrap_or_default()),
        });
        let position = table.position_after(self.history.len());
        self.game = Referee::from_position(self.game.variant(), position, self.game.seed());
        self.record = Record::from_game(&self.game);
        Ok(())
    }
}

pub(crate) fn first_player_only(deed: &str) -> Refusal {
    Refusal::Forbidden(format!("only a table's first player {deed}"))
}
