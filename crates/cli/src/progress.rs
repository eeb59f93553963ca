//! A line on standard error that tells how long work is going.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use oddboard_game::printable;

/// One line, rewritten in place, and wiped when it is dropped. It shows only on a terminal.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    /// A line of text alone.
    pub(crate) fn new() -> Self {
        Self::styled(ProgressBar::no_length(), "{wide_msg}")
    }

    /// A bar that fills in `steps` steps, with the time left and then the text.
    pub(crate) fn bar(steps: u64) -> Self {
        Self::styled(ProgressBar::new(steps), "[{bar:24}] {percent}%, about {eta} left  {wide_msg}")
    }

    fn styled(bar: ProgressBar, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are well-formed");
        Self(bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear))
    }

    pub(crate) fn show(&mut self, text: &str) {
        self.0.set_message(printable(text));
    }

    /// Fills the bar up to `done` of its steps.
    pub(crate) fn reach(&mut self, done: u64) {
        self.0.set_position(done);
    }

    /// Wipes the line for good.
    pub(crate) fn clear(&mut self) {
        self.0.finish_and_clear();
    }
}
