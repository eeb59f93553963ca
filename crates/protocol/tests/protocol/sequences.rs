//! Seeded sequences of commands, sent without waiting and with the input left open.

use std::ops::Range;

use fastrand::Rng;
use oddboard_game::{Dialect, Game, Notation, Player, Reason, read_move};
use oddboard_protocol::{serve_uci, serve_xboard};
use oddboard_referee::Referee;

use crate::support::{Gui, MATE_IN_ONE, starting, variant};

#[test]
fn every_search_is_answered_once() {
    check(0..60);
}

#[test]
#[ignore = "slow: 10,000 sequences of each protocol"]
fn every_search_is_answered_once_in_10_000_sequences() {
    check(0..10_000);
}

fn check(seeds: Range<u64>) {
    let uci: usize = seeds.clone().map(check_uci).sum();
    let xboard: usize = seeds.clone().map(check_xboard).sum();
    println!("searches answered: {uci} in UCI, {xboard} in XBoard");
    assert!(uci.min(xboard) > seeds.count() / 2);
}

/// Up to 16 commands, each from one of the `kinds`, whose commands are parted by `|`.
fn commands(rng: &mut Rng, kinds: &[&str]) -> Vec<String> {
    let command = |_| {
        let choices: Vec<_> = kinds[rng.usize(..kinds.len())].split('|').collect();
        choices[rng.usize(..choices.len())].replace("MATE", MATE_IN_ONE)
    };
    let mut commands: Vec<_> = (0..16).map(command).collect();
    commands.truncate(rng.usize(1..=16));
    commands
}

const UCI: [&str; 7] = [
    "go depth 2|go nodes 200|go movetime 2|go wtime 40 btime 40|go mate 1|go depth|go depth 1 x",
    "go infinite|go|go ponder|go ponder wtime 40 btime 40|go infinite searchmoves e2e4",
    "stop|stop|ponderhit",
    "isready|uci|d|ucinewgame|debug on|hello|go perft 2",
    "position startpos|position startpos moves e2e4|position fen MATE|position fen MATE moves a1a8\
     |position fen 8/8 w|position startpos moves e2e5",
    "setoption name MultiPV value 2|setoption name Threads value 2|setoption name Hash value 2\
     |setoption name Clear Hash|setoption name Hash value x",
    "setoption name Level value beginner|setoption name Level value max\
     |setoption name UCI_Variant value omega|setoption name UCI_Variant value chess",
];

/// Gives the number of searches.
fn check_uci(seed: u64) -> usize {
    let mut rng = Rng::with_seed(seed);
    let mut commands = commands(&mut rng, &UCI);
    // A search that is as good as endless is always stopped, sooner or later.
    if rng.bool() {
        commands.insert(rng.usize(..commands.len()), "go depth 99".to_owned());
    }
    let count = |start: &str| starting(&commands, start).len();
    let searches = count("go") - count("go perft");
    let script = commands.join("\n");

    let mut gui = Gui::of(serve_uci);
    // The error comes in its turn, so after every answer.
    let end = "stop\nsetoption name End";
    let lines = gui.ask(
        &format!("setoption name Hash value 1\n{script}\n{end}"),
        "info string error: there is no option `End`",
    );
    assert_eq!(starting(&lines, "bestmove").len(), searches, "seed {seed}:\n{script}");
    assert_eq!(starting(&lines, "readyok").len(), count("isready"), "seed {seed}:\n{script}");
    assert_eq!(gui.finish("quit"), [""; 0], "seed {seed}:\n{script}");
    searches
}

const XBOARD: [&str; 8] = [
    "go",
    "go|?|playother",
    "usermove e2e4|usermove e7e5|usermove g8f6|usermove g1f3|usermove @@@@|usermove a1a8|usermove e9",
    "force|new|result * {}|analyze|exit",
    "undo|remove|setboard MATE|setboard 8/8 w|variant tencubed|variant normal",
    "hard|easy|post|nopost|hint|.|bk|draw|hello|exclude e2e4|include all|lift e2",
    "st 0.002|sd 1|sd 3|level 0 0:00.05 0|time 4|nps 100000",
    "cores 2|memory 2|option MultiPV=2|option Level=beginner|option Level=max",
];
/// These take back the call for a move, unless a `?` comes first.
const CANCELLING: [&str; 4] = ["force", "new", "result * {}", "analyze"];

