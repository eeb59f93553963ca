//! The rules of a game, by topic.

use oddboard_game::{Guide, Section, excerpt};
use oddboard_render::{TextStyle, guide_text};

use crate::layout::alternatives;

/// The words and the diagram of each lesson of `guide` on `topic`, or of the whole guide if that is
/// empty. The error lists the topics.
#[doc(hidden)]
pub fn lessons(mut guide: Guide, topic: &str, style: &TextStyle) -> Result<Vec<String>, String> {
    let sections = std::mem::take(&mut guide.sections);
    let opening = guide_text(&guide, style);
    let mut blocks = if topic.is_empty() { vec![opening.clone()] } else { Vec::new() };
    for section in on_topic(&sections, topic) {
        guide.sections = vec![section.clone()];
        let whole = guide_text(&guide, style);
        guide.sections[0].diagram = None;
        let words = guide_text(&guide, style);
        // A page may end between a lesson's words and its diagram, rather than within the diagram.
        blocks.push(words.strip_prefix(&opening).unwrap_or(&words).to_owned());
        blocks.extend(whole.strip_prefix(&words).map(str::to_owned));
    }
    if blocks.is_empty() {
        let topics: Vec<_> = sections.iter().map(|it| it.heading.to_lowercase()).collect();
        let topic = excerpt(topic);
        return Err(format!("the rules have no topic `{topic}`; try {}", alternatives(&topics)));
    }
    Ok(blocks)
}

/// Those with `topic` in their heading, or failing that in their text.
fn on_topic<'a>(sections: &'a [Section], topic: &str) -> Vec<&'a Section> {
    let topic = topic.to_lowercase();
    let singular = topic.strip_suffix('s').filter(|it| !it.is_empty()).unwrap_or(&topic);
    let mentions = |text: &str| text.to_lowercase().contains(singular);
    let headed: Vec<_> = sections.iter().filter(|it| mentions(&it.heading)).collect();
    if headed.is_empty() {
        sections.iter().filter(|it| mentions(&it.text)).collect()
    } else {
        headed
    }
}
