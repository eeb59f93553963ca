//! The instructions of a move block.

use super::Scope;
use super::names::Names;
use crate::limits;
use crate::rules::{Add, Block, Effect, Op, Place, Register, Test};
use crate::source::{Checked, Node};

/// A place in the code, which jumps name before it is known.
#[derive(Clone, Copy)]
pub(super) struct Label(pub u32);

const END: Label = Label(0);

pub(super) struct Assembler<'a> {
    pub scope: &'a mut Scope,
    pub ops: Vec<Op>,
    labels: Vec<u32>,
    pub flags: Names,
    pub cell_flags: Names,
}

pub(super) fn compile(
    node: &Node,
    move_type: u8,
    drops: bool,
    scope: &mut Scope,
) -> Checked<Block> {
    let mut items = node.as_list().ok_or_else(|| node.is_not("a move block in brackets"))?;
    let only = items.first().filter(|_| drops).and_then(|first| match scope.find_place(first) {
        Some(Place::At(cell)) => Some(Test::Is(cell)),
        Some(_) => None,
        None => Some(Test::Zone(scope.zones.find(first)? as u16)),
    });
    items = &items[usize::from(only.is_some())..];
    let mut assembler = Assembler {
        scope,
        ops: Vec::new(),
        labels: vec![0],
        flags: Names::new("flag", limits::FLAGS),
        cell_flags: Names::new("position flag", limits::POSITION_FLAGS),
    };
    assembler.sequence(items)?;
    Ok(Block { ops: assembler.finish(), move_type, only, origin: node.origin })
}

