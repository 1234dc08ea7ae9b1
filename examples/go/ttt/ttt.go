// Package ttt is enough of libttt for a game, through cgo. Close each object once no goroutine is
// using it.
package ttt

/*
#cgo pkg-config: libttt
#include <stdlib.h>
#include <ttt/ttt.h>

extern int shouldStop(uintptr_t handle);

// C may not keep a Go pointer, so the hook's user data is a cgo.Handle, which is a number.
static inline int progress(int64_t nodes, void *user) { return shouldStop((uintptr_t)user); }
static inline int watch(ttt_player *player, uintptr_t handle) {
	return ttt_player_set_progress(player, progress, (void *)handle);
}
*/
import "C"

import (
	"context"
	"runtime/cgo"
	"strings"
	"unsafe"
)

// Mark is a side, or Empty for neither.
type Mark int

// The marks.
const (
	Empty Mark = C.TTT_EMPTY
	X     Mark = C.TTT_X
	O     Mark = C.TTT_O
)

// Option is a setting of a Player.
type Option int

// The options.
const (
	Nodes Option = C.TTT_OPTION_NODES
	Level Option = C.TTT_OPTION_LEVEL
)

// Error is the status of a call that the library refused. The call changed nothing.
type Error int

func (e Error) Error() string { return C.GoString(C.ttt_strerror(C.int(e))) }

func check(result C.int) error {
	if result < 0 {
		return Error(result)
	}
	return nil
}

// readText calls write with a buffer and its capacity: once for the length, and once for the text.
func readText(write func(*C.char, C.int) C.int) string {
	length := write(nil, 0)
	if length < 0 {
		return Error(length).Error()
	}
	text := make([]C.char, length+1)
	write(&text[0], length+1)
	return C.GoString(&text[0])
}

// Game is a board on which X starts. Spaces have names such as "h8".
type Game struct{ handle *C.ttt_game }

// NewGame starts a game that lineLength marks in a row win.
func NewGame(rows, cols, lineLength int32) (*Game, error) {
	var handle *C.ttt_game
	status := C.ttt_game_new_mnk(C.int(rows), C.int(cols), C.int(lineLength), 0, &handle)
	if err := check(status); err != nil {
		return nil, err
	}
	return &Game{handle}, nil
}

// Close frees the game.
func (g *Game) Close() {
	C.ttt_game_free(g.handle)
	g.handle = nil
}

// Turn is the side to move, or Empty once the game is over.
func (g *Game) Turn() Mark { return Mark(C.ttt_current_turn(g.handle)) }

// Winner is Empty in progress and in a draw.
func (g *Game) Winner() Mark { return Mark(C.ttt_winner(g.handle)) }

// Play marks a space for the side to move.
func (g *Game) Play(name string) error {
	// C would read only as far as a NUL.
	text := C.CString(strings.ReplaceAll(name, "\x00", "?"))
	defer C.free(unsafe.Pointer(text))
	space := C.ttt_parse_space(g.handle, C.TTT_NOTATION_GOMOKU, text)
	if err := check(space); err != nil {
		return err
	}
	return check(C.ttt_mark_space(g.handle, space, C.int(g.Turn())))
}

// String draws the board.
func (g *Game) String() string {
	return readText(func(text *C.char, capacity C.int) C.int {
		return C.ttt_format_board(g.handle, C.TTT_STYLE_GOMOKU, text, capacity)
	})
}

// Player is the library's best player.
type Player struct{ handle *C.ttt_player }

// NewPlayer makes a player. The seed breaks ties, so that games vary.
func NewPlayer(seed uint64) (*Player, error) {
	var handle *C.ttt_player
	if err := check(C.ttt_player_new(C.TTT_PLAYER_BEST, C.uint64_t(seed), &handle)); err != nil {
		return nil, err
	}
	return &Player{handle}, nil
}

// Close frees the player.
func (p *Player) Close() {
	C.ttt_player_free(p.handle)
	p.handle = nil
}

// Set sets an option.
func (p *Player) Set(option Option, value int64) error {
	return check(C.ttt_player_set(p.handle, C.int(option), C.int64_t(value)))
}

// Choose names a space for the side to move. Once ctx is done, it names the best so far.
func (p *Player) Choose(ctx context.Context, game *Game) (string, error) {
	user := cgo.NewHandle(ctx)
	defer user.Delete()
	if err := check(C.watch(p.handle, C.uintptr_t(user))); err != nil {
		return "", err
	}
	space := C.ttt_player_choose(p.handle, game.handle)
	if err := check(space); err != nil {
		return "", err
	}
	return readText(func(text *C.char, capacity C.int) C.int {
		return C.ttt_format_space(game.handle, C.TTT_NOTATION_GOMOKU, space, text, capacity)
	}), nil
}

//export shouldStop
func shouldStop(handle C.uintptr_t) C.int {
	if cgo.Handle(handle).Value().(context.Context).Err() != nil {
		return 1
	}
	return 0
}
