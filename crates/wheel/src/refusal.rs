//! Which rule forbids a typed move.

use oddboard_game::{Game, Player};
use oddboard_geometry::wheel::Space;

use crate::kind::pawn_step_squares;
use crate::notation::PASS_TEXT;
use crate::{Kind, Wheel};

const FORM: &str = "write two spaces, as in 2G5-H5, or a piece and a space, as in KH5";

pub(crate) fn explain(wheel: &Wheel, typed: &str) -> Option<String> {
    if wheel.is_won() {
        return Some("the game is over".to_owned());
    }
    if !wheel.has_turn() {
        return Some("nobody is on the turn list".to_owned());
    }
    if typed.eq_ignore_ascii_case(PASS_TEXT) {
        return Some("only a player with no piece action may pass".to_owned());
    }
    check(wheel, wheel.turn(), typed).err()
}

fn check(wheel: &Wheel, player: Player, typed: &str) -> Result<(), String> {
    let kind = typed.chars().next().and_then(Kind::from_letter);
    let rest = &typed[usize::from(kind.is_some())..];
    let names: Vec<_> = rest.split(['-', 'x', ' ']).filter(|name| !name.is_empty()).collect();
    let (from, to) = match (kind, &names[..]) {
        (Some(kind), [to]) => {
            let gone = || format!("player {} has no {}", player.number(), kind.name());
            (wheel.space_of(player, kind).ok_or_else(gone)?, to)
        }
        (None, [to]) => {
            return Err(match Space::read(to, Some(player.index())) {
                Some(_) => format!("no piece of player {} can go there", player.number()),
                None => FORM.to_owned(),
            });
        }
        (_, [from, to]) => (read_space(wheel, from, player.index())?, to),
        _ => return Err(FORM.to_owned()),
    };
    let to = read_space(wheel, to, from.board().unwrap_or(player.index()))?;
    let man = wheel.man_at(from).ok_or_else(|| format!("there is no piece on {from}"))?;
    if man.owner != player {
        let name = man.kind.name();
        let owner = man.owner.number();
        let turn = player.number();
        return Err(format!(
            "the {name} on {from} is player {owner}'s, and player {turn} is to move"
        ));
    }
    if kind.is_some_and(|kind| kind != man.kind) {
        return Err(format!("the piece on {from} is a {}", man.kind.name()));
    }
    check_step(wheel, man.kind, from, to)
}

fn read_space(wheel: &Wheel, name: &str, home: usize) -> Result<Space, String> {
    let space = Space::read(name, Some(home)).ok_or(FORM)?;
    match space.board() {
        Some(board) if board >= wheel.players() => Err(format!("there is no board {}", board + 1)),
        _ => Ok(space),
    }
}

fn check_step(wheel: &Wheel, kind: Kind, from: Space, to: Space) -> Result<(), String> {
    let is_occupied = wheel.man_at(to).is_some();
    let is_step = pawn_step_squares(from) >> to.square() & 1 == 1;
    let rule = match kind {
        _ if !from.shares_board(to) => "the only way from one board to another is through the hub",
        Kind::King if !kind.attacks(from, to) => "a king steps to an adjacent space",
        Kind::Pawn if is_step && is_occupied => {
            "a pawn steps along its file only to an empty space"
        }
        Kind::Pawn if kind.attacks(from, to) && !is_occupied => {
            "a pawn moves diagonally only to take a piece"
        }
        Kind::Pawn if !is_step && !kind.attacks(from, to) => {
            "a pawn steps one space along its file, or takes one space diagonally"
        }
        _ => return Ok(()),
    };
    Err(rule.to_owned())
}
