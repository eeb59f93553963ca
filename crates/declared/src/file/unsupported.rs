//! The parts of the format that are not played, so that a refusal can say what is missing.

use oddboard_game::excerpt;

use super::ini::Setting;
use crate::Error;

/// A rule that is not played, how its keys begin, and the usual parent games that need it.
const RULES: [(&str, &str, &str); 9] = [
    (
        "drops",
        "piecedrops capturestohand drop mustdrop twoboards firstrankpawndrops whitedrop blackdrop \
         promotionzonepawndrops castlingdroppedpiece shogipawndropmateillegal sittuyin",
        "crazyhouse loop chessgi bughouse koedem pocketknight placement sittuyin capahouse shogi \
         minishogi mini kyotoshogi micro dobutsu gorogoro judkins torishogi euroshogi yarishogi \
         okisakishogi checkshogi dragon supply",
    ),
    ("gating", "gating seirawangating cambodianmoves", "seirawan shouse cambodian karouk"),
    ("walls", "wall petrify", "amazons duck isolation isolation7x7 joust snailtrail petrified"),
    ("explosions", "blast mutuallyimmune", "atomic nocheckatomic atomar"),
    (
        "enclosing",
        "enclosing flipenclosed adjudicatefullboard",
        "ataxx flipello flipello10 flipersi",
    ),
    ("connecting", "connect collinear", ""),
    ("passing", "pass", ""),
    (
        "the special rules of xiangqi and janggi",
        "perpetualcheckillegal chasingrule moverepetitionillegal diagonallines bikjangrule \
         janggicannon",
        "xiangqi minixiangqi manchu janggi janggicasual janggimodern janggitraditional",
    ),
    (
        "special rules for counting, mate, castling or demotion",
        "countingrule makpongrule shatarmaterule castlingwins oppositecastling \
         piecedemotion",
        "makruk makpong asean ai-wok shatar",
    ),
];

/// The values that leave a rule out.
const OFF: [&str; 4] = ["false", "none", "-", "0"];

/// Accepts a setting with a key that is not played only if it turns that rule off.
pub(super) fn excuse(
    key: &str,
    setting: &Setting,
    known_keys: &impl Fn() -> Vec<String>,
) -> Result<(), Error> {
    let begins = |keys: &str| keys.split_whitespace().any(|start| key.starts_with(start));
    let Some((rule, ..)) = RULES.iter().find(|(_, keys, _)| begins(keys)) else {
        let likeness = |known: &String| shared_ends(key, &known.to_lowercase());
        let nearest = known_keys().into_iter().max_by_key(likeness);
        let nearest = nearest.filter(|known| likeness(known) + 2 >= key.len().max(known.len()));
        let hint = nearest.map_or(String::new(), |known| format!("; is `{known}` meant?"));
        return Err(setting.refuse(format!("there is no such key{hint}")));
    };
    if OFF.contains(&setting.value.to_lowercase().as_str()) {
        return Ok(());
    }
    Err(setting.refuse(format!("games with {rule} are not supported")))
}

/// How many bytes two words share at their start and at their end.
fn shared_ends(a: &str, b: &str) -> usize {
    let start = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    (start + end).min(a.len()).min(b.len())
}

/// Why there is no parent game of this name.
pub(super) fn missing_parent(name: &str) -> String {
    let lists = |games: &str| games.split_whitespace().any(|game| game.eq_ignore_ascii_case(name));
    match RULES.iter().find(|(.., games)| lists(games)) {
        Some((rule, ..)) => format!("the parent `{name}`: games with {rule} are not supported"),
        None => format!("the parent `{}` is neither built in nor above this line", excerpt(name)),
    }
}
