//! The position text: `White:King:e1 White:Pawn:a2,@3 Black:King:e8~moved? turn=White`.

use std::collections::BTreeMap;

use oddboard_game::{Faults, Outcome, PieceList, Player, PositionError, Reason, excerpt};

use crate::Position;
use crate::rules::{Cell, NOWHERE, Name, Piece, Rules};
use crate::run::{Budget, Partial, State};

pub(super) fn write(position: &Position) -> String {
    let rules = &*position.rules;
    let state = &position.state;
    let owner = |owner: usize| rules.order.owners[owner].label.as_str();
    let cell = |cell: Cell| if cell == NOWHERE { "" } else { rules.board.label(cell) };
    let mut fields = piece_fields(rules, state);
    let seat = state.acting(rules).seat;
    fields.push(match first_turn(rules, seat.into()) == Some(state.turn) {
        true => format!("turn={}", owner(seat.into())),
        false => format!("turn={}:{}", owner(seat.into()), state.turn + 1),
    });
    if rules.uses_last_move && state.last != [NOWHERE; 2] {
        fields.push(format!("last={},{}", cell(state.last[0]), cell(state.last[1])));
    }
    if let Some(partial) = state.partial {
        let by =
            partial.move_type.map(|it| format!(",{}", rules.move_types[usize::from(it) - 1].label));
        fields.push(format!("partial={}{}", cell(partial.cell), by.unwrap_or_default()));
    }
    if state.out != 0 {
        let out = (0..rules.order.players).filter(|&seat| state.is_out(seat as u8));
        fields.push(format!("out={}", out.map(owner).collect::<Vec<_>>().join(",")));
    }
    // The result is written only where reading would not find it, as after `captured`.
    let mut unjudged = state.clone();
    unjudged.verdict = None;
    unjudged.mover = previous_mover(rules, state);
    let found = settle(position.with_state(unjudged)).map(|it| (it.state.verdict, it.state.out));
    if found != Ok((state.verdict, state.out)) {
        fields.push(match state.verdict.map(|verdict| verdict.winner) {
            Some(Some(winner)) => format!("result=win:{}", owner(winner.index())),
            Some(None) => "result=draw".to_owned(),
            None => "result=open".to_owned(),
        });
    }
    fields.join(" ")
}

fn piece_fields(rules: &Rules, state: &State) -> Vec<String> {
    let mut groups: BTreeMap<(u8, u16), Vec<String>> = BTreeMap::new();
    for owner in 0..rules.order.owners.len() as u8 {
        for cell in state.cells_of(owner) {
            let piece = state.at(cell);
            let changed = piece.attributes ^ rules.kind(piece.kind).attributes;
            let attributes =
                rules.attributes.iter().enumerate().filter(|it| changed >> it.0 & 1 != 0);
            let words =
                [rules.board.label(cell)].into_iter().chain(attributes.map(|it| &*it.1.label));
            groups
                .entry((owner, piece.kind))
                .or_default()
                .push(words.collect::<Vec<_>>().join("~"));
        }
        for kind in 0..rules.kinds.len() as u16 {
            let stored = state.stock(owner, kind).stored;
            if stored > 0 {
                groups.entry((owner, kind)).or_default().push(format!("@{stored}"));
            }
        }
    }
    let field = |((owner, kind), places): ((u8, u16), Vec<String>)| {
        let owner = &rules.order.owners[usize::from(owner)].label;
        format!("{owner}:{}:{}", rules.kind(kind).name.label, places.join(","))
    };
    groups.into_iter().map(field).collect()
}

pub(super) fn first_turn(rules: &Rules, seat: usize) -> Option<u16> {
    rules.order.turns.iter().position(|turn| usize::from(turn.seat) == seat).map(|turn| turn as u16)
}

