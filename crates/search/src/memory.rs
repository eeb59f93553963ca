//! Taking less where the system would refuse, since a failed allocation ends the process.

use std::hint::black_box;

use crate::STACK_BYTES;

/// What a table leaves for everything else.
const HEADROOM: usize = 32 << 20;
/// So little is not worth asking about.
const TRIFLE: usize = 64 << 10;
/// A thread's stack, its histories, and the 64 MiB of addresses that an allocator may reserve for it.
const THREAD_BYTES: usize = STACK_BYTES + (80 << 20);

/// How many items of type `T` a table can have: `bytes` of them, or else a half, a quarter, and so on.
pub(crate) fn affordable<T>(mut bytes: usize) -> usize {
    while bytes > TRIFLE && blocks_granted(1, bytes.saturating_add(HEADROOM)) == 0 {
        bytes /= 2;
    }
    bytes / size_of::<T>()
}

/// How many of `wanted` more searching threads there is memory for, if each has tables of `bytes`.
#[doc(hidden)]
pub fn threads_that_fit(wanted: usize, bytes: usize) -> usize {
    blocks_granted(wanted, THREAD_BYTES.saturating_add(bytes))
}

/// How many of `wanted` blocks the system grants at once. They are given back untouched.
fn blocks_granted(wanted: usize, bytes: usize) -> usize {
    let mut blocks = vec![Vec::<u8>::new(); wanted];
    let granted = blocks.iter_mut().map_while(|block| block.try_reserve_exact(bytes).ok()).count();
    // Otherwise the compiler may assume that an allocation which nobody uses succeeds.
    black_box(&blocks);
    granted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_no_system_has_is_not_granted() {
        assert_eq!(affordable::<u64>(1 << 20), 1 << 17);
        assert!((1 << 20..usize::MAX / 2).contains(&affordable::<u8>(usize::MAX)));
        assert_eq!([threads_that_fit(2, 0), threads_that_fit(2, usize::MAX)], [2, 0]);
    }
}
