//! A hint about memory. It has no effect on results, so its safe twin is doing nothing.
#![allow(unsafe_code)]

/// Asks for huge pages behind `memory`, which spares a large hash table most of its address misses.
///
/// It works on Linux, and on memory that has not been touched yet.
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(length) = size_of_val(memory).checked_sub(skipped) {
            // SAFETY: the range lies within `memory`, and this advice changes no contents.
            unsafe {
                libc::madvise(
                    start.add(skipped).cast(),
                    length / HUGE_PAGE * HUGE_PAGE,
                    libc::MADV_HUGEPAGE,
                )
            };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = memory;
}
