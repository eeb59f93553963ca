//! The rules of a game, with their diagrams.

use oddboard_game::{Guide, printable};

use super::canvas::length;
use super::{Density, TextStyle, diagram, ink, wrap};

/// Longer lines of prose are hard to read.
const WIDEST_PROSE: usize = 80;

/// The guide as wrapped lines of text, with its diagrams drawn as by [`text`](crate::text()).
pub fn guide_text(guide: &Guide, style: &TextStyle) -> String {
    let mut page = heading(&guide.title, '=', style);
    page += &prose(&guide.credit, style);
    let mut blocks = vec![page, prose(&guide.summary, style)];
    for section in &guide.sections {
        blocks.push(heading(&section.heading, '-', style) + &prose(&section.text, style));
        blocks.extend(section.diagram.as_ref().map(|scene| diagram(scene, style, Density::Roomy)));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

fn heading(text: &str, rule: char, style: &TextStyle) -> String {
    let text = printable(text.trim());
    if text.is_empty() {
        String::new()
    } else if style.colour {
        format!("{bold}{text}{bold:#}\n", bold = ink::BOLD)
    } else {
        format!("{text}\n{}\n", rule.to_string().repeat(length(&text).min(style.width)))
    }
}

/// Wraps each line as a paragraph.
fn prose(text: &str, style: &TextStyle) -> String {
    let paragraphs = text.lines().filter(|line| !line.trim().is_empty());
    let wrapped = paragraphs.map(|paragraph| wrap(paragraph, style.width.min(WIDEST_PROSE)));
    wrapped.collect::<Vec<_>>().join("\n")
}
