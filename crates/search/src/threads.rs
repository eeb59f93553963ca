//! The threads of a search.

use std::thread;

/// The stack for a thread that searches, or that runs a game's rules. Both recurse, and some systems
/// give a thread only 1 MiB.
pub const STACK_BYTES: usize = 16 << 20;

/// Runs `lead` here, and `help` for each of `helpers` on a thread of its own.
///
/// Without helpers it asks nothing of the system, so it runs where there are no threads.
pub(crate) fn with_helpers<H: Send, R>(
    helpers: &mut [H],
    help: impl Fn(&mut H) + Sync,
    lead: impl FnOnce() -> R,
) -> R {
    if helpers.is_empty() {
        return lead();
    }
    thread::scope(|scope| {
        for helper in helpers {
            // A helper that the system refuses only makes the search slower.
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            let _ = builder.spawn_scoped(scope, || help(helper));
        }
        lead()
    })
}
