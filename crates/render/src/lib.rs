//! Draws a [`Scene`](oddboard_game::Scene) as text, SVG or PNG, whatever the game.
//!
//! ```
//! use oddboard_game::{Figure, Layout, Marks, Panel, PanelKind, Player, Scene, Square};
//! use oddboard_render::{TextStyle, svg, text};
//!
//! let rook = Figure::new(Player::new(0), 'R', "rook");
//! let squares = vec![Square::new("a1", 0, 0, Some(rook)), Square::new("b1", 1, 0, None)];
//! let mut board = Panel::new("", PanelKind::Board, squares);
//! board.files = vec![(0, "a".into()), (1, "b".into())];
//! board.ranks = vec![(0, "1".into())];
//! let mut scene = Scene::new(Layout::Flat, vec!["White".into(), "Black".into()], vec![board]);
//! scene.mark("b1", Marks::TARGET);
//!
//! assert_eq!(text(&scene, &TextStyle::plain()), "1  R  *\n   a  b\n");
//! assert!(svg(&scene, Player::new(0)).contains("#piece-rook"));
//! ```

mod grid;
mod picture;
mod stack;
mod svg;
mod text;

pub use picture::PictureFormat;
pub use svg::{piece_symbols, svg};
pub use text::{TextStyle, figure_text, guide_text, text, wrap};
