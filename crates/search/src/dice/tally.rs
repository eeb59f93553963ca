//! The sum at a chance node, and the windows that follow from it.
//!
//! Any move is a lower bound for the faces that allow it. Once every face has one, the average has a
//! useful lower bound too, which may already refute the move before.

use oddboard_game::Faces;

use super::chance::{CERTAIN, Chance, Window};

/// The best chance so far for each face of one roll.
pub(super) struct Tally {
    best: [Chance; Faces::MOST],
    sum: Chance,
    faces: Chance,
    window: Window,
}

impl Tally {
    /// A roll of `faces`, each worth at least `floor`.
    #[inline(always)]
    pub(super) fn new(faces: Faces, floor: Chance, window: Window) -> Self {
        let faces = faces.count() as Chance;
        Self { best: [floor; Faces::MOST], sum: floor * faces, faces, window }
    }

    /// The window in which a move on `faces` can change the result.
    #[inline(always)]
    pub(super) fn window_for(&self, faces: Faces) -> Window {
        let mut lowest = CERTAIN;
        let mut total = 0;
        for face in faces.iter() {
            lowest = lowest.min(self.best[face]);
            total += self.best[face];
        }
        // A cut-off needs this much more, from the lowest face alone or from all of them.
        let missing = self.window.beta * self.faces - self.sum;
        let shared = (total + missing - 1) / faces.count() as Chance + 1;
        Window { alpha: lowest, beta: shared.min(lowest + missing).min(CERTAIN + 1) }
    }

    /// Notes a move's chance, and gives the faces for which it is the best so far.
    #[inline(always)]
    pub(super) fn record(&mut self, faces: Faces, chance: Chance) -> Faces {
        let mut improved = Faces::NONE;
        for face in faces.iter() {
            if chance > self.best[face] {
                self.sum += chance - self.best[face];
                self.best[face] = chance;
                improved |= Faces::single(face);
            }
        }
        improved
    }

    /// Only `face` has moves left, so those that cannot lift the average above alpha do not matter.
    #[inline(always)]
    pub(super) fn narrow_to(&mut self, face: usize) {
        let slack = (self.window.alpha + 1) * self.faces - 1 - self.sum;
        if slack > 0 {
            self.record(Faces::single(face), (self.best[face] + slack).min(CERTAIN));
        }
    }

    /// Whether the average has reached beta.
    #[inline(always)]
    pub(super) fn is_cut(&self) -> bool {
        self.sum >= self.window.beta * self.faces
    }

    #[inline(always)]
    pub(super) fn average(&self) -> Chance {
        self.sum / self.faces
    }
}
