//! A report as one page that needs no other file.

mod plots;

use oddboard_game::{Marks, Notation, Player, Scene, Section, printable};

use crate::Report;
use crate::text::worth;

const STYLE: &str = include_str!("style.css");

/// Users' text, as text.
fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(&printable(text)).into_owned()
}

fn diagram(scene: &Scene, caption: &str) -> String {
    let picture = oddboard_render::svg(scene, Player::new(0));
    format!("<figure class=board>{picture}<figcaption>{}</figcaption></figure>\n", escape(caption))
}

fn paragraphs<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let texts = texts.into_iter().filter(|text| !text.is_empty());
    texts.map(|text| format!("<p>{}</p>\n", escape(text))).collect()
}

fn lesson(section: &Section) -> String {
    let picture = section.diagram.as_ref().map(|scene| diagram(scene, ""));
    let heading = escape(&section.heading);
    let text = paragraphs(section.text.lines());
    format!("<article><h3>{heading}</h3>\n{}{text}</article>\n", picture.unwrap_or_default())
}

impl Report {
    /// The report as an HTML page with plots and diagrams. It refers to no other file, and has no script.
    pub fn to_html(&self) -> String {
        let guide = self.details.position.guide();
        let title = escape(&guide.title);
        let lessons: String = guide.sections.iter().map(lesson).collect();
        let parts = [
            format!("<h1>{title}</h1>\n"),
            paragraphs([&*guide.summary, &*guide.credit]),
            self.overview(),
            format!("<h2>Who wins</h2>\n{}", self.results_plot()),
            format!("<h2>How games end</h2>\n{}", self.endings_plot()),
            format!("<h2>How long they last</h2>\n{}", plots::histogram(&self.details.lengths)),
            format!("<h2>What the pieces are worth</h2>\n{}", self.values_plot()),
            format!("<h2>The rules</h2>\n<div class=lessons>\n{lessons}</div>\n"),
            format!("<h2>How this was measured</h2>\n{}", self.method_html()),
        ];
        format!(
            "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
             <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}: a playtest</title>\n<style>\n{STYLE}</style>\n<main>\n{}</main>\n</html>\n",
            parts.concat()
        )
    }

    fn overview(&self) -> String {
        let mut scene = self.details.position.scene();
        let unprotected = self.unprotected.as_deref().unwrap_or_default();
        unprotected.iter().for_each(|square| scene.mark(square, Marks::SELECTED));
        let caption = if unprotected.is_empty() {
            "The start."
        } else {
            "The start, with its unprotected pieces marked."
        };
        let board = diagram(&scene, caption);
        let verdicts = paragraphs(self.verdicts().iter().map(String::as_str));
        let row = |(heading, text): &(String, String)| {
            format!("<tr><th scope=row>{}</th><td>{}</td></tr>\n", escape(heading), escape(text))
        };
        let rows: String = self.rows().iter().map(row).collect();
        format!(
            "<div class=overview>\n{board}<div><div class=verdicts>{verdicts}</div>\n\
             <table>\n{rows}</table></div>\n</div>\n"
        )
    }

    fn results_plot(&self) -> String {
        let labels = [
            format!("{} wins", self.player(0)),
            "Drawn".to_owned(),
            format!("{} wins", self.player(1)),
        ];
        let shares = self.details.results.map(|count| count as f64 / self.games as f64);
        plots::shares(labels.into_iter().zip(shares))
    }

    fn endings_plot(&self) -> String {
        plots::shares(self.ending_shares())
    }

    fn values_plot(&self) -> String {
        let pieces = self.details.values.iter().flat_map(|values| &values.pieces);
        let bars = pieces.map(|((name, letter), it)| plots::Bar {
            label: format!("{name} ({letter})"),
            length: *it,
            figure: worth(*it),
        });
        paragraphs([&*self.values_heading()]) + &plots::bars(&bars.collect::<Vec<_>>())
    }

    fn method_html(&self) -> String {
        let games = format!(
            "The engine of oddboard played itself in {}. In the first plies it picked at random \
             among its best moves. Each ± is a 95% interval. Stronger players draw more often, and \
             may find what this engine did not.",
            self.method()
        );
        let values = format!(
            "A piece's value is how much one more of it moved the result, by logistic regression. \
             For that, {} more games began with random captures.",
            self.details.games_at_odds
        );
        paragraphs([&*games, &*values])
    }
}
