use crate::Scene;

/// The rules of a game, for a newcomer.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Guide {
    /// The game's full name.
    pub title: String,
    /// Who invented it, and when; empty if nobody knows.
    pub credit: String,
    /// The game in one sentence.
    pub summary: String,
    /// The lessons, in order.
    pub sections: Vec<Section>,
}

impl Guide {
    /// A guide without lessons yet.
    pub fn new(
        title: impl Into<String>,
        credit: impl Into<String>,
        summary: impl Into<String>,
    ) -> Self {
        Self {
            title: title.into(),
            credit: credit.into(),
            summary: summary.into(),
            sections: Vec::new(),
        }
    }

    /// Adds a lesson.
    pub fn add(
        &mut self,
        heading: impl Into<String>,
        text: impl Into<String>,
        diagram: Option<Scene>,
    ) {
        self.sections.push(Section { heading: heading.into(), text: text.into(), diagram });
    }
}

/// One lesson of a [`Guide`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Section {
    /// Its subject.
    pub heading: String,
    /// Unwrapped paragraphs, one a line.
    pub text: String,
    /// A picture, with the moves that it shows marked as targets.
    pub diagram: Option<Scene>,
}
