//! Fitting text to a screen.

use textwrap::core::display_width as columns;

/// The columns between a board and what stands beside it.
const GUTTER: usize = 3;

/// The lines of [`oddboard_render::wrap`].
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    oddboard_render::wrap(text, width).lines().map(str::to_owned).collect()
}

/// As many `items` on each line as fit in `width`, with `gap` between them.
pub(crate) fn fill(
    items: impl IntoIterator<Item = impl AsRef<str>>,
    gap: &str,
    width: usize,
) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    let mut used = 0;
    for item in items {
        let item = item.as_ref();
        used += gap.len() + columns(item);
        match lines.last_mut().filter(|_| used <= width) {
            Some(line) => line.extend([gap, item]),
            None => {
                lines.push(item.to_owned());
                used = columns(item);
            }
        }
    }
    lines
}

/// The rows of a screen of `width` that `text` takes.
pub(crate) fn rows(text: &str, width: usize) -> usize {
    text.lines().map(|line| columns(line).div_ceil(width).max(1)).sum()
}

/// The start of `text`, which takes more than `rows` rows, in that many.
pub(crate) fn cut(text: &str, width: usize, rows: usize) -> String {
    let lines = textwrap::wrap(text.trim(), width.saturating_sub("...".len()));
    lines[..rows.min(lines.len())].join("\n") + "...\n"
}

/// The columns that the first `rows` of `picture` take, with the gutter.
fn reach(picture: &str, rows: usize) -> usize {
    picture.lines().take(rows).map(columns).max().unwrap_or(0) + GUTTER
}

/// The columns that are free beside the first `rows` of `picture`, on a screen of `width`.
pub(crate) fn room_beside(picture: &str, rows: usize, width: usize) -> usize {
    width.saturating_sub(reach(picture, rows) + 1)
}

/// `picture`, with the lines of `margin` to the right of its first `rows`.
pub(crate) fn beside(picture: &str, margin: &[String], rows: usize) -> String {
    let width = reach(picture, rows);
    let mut margin = margin.iter().take(rows);
    let join = |line: &str| match margin.next().filter(|note| !note.is_empty()) {
        Some(note) => format!("{line}{}{note}\n", " ".repeat(width - columns(line))),
        None => format!("{line}\n"),
    };
    picture.lines().map(join).collect()
}

/// Commands as they are typed, each beside what it does.
pub(crate) fn command_table(commands: &[(&str, &str)]) -> String {
    let width = commands.iter().map(|(usage, _)| usage.len()).max().unwrap_or(0);
    commands.iter().map(|(usage, effect)| format!("  {usage:<width$}  {effect}\n")).collect()
}

/// The words that name the commands of such a table.
pub(crate) fn command_names<'a>(commands: &[(&'a str, &str)]) -> Vec<&'a str> {
    let words = commands.iter().flat_map(|(usage, _)| usage.split([' ', ',']));
    words.filter(|word| word.starts_with(char::is_lowercase)).collect()
}

/// `blocks` on pages of at most `rows` lines. A block is cut only if it is longer than a page.
pub(crate) fn pages(blocks: &[String], rows: usize) -> Vec<String> {
    let mut pages: Vec<Vec<&str>> = Vec::new();
    for block in blocks {
        let lines: Vec<&str> = block.lines().collect();
        match pages.last_mut().filter(|page| page.len() + lines.len() <= rows) {
            Some(page) => page.extend(lines),
            None => {
                let blank = lines.iter().take_while(|line| line.is_empty()).count();
                pages.extend(lines[blank..].chunks(rows).map(<[&str]>::to_vec));
            }
        }
    }
    pages.iter().map(|page| page.join("\n") + "\n").collect()
}

/// The last `count` of `lines`, or all if there are fewer.
pub(crate) fn last(lines: &[String], count: usize) -> &[String] {
    &lines[lines.len().saturating_sub(count)..]
}

/// `a, b or c`.
pub(crate) fn alternatives(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// `text` with a capital and a full stop.
pub(crate) fn sentence(text: &str) -> String {
    let mut letters = text.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_lines_up_beside_coloured_lines() {
        let margin = ["one".to_owned(), "two".to_owned()];
        let joined = beside("\x1b[1;31m♘b\x1b[0m\nabc\nd\n", &margin, 3);
        assert_eq!(joined, "\x1b[1;31m♘b\x1b[0m    one\nabc   two\nd\n");
    }

    #[test]
    fn a_block_is_cut_only_if_it_must_be() {
        let blocks = ["a\n", "b\n", "\nc\nd\n", "1\n2\n3\n4\n"].map(str::to_owned);
        assert_eq!(pages(&blocks, 3), ["a\nb\n", "c\nd\n", "1\n2\n3\n", "4\n"]);
    }
}
