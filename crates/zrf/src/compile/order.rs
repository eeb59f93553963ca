//! Players and turns.

use super::names::Names;
use super::{Scope, Sections};
use crate::limits;
use crate::rules::{ANY_TYPE, Order, Turn};
use crate::source::{Checked, Node};

pub(super) fn order(sections: &Sections, scope: &mut Scope) -> Checked<Order> {
    let listed = sections.required("players")?;
    let section = sections.required("turn-order")?;
    let mut written = Names::new("player", limits::PLAYERS);
    for player in listed.arguments() {
        written.declare(player)?;
    }
    let has_turn = |name: &str| section.arguments().iter().any(|turn| turn.keyword() == name);
    let rank = |name: &str| if has_turn(name) { u8::from(name.starts_with('?')) } else { 2 };
    let mut names = written.list;
    names.sort_by_cached_key(|name| rank(name));
    let contestants = names.iter().filter(|name| rank(name) == 0).count();
    let players = names.iter().filter(|name| rank(name) < 2).count();
    // Front ends draw the first seat's pieces light.
    let swapped = contestants == 2
        && (names[1].eq_ignore_ascii_case("white") || names[0].eq_ignore_ascii_case("black"));
    if swapped {
        names.swap(0, 1);
    }
    for name in &names {
        scope.owners.insert(name, listed)?;
    }

    let (turns, repeat) = turns(section, scope)?;
    let owners = scope.owners.for_positions();
    let mut order = Order { owners, contestants, players, swapped, turns, repeat, rivals: vec![] };
    order.rivals = (0..order.turns.len()).map(|turn| rivals(&order, turn)).collect();
    Ok(order)
}

fn turns(section: &Node, scope: &mut Scope) -> Checked<(Vec<Turn>, usize)> {
    let mut turns = Vec::new();
    let mut repeat = 0;
    for item in section.arguments() {
        if item.as_word() == Some("repeat") {
            repeat = turns.len();
        } else if turns.len() == limits::TURNS {
            return Err(item.fault(format!("more turns than the limit of {}", limits::TURNS)));
        } else {
            turns.push(turn(item, scope)?);
        }
    }
    if repeat == turns.len() {
        return Err(section.fault("the turn order has no turn to repeat"));
    }
    Ok((turns, repeat))
}

fn turn(item: &Node, scope: &mut Scope) -> Checked<Turn> {
    let first = item.as_list().and_then(<[Node]>::first).unwrap_or(item);
    let seat = scope.owners.require(first)? as u8;
    let mut rest = item.arguments();
    let other = rest.first().and_then(|name| scope.owners.find(name));
    rest = &rest[usize::from(other.is_some())..];
    let types = match rest {
        [] => ANY_TYPE,
        [name] => 1 << scope.move_type(name)?,
        [name, ..] => return Err(name.is_not("a known player")),
    };
    Ok(Turn { seat, owner: other.map_or(seat, |owner| owner as u8), types })
}

fn rivals(order: &Order, turn: usize) -> Vec<Turn> {
    let mut rivals: Vec<Turn> = Vec::new();
    let later = std::iter::successors(Some(turn), |&turn| Some(order.after(turn)));
    let mut seen = 1u32 << order.turns[turn].seat;
    for next in later.take(order.turns.len()).map(|turn| order.turns[turn]) {
        if seen >> next.seat & 1 == 0 && usize::from(next.seat) < order.contestants {
            seen |= 1 << next.seat;
            rivals.push(next);
        }
    }
    rivals
}
