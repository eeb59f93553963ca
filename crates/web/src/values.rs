//! Plain objects, to and from JavaScript, and their types.

use std::fmt::Display;

use js_sys::JSON;
use oddboard_game::{Player, printable};
use oddboard_referee::Position;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A side or, in a game without sides such as the Wheel, a player's number from 1. */
export type Player = 'white' | 'black' | number;
export interface BoardOptions {
  /** The text of an .ini or .zrf file. The variant is then that file's name. */
  rules?: string;
  /** One game of that file. */
  game?: string;
  /** The number of players, for the Wheel. */
  players?: number;
  /** Decides the rolls of a die. By default it is random. */
  seed?: number;
}
export interface Outcome {
  /** `null` for a draw. */
  winner: Player | null;
  /** Such as `checkmate`, `stalemate`, `repetition`, `fifty-moves` or `dead-position`. */
  reason: string;
}
export interface Piece {
  owner: Player;
  letter: string;
  name: string;
  /** More than one only in a player's hand. */
  count: number;
}
/** A move's texts, and the squares that a person would point at to make it. */
export interface MoveDetails {
  long: string;
  short: string;
  from: string | null;
  to: string | null;
  /** What tells it from other moves between the same squares, such as the piece of a promotion. */
  choice: string | null;
}
"#;

/// JavaScript sees the value, or else the error is thrown.
pub(crate) type Thrown<T> = Result<T, JsError>;

/// An `Error` with our message.
pub(crate) fn error(cause: impl Display) -> JsError {
    JsError::new(&printable(&cause.to_string()))
}

pub(crate) fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).expect("JSON is read as it was written")
}

/// Reads an object of options, which may be left out.
pub(crate) fn options<T: DeserializeOwned + Default>(given: &JsValue) -> Thrown<T> {
    if given.is_null_or_undefined() {
        return Ok(T::default());
    }
    let text = JSON::stringify(given).ok().and_then(|text| text.as_string());
    let text = text.ok_or_else(|| error("options are a plain object of strings and numbers"))?;
    let read = serde_json::from_str(&text).and_then(serde_json::from_value);
    read.map_err(|cause| error(format!("options: {cause}")))
}

/// A whole number from 0 to `most`.
pub(crate) fn whole(name: &str, number: f64, most: usize) -> Thrown<usize> {
    if number.fract() == 0.0 && (0.0..=most as f64).contains(&number) {
        return Ok(number as usize);
    }
    Err(error(format!("{name} is a whole number from 0 to {most}, not {number}")))
}

pub(crate) fn player(position: &Position, player: Player) -> Value {
    position.side_id(player).map_or(json!(player.number()), Value::from)
}
