//! The command that a mistyped word was meant to be.

use oddboard_game::excerpt;

use crate::layout::alternatives;

/// What to say of `word`, if it is cut short, drawn out or a slip away from some of `commands`.
pub(crate) fn suggestion(word: &str, commands: &[&str]) -> Option<String> {
    if word.is_empty() || word.len() > 40 || !word.chars().all(char::is_alphabetic) {
        return None;
    }
    let typed = word.to_lowercase();
    let distance = |command: &str| {
        let is_stem = command.starts_with(&typed) || typed.starts_with(command);
        if is_stem { 0 } else { strsim::damerau_levenshtein(&typed, command) }
    };
    let least = commands.iter().map(|command| distance(command)).min()?;
    if least > typed.chars().count() / 3 {
        return None;
    }
    let nearest = commands.iter().filter(|command| distance(command) == least);
    let nearest: Vec<_> = nearest.map(|command| format!("`{command}`")).collect();
    Some(format!("`{}` is no command. Did you mean {}?", excerpt(word), alternatives(&nearest)))
}
