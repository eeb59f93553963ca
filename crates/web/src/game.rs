//! Records.

use oddboard_catalog::{Games, Preferring};
use oddboard_record::{Format, Reader, Record};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::values::{Thrown, error, to_js};

/// The record of a game, with its tags, comments and variations.
#[wasm_bindgen]
pub struct Game(Record);

#[wasm_bindgen]
impl Game {
    /// A record of the moves and the result of a board.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board) -> Game {
        Self(Record::from_game(&board.game))
    }

    /// Every game of some PGN or JSON. A game that no tag names is of the board's variant.
    #[wasm_bindgen(js_name = readAll)]
    pub fn read_all(text: &str, board: &Board) -> Thrown<Vec<Game>> {
        let variant = board.game.variant();
        let catalog = Preferring { variant, others: &Games::builtin() };
        let games = Reader::new(text.as_bytes(), &catalog, Some(variant.choice().clone()));
        games.map(|game| game.map(Self).map_err(error)).collect()
    }

    /// A board with the moves of the main line.
    pub fn board(&self) -> Board {
        Board { game: self.0.game_at(usize::MAX) }
    }

    /// Its tags, but for those that name its variant and first position.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn tags(&self) -> JsValue {
        to_js(&self.0.tags().collect::<Value>())
    }

    /// Sets a tag.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.0.set_tag(name, value);
    }

    /// The record as PGN.
    pub fn pgn(&self) -> Thrown<String> {
        Format::Pgn.try_write(&self.0).map_err(error)
    }

    /// The record as one line of JSON.
    pub fn json(&self) -> Thrown<String> {
        Format::Json.try_write(&self.0).map_err(error)
    }
}
