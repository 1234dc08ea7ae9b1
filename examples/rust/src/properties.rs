//! The properties of a record's nodes.

use crate::error::{check, Error, Result};
use crate::record::unless_missing;
use crate::sys::{self, to_int};
use crate::{Node, Record};
use std::{ffi::CString, os::raw::c_int, ptr, str};

/// Properties go by their SGF names, such as "PB", "RE" and "C". Moves, set-ups and rules belong to
/// the library, so their properties are not listed, and setting one is [`Error::UNSUPPORTED`].
///
/// A value is bytes in the charset that the "CA" of its game's root names, or UTF-8 if there is
/// none. The standard library decodes only UTF-8, so under another charset [`Self::get`] and
/// [`Self::set`] take only ASCII, and give [`Error::UNSUPPORTED`] for the rest. Hand the bytes and
/// the "CA" to a crate such as `encoding_rs` instead.
impl Record {
    /// The names of a node's properties.
    pub fn keys(&self, node: Node) -> Result<Vec<String>> {
        // SAFETY: the record is live, and `text` holds `capacity` bytes.
        list(|index| {
            sys::read_text(|text, capacity| unsafe {
                sys::ttt_record_key(self.raw, node.number, index, text, capacity)
            })
        })
    }

    /// A property's first value, as text. Bytes that are not UTF-8 show as U+FFFD.
    pub fn get(&self, node: Node, key: &str) -> Result<Option<String>> {
        let values = self.get_bytes(node, key)?;
        let text = |value: &Vec<u8>| {
            self.require_utf8(node, value)?;
            Ok(String::from_utf8_lossy(value).into_owned())
        };
        values.first().map(text).transpose()
    }

    /// Every value of a property, undecoded, and none if the node does not have it.
    pub fn get_bytes(&self, node: Node, key: &str) -> Result<Vec<Vec<u8>>> {
        let key = c_string(key)?;
        // SAFETY: the record is live, `key` ends with a NUL, and `text` holds `capacity` bytes.
        list(|index| {
            sys::read(|text, capacity| unsafe {
                sys::ttt_record_get(self.raw, node.number, key.as_ptr(), index, text, capacity)
            })
        })
    }

    /// Gives a property this one value, in place of any that it had. Text beyond ASCII gives a game
    /// without a "CA" that of UTF-8, or is [`Error::UNSUPPORTED`] if the game holds other bytes.
    pub fn set(&mut self, node: Node, key: &str, text: &str) -> Result<()> {
        self.require_utf8(node, text.as_bytes())?;
        // Without a CA, other programs would take our UTF-8 for SGF's default, ISO 8859-1.
        let names_charset = !text.is_ascii() && self.charset(node)?.is_empty();
        if names_charset && !self.is_rest_of_game_utf8(node, key)? {
            return Err(Error::UNSUPPORTED);
        }
        self.set_bytes(node, key, [text])?;
        if names_charset {
            self.set_bytes(node.root(), "CA", ["UTF-8"])?;
        }
        Ok(())
    }

    /// Gives a property these values, in place of any that it had. A NUL in one, or a name that is
    /// not capital letters, is [`Error::ARGUMENT`].
    pub fn set_bytes(
        &mut self,
        node: Node,
        key: &str,
        values: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<()> {
        let values: Vec<_> = values.into_iter().map(c_string).collect::<Result<_>>()?;
        let (old_count, key) = (self.get_bytes(node, key)?.len(), c_string(key)?);
        // Past the new values, each null removes one of the old.
        for index in 0..old_count.max(values.len()) {
            let text = values.get(index).map_or(ptr::null(), |text| text.as_ptr());
            let index = to_int(index.min(values.len()));
            // SAFETY: the record is live and ours alone, and each string is null or ends with a NUL.
            check(unsafe {
                sys::ttt_record_set(self.raw, node.number, key.as_ptr(), index, text)
            })?;
        }
        Ok(())
    }

    /// Removes a property, if the node has it.
    pub fn unset(&mut self, node: Node, key: &str) -> Result<()> {
        self.set_bytes(node, key, [""; 0])
    }

    fn charset(&self, node: Node) -> Result<Vec<u8>> {
        let names = self.get_bytes(node.root(), "CA")?;
        Ok(names.into_iter().next().unwrap_or_default())
    }

    /// Looks at every value in a node's game, but for those of one property of that node.
    fn is_rest_of_game_utf8(&self, changed: Node, replaced: &str) -> Result<bool> {
        let mut nodes = vec![changed.root()];
        while let Some(node) = nodes.pop() {
            nodes.extend(self.children(node)?);
            for key in self.keys(node)? {
                let values = self.get_bytes(node, &key)?;
                let stays = node.number != changed.number || key != replaced;
                if stays && values.iter().any(|value| str::from_utf8(value).is_err()) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// ASCII passes too, since it means the same in the other charsets of SGF files.
    fn require_utf8(&self, node: Node, value: &[u8]) -> Result<()> {
        let charset = self.charset(node)?.to_ascii_uppercase();
        let fits = value.is_ascii() || matches!(&charset[..], b"" | b"UTF-8" | b"UTF8");
        fits.then_some(()).ok_or(Error::UNSUPPORTED)
    }
}

fn c_string(text: impl AsRef<[u8]>) -> Result<CString> {
    CString::new(text.as_ref()).map_err(|_| Error::ARGUMENT)
}

/// What `item` gives for each index, up to the first that is missing.
fn list<T>(item: impl Fn(c_int) -> Result<T>) -> Result<Vec<T>> {
    (0..)
        .map_while(|index| unless_missing(item(index)).transpose())
        .collect()
}
