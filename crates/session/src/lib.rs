//! A game between players: seats, clocks, takebacks, draw offers and its record.
//!
//! A [`Session`] reads no clock, starts no thread and touches no file. Its host, such as a terminal
//! or a server, asks what it is [waiting](Session::waiting) for and has it
//! [decide](Session::decide) on each action. The host may store that decision's [`Event`], and then
//! [applies](Session::apply) it. A session is its [`Setup`] and its events.
//!
//! ```
//! use oddboard_catalog::Games;
//! use oddboard_referee::{Catalog, Referee};
//! use oddboard_search::Level;
//! use oddboard_session::{Action, Holder, Moment, Participant, Ruling, Session, Setup, Waiting};
//!
//! let omega = Games::builtin().find(&"omega".into())?;
//! let ada = Participant::new("ada");
//! let seats = vec![Holder::person("Ada", &ada)?, Holder::Engine(Level::Easy)];
//! let now = Moment::from_millis(0);
//! let mut session = Session::new(Setup::new(&Referee::new(&omega, 0), seats, now))?;
//!
//! session.apply(session.decide(&ada, Action::Type("f4".into()), now)?);
//! if let Waiting::Engine { request, .. } = session.waiting() {
//!     let report = omega.engine().choose(session.game(), &request);
//!     session.apply(session.rule(Ruling::Engine(report), now)?);
//! }
//! session.apply(session.decide(&ada, Action::Resign, now)?);
//! assert_eq!(session.record().result(), "0-1");
//! assert_eq!(session.history().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod allowed;
mod apply;
mod clocks;
mod decide;
mod event;
mod history;
mod moment;
mod offer;
mod policy;
mod refusal;
mod rematch;
mod review;
mod seats;
mod session;
mod setup;
mod stored;
mod table;
mod tags;
mod view;
mod waiting;

pub use action::{Action, Ruling};
pub use allowed::Allowed;
pub use clocks::Timing;
pub use event::{Change, Decision, Event};
pub use history::Step;
pub use moment::Moment;
pub use offer::{Offer, Proposal};
pub use policy::{Policy, Resigning};
pub use refusal::Refusal;
pub use review::{Judgement, Lapse, judge};
pub use seats::{Holder, Participant};
pub use session::Session;
pub use setup::Setup;
pub use stored::StoredSetup;
pub use view::{Frame, Legal, View};
pub use waiting::Waiting;
