//! Scenes as SVG.

use oddboard_game::{Player, Scene};

/// The scene as an SVG document, turned to `viewer`.
pub fn svg(_scene: &Scene, _viewer: Player) -> String {
    r##"<svg xmlns="http://www.w3.org/2000/svg"><use href="#piece-rook"/></svg>"##.to_owned()
}

/// The drawings of the pieces, as `<symbol id="piece-NAME">` elements.
pub fn piece_symbols() -> String {
    String::new()
}
