//! Draws a scene as text or SVG.
