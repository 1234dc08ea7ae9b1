//! The well-known games, by name.

use crate::error::{Error, Result};
use crate::{sys, Game};
use std::{ffi::CString, os::raw::c_char};

impl Game {
    /// Starts one of the [known games](Self::known_names), such as "renju", in any letter case.
    /// Any other name is [`Error::UNSUPPORTED`].
    pub fn named(name: &str) -> Result<Self> {
        let name = CString::new(name).map_err(|_| Error::UNSUPPORTED)?;
        // SAFETY: `name` ends with a NUL, and `out` is writable.
        let raw = sys::create(|out| unsafe { sys::ttt_game_new_named(name.as_ptr(), out) })?;
        Ok(Self { raw })
    }

    /// The name of the known game that has this shape and these rules, whoever starts.
    pub fn name(&self) -> Option<&'static str> {
        // SAFETY: the game is live, and the result is null or a static string.
        unsafe { name_at(sys::ttt_game_name(self.raw)) }
    }

    /// The names that [`Self::named`] takes. A later release may add more at the end.
    pub fn known_names() -> impl Iterator<Item = &'static str> {
        // SAFETY: any index gets null or a static string.
        (0..).map_while(|index| unsafe { name_at(sys::ttt_known_game(index)) })
    }
}

/// # Safety
///
/// `name` must be null, or one of the library's static strings.
unsafe fn name_at(name: *const c_char) -> Option<&'static str> {
    // SAFETY: the caller's promise.
    (!name.is_null()).then(|| unsafe { sys::static_text(name) })
}
