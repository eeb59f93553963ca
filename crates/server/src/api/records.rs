//! Records going out, and the games of a file coming in.

use std::collections::BTreeMap;

use oddboard_game::Notation;
use oddboard_record::{Reader, Record, RecordError, fitting_variants};
use oddboard_session::Refusal;
use serde::{Deserialize, Serialize};

use super::offer::Offer;
use super::{Failure, Host, Reply, Request};

const MOST_GAMES: usize = 5000;

pub(super) async fn pgn(host: &impl Host, id: &str) -> Result<Reply, Failure> {
    let pgn = host.read(id, |game| Ok(game.session.public_record().to_pgn())).await?;
    Ok(Reply::new("application/x-chess-pgn; charset=utf-8", pgn))
}

pub(super) async fn log(host: &impl Host, id: &str) -> Result<Reply, Failure> {
    let log = host.read(id, |game| Ok(game.session.table_log())).await?;
    Ok(Reply::json_text(log.ok_or_else(|| Refusal::invalid("only a table has a log"))?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    /// The game, for records that name none.
    variant: Option<String>,
}

#[derive(Serialize)]
struct Listed {
    games: Vec<Item>,
    /// The games whose rules fit the first record that names none and is not of the assumed one.
    fits: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Item {
    Read {
        record: String,
        #[serde(flatten)]
        about: About,
    },
    Unread {
        error: String,
    },
}

/// What a list says of a record.
#[derive(Serialize)]
pub(super) struct About {
    variant: String,
    tags: BTreeMap<String, String>,
    plies: usize,
    /// How it ends, in words.
    ending: Option<String>,
}

impl About {
    pub(super) fn of(record: &Record) -> Self {
        let owned = |(name, value): (&str, &str)| (name.to_owned(), value.to_owned());
        Self {
            variant: record.variant().choice().id(),
            tags: record.tags().map(owned).collect(),
            plies: record.main_line().plies().len(),
            ending: record.to_game().outcome().map(|outcome| record.end().outcome_text(outcome)),
        }
    }
}

/// Every game of a file. One that cannot be read does not hide the others.
pub(super) async fn list(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let Listing { variant } = request.query()?;
    host.consult(move |offer| {
        let file = &request.body;
        let read: Vec<_> = reader(file, variant.as_deref(), offer)?.take(MOST_GAMES + 1).collect();
        if read.len() > MOST_GAMES {
            return Err(Refusal::Invalid(format!("the file has over {MOST_GAMES} games")).into());
        }
        let misfit = read.iter().filter_map(|it| it.as_ref().err()).find(|it| it.assumed.is_some());
        let fits = misfit.map_or(Vec::new(), |error| fitting(file, error, offer));
        let item = |read: Result<Record, RecordError>| match read {
            Ok(record) => Item::Read { record: record.to_pgn(), about: About::of(&record) },
            Err(error) => Item::Unread { error: error.to_string() },
        };
        Reply::json(&Listed { games: read.into_iter().map(item).collect(), fits })
    })
    .await
}

pub(super) fn reader<'a>(
    file: &'a [u8],
    variant: Option<&str>,
    offer: &'a Offer,
) -> Result<Reader<'a, &'a [u8]>, Refusal> {
    let default = variant.map(|id| offer.get(id)).transpose()?;
    Ok(Reader::new(file, &offer.shelf, default.map(|it| it.choice().clone())))
}

/// The ids of the games whose rules fit the record that `error` is about.
pub(super) fn fitting(file: &[u8], error: &RecordError, offer: &Offer) -> Vec<String> {
    let variants = fitting_variants(file, error.game - 1, &offer.shelf);
    variants.iter().map(|variant| variant.choice().id()).collect()
}
