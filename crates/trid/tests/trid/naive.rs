//! A slow second reading of the rules, which shares nothing with the real one but the geometry.
//!
//! It works from a position's text, and tests every move by making it.

use std::collections::BTreeMap;

use oddboard_geometry::stack::{Level, Pin, Stack};
use oddboard_geometry::{Cell, Geometry};
use oddboard_pieces::{BISHOP, KING, KNIGHT, QUEEN, ROOK, pawn_captures, pawn_step};
use oddboard_testkit::naive_targets;
use oddboard_trid::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Man {
    letter: char,
    white: bool,
    unmoved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Board {
    white_first: bool,
    white_holds: bool,
    moved: bool,
    hanging: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Naive {
    meder: bool,
    men: BTreeMap<Cell, Man>,
    boards: BTreeMap<Pin, Board>,
    white: bool,
    rights: String,
    en_passant_pawn: Option<Cell>,
    clock: u32,
    number: u32,
}

type Moves = Vec<(String, Naive)>;

fn name(cell: Cell) -> String {
    Stack::with_boards_on([]).name(cell)
}

fn cell(name: &str) -> Cell {
    let level = Level::all().find(|level| level.name() == &name[2..]).unwrap();
    let file = "zabcde".find(&name[..1]).unwrap();
    level.cell(file as i32, name[1..2].parse().unwrap()).unwrap()
}

fn place(cell: Cell) -> (i32, i32) {
    let (_, file, rank) = Stack::locate(cell);
    (file, rank)
}

/// The king's square, the rook's, and where the king ends.
fn castling_cells(right: char) -> [Cell; 3] {
    match right {
        'K' => ["d0KL1", "e0KL1", "e0KL1"],
        'Q' => ["d0KL1", "z0QL1", "a0QL1"],
        'k' => ["d9KL6", "e9KL6", "e9KL6"],
        _ => ["d9KL6", "z9QL6", "a9QL6"],
    }
    .map(cell)
}

impl Naive {
    pub(crate) fn read(rules: RuleSet, text: &str) -> Self {
        let fields: Vec<_> = text.split(' ').collect();
        let man = |entry: &str| {
            let letter = entry.chars().next().unwrap();
            let white = letter.is_uppercase();
            let unmoved = entry.ends_with('+');
            let man = Man { letter: letter.to_ascii_uppercase(), white, unmoved };
            (cell(entry[1..].trim_end_matches('+')), man)
        };
        let board = |entry: &str| {
            let [white_first, moved, captured, hanging] =
                ['w', 'm', 'c', 'x'].map(|it| entry.contains(it));
            let pin = Pin::all().find(|pin| entry.starts_with(pin.name())).unwrap();
            (pin, Board { white_first, white_holds: white_first != captured, moved, hanging })
        };
        Self {
            meder: rules == RuleSet::Meder,
            men: fields[0].split(',').map(man).collect(),
            boards: fields[1].split(',').map(board).collect(),
            white: fields[2] == "w",
            rights: fields[3].replace('-', ""),
            en_passant_pawn: (fields[4] != "-").then(|| cell(fields[4])),
            clock: fields[5].parse().unwrap(),
            number: fields[6].parse().unwrap(),
        }
    }

    /// Each legal move's long text, with the position after it.
    pub(crate) fn moves(&self) -> Moves {
        let mut moves = [self.piece_moves(), self.castlings(), self.board_moves()].concat();
        moves.retain(|(_, next)| !next.in_check(self.white));
        for (_, next) in moves.iter_mut().filter(|(_, next)| next.en_passant_pawn.is_some()) {
            let is_legal = |(_, after): &(String, Self)| !after.in_check(next.white);
            if !next.en_passant().iter().any(is_legal) {
                next.en_passant_pawn = None;
            }
        }
        moves.sort_by(|a, b| a.0.cmp(&b.0));
        moves
    }

    fn stack(&self) -> Stack {
        Stack::with_boards_on(self.boards.keys().copied())
    }

    fn riders(&self, pin: Pin) -> Vec<Cell> {
        Level::Attack(pin).cells().filter(|cell| self.men.contains_key(cell)).collect()
    }

    fn attacks(&self, from: Cell) -> Vec<Cell> {
        let man = self.men[&from];
        let stack = self.stack();
        match [KNIGHT, BISHOP, ROOK, QUEEN, KING].into_iter().find(|it| it.letter == man.letter) {
            Some(piece) => naive_targets(&stack, piece, from, |cell| self.men.contains_key(&cell)),
            None => pawn_captures(if man.white { 1 } else { -1 })
                .into_iter()
                .flat_map(|offset| stack.step(from, offset))
                .collect(),
        }
    }

    fn in_check(&self, white: bool) -> bool {
        let is_king = |man: &Man| man.letter == 'K' && man.white == white;
        let (&king, _) = self.men.iter().find(|(_, man)| is_king(man)).unwrap();
        let (file, rank) = place(king);
        // Leaving out pieces that are plainly too far saves most of the time.
        let is_aimed = |from| {
            let files = (place(from).0 - file).abs();
            let ranks = (place(from).1 - rank).abs();
            files * ranks <= 2 || files == ranks
        };
        let mut enemies =
            self.men.iter().filter(|&(&from, man)| man.white != white && is_aimed(from));
        enemies.any(|(&from, _)| self.attacks(from).contains(&king))
    }

    fn promotes(&self, cell: Cell, white: bool) -> bool {
        let (file, rank) = place(cell);
        let rank = if white { rank } else { 9 - rank };
        let far = if white { 6 } else { 1 };
        let is_covered =
            self.boards.keys().any(|pin| pin.number() == far && pin.corner().0 == file);
        rank >= if self.meder && (file == 0 || file == 5 || is_covered) { 9 } else { 8 }
    }

    fn passed(&self) -> Self {
        let number = self.number + u32::from(!self.white);
        Self {
            white: !self.white,
            en_passant_pawn: None,
            clock: self.clock + 1,
            number,
            ..self.clone()
        }
    }

    fn lift(&mut self, cell: Cell) -> Option<Man> {
        self.rights.retain(|right| !castling_cells(right)[..2].contains(&cell));
        self.men.remove(&cell).map(|man| Man { unmoved: false, ..man })
    }

    /// The move as it is, or once for each promotion that it brings.
    fn with_promotions(mut self, text: String) -> Moves {
        let is_due =
            |&(&cell, man): &(&Cell, &Man)| man.letter == 'P' && self.promotes(cell, man.white);
        let Some((&cell, &pawn)) = self.men.iter().find(is_due) else { return vec![(text, self)] };
        self.clock = 0;
        self.en_passant_pawn = None;
        let promoted = |letter| {
            let mut next = self.clone();
            next.men.insert(cell, Man { letter, white: pawn.white, unmoved: false });
            next
        };
        if pawn.white == self.white {
            return vec![(text, promoted('Q'))];
        }
        "QRBN".chars().map(|letter| (format!("{text}={letter}"), promoted(letter))).collect()
    }

    fn go(&self, from: Cell, to: Cell, victim: Cell) -> Moves {
        let mut next = self.passed();
        let captures = next.lift(victim).is_some();
        let man = next.lift(from).unwrap();
        next.men.insert(to, man);
        if captures || man.letter == 'P' {
            next.clock = 0;
        }
        if man.letter == 'P' && (place(from).1 - place(to).1).abs() == 2 {
            next.en_passant_pawn = Some(to);
        }
        for &pin in self.boards.keys() {
            let riders = next.riders(pin);
            let board = next.boards.get_mut(&pin).unwrap();
            if riders.is_empty() {
                board.white_holds = board.white_first;
            } else if captures
                && board.moved
                && Level::Attack(pin).cells().contains(&victim)
                && riders == [to]
            {
                board.white_holds = self.white;
            }
        }
        next.with_promotions(format!("{}-{}", name(from), name(to)))
    }

    fn piece_moves(&self) -> Moves {
        let mut moves = self.en_passant();
        for (&from, man) in self.men.iter().filter(|(_, man)| man.white == self.white) {
            let mut targets = self.attacks(from);
            targets.retain(|to| {
                self.men.get(to).map_or(man.letter != 'P', |it| it.white != man.white)
            });
            if man.letter == 'P' {
                let step = pawn_step(if man.white { 1 } else { -1 });
                let is_empty = |cell: &Cell| !self.men.contains_key(cell);
                let mut steps = self.stack().step(from, step);
                if man.unmoved && steps.iter().all(is_empty) {
                    steps.extend(self.stack().step(from, step.times(2)));
                }
                targets.extend(steps.into_iter().filter(is_empty));
            }
            moves.extend(targets.into_iter().flat_map(|to| self.go(from, to, to)));
        }
        moves
    }

    fn en_passant(&self) -> Moves {
        let Some(en_passant_pawn) = self.en_passant_pawn else { return Vec::new() };
        let passed = self.stack().step(en_passant_pawn, pawn_step(if self.white { 1 } else { -1 }));
        let mut moves = Vec::new();
        for (&from, _) in
            self.men.iter().filter(|(_, it)| it.white == self.white && it.letter == 'P')
        {
            let targets = self.attacks(from).into_iter().filter(|to| passed.contains(to));
            moves.extend(targets.flat_map(|to| self.go(from, to, en_passant_pawn)));
        }
        moves
    }

    fn castlings(&self) -> Moves {
        let mut moves = Vec::new();
        for right in self.rights.chars().filter(|right| right.is_uppercase() == self.white) {
            let [king, rook, king_to] = castling_cells(right);
            let mut next = self.passed();
            let men = [(king_to, next.lift(king).unwrap()), (king, next.lift(rook).unwrap())];
            if self.number > 1 && !next.men.contains_key(&king_to) && !self.in_check(self.white) {
                next.men.extend(men);
                moves.push((if rook == king_to { "O-O" } else { "O-O-O" }.to_owned(), next));
            }
        }
        moves
    }

    fn may_move_board(&self, from: Pin, to: Pin) -> bool {
        let holds = self.boards[&from].white_holds == self.white;
        let gain = Level::Attack(to).origin().1 - Level::Attack(from).origin().1;
        let is_backward = if self.white { gain < 0 } else { gain > 0 };
        let is_open = if from == to {
            !self.meder
        } else {
            from.is_adjacent(to) && !self.boards.contains_key(&to)
        };
        is_open
            && match self.riders(from)[..] {
                [] => holds,
                [rider] if self.men[&rider].white != self.white => false,
                [_] if self.meder => !is_backward,
                [rider] => holds && self.men[&rider].letter == 'P',
                _ => false,
            }
    }

    fn board_moves(&self) -> Moves {
        let mut moves = Vec::new();
        for &from in self.boards.keys() {
            for to in Pin::all().filter(|&to| self.may_move_board(from, to)) {
                let mut next = self.passed();
                let mut board = next.boards.remove(&from).unwrap();
                board.hanging ^= from == to;
                board.moved |= from != to && !self.meder;
                next.boards.insert(to, board);
                for (old, new) in Level::Attack(from).cells().zip(Level::Attack(to).cells()) {
                    if let Some(man) = next.lift(old) {
                        next.men.insert(new, man);
                    }
                }
                let suffix = if from == to { "X".to_owned() } else { format!("-{}", to.name()) };
                moves.extend(next.with_promotions(format!("{}{suffix}", from.name())));
            }
        }
        moves
    }
}
