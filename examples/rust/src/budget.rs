use crate::sys;
use std::{os::raw::c_int, time::Duration};

/// A bound on each search of a player or a solver. Zero removes it.
///
/// With neither `Nodes` nor `Time` set, a built-in budget applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// The most nodes.
    Nodes(u64),
    /// The most elapsed time, rounded up to a millisecond.
    Time(Duration),
    /// The most bytes of tables.
    Memory(u64),
}

impl Budget {
    /// The library's option and its value, where `i64::MAX` is no bound.
    pub(crate) fn to_option(self) -> (c_int, i64) {
        let (option, value) = match self {
            Self::Nodes(nodes) => (sys::OPTION_NODES, nodes.into()),
            Self::Time(time) => {
                let rounded_up = time.saturating_add(Duration::from_nanos(999_999));
                (sys::OPTION_MILLISECONDS, rounded_up.as_millis())
            }
            Self::Memory(bytes) => (sys::OPTION_MEMORY, bytes.into()),
        };
        (option, value.try_into().unwrap_or(i64::MAX))
    }
}
