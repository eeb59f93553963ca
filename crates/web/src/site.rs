//! The server's routes, for the site's worker.

use oddboard_server::{Request, Standalone};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::values::{Thrown, error, to_js};

/// The games of one browser, and all that the page asks of a server.
#[wasm_bindgen]
pub struct Site(Standalone);

#[wasm_bindgen]
impl Site {
    /// `secret` is 32 random bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(secret: &[u8]) -> Thrown<Site> {
        let secret = secret.try_into().map_err(error)?;
        Ok(Self(Standalone::new(secret, || js_sys::Date::now() as u64)))
    }

    /// Hands over the stored rows of a game, in order.
    pub fn restore(&self, id: &str, rows: Vec<String>) {
        self.0.restore(id, rows);
    }

    /// Answers one request.
    #[wasm_bindgen(unchecked_return_type = "{ status: number, text: string }")]
    pub fn answer(
        &self,
        method: String,
        target: String,
        token: Option<String>,
        key: Option<String>,
        body: Vec<u8>,
    ) -> JsValue {
        let reply = self.0.answer(Request { method, target, token, key, body });
        to_js(&json!({ "status": reply.status, "text": reply.text() }))
    }

    /// Does the next thing that no person has to, and gives the milliseconds until there is another.
    pub fn step(&self, id: &str) -> Option<f64> {
        self.0.step(id).map(|wait| wait.as_millis() as f64)
    }

    /// The rows that have to be stored.
    #[wasm_bindgen(js_name = takeRows)]
    #[wasm_bindgen(unchecked_return_type = "{ game: string, number: number, json: string }[]")]
    pub fn take_rows(&self) -> JsValue {
        let rows = self.0.take_rows().into_iter();
        let rows =
            rows.map(|row| json!({ "game": row.game, "number": row.number, "json": row.json }));
        to_js(&rows.collect::<Value>())
    }

    /// The network for want of which the last call did nothing.
    #[wasm_bindgen(js_name = takeMissingNetwork)]
    pub fn take_missing_network(&self) -> Option<String> {
        self.0.take_missing_network().map(str::to_owned)
    }
}
