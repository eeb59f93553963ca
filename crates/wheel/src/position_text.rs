//! `ARMIES TURN-LIST [open]`, or a list of pieces.

use oddboard_game::{Faults, Game, PieceList, Player, PositionError, PositionText, excerpt};
use oddboard_geometry::wheel::{MAX_BOARDS, Space};

use crate::{Kind, Setup, Wheel};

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
    if let Some(list) = PieceList::read(text) {
        return Wheel::validated(&read_piece_list(&list?)?, PositionError::default());
    }
    let mut fields = PositionText::read(text, usize::MAX)?.fields;
    let open = fields.pop_if(|last| last.eq_ignore_ascii_case(OPEN)).is_some();
    let (armies, turns) = match &fields[..] {
        [] => return Err(PositionError::syntax("it has no armies")),
        [armies] => (armies, None),
        [armies, turns] => (armies, Some(turns)),
        _ => {
            let extra = excerpt(&fields[2..].join(" "));
            let message = format!("only `{OPEN}` may follow the turn list, not `{extra}`");
            return Err(PositionError::syntax(message));
        }
    };

    let mut errors = PositionError::default();
    let mut setup = Setup { open, ..Setup::empty(armies.split('/').count()) };
    for (seat, army) in armies.split('/').enumerate().take(MAX_BOARDS) {
        for piece in read_list(army) {
            match read_piece(piece) {
                Ok((kind, space)) => setup.pieces.push((space, Player::new(seat), kind)),
                Err(cause) => errors.add(Faults::SYNTAX, format!("army {}: {cause}", seat + 1)),
            }
        }
    }
    if let Some(turns) = turns {
        setup.turn_list.clear();
        for number in read_list(turns) {
            match read_player(number) {
                Ok(player) => setup.turn_list.push(player),
                Err((fault, cause)) => errors.add(fault, format!("turn list: {cause}")),
            }
        }
    }
    Wheel::validated(&setup, errors)
}

/// A space without a board is on its piece's owner's.
fn read_piece_list(list: &PieceList) -> Result<Setup, PositionError> {
    let mut setup = Setup::empty(list.players);
    setup.turn_list.rotate_left(list.turn.index().min(MAX_BOARDS));
    for (space, owner, letter) in
        list.resolve(|name, owner| Space::read(name, Some(owner.index())))?
    {
        let Some(kind) = Kind::from_letter(letter) else {
            return Err(PositionError::syntax(format!(
                "the piece `{letter}` on {space} is not K or P"
            )));
        };
        setup.pieces.push((space, owner, kind));
    }
    Ok(setup)
}

fn read_piece(text: &str) -> Result<(Kind, Space), String> {
    let mut letters = text.chars();
    let kind = letters.next().and_then(Kind::from_letter);
    kind.zip(Space::read(letters.as_str(), None))
        .ok_or_else(|| format!("`{}` is not a piece such as K2C5 or PH4, or `-`", excerpt(text)))
}

fn read_player(text: &str) -> Result<Player, (Faults, String)> {
    match text.parse::<usize>() {
        Ok(number @ 1..=MAX_BOARDS) => Ok(Player::new(number - 1)),
        Ok(number) => Err((Faults::BOARDS, format!("player {number} has no board"))),
        Err(_) => Err((Faults::SYNTAX, format!("`{}` is not a player's number", excerpt(text)))),
    }
}
