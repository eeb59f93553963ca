//! A table's file. `docs/tables.md` gives the format.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use rayon::prelude::*;

use crate::Error;
use crate::layout::Layout;
use crate::value::Value;

const MAGIC: &str = "oddboard tablebase ";
const VERSION: &str = "1";
/// The values in one compressed block.
const BLOCK: usize = 1 << 15;
/// Higher levels take several times as long to save a few hundredths.
const COMPRESSION: u8 = 3;
/// The most bytes that are searched for the lines that open a file.
const LONGEST_HEADING: u64 = 256;

/// An open table. Each block is unpacked when it is first needed, and then kept.
pub(crate) struct Table {
    pub layout: Layout,
    pub path: PathBuf,
    file: Mutex<File>,
    /// Where each block begins, and where the last one ends.
    offsets: Vec<u64>,
    /// The low byte of each value, and then the high bytes if any is not zero.
    blocks: Vec<OnceLock<Box<[u8]>>>,
}

/// The lines with which the table of `ending` begins.
pub(crate) fn heading(ending: &str, fingerprint: u64) -> String {
    format!("{MAGIC}{VERSION}\n{ending}\n{fingerprint:016x}\n")
}

pub(crate) fn write(path: &Path, heading: &str, values: &[Value]) -> Result<(), Error> {
    let blocks: Vec<Vec<u8>> = values.par_chunks(BLOCK).map(pack).collect();
    let mut bytes = heading.as_bytes().to_vec();
    bytes.extend(blocks.iter().flat_map(|block| (block.len() as u32).to_le_bytes()));
    blocks.iter().for_each(|block| bytes.extend(block));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(oddboard_files::write_atomically(path, &bytes)?)
}

fn pack(values: &[Value]) -> Vec<u8> {
    let mut bytes: Vec<u8> = values.iter().map(|value| value.0 as u8).collect();
    if values.iter().any(|value| value.0 > 0xff) {
        bytes.resize(BLOCK, 0);
        bytes.extend(values.iter().map(|value| (value.0 >> 8) as u8));
    }
    compress_to_vec_zlib(&bytes, COMPRESSION)
}

impl Table {
    /// Opens the file at `path`, and checks every byte of it.
    pub(crate) fn open(path: &Path, heading: &str, layout: Layout) -> Result<Self, Error> {
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return Err(Error::refused(path, "is not a plain file"));
        }
        let mut file = File::open(path).map_err(Error::disk(path))?;
        let blocks = layout.len().div_ceil(BLOCK);
        let mut head = Vec::new();
        let wanted = LONGEST_HEADING + 4 * blocks as u64;
        (&file).take(wanted).read_to_end(&mut head).map_err(Error::disk(path))?;
        let sizes = after_heading(&head, heading).map_err(|cause| Error::refused(path, cause))?;
        let mut offsets = vec![(heading.len() + 4 * blocks) as u64];
        for size in sizes.as_chunks::<4>().0.iter().take(blocks) {
            offsets.push(offsets[offsets.len() - 1] + u64::from(u32::from_le_bytes(*size)));
        }
        let end = offsets[offsets.len() - 1];
        let length = file.metadata().map_err(Error::disk(path))?.len();
        if length < end + 4 {
            return Err(Error::refused(
                path,
                format!("is truncated or damaged: it ends after {length} bytes"),
            ));
        }
        if length > end + 4 || !has_checksum(&mut file, end).map_err(Error::disk(path))? {
            return Err(Error::refused(path, "is damaged: its checksum is wrong"));
        }
        let blocks = (0..blocks).map(|_| OnceLock::new()).collect();
        Ok(Self { layout, path: path.to_owned(), file: Mutex::new(file), offsets, blocks })
    }

    #[inline(always)]
    pub(crate) fn value(&self, index: usize) -> Result<Value, Error> {
        let bytes = match self.blocks[index / BLOCK].get() {
            Some(bytes) => bytes,
            None => self.load(index / BLOCK)?,
        };
        Ok(value_in(bytes, index % BLOCK))
    }

    /// Every value, without keeping the blocks.
    pub(crate) fn values(&self) -> Result<Vec<Value>, Error> {
        let mut values = vec![Value::ILLEGAL; self.layout.len()];
        values.par_chunks_mut(BLOCK).enumerate().try_for_each(|(block, values)| {
            let bytes = self.unpack(block)?;
            values
                .iter_mut()
                .enumerate()
                .for_each(|(index, value)| *value = value_in(&bytes, index));
            Ok::<(), Error>(())
        })?;
        Ok(values)
    }

    /// Gives back the memory of the blocks that have been read.
    pub(crate) fn release(&mut self) {
        self.blocks.fill_with(OnceLock::new);
    }

    #[cold]
    fn load(&self, block: usize) -> Result<&[u8], Error> {
        let bytes = self.unpack(block)?;
        Ok(self.blocks[block].get_or_init(|| bytes.into()))
    }

    fn unpack(&self, block: usize) -> Result<Vec<u8>, Error> {
        let mut packed = Vec::new();
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.offsets[block])).map_err(Error::disk(&self.path))?;
        let size = self.offsets[block + 1] - self.offsets[block];
        (&*file).take(size).read_to_end(&mut packed).map_err(Error::disk(&self.path))?;
        drop(file);
        let count = BLOCK.min(self.layout.len() - block * BLOCK);
        match decompress_to_vec_zlib_with_limit(&packed, 2 * BLOCK) {
            Ok(bytes) if [count, BLOCK + count].contains(&bytes.len()) => Ok(bytes),
            _ => Err(Error::refused(&self.path, format!("is damaged in block {block}"))),
        }
    }
}

