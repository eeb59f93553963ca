//! Ends a program when we end, even if we are killed and no destructor runs.

use std::process::{Child, Command};

/// A shell that leads the program's process group and waits on a pipe from us. However we end, the
/// system closes that pipe, and the shell kills the group: the program, and all that it started.
///
/// Where there is no such shell, the program is left to notice that its input has closed.
pub(super) struct Tether(Option<Child>);

impl Tether {
    /// Ties the program that `command` is about to start.
    #[cfg(unix)]
    pub(super) fn tie(command: &mut Command) -> Self {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let shell = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        if let Ok(shell) = &shell {
            command.process_group(shell.id().cast_signed());
        }
        Self(shell.ok())
    }

    #[cfg(not(unix))]
    pub(super) fn tie(_command: &mut Command) -> Self {
        Self(None)
    }
}

impl Drop for Tether {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.0.as_mut().map(Child::wait);
    }
}
