//! Records: games with their variations, read from any format and written as files.

use crate::error::{check, Error, LoadError, Result};
use crate::sys::{self, to_int};
use crate::text::parse;
use crate::{Format, Game, Notation};
use std::{iter, os::raw::c_int, ptr};

/// All that a file holds: its games, their variations, and the names and comments on them.
///
/// A method that takes a [`Node`] gives [`Error::ARGUMENT`] if that node was removed.
#[derive(Debug)]
pub struct Record {
    /// Live for as long as `self`. It is changed only through `&mut self`.
    pub(crate) raw: *mut sys::ttt_record,
}

// SAFETY: the library has no thread-local state.
unsafe impl Send for Record {}
// SAFETY: any number of threads may read one record.
unsafe impl Sync for Record {}

/// A place in one of a record's games. It has a meaning only in the [`Record`] that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub(crate) number: c_int,
    root: c_int,
}

impl Node {
    /// The root of this node's game, which holds its players, its date and its result.
    pub fn root(self) -> Self {
        Self::root_at(self.root as usize)
    }

    fn root_at(number: usize) -> Self {
        let number = to_int(number);
        Self {
            number,
            root: number,
        }
    }

    fn relative(self, number: usize) -> Self {
        Self {
            number: to_int(number),
            ..self
        }
    }
}

/// Takes [`Error::MISSING`] for an answer.
pub(crate) fn unless_missing<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::MISSING) => Ok(None),
        _ => result.map(Some),
    }
}

impl Record {
    /// A record of one game, whose history is the main line.
    pub fn new(game: &Game) -> Result<Self> {
        // SAFETY: the game is live, and `out` is writable.
        let raw = sys::create(|out| unsafe { sys::ttt_record_new(game.raw, out) })?;
        Ok(Self { raw })
    }

    /// Reads an SGF, a `.psq`, a save, a list of moves in `notation`, or a typed board.
    ///
    /// `like` gives the shape and the rules that the text does not state. `None` is 15x15 freestyle.
    pub fn read(
        text: impl AsRef<[u8]>,
        like: Option<&Game>,
        notation: Notation,
    ) -> Result<Self, LoadError> {
        let like = like.map_or(ptr::null(), |game| game.raw);
        let mut raw = ptr::null_mut();
        // SAFETY: `like` is live or null, `raw` is writable, and each text comes with its length.
        parse(text.as_ref(), |text, length, why, capacity| unsafe {
            sys::ttt_record_read(
                text,
                length,
                like,
                notation as c_int,
                &mut raw,
                why,
                capacity,
            )
        })?;
        Ok(Self { raw })
    }

    /// The contents of an SGF or a `.psq` file. A format that cannot hold all of the record is
    /// [`Error::UNSUPPORTED`].
    pub fn write(&self, format: Format) -> Result<Vec<u8>> {
        // SAFETY: the record is live, and `text` holds `capacity` bytes.
        sys::read(|text, capacity| unsafe {
            sys::ttt_record_write(self.raw, format as c_int, text, capacity)
        })
    }

    /// The format of the text that was read, and SGF for a new record.
    pub fn format(&self) -> Format {
        match self.info(sys::RECORD_FORMAT) {
            1 => Format::Psq,
            2 => Format::Save,
            3 => Format::Moves,
            4 => Format::Board,
            _ => Format::Sgf,
        }
    }

    /// Whether the first game named no rules that the library knows.
    pub fn rules_assumed(&self) -> bool {
        self.info(sys::RECORD_ASSUMED) == 1
    }

    /// The root of the first game.
    pub fn root(&self) -> Node {
        Node::root_at(0)
    }

    /// The root of each game.
    pub fn roots(&self) -> Vec<Node> {
        // SAFETY: the record is live, and `nodes` holds `capacity` values.
        let roots = sys::read_spaces(|nodes, capacity| unsafe {
            sys::ttt_record_roots(self.raw, nodes, capacity)
        });
        let roots = roots.expect("a live record can be read");
        roots.into_iter().map(Node::root_at).collect()
    }

    /// The main line's child comes first, and the others are variations.
    pub fn children(&self, node: Node) -> Result<Vec<Node>> {
        // SAFETY: the record is live, and `nodes` holds `capacity` values.
        let children = sys::read_spaces(|nodes, capacity| unsafe {
            sys::ttt_record_children(self.raw, node.number, nodes, capacity)
        })?;
        Ok(children
            .into_iter()
            .map(|child| node.relative(child))
            .collect())
    }

    /// A node, and then each first child in turn.
    pub fn main_line(&self, node: Node) -> impl Iterator<Item = Node> + '_ {
        iter::successors(Some(node), |&node| {
            self.children(node).ok()?.first().copied()
        })
    }

    /// `None` for a root.
    pub fn parent(&self, node: Node) -> Result<Option<Node>> {
        // SAFETY: the record is live, and the library checks the node.
        let parent = check(unsafe { sys::ttt_record_parent(self.raw, node.number) });
        unless_missing(parent.map(|parent| node.relative(parent)))
    }

    /// The space that a node's move marks, if any.
    pub fn space(&self, node: Node) -> Result<Option<usize>> {
        // SAFETY: the record is live, and the library checks the node.
        unless_missing(check(unsafe {
            sys::ttt_record_space(self.raw, node.number)
        }))
    }

    /// The position after a node, or the error of an illegal move on the way there.
    pub fn game(&self, node: Node) -> Result<Game> {
        // SAFETY: the record is live, `out` is writable, and the library checks the node.
        let raw = sys::create(|out| unsafe { sys::ttt_record_game(self.raw, node.number, out) })?;
        Ok(Game { raw })
    }

    /// Adds a game of any shape and rules after the others, and returns its root.
    pub fn add_game(&mut self, game: &Game) -> Result<Node> {
        // SAFETY: both are live, and the record is ours alone.
        check(unsafe { sys::ttt_record_add_game(self.raw, game.raw) }).map(Node::root_at)
    }

    /// The child in which the side to move marks a space. A new one goes after the others.
    pub fn add(&mut self, node: Node, space: usize) -> Result<Node> {
        // SAFETY: the record is live and ours alone, and the library checks the numbers.
        check(unsafe { sys::ttt_record_add(self.raw, node.number, to_int(space)) })
            .map(|child| node.relative(child))
    }

    /// Puts a node on its game's main line.
    pub fn promote(&mut self, node: Node) -> Result<()> {
        // SAFETY: the record is live and ours alone, and the library checks the node.
        check(unsafe { sys::ttt_record_promote(self.raw, node.number) }).map(drop)
    }

    /// Removes a node, which is no root, and all below it.
    pub fn remove(&mut self, node: Node) -> Result<()> {
        // SAFETY: the record is live and ours alone, and the library checks the node.
        check(unsafe { sys::ttt_record_remove(self.raw, node.number) }).map(drop)
    }

    fn info(&self, what: c_int) -> c_int {
        // SAFETY: the record is live.
        unsafe { sys::ttt_record_info(self.raw, what) }
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        // SAFETY: the record is ours, and is not used again.
        unsafe { sys::ttt_record_free(self.raw) }
    }
}
