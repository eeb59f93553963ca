//! The nodes of `club`, `expert` and `master` in the games that have a network.
//!
//! A level keeps its strength from release to release, so a better network gets fewer nodes. These
//! were set by matches against the levels of the first release.

use oddboard_search::LevelNodes;

pub(crate) const OMEGA: LevelNodes = [1_100, 3_100, 11_000];
pub(crate) const TENCUBED: LevelNodes = [1_100, 3_100, 11_000];
pub(crate) const TRID: LevelNodes = [1_100, 3_100, 12_000];
pub(crate) const CHESS: LevelNodes = [620, 1_600, 4_700];
/// With a die, a deeper search adds far less than the network does.
pub(crate) const CASUAL: LevelNodes = [2_000, 6_500, 20_000];
