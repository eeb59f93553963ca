//! An SVG document that grows round what is drawn on it. Lengths are in squares.

use std::collections::BTreeSet;
use std::fmt;

use oddboard_game::printable;

use super::pieces;

pub(super) const PAPER: &str = "#f7f3ea";
pub(super) const INK: &str = "#4a4036";
const MARGIN: f32 = 0.25;
const PIXELS_PER_SQUARE: f32 = 56.0;
const MOST_PIXELS: f32 = 4000.0;

pub(super) type Point = (f32, f32);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rect {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Rect {
    pub(super) fn new((x, y): Point, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub(super) fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self::new((x - width / 2.0, y - height / 2.0), width, height)
    }

    /// The square in a column and row of a grid whose corner is `origin`.
    pub(super) fn cell(origin: Point, (column, row): (usize, usize)) -> Self {
        Self::new((origin.0 + column as f32, origin.1 + row as f32), 1.0, 1.0)
    }

    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(super) fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The side of the largest square inside.
    pub(super) fn side(self) -> f32 {
        self.width.min(self.height)
    }

    pub(super) fn grown(self, by: f32) -> Self {
        Self::around(self.centre(), self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub(super) fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::new((x, y), right - x, bottom - y)
    }
}

/// As attributes.
impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, width, height] = [self.x, self.y, self.width, self.height].map(units);
        write!(f, r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
    }
}

/// A length in the document's own units, which are whole hundredths of a square.
pub(super) fn units(squares: f32) -> i32 {
    (squares * 100.0).round() as i32
}

/// The point of a text that is given.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// A generous guess, since the font is the reader's.
pub(super) fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * 0.62
}

#[derive(Default)]
pub(super) struct Sheet {
    body: String,
    extent: Option<Rect>,
    symbols: BTreeSet<&'static str>,
}

impl Sheet {
    /// The rectangle round all that is drawn so far.
    pub(super) fn extent(&self) -> Rect {
        self.extent.unwrap_or_default()
    }

    /// Adds an element that lies within `area`.
    pub(super) fn add(&mut self, area: Rect, element: &str) {
        self.extent = Some(self.extent.map_or(area, |extent| extent.union(area)));
        self.body += element;
        self.body.push('\n');
    }

    pub(super) fn rect(&mut self, area: Rect, paint: &str) {
        self.add(area, &format!("<rect {area} {paint}/>"));
    }

    /// A rectangle turned clockwise about its centre.
    pub(super) fn turned_rect(&mut self, area: Rect, degrees: f32, paint: &str) {
        if degrees == 0.0 {
            return self.rect(area, paint);
        }
        let (sin, cos) = degrees.to_radians().sin_cos();
        let span = |along: f32, across: f32| along * cos.abs() + across * sin.abs();
        let width = span(area.width, area.height);
        let height = span(area.height, area.width);
        let (x, y) = area.centre();
        let turn = format!("rotate({degrees:.2} {} {})", units(x), units(y));
        let element = format!(r#"<rect {area} {paint} transform="{turn}"/>"#);
        self.add(Rect::around((x, y), width, height), &element);
    }

    pub(super) fn circle(&mut self, centre: Point, radius: f32, paint: &str) {
        let [x, y, r] = [centre.0, centre.1, radius].map(units);
        let area = Rect::around(centre, 2.0 * radius, 2.0 * radius);
        self.add(area, &format!(r#"<circle cx="{x}" cy="{y}" r="{r}" {paint}/>"#));
    }

    pub(super) fn line(&mut self, from: Point, to: Point, paint: &str) {
        let area = Rect::new(from, 0.0, 0.0).union(Rect::new(to, 0.0, 0.0));
        let [x1, y1, x2, y2] = [from.0, from.1, to.0, to.1].map(units);
        self.add(area, &format!(r#"<path d="M{x1} {y1}L{x2} {y2}" {paint}/>"#));
    }

    pub(super) fn symbol(&mut self, area: Rect, name: &'static str, paint: &str) {
        self.symbols.insert(name);
        self.add(area, &format!(r##"<use href="#piece-{name}" {area} {paint}/>"##));
    }

    /// Plain text, whose middle is at the height of `at`.
    pub(super) fn text(&mut self, at: Point, text: &str, size: f32, anchor: Anchor) {
        self.painted_text(at, text, size, anchor, "");
    }

    pub(super) fn bold_text(&mut self, at: Point, text: &str, size: f32, anchor: Anchor) {
        self.painted_text(at, text, size, anchor, r#" font-weight="bold""#);
    }

    /// Bold text of some colour, centred on `at`.
    pub(super) fn stamp(&mut self, at: Point, text: &str, size: f32, colour: &str) {
        let paint = format!(r#" font-weight="bold" fill="{colour}""#);
        self.painted_text(at, text, size, Anchor::Middle, &paint);
    }

    fn painted_text(&mut self, at: Point, text: &str, size: f32, anchor: Anchor, paint: &str) {
        let width = text_width(text, size);
        let (anchor, shift) = match anchor {
            Anchor::Start => ("start", width / 2.0),
            Anchor::Middle => ("middle", 0.0),
            Anchor::End => ("end", -width / 2.0),
        };
        let [x, y, font] = [at.0, at.1 + size * 0.36, size].map(units);
        let place = format!(r#"x="{x}" y="{y}" font-size="{font}" text-anchor="{anchor}""#);
        let element = format!("<text {place}{paint}>{}</text>", escape(text));
        self.add(Rect::around((at.0 + shift, at.1), width, size), &element);
    }

    pub(super) fn finish(self) -> String {
        let page = self.extent().grown(MARGIN);
        let scale = PIXELS_PER_SQUARE.min(MOST_PIXELS / page.width.max(page.height));
        let [width, height] = [page.width, page.height].map(|length| (length * scale).ceil());
        let view = [page.x, page.y, page.width, page.height].map(|it| units(it).to_string());
        let symbols = pieces::symbols(|name| self.symbols.contains(name));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{}\" font-family=\"sans-serif\" fill=\"{INK}\">\n<defs>\n{symbols}</defs>\n\
             <rect {} fill=\"{PAPER}\"/>\n{}</svg>\n",
            view.join(" "),
            page.grown(1.0),
            self.body,
        )
    }
}

/// Users' text as character data, without the characters that XML forbids.
fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
