//! A game in progress.

use oddboard_catalog::Games;
use oddboard_game::{Game, Move, Notation, Player};
use oddboard_referee::{Catalog, Choice, Position, Referee};
use oddboard_render::TextStyle;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::values::{self, Thrown, error, to_js, whole};

const DEEPEST_PERFT: usize = 64;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    rules: Option<String>,
    game: Option<String>,
    players: Option<usize>,
    seed: Option<u64>,
}

/// A position of any game, with the moves that led to it. A move is given as any text of it, and
/// returned as its long text.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Board {
    pub(crate) game: Referee,
}

#[wasm_bindgen]
impl Board {
    /// A game by its name, or else chess; from the position of a text, or else its usual start.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] variant: Option<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] position: Option<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: JsValue,
    ) -> Thrown<Board> {
        let options: Options = values::options(&options)?;
        let mut choice = Choice::from(variant.as_deref().unwrap_or("chess"));
        choice.rules = options.rules.map(Into::into);
        choice.game = options.game;
        choice.players = options.players;
        let variant = Games::builtin().find(&choice).map_err(error)?;
        let start = match position {
            Some(text) => variant.start().parse_position(&text).map_err(error)?,
            None => variant.start().clone(),
        };
        let seed = options.seed.unwrap_or_else(|| js_sys::Math::random().to_bits());
        Ok(Self { game: Referee::from_position(&variant, start, seed) })
    }

    /// The game's name.
    pub fn variant(&self) -> String {
        self.game.variant().name().to_owned()
    }

    /// The position as text.
    pub fn fen(&self) -> String {
        self.position().position_text()
    }

    /// The player to move.
    #[wasm_bindgen(unchecked_return_type = "Player")]
    pub fn turn(&self) -> JsValue {
        to_js(&values::player(self.position(), self.position().turn()))
    }

    /// Every legal move. In a game with a die, those of every roll.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        self.texts(&self.position().legal_moves())
    }

    /// The legal moves that chance allows; all of them if it has no say.
    #[wasm_bindgen(js_name = allowedMoves)]
    pub fn allowed_moves(&self) -> Vec<String> {
        self.texts(&self.game.allowed_moves())
    }

    /// The pending roll, in a game with a die.
    pub fn roll(&self) -> Option<String> {
        self.game.roll().map(|face| face.name.to_owned())
    }

    /// Takes the roll of a real die, by its letter or name.
    #[wasm_bindgen(js_name = setRoll)]
    pub fn set_roll(&mut self, roll: &str) -> Thrown<()> {
        self.game.set_roll(roll).map(drop).map_err(error)
    }

    /// Plays a move.
    pub fn push(&mut self, text: &str) -> Thrown<String> {
        let mv = self.game.read_any_move(text).map_err(error)?;
        let long = self.position().long_move_or_null(mv);
        self.game.replay(mv).map_err(error)?;
        Ok(long)
    }

    /// Plays the moves of a text such as `1. e4 e5 2. Nf3`: all of them or, if one is bad, none.
    #[wasm_bindgen(js_name = pushLine)]
    pub fn push_line(&mut self, text: &str) -> Thrown<()> {
        let mut game = self.game.clone();
        game.replay_text(text).map_err(error)?;
        self.game = game;
        Ok(())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn pop(&mut self) -> Option<String> {
        let mv = self.game.undo()?;
        Some(self.position().long_move_or_null(mv))
    }

    /// The moves so far.
    #[wasm_bindgen(js_name = moveStack)]
    pub fn move_stack(&self) -> Vec<String> {
        self.game.plies().map(|(position, mv)| position.long_move_or_null(mv)).collect()
    }

    /// The texts and the squares of a legal move.
    #[wasm_bindgen(js_name = parseMove, unchecked_return_type = "MoveDetails")]
    pub fn parse_move(&self, text: &str) -> Thrown<JsValue> {
        let position = self.position();
        let mv = self.game.read_any_move(text).map_err(error)?;
        if mv == Move::NULL {
            return Err(error("a null move is not a legal move"));
        }
        let gesture = position.gesture(mv);
        Ok(to_js(&json!({
            "long": position.long_move(mv),
            "short": position.short_move(mv),
            "from": gesture.from,
            "to": gesture.to,
            "choice": gesture.choice,
        })))
    }

    /// How the game has ended, by the position or by repetition. Moves can be played on past a draw.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        let Some(outcome) = self.game.outcome() else { return JsValue::NULL };
        let winner = outcome.winner.map(|winner| values::player(self.position(), winner));
        to_js(&json!({ "winner": winner, "reason": outcome.reason.id() }))
    }

    /// Whether there is an outcome.
    #[wasm_bindgen(js_name = isGameOver)]
    pub fn is_game_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether a royal piece of the player to move is attacked.
    #[wasm_bindgen(js_name = isCheck)]
    pub fn is_check(&self) -> bool {
        self.position().shows_check()
    }

    /// Every piece, by the name of its square.
    #[wasm_bindgen(unchecked_return_type = "Record<string, Piece>")]
    pub fn pieces(&self) -> JsValue {
        let mut pieces = Map::new();
        for square in self.position().scene().panels.into_iter().flat_map(|panel| panel.squares) {
            if let Some(figure) = square.figure {
                let piece = json!({
                    "owner": values::player(self.position(), figure.owner),
                    "letter": figure.letter,
                    "name": figure.name,
                    "count": figure.count,
                });
                pieces.insert(square.name, piece);
            }
        }
        to_js(&Value::Object(pieces))
    }

    /// Counts the move sequences of exactly `depth` plies.
    pub fn perft(&self, depth: f64) -> Thrown<f64> {
        Ok(self.position().perft(whole("the depth", depth, DEEPEST_PERFT)? as u32) as f64)
    }

    /// A picture of the board as SVG, turned to a player, with the last move marked.
    pub fn svg(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] viewer: JsValue,
    ) -> Thrown<String> {
        let is_viewer = |&player: &Player| {
            viewer.is_undefined()
                || viewer == player.number()
                || self.position().side_id(player).is_some_and(|side| viewer == side)
        };
        let player = (0..self.position().players()).map(Player::new).find(is_viewer);
        let player = player.ok_or_else(|| error("there is no such player"))?;
        Ok(oddboard_render::svg(&self.game.scene(), player))
    }

    /// The board, drawn in text.
    #[wasm_bindgen(js_name = toString)]
    pub fn drawing(&self) -> String {
        oddboard_render::text(&self.game.scene(), &TextStyle::plain())
    }

    /// A board that goes its own way from here.
    pub fn copy(&self) -> Board {
        self.clone()
    }
}

impl Board {
    fn position(&self) -> &Position {
        self.game.position()
    }

    fn texts(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|&mv| self.position().long_move(mv)).collect()
    }
}
