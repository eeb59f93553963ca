//! Keeps other sites' pages from acting on the server.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use oddboard_game::excerpt;
use oddboard_session::Refusal;

use crate::StartError;
use crate::api::Failure;
use crate::serving::services::now;

/// The page may load and contact nothing but this server, and no other page may frame it.
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; \
                      object-src 'none'; frame-ancestors 'none'";

pub(crate) struct Guard {
    public_hosts: Vec<Authority>,
}

impl Guard {
    pub(crate) fn new(public_hosts: &[String]) -> Result<Self, StartError> {
        let parse = |host: &String| host.parse().map_err(|_| StartError::Host(excerpt(host)));
        Ok(Self { public_hosts: public_hosts.iter().map(parse).collect::<Result<_, _>>()? })
    }

    fn admit(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let named = text(header::HOST).unwrap_or_default();
        let Some(host) = named.parse().ok().filter(|host| self.is_ours(host)) else {
            return Err(Refusal::Forbidden(format!(
                "this server does not answer to `{}`; its host can allow that with --public-host",
                excerpt(named)
            )));
        };
        match text(header::ORIGIN) {
            Some(origin) if !self.is_our_page(origin, &host) => {
                Err(Refusal::Forbidden(format!("pages of `{}` may not act here", excerpt(origin))))
            }
            _ => Ok(()),
        }
    }

    /// Anyone can point a name of theirs at this machine, but an address is nobody's name.
    fn is_ours(&self, host: &Authority) -> bool {
        let name = host.host();
        name.eq_ignore_ascii_case("localhost")
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.public_hosts.iter().any(|public| public.host().eq_ignore_ascii_case(name))
    }

    fn is_our_page(&self, origin: &str, host: &Authority) -> bool {
        let site = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        let site = site.and_then(|site| site.parse::<Authority>().ok());
        site.is_some_and(|site| site == *host || self.public_hosts.contains(&site))
    }
}

pub(super) async fn check(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.admit(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => Failure::from(refusal).into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    // Pages set their clocks by it; `Date` has only seconds.
    response.headers_mut().insert("oddboard-time", now().millis().into());
    response
}
