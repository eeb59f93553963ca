//! Files named by other files, which must lie in their folder or below it.

use std::path::{Path, PathBuf};

use oddboard_game::excerpt;

pub(super) fn read(folder: &Path, name: &str, room: usize) -> Result<String, String> {
    let path = find_below(folder, name)
        .map_err(|cause| format!("cannot include `{}`: {cause}", excerpt(name)))?;
    oddboard_files::read_text(&path, room as u64).map_err(|error| error.to_string())
}

/// The file `name` under `folder`. As on Windows, `\` separates folders and case does not matter.
pub(crate) fn find_below(folder: &Path, name: &str) -> Result<PathBuf, &'static str> {
    const OUTSIDE: &str = "only the file's own folder, and those below it, are read";
    const MISSING: &str = "there is no such file";
    let parts = name.split(['/', '\\']);
    if name.starts_with(['/', '\\']) || name.contains(':') || parts.clone().any(|it| it == "..") {
        return Err(OUTSIDE);
    }
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let mut path = folder.to_owned();
    for part in parts.filter(|part| !["", "."].contains(part)) {
        path = entry(&path, part).ok_or(MISSING)?;
    }
    // A symbolic link may lead out.
    let real = |path: &Path| path.canonicalize().map_err(|_| MISSING);
    if !real(&path)?.starts_with(real(folder)?) {
        return Err(OUTSIDE);
    }
    if path.is_file() { Ok(path) } else { Err(MISSING) }
}

fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    let entries = folder.read_dir().ok()?.flatten();
    entries.filter(|it| it.file_name().eq_ignore_ascii_case(name)).map(|it| it.path()).min()
}
