//! A request and its reply, as plain data.

use bytes::Bytes;
use oddboard_session::{Participant, Refusal};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Failure, token};

/// A request for one of the routes.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// `GET` or `POST`.
    pub method: String,
    /// The path after `/api/`, with any query.
    pub target: String,
    /// The token of a seat.
    pub token: Option<String>,
    /// A random text that is the same each time that this request is sent.
    pub key: Option<String>,
    /// JSON, or a record's file.
    pub body: Vec<u8>,
}

impl Request {
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_slice(&self.body)
            .map_err(|cause| Refusal::Invalid(format!("bad request: {cause}")))
    }

    pub(crate) fn query<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let (_, query) = self.target.split_once('?').unwrap_or_default();
        serde_urlencoded::from_str(query)
            .map_err(|cause| Refusal::Invalid(format!("bad query: {cause}")))
    }

    /// Whoever has the token.
    pub(crate) fn bearer(&self) -> Result<Participant, Refusal> {
        let bearer = self.token.as_deref().map(token::bearer_of);
        bearer.ok_or_else(|| Refusal::forbidden("that takes the token of a seat"))
    }
}

/// The answer to a [`Request`].
#[derive(Clone, Debug)]
pub struct Reply {
    /// As in HTTP.
    pub status: u16,
    /// The media type of the body.
    pub kind: &'static str,
    pub(crate) body: Bytes,
}

impl Reply {
    /// The body, which is always text.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.body)
    }

    pub(crate) fn new(kind: &'static str, body: impl Into<Bytes>) -> Self {
        Self { status: 200, kind, body: body.into() }
    }

    pub(crate) fn json(value: &impl Serialize) -> Result<Self, Failure> {
        serde_json::to_vec(value).map(Self::json_text).map_err(Failure::failed)
    }

    /// An answer that is already JSON.
    pub(crate) fn json_text(text: impl Into<Bytes>) -> Self {
        Self::new("application/json", text)
    }
}

impl From<Failure> for Reply {
    fn from(failure: Failure) -> Self {
        let body = serde_json::json!({ "error": failure.to_string() }).to_string();
        Self { status: failure.status(), ..Self::json_text(body) }
    }
}
