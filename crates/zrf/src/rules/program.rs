//! The instructions that move blocks compile to. Conditions become branches.

use super::Cell;
use crate::source::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Here,
    Step(u16),
    At(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Register {
    From,
    To,
    Mark,
    LastFrom,
    LastTo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    Empty,
    Friend,
    Enemy,
    Neutral,
    NextToEnemy,
    Kind(u16),
    Attribute(u8),
    Zone(u16),
    Is(Cell),
    OnBoard,
    GoalCell,
    Marked,
    Flag(u8),
    CellFlag(u8),
    LastFrom,
    LastTo,
    Attacked { by_friends: bool, move_type: Option<u8> },
}

/// A change that is queued for the next `add`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Capture,
    ChangeOwner,
    Flip,
    ChangeKind(u16),
    Create { owner: Option<u8>, kind: Option<u16> },
    SetAttribute(u8, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Add {
    pub becomes: Option<u16>,
    pub copy: bool,
    pub partial: bool,
    /// The only type of move by which a partial move may go on.
    pub next_type: Option<u8>,
    /// Whether it is the last of the kinds of one `add`, after which the queue is emptied.
    pub last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Go(Place),
    Recall(Register),
    /// Jumps if the test gives `when`.
    Branch {
        test: Test,
        place: Place,
        when: bool,
        to: u32,
    },
    Jump(u32),
    From(Place),
    To(Place),
    Mark(Place),
    Cascade,
    Queue(Effect, Place),
    SetFlag(u8, bool),
    SetCellFlag(u8, bool, Place),
    Add(Add),
}

/// One block of `moves` or `drops`. Running off its end, or jumping there, ends it.
pub(crate) struct Block {
    pub ops: Vec<Op>,
    pub move_type: u8,
    /// The test that the start of a drop must pass.
    pub only: Option<Test>,
    pub origin: Origin,
}
