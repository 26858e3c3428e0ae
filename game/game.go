// Package game is what every game implements, and all that the netcode knows of
// one. It and the packages under it do no I/O, start no goroutine, read no
// clock, and must not import wire, room or client.
//
// A game has two halves that share one movement function. The host runs a
// [Match]. Each client runs a [Mirror], which predicts its own player and works
// out what to draw. They exchange rows of whole numbers, described by a
// [Layout], so the netcode can pack, compare and blend them unread.
//
// A game embeds [BaseMatch] and [BaseMirror] in its halves, describes each row by a
// [Table], and writes only its own [Rules].
package game

// Game makes the two halves of one game.
type Game interface {
	// Info describes the game. The caller must not change it.
	Info() *Info
	// NewMatch starts a match with nobody in it.
	NewMatch(setup Setup) Match
	// NewMirror starts a client's copy of the match that has this setup.
	NewMirror(setup Setup) Mirror
}

// Setup is all that both halves need to build the same world. It has been
// checked against the game's [Info].
type Setup struct {
	// Map indexes Info.Maps.
	Map  int
	Seed uint64
	// Options has one value for each of Info.Options.
	Options []int32
	// Start is the tick before the match's first Step.
	Start Tick
	// Places is Info.MaxPlayers, for a game that sizes its state by it.
	Places int
	// Length replaces the match's own, unless it is 0. Such a match's clock never stops.
	Length Tick
	// Questions replace those that a [Quiz] would make up, unless there are none.
	Questions []Question
}

// Player is a place in a match, below [Format.Places]. That player's body is
// the entity in the slot of the same number.
type Player int16

// Nobody stands for no player: a watcher, or a kill with no killer.
const Nobody Player = -1

// Among reports whether p is Nobody or one of so many places.
func (p Player) Among(places int) bool { return p >= Nobody && int(p) < places }
