//! Boards around one shared rank.
