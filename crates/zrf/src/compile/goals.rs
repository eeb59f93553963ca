//! Win, loss, draw and count conditions.

use super::{Effort, Scope};
use crate::rules::{Board, Cell, Condition, Ending, Goal, Kind, NOWHERE, Occupant, Trigger, Whose};
use crate::source::{Checked, Node};

pub(super) fn conditions(
    sections: &[&Node],
    scope: &Scope,
    board: &mut Board,
    kinds: &mut [Kind],
) -> Checked<Vec<Condition>> {
    let mut conditions = Vec::new();
    let mut goals = Goals { scope, board, effort: Effort::default() };
    for section in sections {
        let ending = match section.keyword() {
            "win-condition" => Ending::Win,
            "loss-condition" => Ending::Loss,
            "draw-condition" => Ending::Draw,
            _ => Ending::Count,
        };
        let (players, goal) = match section.arguments() {
            [goal] => (u32::MAX, goal),
            [players, goal] => (player_set(players, scope)?, goal),
            _ => return Err(section.fault("a condition has a list of players and one goal")),
        };
        let mut triggers = Vec::new();
        goals.triggers(goal, &mut triggers)?;
        conditions.extend(triggers.into_iter().map(|trigger| Condition {
            ending,
            players,
            trigger,
        }));
    }
    for condition in &conditions {
        if let Trigger::Checkmated(royals) = &condition.trigger {
            royals.iter().for_each(|&kind| kinds[usize::from(kind)].royal_for |= condition.players);
        }
    }
    Ok(conditions)
}

fn player_set(node: &Node, scope: &Scope) -> Checked<u32> {
    let names = node.as_list().unwrap_or(std::slice::from_ref(node));
    names.iter().try_fold(0, |set, name| Ok(set | 1 << scope.owners.require(name)?))
}

struct Goals<'a> {
    scope: &'a Scope,
    board: &'a mut Board,
    effort: Effort,
}

impl Goals<'_> {
    /// An `or` at the top is so many conditions.
    fn triggers(&mut self, node: &Node, out: &mut Vec<Trigger>) -> Checked<()> {
        let kinds = || {
            node.argument(0)?;
            node.arguments().iter().map(|name| self.scope.kind(name)).collect::<Checked<Vec<_>>>()
        };
        let trigger = match node.keyword() {
            "or" => return node.arguments().iter().try_for_each(|part| self.triggers(part, out)),
            "stalemated" => Trigger::Stalemated,
            "repetition" => Trigger::Repetition,
            "captured" => Trigger::Captured(kinds()?),
            "checkmated" => Trigger::Checkmated(kinds()?),
            _ => Trigger::Reached(self.goal(node)?),
        };
        out.push(trigger);
        Ok(())
    }

    fn goal(&mut self, node: &Node) -> Checked<Goal> {
        let mut parts = || node.arguments().iter().map(|it| self.goal(it)).collect::<Checked<_>>();
        Ok(match node.keyword() {
            "and" => Goal::All(parts()?),
            "or" => Goal::Any(parts()?),
            "not" => Goal::Not(Box::new(self.goal(&node.tuple::<2>("`not` with one goal")?[1])?)),
            word @ ("pieces-remaining" | "total-piece-count") => {
                if let Some(extra) = node.arguments().get(2) {
                    return Err(extra.is_not("supported here: a count names one piece at most"));
                }
                let kind = node.arguments().get(1).map(|name| self.scope.kind(name)).transpose()?;
                let everyone = word == "total-piece-count";
                Goal::Count { count: node.argument(0)?.count()?, kind, everyone }
            }
            "absolute-config" => self.absolute(node)?,
            "relative-config" => self.relative(node)?,
            "stalemated" | "repetition" | "captured" | "checkmated" => {
                return Err(node.is_not("supported inside `and` or `not`"));
            }
            _ => return Err(node.is_not("a supported goal")),
        })
    }

    fn absolute(&mut self, node: &Node) -> Checked<Goal> {
        let places = node.argument(node.arguments().len().max(2) - 1)?.list()?;
        let occupants = &node.arguments()[..node.arguments().len() - 1];
        Ok(Goal::Absolute {
            occupants: occupants.iter().map(|it| self.occupant(it)).collect::<Checked<_>>()?,
            areas: places.iter().map(|place| self.area(place)).collect::<Checked<_>>()?,
        })
    }

    /// The cells of a position or zone, each with the players for whom it counts.
    fn area(&mut self, place: &Node) -> Checked<Vec<(Cell, u32)>> {
        let mut area: Vec<(Cell, u32)> = match self.scope.zones.find(place) {
            Some(zone) => self.board.cells().zip(self.board.zones[zone].iter().copied()).collect(),
            None => vec![(self.scope.cell(place)?, u32::MAX)],
        };
        self.effort.spend(area.len(), place)?;
        area.retain(|&(cell, players)| cell != NOWHERE && players != 0);
        area.shrink_to_fit();
        area.iter().for_each(|&(cell, _)| self.board.sites[usize::from(cell)].is_goal = true);
        Ok(area)
    }

    fn relative(&self, node: &Node) -> Checked<Goal> {
        node.argument(0)?;
        let mut chain = Vec::new();
        let mut steps = Vec::new();
        for item in node.arguments() {
            let must_step = steps.is_empty() && !chain.is_empty();
            let is_kind = self.scope.kinds.find(item).is_some();
            match self.scope.find_direction(item) {
                Some(direction) if must_step || !is_kind => steps.push(direction),
                _ => chain.push((std::mem::take(&mut steps), self.occupant(item)?)),
            }
        }
        if !steps.is_empty() {
            return Err(node.fault("a `relative-config` must end with a piece"));
        }
        Ok(Goal::Relative(chain))
    }

    fn occupant(&self, node: &Node) -> Checked<Occupant> {
        let (whose, name) = match node.head() {
            Some("not") => {
                let inner = self.occupant(node.argument(0)?)?;
                return Ok(Occupant { negated: !inner.negated, ..inner });
            }
            Some("opponent") => (Whose::Opponent, node.argument(0)?),
            Some("any-owner") => (Whose::Anyone, node.argument(0)?),
            Some(_) => (Whose::Own, &node.tuple::<1>("a known piece")?[0]),
            None => (Whose::Own, node),
        };
        Ok(Occupant { kind: self.scope.kind(name)?, whose, negated: false })
    }
}
