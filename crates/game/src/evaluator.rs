use crate::Player;

/// Scores the positions of a search, and follows its path so that it can work incrementally.
pub trait Evaluator<G>: Clone + Send + 'static {
    /// A search starts at `root`.
    fn reset(&mut self, _root: &G) {}

    /// The search steps from `parent` to `child`.
    fn push(&mut self, _parent: &G, _child: &G) {}

    /// The search steps back.
    fn pop(&mut self) {}

    /// How good `position`, the end of the path, is for `player`, in centipawns within ±20,000.
    fn score(&mut self, position: &G, player: Player) -> i32;
}