#[inline(always)]
fn value_in(block: &[u8], index: usize) -> Value {
    Value(u16::from_le_bytes([block[index], block.get(BLOCK + index).copied().unwrap_or(0)]))
}

/// What follows `heading` in `head`, or why it does not begin so.
fn after_heading<'a>(head: &'a [u8], heading: &str) -> Result<&'a [u8], String> {
    if let Some(rest) = head.strip_prefix(heading.as_bytes()) {
        return Ok(rest);
    }
    if heading.as_bytes().starts_with(head) {
        return Err(format!("is truncated: it ends after {} bytes", head.len()));
    }
    let text = String::from_utf8_lossy(head);
    let mut lines = text.split('\n');
    let Some(version) = lines.next().and_then(|line| line.strip_prefix(MAGIC)) else {
        return Err("is not a table of oddboard's".to_owned());
    };
    let ending = lines.next().unwrap_or_default();
    Err(if version != VERSION {
        format!(
            "is of version {}, and this program reads {VERSION}",
            oddboard_game::excerpt(version)
        )
    } else if Some(ending) != heading.lines().nth(1) {
        format!("holds another ending, {}", oddboard_game::excerpt(ending))
    } else {
        "was built for another game, or for other rules".to_owned()
    })
}

/// Whether the first `length` bytes of `file` are followed by their CRC-32.
fn has_checksum(file: &mut File, length: u64) -> std::io::Result<bool> {
    file.rewind()?;
    let mut hasher = crc32fast::Hasher::new();
    let mut buffer = vec![0; 1 << 16];
    let mut left = length;
    while left > 0 {
        let part = &mut buffer[..left.min(1 << 16) as usize];
        file.read_exact(part)?;
        hasher.update(part);
        left -= part.len() as u64;
    }
    let mut stored = [0; 4];
    file.read_exact(&mut stored)?;
    Ok(hasher.finalize() == u32::from_le_bytes(stored))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mate_too_long_for_a_byte_keeps_its_length() {
        let values = [Value::DRAW, Value::mate_in(700), Value::mate_in(3)];
        let bytes = decompress_to_vec_zlib_with_limit(&pack(&values), 2 * BLOCK).unwrap();
        assert_eq!([0, 1, 2].map(|index| value_in(&bytes, index)), values);
    }
}