/// Gives the number of searches that were answered.
fn check_xboard(seed: u64) -> usize {
    let mut rng = Rng::with_seed(seed);
    let mut commands = commands(&mut rng, &XBOARD);
    let mut limit = "st 0.002";
    if rng.u8(..4) == 0 {
        limit = "st 100000";
        commands.push("?".to_owned());
    }
    // Each command's answers end with a `pong`.
    let script: String = commands.iter().map(|command| format!("{command}\nping 0\n")).collect();
    let mut gui = Gui::of(serve_xboard);
    let lines = gui.ask(&format!("memory 1\n{limit}\n{script}ping end"), "pong end");
    let answers: Vec<_> = lines.split(|line| line == "pong 0").collect();
    assert_eq!(answers.len(), commands.len() + 1, "seed {seed}:\n{script}");

    let mut model = Model::new();
    let mut answered = 0;
    for (index, command) in commands.iter().enumerate() {
        let moves = starting(answers[index], "move ");
        let is_due = model.obey(command);
        let mut later = commands[index + 1..].iter().take_while(|&later| later != "?");
        let may_be_dropped = later.any(|later| CANCELLING.contains(&later.as_str()));
        let allowed = usize::from(is_due && !may_be_dropped)..=usize::from(is_due);
        assert!(
            allowed.contains(&moves.len()),
            "seed {seed}, `{command}`: {commands:#?}{lines:#?}"
        );
        for text in moves {
            assert!(model.play(&text[5..]), "seed {seed}: {text}");
            answered += 1;
        }
    }
    assert_eq!(starting(&gui.finish("quit"), "move"), [""; 0], "seed {seed}:\n{script}");
    answered
}

/// What XBoard knows of the game and the engine.
struct Model {
    game: Referee,
    engine: Option<Player>,
    is_analysing: bool,
    is_lost: bool,
}

impl Model {
    fn new() -> Self {
        let game = Referee::new(&variant("chess"), 0);
        Self { game, engine: Some(Player::new(1)), is_analysing: false, is_lost: false }
    }

    /// Follows a command, and tells whether it calls for a move.
    fn obey(&mut self, command: &str) -> bool {
        let turn = self.game.position().turn();
        match command.split_once(' ').unwrap_or((command, "")) {
            ("go" | "playother" | "undo" | "remove" | "usermove", _) if self.is_lost => {}
            ("go", _) => {
                self.seat(Some(turn));
                return self.game.position().count_moves() > 0;
            }
            ("usermove", text) => {
                let goes_on = self.play(text)
                    && self.game.outcome().is_none_or(|it| it.reason == Reason::DeadPosition);
                return goes_on && self.engine == Some(self.game.position().turn());
            }
            ("playother", _) => self.seat(Some(Player::new(1 - turn.index()))),
            ("force" | "result" | "exit", _) => self.seat(None),
            ("analyze", _) => {
                self.engine = None;
                self.is_analysing = true;
            }
            ("new", _) => {
                self.engine = (!self.is_analysing).then_some(Player::new(1));
                self.begin("normal");
            }
            ("variant", name) => self.begin(name),
            ("setboard", text) => {
                let start = self.game.start().read_position(text, Dialect::XBoard);
                self.is_lost = start.is_err();
                if let Ok(start) = start {
                    self.game = Referee::from_position(self.game.variant(), start, 0);
                }
            }
            ("undo", _) => drop(self.game.undo()),
            ("remove", _) if self.game.moves().len() >= 2 => {
                self.game.undo();
                self.game.undo();
            }
            _ => {}
        }
        false
    }

    fn seat(&mut self, engine: Option<Player>) {
        self.engine = engine;
        self.is_analysing = false;
    }

    fn begin(&mut self, name: &str) {
        self.game = Referee::new(&variant(name), 0);
        self.is_lost = false;
    }

    /// Plays a move, if it is legal.
    fn play(&mut self, text: &str) -> bool {
        let mv = match text {
            "@@@@" => Ok(oddboard_game::Move::NULL),
            _ => read_move(self.game.position(), text, Dialect::XBoard),
        };
        mv.is_ok_and(|mv| self.game.replay(mv).is_ok())
    }
}
