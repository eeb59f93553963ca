//! How a number that matches can tune is declared.

/// One number of a [`Tuning`](super::Tuning).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tunable {
    /// Its name in the source.
    pub name: &'static str,
    /// The value that the engine plays with.
    pub value: i32,
    /// The least value worth trying.
    pub least: i32,
    /// The greatest.
    pub most: i32,
}

/// Makes `Tuning` from lines of `name = value, least..=most;`.
macro_rules! tunables {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $least:literal..=$most:literal;)*) => {
        /// The numbers of the alpha-beta search that matches can tune.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Tuning {
            /// Every number, in the order of its declaration.
            pub const ALL: &[Tunable] = &[
                $(Tunable { name: stringify!($name), value: $value, least: $least, most: $most },)*
            ];

            /// Takes each number from `choose`, in that order, and keeps it within its range.
            pub fn new(mut choose: impl FnMut(&Tunable) -> i32) -> Self {
                let mut values = Self::ALL.iter().map(|it| choose(it).clamp(it.least, it.most));
                Self { $($name: values.next().expect("there is one for each"),)* }
            }
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }
    };
}

pub(super) use tunables;
