//! The generator, and Casual Chess with its referee and its search.

mod follower;
mod languages;
mod rolls;
mod search;
mod support;
mod switchboard;
