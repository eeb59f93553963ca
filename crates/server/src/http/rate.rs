//! Limits how often one address starts a game.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use crate::Settings;
use crate::error::Refusal;

const HOUR: Duration = Duration::from_secs(3600);
const MOST_ADDRESSES: usize = 10_000;

pub(super) struct Rate {
    /// What one game adds to an address's debt, which time pays off and which may reach an hour.
    cost: Duration,
    behind_proxy: bool,
    paid_off: Mutex<HashMap<IpAddr, Instant>>,
}

impl Rate {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            cost: HOUR.checked_div(settings.games_per_hour).unwrap_or(2 * HOUR),
            behind_proxy: settings.behind_proxy,
            paid_off: Mutex::default(),
        }
    }

    fn charge(&self, address: IpAddr, now: Instant) -> Result<(), Refusal> {
        let mut paid_off = self.paid_off.lock().unwrap_or_else(PoisonError::into_inner);
        if paid_off.len() >= MOST_ADDRESSES {
            paid_off.retain(|_, time| *time > now);
        }
        let address = network(address);
        let time = paid_off.get(&address).map_or(now, |&time| time.max(now)) + self.cost;
        if time > now + HOUR || paid_off.len() >= MOST_ADDRESSES {
            return Err(Refusal::TooOften);
        }
        paid_off.insert(address, time);
        Ok(())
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
) -> Result<Response, Refusal> {
    let forwarded = || {
        let last = request.headers().get_all("x-forwarded-for").iter().next_back()?;
        last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    };
    let address = rate.behind_proxy.then(forwarded).flatten().unwrap_or(peer.ip());
    rate.charge(address, Instant::now())?;
    Ok(next.run(request).await)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_network_earns_its_games_back() {
        let rate = Rate::new(&Settings { games_per_hour: 2, ..Settings::new("") });
        let start = Instant::now();
        let allowed = |address: &str, minutes: u32| {
            rate.charge(address.parse().unwrap(), start + HOUR / 60 * minutes).is_ok()
        };
        assert!(allowed("2001:db8::1", 0) && allowed("2001:db8::2", 0));
        assert!(!allowed("2001:db8::3", 29));
        assert!(allowed("2001:db8:0:1::1", 29));
        assert!(allowed("2001:db8::3", 30));
        assert!(!allowed("2001:db8::3", 31));
    }
}
