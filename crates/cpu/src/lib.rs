//! Runs code with the processor's newer instructions, chosen at run time.
//!
//! Baseline x86-64 lacks even POPCNT. [`accelerated`] compiles a closure twice and picks the copy
//! that this processor can run, so one binary is both fast and portable.
//!
//! ```
//! let bits = 0b1011_u128;
//! assert_eq!(oddboard_cpu::accelerated(|| bits.count_ones()), 3);
//! ```

mod branch;
mod dispatch;
mod extract;
mod lookup;
mod pages;
mod prefetch;
mod squares;

#[doc(hidden)]
pub use branch::unlikely;
pub use dispatch::accelerated;
pub use extract::Extractor;
#[doc(hidden)]
pub use lookup::Lookup;
pub use pages::prefer_huge_pages;
pub use prefetch::prefetch;
#[doc(hidden)]
pub use squares::weighted_squares;
