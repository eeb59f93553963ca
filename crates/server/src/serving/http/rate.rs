//! Limits how often one address starts a game.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::api::Failure;
use crate::serving::settings::Settings;

const MOST_ADDRESSES: usize = 10_000;

pub(super) struct Rate {
    /// `None` if nobody may start a game.
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    behind_proxy: bool,
}

impl Rate {
    pub(super) fn new(settings: &Settings) -> Self {
        let quota = NonZeroU32::new(settings.games_per_hour).map(Quota::per_hour);
        Self { limiter: quota.map(RateLimiter::keyed), behind_proxy: settings.behind_proxy }
    }

    fn allows(&self, address: IpAddr) -> bool {
        let Some(limiter) = &self.limiter else { return false };
        if limiter.len() >= MOST_ADDRESSES {
            limiter.retain_recent();
        }
        limiter.len() < MOST_ADDRESSES && limiter.check_key(&network(address)).is_ok()
    }
}

/// One IPv6 subscriber has a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub(super) async fn check(
    State(rate): State<Arc<Rate>>,
    Extension(peer): Extension<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let forwarded = || {
        let last = request.headers().get_all("x-forwarded-for").iter().next_back()?;
        last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    };
    let address = rate.behind_proxy.then(forwarded).flatten().unwrap_or(peer.ip());
    if !rate.allows(address) {
        return Err(Failure::TooOften);
    }
    Ok(next.run(request).await)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_shares_its_games() {
        let rate = Rate::new(&Settings { games_per_hour: 2, ..Settings::new("") });
        let addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"];
        assert_eq!(addresses.map(|it| rate.allows(it.parse().unwrap())), [true, true, false, true]);
    }
}
