//! The lock that writers of one file take in turn, and the clearing of what killed writers left.
//!
//! A lock is the file `.oddboard-KEY` beside its target, where the key is a hash of the target's name.
//! The target cannot carry the lock itself, since it is replaced. A draft is `.oddboard-KEY-RANDOM`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::disk::is_stream;

const PREFIX: &str = ".oddboard-";
const KEY_DIGITS: usize = 16;
/// The length of the random part of a draft's name.
pub(crate) const RANDOM_LETTERS: usize = 6;

/// The right to change one file. It ends with its process, and its file goes when it is dropped.
pub(crate) struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits for the lock of `target`. `None` where the folder takes no new file or has no locks,
    /// and for a device or a pipe.
    pub(crate) fn take(target: &Path) -> Option<Self> {
        if is_stream(target) {
            return None;
        }
        let path = real_path(target).ok()?.with_file_name(lock_name(target));
        loop {
            let file = open_lock(&path).ok()?;
            if file.lock().is_err() {
                let _ = fs::remove_file(&path);
                return None;
            }
            if let Some(lock) = Self::if_current(&path, file).ok()? {
                return Some(lock);
            }
        }
    }

    fn try_take(path: &Path) -> Option<Self> {
        let file = open_lock(path).ok()?;
        file.try_lock().ok()?;
        Self::if_current(path, file).ok()?
    }

    /// `None` if the holder before has removed the locked `file`.
    fn if_current(path: &Path, file: File) -> io::Result<Option<Self>> {
        let held = Handle::from_file(file)?;
        let is_current = Handle::from_path(path).is_ok_and(|named| named == held);
        Ok(is_current.then(|| Self { path: path.to_owned(), _held: held }))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    loop {
        match File::create_new(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made,
        }
        match open_leftover(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            opened => return opened,
        }
    }
}

/// Opens a plain file to lock it. Another user's may be open to reading only, which is enough.
fn open_leftover(path: &Path) -> io::Result<File> {
    if !fs::symlink_metadata(path)?.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    File::options().write(true).open(path).or_else(|_| File::open(path))
}

/// The file that `path` leads to, through any link.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// The hash is FNV-1a, so that every build agrees on it. Some systems ignore a name's case.
pub(crate) fn lock_name(target: &Path) -> String {
    let real = real_path(target).unwrap_or_default();
    let name = real.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{PREFIX}{:0KEY_DIGITS$x}", name.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Removes the locks and drafts in `folder` that no running program holds. The caller has the lock
/// named `held`.
pub(crate) fn clear_leftovers(folder: &Path, held: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let Some(guard) = name.to_str().and_then(guarding_lock) else { continue };
        // A writer holds its target's lock whenever it does not hold its draft's.
        let lock = if guard == held { None } else { Lock::try_take(&folder.join(guard)) };
        let is_draft = name != guard && (lock.is_some() || guard == held);
        if is_draft && open_leftover(&entry.path()).is_ok_and(|draft| draft.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The name of the lock that guards the file `name`, if that is one of ours.
fn guarding_lock(name: &str) -> Option<&str> {
    let is_key = |it: &str| it.len() == KEY_DIGITS && it.bytes().all(|b| b.is_ascii_hexdigit());
    let is_random =
        |it: &str| it.len() == RANDOM_LETTERS && it.bytes().all(|b| b.is_ascii_alphanumeric());
    let rest = name.strip_prefix(PREFIX)?;
    match rest.split_once('-') {
        Some((key, random)) if is_key(key) && is_random(random) => {
            Some(&name[..PREFIX.len() + KEY_DIGITS])
        }
        // Drafts of version 0.1 have no key. A capital inside tells them from a user's `-backup`.
        None if is_random(rest) && rest[1..].contains(char::is_uppercase) => Some(name),
        None if is_key(rest) => Some(name),
        _ => None,
    }
}
