//! The conditions of a move block, as branches.

use super::block::{Assembler, Label};
use crate::rules::{Op, Place, Test};
use crate::source::{Checked, Node};

impl Assembler<'_> {
    /// Jumps to `to` if the condition `node` gives `when`, and else goes on.
    pub(super) fn branch(&mut self, node: &Node, when: bool, to: Label) -> Checked<()> {
        match (node.keyword(), node.as_list()) {
            ("", Some([inner])) => self.branch(inner, when, to),
            (word @ ("true" | "false"), _) => {
                self.ops.extend(((word == "true") == when).then_some(Op::Jump(to.0)));
                Ok(())
            }
            ("not", _) => self.branch(&node.tuple::<2>("`not` with one condition")?[1], !when, to),
            (word @ ("and" | "or"), _) => self.junction(node.arguments(), word == "or", when, to),
            (word, _) => {
                let is_attribute = self.scope.attributes.get(word).is_some();
                let negated = word.strip_prefix("not-").filter(|_| !is_attribute);
                let (test, place) = self.test(negated.unwrap_or(word), node)?;
                self.ops.push(Op::Branch {
                    test,
                    place,
                    when: when == negated.is_none(),
                    to: to.0,
                });
                Ok(())
            }
        }
    }

    /// One part that gives `decisive` settles the whole.
    fn junction(&mut self, parts: &[Node], decisive: bool, when: bool, to: Label) -> Checked<()> {
        if decisive == when {
            return parts.iter().try_for_each(|part| self.branch(part, when, to));
        }
        let settled = self.label();
        parts.iter().try_for_each(|part| self.branch(part, decisive, settled))?;
        self.ops.push(Op::Jump(to.0));
        self.bind(settled);
        Ok(())
    }

    fn test(&mut self, word: &str, node: &Node) -> Checked<(Test, Place)> {
        let (test, used) = match word {
            "empty?" => (Test::Empty, 0),
            "friend?" => (Test::Friend, 0),
            "enemy?" => (Test::Enemy, 0),
            "neutral?" => (Test::Neutral, 0),
            "adjacent-to-enemy?" => (Test::NextToEnemy, 0),
            "on-board?" => (Test::OnBoard, 0),
            "goal-position?" => (Test::GoalCell, 0),
            "marked?" => (Test::Marked, 0),
            "last-from?" => (Test::LastFrom, 0),
            "last-to?" => (Test::LastTo, 0),
            "piece?" => (Test::Kind(self.scope.kind(node.argument(0)?)?), 1),
            "in-zone?" => (Test::Zone(self.scope.zones.require(node.argument(0)?)? as u16), 1),
            "position?" => (Test::Is(self.scope.cell(node.argument(0)?)?), 1),
            "flag?" => (Test::Flag(self.flags.declare(node.argument(0)?)? as u8), 1),
            "position-flag?" => {
                (Test::CellFlag(self.cell_flags.declare(node.argument(0)?)? as u8), 1)
            }
            "attacked?" | "defended?" => return self.attack(word == "defended?", node.arguments()),
            _ => match self.scope.attributes.get(word) {
                Some(attribute) => (Test::Attribute(attribute as u8), 0),
                None => return Err(node.is_not("a supported condition or a known attribute")),
            },
        };
        Ok((test, self.scope.place(&node.arguments()[used..])?))
    }

    /// A place and a move type, each optional and in either order.
    fn attack(&mut self, by_friends: bool, arguments: &[Node]) -> Checked<(Test, Place)> {
        let mut place = None;
        let mut move_type = None;
        for argument in arguments {
            match self.scope.find_place(argument) {
                Some(found) if place.is_none() => place = Some(found),
                _ if move_type.is_none() => move_type = Some(self.scope.move_type(argument)?),
                _ => return Err(argument.is_not("a known position or direction")),
            }
        }
        Ok((Test::Attacked { by_friends, move_type }, place.unwrap_or(Place::Here)))
    }
}
