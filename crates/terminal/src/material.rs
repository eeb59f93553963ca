//! The pieces that have been captured, and who is ahead.

use std::collections::BTreeMap;

use oddboard_game::{Figure, Game, Notation, Player, Scene, Square, excerpt, printable};
use oddboard_referee::{Position, Referee, Variant};

/// The pieces of each owner and letter, as one figure with their count.
type Census = BTreeMap<(Player, char), Figure>;

/// The material of a game, followed move by move. Pictures tell it, so any game will do.
pub(crate) struct Material {
    present: Census,
    /// What each player has captured.
    captured: BTreeMap<Player, Census>,
}

impl Material {
    pub(crate) fn new(start: &Position) -> Self {
        Self { present: census(start), captured: BTreeMap::new() }
    }

    /// Notes what `mover` has captured in reaching `position`.
    pub(crate) fn follow(&mut self, mover: Player, position: &Position) {
        let before = std::mem::replace(&mut self.present, census(position));
        for (kind, figure) in &before {
            let left = self.present.get(kind).map_or(0, |it| it.count);
            // A promoted pawn is gone too, but its owner has as many pieces as before.
            let owner = figure.owner;
            if left < figure.count && total(&self.present, owner) < total(&before, owner) {
                add(self.captured.entry(mover).or_default(), figure, figure.count - left);
            }
        }
    }

    /// A line for each player who has captured, and one on who is ahead. `draw` writes a piece.
    pub(crate) fn lines(&self, game: &Referee, draw: impl Fn(&Figure) -> String) -> Vec<String> {
        let line = |(&captor, captured)| {
            format!("{} took{}", name(game, captor), listed(captured, game, &draw))
        };
        let mut lines: Vec<_> = self.captured.iter().map(line).collect();
        if !lines.is_empty() {
            lines.push(self.balance(game));
        }
        lines
    }

    /// The same in one line, which does not say who took what.
    pub(crate) fn summary(&self, game: &Referee, draw: impl Fn(&Figure) -> String) -> String {
        let pieces: String = self.captured.values().map(|it| listed(it, game, &draw)).collect();
        format!("Taken:{pieces}. {}.", self.balance(game))
    }

    /// The lead of the first over the second: in pawns, or in pieces where their worth is not known.
    fn balance(&self, game: &Referee) -> String {
        let variant = game.variant();
        let mut sums = vec![0; game.position().seats()];
        for figure in self.present.values() {
            if let Some(sum) = sums.get_mut(figure.owner.index()) {
                *sum += i64::from(figure.count) * worth(variant, figure.letter);
            }
        }
        let mut ranking: Vec<_> = sums.into_iter().zip(0..).collect();
        ranking.sort();
        let [.., (second, _), (first, leader)] = ranking[..] else { return String::new() };
        let leader = name(game, Player::new(leader));
        let lead = ((first - second) as f64 / 50.0).round() / 2.0;
        let plural = if lead > 1.0 { "s" } else { "" };
        if lead == 0.0 {
            "Nobody is ahead".to_owned()
        } else if variant.piece_values().is_empty() {
            format!("{leader} is {lead} piece{plural} up")
        } else {
            format!("{leader} is ahead by {lead}")
        }
    }
}

/// The pieces of `census`, the best first, each after a space.
fn listed(census: &Census, game: &Referee, draw: impl Fn(&Figure) -> String) -> String {
    let mut kinds: Vec<_> = census.values().collect();
    kinds.sort_by_key(|figure| -worth(game.variant(), figure.letter));
    let write = |figure: &Figure| match figure.count {
        count @ ..=3 => format!(" {}", draw(figure)).repeat(count as usize),
        count => format!(" {} x{count}", draw(figure)),
    };
    kinds.into_iter().map(write).collect()
}

fn name(game: &Referee, player: Player) -> String {
    printable(&excerpt(&game.position().player_name(player)))
}

/// In centipawns. A piece of unknown worth counts as a pawn.
fn worth(variant: &Variant, letter: char) -> i64 {
    let known = variant.piece_values().iter().find(|&&(known, _)| known == letter);
    known.map_or(100, |&(_, value)| value.into())
}

fn census(position: &Position) -> Census {
    let mut census = Census::new();
    figures(&position.scene()).for_each(|figure| add(&mut census, figure, figure.count));
    census
}

fn add(census: &mut Census, figure: &Figure, count: u32) {
    let sum = census.entry((figure.owner, figure.letter)).or_insert_with(|| {
        let mut none = figure.clone();
        none.count = 0;
        none
    });
    sum.count = sum.count.saturating_add(count);
}

fn total(census: &Census, owner: Player) -> u64 {
    census.values().filter(|it| it.owner == owner).map(|it| u64::from(it.count)).sum()
}

pub(crate) fn squares(scene: &Scene) -> impl Iterator<Item = &Square> {
    scene.panels.iter().flat_map(|panel| &panel.squares)
}

pub(crate) fn figures(scene: &Scene) -> impl Iterator<Item = &Figure> {
    squares(scene).filter_map(|square| square.figure.as_ref())
}
