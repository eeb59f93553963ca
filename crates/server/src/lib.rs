//! Plays any oddboard game in a browser.