impl Assembler<'_> {
    pub(super) fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    pub(super) fn bind(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.ops.len() as u32;
    }

    fn finish(mut self) -> Vec<Op> {
        self.bind(END);
        for op in &mut self.ops {
            if let Op::Jump(to) | Op::Branch { to, .. } = op {
                *to = self.labels[*to as usize];
            }
        }
        self.ops
    }

    fn sequence(&mut self, items: &[Node]) -> Checked<()> {
        items.iter().try_for_each(|item| self.instruction(item))
    }

    fn instruction(&mut self, node: &Node) -> Checked<()> {
        match node.keyword() {
            "verify" => {
                node.argument(0)?;
                node.arguments().iter().try_for_each(|test| self.branch(test, false, END))
            }
            "if" => self.conditional(node),
            "while" => self.repetition(node),
            "add" | "add-copy" | "add-partial" | "add-copy-partial" => self.add(node),
            "set-flag" | "set-position-flag" | "set-attribute" => self.assignment(node),
            "" if node.as_list().is_some() => self.sequence(node.list()?),
            _ => {
                let op = self.simple(node)?;
                self.ops.push(op);
                Ok(())
            }
        }
    }

    fn simple(&self, node: &Node) -> Checked<Op> {
        let scope = &*self.scope;
        let arguments = node.arguments();
        Ok(match node.keyword() {
            "from" => Op::From(scope.place(arguments)?),
            "to" => Op::To(scope.place(arguments)?),
            "mark" => Op::Mark(scope.place(arguments)?),
            "back" if arguments.is_empty() => Op::Recall(Register::Mark),
            "cascade" if arguments.is_empty() => Op::Cascade,
            "go" => self.go(node.argument(0)?)?,
            "capture" => Op::Queue(Effect::Capture, scope.place(arguments)?),
            "flip" => Op::Queue(Effect::Flip, scope.place(arguments)?),
            "change-owner" => Op::Queue(Effect::ChangeOwner, scope.place(arguments)?),
            "change-type" => {
                let kind = scope.kind(node.argument(0)?)?;
                Op::Queue(Effect::ChangeKind(kind), scope.place(&arguments[1..])?)
            }
            "create" => self.create(arguments)?,
            _ => Op::Go(scope.find_place(node).ok_or_else(|| {
                node.is_not("a supported instruction, or a known direction, position or macro")
            })?),
        })
    }

    fn go(&self, target: &Node) -> Checked<Op> {
        Ok(Op::Recall(match target.keyword() {
            "from" => Register::From,
            "to" => Register::To,
            "mark" => Register::Mark,
            "last-from" => Register::LastFrom,
            "last-to" => Register::LastTo,
            _ => return Ok(Op::Go(self.scope.place(std::slice::from_ref(target))?)),
        }))
    }

    fn create(&self, mut arguments: &[Node]) -> Checked<Op> {
        let mut take = |names: &Names| {
            let index = names.find(arguments.first()?)?;
            arguments = &arguments[1..];
            Some(index)
        };
        let owner = take(&self.scope.owners).map(|owner| owner as u8);
        let kind = take(&self.scope.kinds).map(|kind| kind as u16);
        Ok(Op::Queue(Effect::Create { owner, kind }, self.scope.place(arguments)?))
    }

    fn conditional(&mut self, node: &Node) -> Checked<()> {
        let otherwise = self.label();
        let done = self.label();
        self.branch(node.argument(0)?, false, otherwise)?;
        let body = &node.arguments()[1..];
        let split = body.iter().position(|item| item.as_word() == Some("else"));
        self.sequence(&body[..split.unwrap_or(body.len())])?;
        self.ops.extend(split.map(|_| Op::Jump(done.0)));
        self.bind(otherwise);
        self.sequence(split.map_or(&[], |split| &body[split + 1..]))?;
        self.bind(done);
        Ok(())
    }

    fn repetition(&mut self, node: &Node) -> Checked<()> {
        let again = self.label();
        let done = self.label();
        self.bind(again);
        self.branch(node.argument(0)?, false, done)?;
        self.sequence(&node.arguments()[1..])?;
        self.ops.push(Op::Jump(again.0));
        self.bind(done);
        Ok(())
    }

    fn add(&mut self, node: &Node) -> Checked<()> {
        let copy = node.keyword().contains("copy");
        let partial = node.keyword().contains("partial");
        let mut kinds = Vec::new();
        let mut next_type = None;
        for (index, name) in node.arguments().iter().enumerate() {
            let is_last = index + 1 == node.arguments().len();
            if partial && is_last && self.scope.kinds.find(name).is_none() {
                next_type = Some(self.scope.move_type(name)?);
            } else {
                kinds.push(Some(self.scope.kind(name)?));
            }
        }
        if kinds.is_empty() {
            kinds.push(None);
        }
        for (index, &becomes) in kinds.iter().enumerate() {
            let last = index + 1 == kinds.len();
            self.ops.push(Op::Add(Add { becomes, copy, partial, next_type, last }));
        }
        Ok(())
    }

    fn assignment(&mut self, node: &Node) -> Checked<()> {
        let name = node.argument(0)?;
        let value = node.argument(1)?;
        let place = self.scope.place(&node.arguments()[2..])?;
        let [set, clear] = match node.keyword() {
            "set-flag" => {
                let flag = self.flags.declare(name)? as u8;
                [true, false].map(|value| Op::SetFlag(flag, value))
            }
            "set-position-flag" => {
                let flag = self.cell_flags.declare(name)? as u8;
                [true, false].map(|value| Op::SetCellFlag(flag, value, place))
            }
            _ => {
                let attribute = self.scope.attributes.declare(name)? as u8;
                [true, false].map(|value| Op::Queue(Effect::SetAttribute(attribute, value), place))
            }
        };
        match value.as_word() {
            Some("true") => self.ops.push(set),
            Some("false") => self.ops.push(clear),
            _ => {
                let otherwise = self.label();
                let done = self.label();
                self.branch(value, false, otherwise)?;
                self.ops.extend([set, Op::Jump(done.0)]);
                self.bind(otherwise);
                self.ops.push(clear);
                self.bind(done);
            }
        }
        Ok(())
    }
}