pub(super) fn previous_mover(rules: &Rules, state: &State) -> u8 {
    let turns = &rules.order.turns;
    let leads_here = |&turn: &u16| {
        !state.is_out(turns[usize::from(turn)].seat) && state.turn_after(rules, turn) == state.turn
    };
    let earlier =
        (0..turns.len() as u16).rev().find(leads_here).filter(|_| state.partial.is_none());
    turns[usize::from(earlier.unwrap_or(state.turn))].seat
}

/// A list names no store, so those stay as they are in `game`.
pub(super) fn read_list(game: &Position, list: &PieceList) -> Result<Position, PositionError> {
    let rules = &*game.rules;
    let label = |player: Player| {
        let name = rules.order.owners.get(player.index());
        let missing =
            || PositionError::syntax(format!("the game has no player {}", player.number()));
        name.map(|name| &name.label).ok_or_else(missing)
    };
    let cell = |name: &str, _| rules.board.cells().find(|&cell| rules.board.label(cell) == name);
    let mut fields = vec![format!("turn={}", label(list.turn)?)];
    for (cell, owner, letter) in list.resolve(cell)? {
        let kind = rules.kinds.iter().find(|kind| kind.letter == letter);
        let missing = || PositionError::syntax(format!("`{letter}` is no piece of this game"));
        let kind = &kind.ok_or_else(missing)?.name.label;
        fields.push(format!("{}:{kind}:{}", label(owner)?, rules.board.label(cell)));
    }
    for (owner, name) in (0..).zip(&rules.order.owners) {
        for (kind, kind_rules) in (0..).zip(&rules.kinds) {
            let stored = game.state.stock(owner, kind).stored;
            if stored > 0 {
                fields.push(format!("{}:{}:@{stored}", name.label, kind_rules.name.label));
            }
        }
    }
    read(game, &fields.join(" "))
}

pub(super) fn read(game: &Position, text: &str) -> Result<Position, PositionError> {
    if text.trim().is_empty() {
        return Err(PositionError::syntax("it is empty"));
    }
    let rules = &*game.rules;
    let mut reader = Reader { rules, state: State::empty(rules), has_result: false };
    for field in text.split_whitespace() {
        let wrong = |cause| PositionError::syntax(format!("in `{}`, {cause}", excerpt(field)));
        reader.field(field).map_err(wrong)?;
    }
    let Reader { mut state, has_result, .. } = reader;
    state.mover = previous_mover(rules, &state);
    if state.partial.is_some() && !state.goes_on(rules, &Budget::default()) {
        return Err(PositionError::syntax("the piece that `partial` names cannot go on"));
    }
    let position = game.with_state(state);
    if has_result { Ok(position) } else { settle(position) }
}

/// Tests the goals as if the position had just been reached, and that it can be played on.
pub(super) fn settle(mut position: Position) -> Result<Position, PositionError> {
    let rules = position.rules.clone();
    let start = State::start(&position.rules);
    if position.state.turn == 0 && position.state.has_same_pieces(&start) {
        return Ok(position);
    }
    position.state.judge(&rules, &[]);
    let state = &position.state;
    let mut error = PositionError::default();
    if state.verdict.is_some() {
        return Ok(position);
    }
    for seat in (0..rules.order.contestants as u8).filter(|&seat| !state.is_out(seat)) {
        let has_royal = |state: &State| state.royals().iter().any(|&it| state.at(it).owner == seat);
        if has_royal(&start) && !has_royal(state) {
            let name = &rules.order.owners[usize::from(seat)].label;
            error.add(Faults::KINGS, format!("{name} has no piece that can be checkmated"));
        }
    }
    if position.is_duel() && position.ask(|view| view.can_take_royal()) {
        error.add(Faults::WAITING_SIDE_IN_CHECK, "the side that is not to move is in check");
    }
    error.into_result().map(|()| position)
}

struct Reader<'a> {
    rules: &'a Rules,
    state: State,
    has_result: bool,
}

fn find<'a>(
    mut names: impl Iterator<Item = &'a Name>,
    text: &str,
    sort: &str,
) -> Result<usize, String> {
    let missing = || format!("`{}` is no {sort} of this game", excerpt(text));
    names.position(|name| name.label == text).ok_or_else(missing)
}

