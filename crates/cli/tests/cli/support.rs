//! Running the program.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The path of the program.
pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_oddboard");

/// What one run left behind.
pub(crate) struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The program with these arguments, in a plain environment, in the project's root.
pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args).current_dir(root()).env_remove("COLUMNS").env_remove("CLICOLOR_FORCE");
    command
}

/// The project's root.
pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Runs the program with `input` on its standard input.
pub(crate) fn run(args: &[&str], input: &str) -> Run {
    finish(&mut command(args), input)
}

/// Runs `command` to its end, with `input` on its standard input.
pub(crate) fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The standard output of a run that has to succeed.
pub(crate) fn output(args: &[&str]) -> String {
    let run = run(args, "");
    assert_eq!(run.status, Some(0), "{args:?}: {}", run.stderr);
    run.stdout
}

/// The standard error of a run that has to refuse its input.
pub(crate) fn refusal(args: &[&str]) -> String {
    let run = run(args, "");
    assert_eq!(run.status, Some(1), "{args:?}: {}{}", run.stdout, run.stderr);
    run.stderr
}
