//! A position as plain data, from which any front end can draw any game.

use crate::{Colour, Gesture, Player};

/// A picture of a position.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Scene {
    /// How the panels fit together.
    pub layout: Layout,
    /// The players' names, by seat.
    pub players: Vec<String>,
    /// The colours of the players' pieces, by seat.
    pub colours: Vec<Colour>,
    /// The boards.
    pub panels: Vec<Panel>,
    /// Facts that the boards do not show, one a line, such as the turn list.
    pub notes: Vec<String>,
}

/// How the panels of a [`Scene`] fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Layout {
    /// One board, and perhaps hands of pieces beside it.
    Flat,
    /// Boards above one another. All share their files and ranks, which gives the view from above.
    Stack,
    /// One hub of a single rank, and spokes whose highest rank touches it.
    Wheel,
}

/// One board of a [`Scene`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Panel {
    /// Its name in moves, such as `QL1`; empty for the only board.
    pub name: String,
    /// What it is.
    pub kind: PanelKind,
    /// Who holds or owns it.
    pub owner: Option<Player>,
    /// In a stack: fixed boards are at 0, 4, 8; a movable one is 2 above its board, or 1 below if
    /// it hangs.
    pub height: i32,
    /// Whether it hangs below its pin.
    pub hanging: bool,
    /// The labels of files, each with its [`Square::file`].
    pub files: Vec<(i32, String)>,
    /// The labels of ranks, each with its [`Square::rank`].
    pub ranks: Vec<(i32, String)>,
    /// Its squares.
    pub squares: Vec<Square>,
    /// Marks on the panel as a whole.
    pub marks: Marks,
}

/// What a [`Panel`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum PanelKind {
    /// A fixed board.
    Board,
    /// A board that moves from pin to pin.
    Movable,
    /// A free pin. Its squares do not exist; they show where a board would stand.
    Pin,
    /// The rank that the spokes of a wheel share.
    Hub,
    /// One player's board of a wheel.
    Spoke,
    /// Pieces off the board, one square for each kind.
    Hand,
}

/// One square of a [`Panel`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Square {
    /// Its name in moves, unique in the scene.
    pub name: String,
    /// Its column, growing to the first player's right. It may be negative.
    pub file: i32,
    /// Its row, growing away from the first player. It may be negative.
    pub rank: i32,
    /// Left, top, width and height, in squares and downward, where the board is no plain grid.
    /// Pictures then use this, and text uses the file and rank.
    pub bounds: Option<[f32; 4]>,
    /// Whether it is a dark square.
    pub dark: bool,
    /// What stands on it.
    pub figure: Option<Figure>,
    /// What is pointed out about it.
    pub marks: Marks,
}

/// A piece, as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Figure {
    /// Whose it is.
    pub owner: Player,
    /// Its letter, in upper case.
    pub letter: char,
    /// Its name in lower case, which picks its drawing. An unknown one is drawn by its letter.
    pub name: String,
    /// How many there are; more than one only in a hand.
    pub count: u32,
}

bitflags::bitflags! {
    /// What is pointed out about a square or a panel.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize))]
    pub struct Marks: u8 {
        /// An end of the last move.
        const LAST_MOVE = 1;
        /// A king in check.
        const CHECK = 1 << 1;
        /// The piece whose moves are shown, or one that a roll lets move.
        const SELECTED = 1 << 2;
        /// Where the selected piece may go.
        const TARGET = 1 << 3;
    }
}

impl Scene {
    /// A scene without notes. Two players are white and black; more, and those of a wheel, get
    /// the colours of their seats.
    pub fn new(layout: Layout, players: Vec<String>, panels: Vec<Panel>) -> Self {
        let colours = match &players[..] {
            [first, second] if layout != Layout::Wheel => Colour::of_pair(first, second).into(),
            _ => (0..players.len()).map(Colour::of_seat).collect(),
        };
        Self { layout, players, colours, panels, notes: Vec::new() }
    }

    /// The colour of `player`'s pieces.
    pub fn colour(&self, player: Player) -> Colour {
        self.colours.get(player.index()).copied().unwrap_or(Colour::of_seat(player.index()))
    }

    /// The square with this name.
    pub fn square(&self, name: &str) -> Option<&Square> {
        self.panels.iter().flat_map(|panel| &panel.squares).find(|square| square.name == name)
    }

    /// Marks the square or panel with this name.
    pub fn mark(&mut self, name: &str, marks: Marks) {
        for panel in &mut self.panels {
            if panel.name == name {
                panel.marks |= marks;
            }
            for square in panel.squares.iter_mut().filter(|square| square.name == name) {
                square.marks |= marks;
            }
        }
    }

    /// Marks the two ends of a move.
    pub fn mark_gesture(&mut self, gesture: &Gesture, from: Marks, to: Marks) {
        for (end, marks) in [(&gesture.from, from), (&gesture.to, to)] {
            if let Some(name) = end {
                self.mark(name, marks);
            }
        }
    }
}

impl Panel {
    /// A panel without labels, owner or height.
    pub fn new(name: impl Into<String>, kind: PanelKind, squares: Vec<Square>) -> Self {
        Self {
            name: name.into(),
            kind,
            owner: None,
            height: 0,
            hanging: false,
            files: Vec::new(),
            ranks: Vec::new(),
            squares,
            marks: Marks::empty(),
        }
    }
}

impl Square {
    /// An unmarked square, dark if its file and rank add up to an even number.
    pub fn new(name: impl Into<String>, file: i32, rank: i32, figure: Option<Figure>) -> Self {
        let dark = (file + rank) % 2 == 0;
        Self { name: name.into(), file, rank, bounds: None, dark, figure, marks: Marks::empty() }
    }
}

impl Figure {
    /// A single piece.
    pub fn new(owner: Player, letter: char, name: impl Into<String>) -> Self {
        Self { owner, letter, name: name.into(), count: 1 }
    }
}
