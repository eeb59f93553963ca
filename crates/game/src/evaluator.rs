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

/// `None` finds every position even.
impl<G, E: Evaluator<G>> Evaluator<G> for Option<E> {
    fn reset(&mut self, root: &G) {
        if let Some(inner) = self {
            inner.reset(root);
        }
    }

    #[inline]
    fn push(&mut self, parent: &G, child: &G) {
        if let Some(inner) = self {
            inner.push(parent, child);
        }
    }

    #[inline]
    fn pop(&mut self) {
        if let Some(inner) = self {
            inner.pop();
        }
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        self.as_mut().map_or(0, |inner| inner.score(position, player))
    }
}