impl Reader<'_> {
    fn cell(&self, text: &str) -> Result<Cell, String> {
        Ok(find(self.rules.board.sites.iter().map(|site| &site.name), text, "position")? as Cell)
    }

    fn seat(&self, text: &str) -> Result<usize, String> {
        find(self.rules.order.owners[..self.rules.order.players].iter(), text, "player")
    }

    fn field(&mut self, field: &str) -> Result<(), String> {
        let Some((key, value)) = field.split_once('=') else { return self.pieces(field) };
        let (first, second) = value.split_once([',', ':']).unwrap_or((value, ""));
        match key {
            "turn" => self.state.turn = self.turn(first, second)?,
            "last" => {
                let end = |text: &str| if text.is_empty() { Ok(NOWHERE) } else { self.cell(text) };
                self.state.last = [end(first)?, end(second)?];
            }
            "partial" => {
                let named = (!second.is_empty())
                    .then(|| find(self.rules.move_types.iter(), second, "move type"));
                let move_type = named.transpose()?.map(|index| index as u8 + 1);
                self.state.partial = Some(Partial { cell: self.cell(first)?, move_type });
            }
            "out" => {
                for name in value.split(',') {
                    self.state.out |= 1 << self.seat(name)?;
                }
            }
            "result" => {
                self.state.verdict = self.verdict(first, second)?;
                self.has_result = true;
            }
            _ => return Err("the fields are turn, last, partial, out and result".to_owned()),
        }
        Ok(())
    }

    fn turn(&self, player: &str, number: &str) -> Result<u16, String> {
        let seat = self.seat(player)?;
        let is_theirs = |&turn: &u16| {
            self.rules
                .order
                .turns
                .get(usize::from(turn))
                .is_some_and(|it| usize::from(it.seat) == seat)
        };
        let turn = match number {
            "" => first_turn(self.rules, seat),
            _ => number.parse::<u16>().ok().and_then(|it| it.checked_sub(1)).filter(is_theirs),
        };
        turn.ok_or_else(|| "that is no turn of that player".to_owned())
    }

    fn verdict(&self, result: &str, winner: &str) -> Result<Option<Outcome>, String> {
        match result {
            "open" => Ok(None),
            "draw" => Ok(Some(Outcome::draw(Reason::Goal))),
            "win" => Ok(Some(Outcome::win(Player::new(self.seat(winner)?), Reason::Goal))),
            _ => Err("the result is `open`, `draw` or `win:PLAYER`".to_owned()),
        }
    }

    fn pieces(&mut self, field: &str) -> Result<(), String> {
        let rules = self.rules;
        let [owner, kind, places] = field.splitn(3, ':').collect::<Vec<_>>()[..] else {
            return Err("pieces are written as PLAYER:PIECE:POSITION,POSITION".to_owned());
        };
        let owner = find(rules.order.owners.iter(), owner, "player")?;
        let kind = find(rules.kinds.iter().map(|kind| &kind.name), kind, "piece")?;
        let piece = rules.fresh(owner as u8, kind as u16);
        places.split(',').try_for_each(|place| self.place(piece, place))
    }

    fn place(&mut self, mut piece: Piece, place: &str) -> Result<(), String> {
        if let Some(count) = place.strip_prefix('@') {
            let count: u32 = count.parse().map_err(|_| "`@` needs a count".to_owned())?;
            self.state.change_store(piece, count.into());
            return Ok(());
        }
        let mut words = place.split('~');
        let cell = self.cell(words.next().unwrap_or_default())?;
        for attribute in words {
            piece.attributes ^= 1 << find(self.rules.attributes.iter(), attribute, "attribute")?;
        }
        if !self.state.at(cell).is_none() {
            return Err(format!("{} has two pieces", self.rules.board.label(cell)));
        }
        self.state.put(self.rules, cell, piece);
        Ok(())
    }
}
