//! `ARMIES TURN-LIST [open]`.

use oddboard_game::{Faults, Game, Player, PositionError, excerpt};
use oddboard_geometry::wheel::{MAX_BOARDS, Space};

use crate::turn_list::TurnList;
use crate::{Kind, Wheel};

const NONE: &str = "-";
const OPEN: &str = "open";

pub(crate) fn write(wheel: &Wheel) -> String {
    let army = |owner| {
        let piece = |kind: Kind| Some(format!("{}{}", kind.letter(), wheel.space_of(owner, kind)?));
        write_list(Kind::BOTH.into_iter().filter_map(piece))
    };
    let armies: Vec<_> = (0..wheel.players()).map(Player::new).map(army).collect();
    let turns = write_list(wheel.turn_list().map(|player| player.number().to_string()));
    let text = format!("{} {turns}", armies.join("/"));
    if wheel.is_open() { format!("{text} {OPEN}") } else { text }
}

fn write_list(items: impl Iterator<Item = String>) -> String {
    let text = items.collect::<Vec<_>>().join(",");
    if text.is_empty() { NONE.to_owned() } else { text }
}

fn read_list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').filter(move |_| text != NONE)
}

/// Without a turn list, every player is on it, in order.
pub(crate) fn read(text: &str) -> Result<Wheel, PositionError> {
    PositionError::check_length(text)?;
    let text = close_up(text);
    let mut fields: Vec<_> = text.split(' ').collect();
    let open = fields.pop_if(|last| last.eq_ignore_ascii_case(OPEN)).is_some();
    let (armies, turns) = match fields[..] {
        [] | [""] => return Err(PositionError::syntax("it has no armies")),
        [armies] => (armies, None),
        [armies, turns] => (armies, Some(turns)),
        _ => {
            let extra = excerpt(&fields[2..].join(" "));
            let message = format!("only `{OPEN}` may follow the turn list, not `{extra}`");
            return Err(PositionError::syntax(message));
        }
    };

    let mut error = PositionError::default();
    let boards = armies.split('/').count();
    if boards > MAX_BOARDS {
        let message = format!("it has {boards} boards, and a wheel holds at most {MAX_BOARDS}");
        error.add(Faults::BOARDS, message);
        return Err(error);
    }
    let mut wheel = Wheel::bare(boards, open);
    for (seat, army) in armies.split('/').enumerate() {
        for piece in read_list(army) {
            if let Err((fault, cause)) = add_piece(&mut wheel, Player::new(seat), piece) {
                error.add(fault, format!("army {}: {cause}", seat + 1));
            }
        }
    }
    match turns {
        Some(turns) => read_list(turns).for_each(|number| {
            if let Err((fault, cause)) = add_turn(&mut wheel, number) {
                error.add(fault, format!("turn list: {cause}"));
            }
        }),
        None => wheel.turns = TurnList::new((0..boards).map(Player::new)),
    }
    error.into_result().map(|()| wheel)
}

/// `text` with single spaces between its fields, and none around its commas and slashes.
fn close_up(text: &str) -> String {
    let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for (loose, tight) in [(" ,", ","), (", ", ","), (" /", "/"), ("/ ", "/")] {
        text = text.replace(loose, tight);
    }
    text
}

type Fault = (Faults, String);

fn add_piece(wheel: &mut Wheel, owner: Player, text: &str) -> Result<(), Fault> {
    let mut letters = text.chars();
    let kind = letters.next().and_then(Kind::from_letter);
    let Some((kind, space)) = kind.zip(Space::read(letters.as_str(), None)) else {
        let cause = format!("`{}` is not a piece such as K2C5 or PH4, or `-`", excerpt(text));
        return Err((Faults::SYNTAX, cause));
    };
    if space.board().is_some_and(|board| board >= wheel.players()) {
        let cause = format!("{space} is on no board: the last is {}", wheel.players());
        return Err((Faults::PLACEMENT, cause));
    }
    if wheel.man_at(space).is_some() {
        return Err((Faults::PLACEMENT, format!("{space} already holds a piece")));
    }
    if wheel.space_of(owner, kind).is_some() {
        let fault = if kind == Kind::King { Faults::KINGS } else { Faults::PLACEMENT };
        return Err((fault, format!("a player has at most one {}", kind.name())));
    }
    wheel.put(owner, kind, space);
    Ok(())
}

fn add_turn(wheel: &mut Wheel, text: &str) -> Result<(), Fault> {
    let Ok(number) = text.parse::<usize>() else {
        return Err((Faults::SYNTAX, format!("`{}` is not a player's number", excerpt(text))));
    };
    if !(1..=wheel.players()).contains(&number) {
        return Err((Faults::BOARDS, format!("player {number} has no board")));
    }
    let twice = |_| (Faults::BOARDS, format!("player {number} is on it twice"));
    wheel.join(Player::new(number - 1)).map_err(twice)
}
