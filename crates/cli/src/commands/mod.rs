//! One module for each command.

mod analyse;
mod bench;
mod completions;
mod dice;
mod engine_match;
mod man;
mod perft;
mod play;
mod playtest;
mod replay;
mod rules;
#[cfg(feature = "server")]
mod serve;
mod show;
mod solve;
mod tablebase;
mod uci;
mod variants;
mod wheel;
mod xboard;

#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one, for the whole run")]
pub(crate) enum Command {
    /// Play a game in the terminal
    Play(play::Args),
    /// Play in the browser, and host games for others
    #[cfg(feature = "server")]
    Serve(serve::Args),
    /// List the games, or those of a rules file
    Variants(variants::Args),
    /// Teach a game
    Rules(rules::Args),
    /// Draw a position
    Show(show::Args),
    /// Search a position for the best move
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Prove or refute a mate in some number of moves
    Solve(solve::Args),
    /// Build, check and ask endgame tables
    Tablebase(tablebase::Args),
    /// Report on a game's design: is it fair, is it drawish, what is each piece worth?
    Playtest(playtest::Args),
    /// Count the move sequences to a depth
    Perft(perft::Args),
    /// Check, clean, annotate or step through game records
    Replay(replay::Args),
    /// Keep a many-player Chess Wheel game in a file
    Wheel(wheel::Args),
    /// Roll for Casual Chess on a real board
    Dice(dice::Args),
    /// Run a match between two engines
    Match(engine_match::Args),
    /// Speak UCI on standard input and output
    Uci(uci::Args),
    /// Speak the XBoard protocol on standard input and output
    Xboard(xboard::Args),
    /// Run a fixed search, and print its node count and speed
    Bench(bench::Args),
    /// Print the script that makes a shell complete these commands
    Completions(completions::Args),
    /// Print the manual page, or write one for each command
    Man(man::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Play(args) => play::run(args),
            #[cfg(feature = "server")]
            Self::Serve(args) => serve::run(args),
            Self::Variants(args) => variants::run(args),
            Self::Rules(args) => rules::run(args),
            Self::Show(args) => show::run(args),
            Self::Analyse(args) => analyse::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Tablebase(args) => tablebase::run(args),
            Self::Playtest(args) => playtest::run(args),
            Self::Perft(args) => perft::run(args),
            Self::Replay(args) => replay::run(args),
            Self::Wheel(args) => wheel::run(args),
            Self::Dice(args) => dice::run(args),
            Self::Match(args) => engine_match::run(args),
            Self::Uci(args) => uci::run(args),
            Self::Xboard(args) => xboard::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
