//! Keeping a game that is played somewhere else.

use oddboard_record::Record;
use oddboard_referee::{Catalog, Referee};

use super::beginning::{begin, wall_clock};
use super::error::PlayError;
use super::saving::GameFile;
use super::settings::{Keeping, Settings};
use super::store;

/// A game between people that another command follows, in a file that [`play`](crate::play()) can
/// take up too.
#[doc(hidden)]
pub struct KeptGame {
    file: Option<GameFile>,
    record: Record,
}

impl KeptGame {
    /// Also gives the game to go on with: `game`, or the saved one that `keeping` finds.
    pub fn open(
        game: &Referee,
        keeping: &Keeping,
        catalog: &dyn Catalog,
    ) -> Result<(Self, Referee), PlayError> {
        let opened = store::open(game, keeping, catalog)?;
        let settings = Settings { people: Some("all".to_owned()), ..Settings::default() };
        let session = begin(game, opened.resumed, &settings, wall_clock())?;
        let mut kept = Self { file: opened.file, record: session.record().clone() };
        if let Some(file) = kept.file.as_mut().filter(|it| !it.is_automatic && it.is_blank()) {
            file.write(&kept.record)?;
        }
        Ok((kept, session.game().clone()))
    }

    /// Writes `game` to the file, each time that it has gone on or back.
    pub fn save(&mut self, game: &Referee) -> Result<(), PlayError> {
        let shared = game.moves().len().min(self.record.main_line().plies().len());
        self.record.follow_from(shared, game);
        self.file.as_mut().map_or(Ok(()), |file| file.write(&self.record))
    }

    /// Where the game is, and how to go on with it by `command`; nothing if it was never saved.
    pub fn farewell(&self, command: &str) -> String {
        self.file.as_ref().map(|file| file.farewell(&self.record, command)).unwrap_or_default()
    }
}
