//! A record that is looked at and edited. The client keeps it, and sends it with each request.

use oddboard_game::{Game, Move, Notation, Player, Scene};
use oddboard_record::{Nag, Path, Record};
use oddboard_referee::{Position, Referee};
use oddboard_session::{Legal, Refusal, Setup};
use serde::{Deserialize, Serialize};

use super::offer::Offer;
use super::opening::game_from;
use super::records::{About, reader};
use super::tables::Values;
use super::tree::Branch;
use super::{Failure, Host, Reply, Request};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asked {
    /// Without one, a new record of `variant` begins at `position`.
    record: Option<String>,
    variant: Option<String>,
    position: Option<String>,
    #[serde(default)]
    path: Path,
    edit: Option<Edit>,
    /// Whether to send the whole record even without an edit.
    #[serde(default)]
    whole: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Edit {
    /// Moves in any spelling, one after another.
    Moves(Vec<String>),
    Delete,
    Promote,
    Comment(String),
    Marks(Vec<u8>),
    Tags(Vec<(String, String)>),
}

#[derive(Serialize)]
struct Studied {
    path: Path,
    scene: Scene,
    position: String,
    seats: usize,
    turn: Option<Player>,
    /// How the game ends here, in words.
    outcome: Option<String>,
    legal: Vec<Rolled>,
    exact: Option<Values>,
    whole: Option<Whole>,
}

/// Any roll may be chosen in a study.
#[derive(Serialize)]
struct Rolled {
    #[serde(flatten)]
    legal: Legal,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<&'static str>,
}

#[derive(Serialize)]
struct Whole {
    record: String,
    #[serde(flatten)]
    about: About,
    tree: Branch,
}

pub(super) async fn show(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let now = host.now();
    host.consult(move |offer| {
        let asked: Asked = request.json()?;
        let mut record = match (&asked.record, &asked.variant) {
            (Some(text), _) => read(text, offer)?,
            (None, Some(id)) => {
                let game = game_from(&offer.get(id)?, asked.position.as_deref(), 0)?;
                Setup::new(&game, Vec::new(), now).record
            }
            (None, None) => return Err(Refusal::invalid("give a record or a variant").into()),
        };
        let is_whole = asked.whole || asked.edit.is_some();
        let path = match asked.edit {
            Some(edit) => edit.apply(&mut record, asked.path)?,
            None => asked.path,
        };
        let game = record.game_along(&path).map_err(Refusal::invalid)?;
        let whole = is_whole.then(|| Whole {
            record: record.to_pgn(),
            about: About::of(&record),
            tree: Branch::main(&record),
        });
        Reply::json(&studied(&game, path, whole, offer))
    })
    .await
}

fn studied(game: &Referee, path: Path, whole: Option<Whole>, offer: &Offer) -> Studied {
    let position = game.position();
    let rolled = |&mv: &Move| Rolled {
        legal: Legal::of(position, mv),
        roll: position.face(mv).map(|face| face.name),
    };
    let legal: Vec<_> = position.legal_moves().iter().map(rolled).collect();
    Studied {
        path,
        scene: game.scene(),
        position: position.position_text(),
        seats: position.seats(),
        turn: (!legal.is_empty()).then(|| position.turn()),
        outcome: game.outcome().map(|outcome| position.outcome_text(outcome)),
        legal,
        exact: offer.endgames(game.variant()).and_then(|it| Values::of(position, it)),
        whole,
    }
}

/// The first record of `text`.
pub(super) fn read(text: &str, offer: &Offer) -> Result<Record, Refusal> {
    let first = reader(text.as_bytes(), None, offer)?.next();
    first.ok_or_else(|| Refusal::invalid("the text has no game"))?.map_err(Refusal::invalid)
}

impl Edit {
    /// Gives the path to show afterwards.
    fn apply(self, record: &mut Record, mut path: Path) -> Result<Path, Refusal> {
        match self {
            Self::Moves(texts) => {
                for text in texts {
                    let position = record.position_at(&path).map_err(Refusal::invalid)?;
                    let mv = read_move(&position, &text)?;
                    path = record.add_move(&path, mv).map_err(Refusal::invalid)?;
                }
            }
            Self::Delete => path = record.delete(&path).map_err(Refusal::invalid)?,
            Self::Promote => path = record.promote(&path).map_err(Refusal::invalid)?,
            Self::Comment(text) => record.set_comment_at(&path, &text).map_err(Refusal::invalid)?,
            Self::Marks(marks) => {
                let nags: Vec<_> = marks.into_iter().map(Nag).collect();
                record.set_nags_at(&path, &nags).map_err(Refusal::invalid)?;
            }
            Self::Tags(tags) => {
                for (name, value) in tags {
                    match value.trim() {
                        "" => record.remove_tag(&name),
                        value => record.set_tag(name, value),
                    }
                }
            }
        }
        Ok(path)
    }
}

pub(super) fn read_move(position: &Position, text: &str) -> Result<Move, Refusal> {
    position.parse_move(text).map_err(Refusal::invalid)
}
