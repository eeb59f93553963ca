//! The state of a long run, kept so that an interrupted one can go on.

use std::fs;
use std::path::Path;

use anyhow::Result;
use oddboard_game::scramble;

/// A file that holds a count of steps and some numbers, for one run's settings.
pub(crate) struct Checkpoint<'a> {
    path: &'a Path,
    header: String,
}

impl<'a> Checkpoint<'a> {
    pub(crate) fn new(path: &'a Path, settings: impl IntoIterator<Item = u64>) -> Self {
        let fingerprint = settings.into_iter().fold(0, |hash, setting| scramble(hash ^ setting));
        Self { path, header: format!("oddboard checkpoint 1 {fingerprint:016x}\n") }
    }

    pub(crate) fn save(&self, steps: u32, values: impl Iterator<Item = f32>) -> Result<()> {
        let words = std::iter::once(steps).chain(values.map(f32::to_bits));
        let bytes: Vec<u8> = self.header.bytes().chain(words.flat_map(u32::to_le_bytes)).collect();
        Ok(oddboard_files::write_atomically(self.path, &bytes)?)
    }

    /// The steps and the `length` values that were saved; `None` unless they are of this very run.
    pub(crate) fn load(&self, length: usize) -> Option<(u32, Vec<f32>)> {
        let size = fs::metadata(self.path).ok()?.len();
        if size != (self.header.len() + 4 + 4 * length) as u64 {
            return None;
        }
        let bytes = fs::read(self.path).ok()?;
        let words = bytes.strip_prefix(self.header.as_bytes())?.as_chunks().0;
        let mut words = words.iter().map(|&word| u32::from_le_bytes(word));
        Some((words.next()?, words.map(f32::from_bits).collect()))
    }
}
