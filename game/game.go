// Package game is what every game implements, and all that the netcode knows of
// one. It and the packages under it do no I/O, start no goroutine, read no
// clock, and must not import wire, room or client.
//
// A game has two halves that share one movement function. The host runs a
// [Match]. Each client runs a [Mirror], which predicts its own player and works
// out what to draw. They exchange rows of whole numbers, described by a
// [Layout], so the netcode can pack, compare and blend them unread.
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
}

// Player is a place in a match, below [Format.Places]. That player's body is
// the entity in the slot of the same number.
type Player int16

// Nobody stands for no player: a watcher, or a kill with no killer.
const Nobody Player = -1

// Among reports whether p is Nobody or one of so many places.
func (p Player) Among(places int) bool { return p >= Nobody && int(p) < places }

// Standing is one player's line on the scoreboard.
type Standing struct {
	// Team counts from 1, and is 0 in a game without teams.
	Team                 uint8
	Score, Kills, Deaths int32
	Down                 bool
	// Yields says that the player's turn is over, as the loser's is after a duel. If
	// anyone is queueing, the room gives them the place.
	Yields bool
	// Color is 0xRRGGBB.
	Color uint32
}

// Match is the host's half of a game. Each tick the room calls Step, then Move
// for every input that is due, then reads the view.
type Match interface {
	Cast
	Simulation
	View
	// Save appends the whole state. Equal states give equal bytes, so they also
	// serve as its hash. Rewind history is left out.
	Save(dst []byte) []byte
	// Load replaces the state with what a match of the same Setup saved. The
	// bytes are untrusted: on an error the match is unchanged, and whatever it
	// accepts runs without a panic.
	Load(saved []byte) error
}

// Cast is who takes part in a match.
type Cast interface {
	// Join gives a free place to a newcomer, who starts out of the world with the
	// team, score, kills and deaths of from.
	Join(p Player, from Standing)
	// Leave frees a place.
	Leave(p Player)
	// SetPresent puts a player into the world or takes them out, score kept.
	SetPresent(p Player, present bool)
	// SetTeam moves a player to another team. Matches without teams never get it.
	SetTeam(p Player, team uint8)
	// Holds reports whether a place is taken, and whether its player is in the world.
	Holds(p Player) (joined, present bool)
	// Standing reports on a player who has joined.
	Standing(p Player) Standing
}

// Simulation is what changes a match.
type Simulation interface {
	// Now is the tick of the last Step, or Setup.Start before the first.
	Now() Tick
	// Step begins the next tick, and advances all that no input drives.
	Step()
	// Move runs one input of a present player.
	Move(p Player, in Input)
	// Think chooses this tick's controls for a present player who is a bot, of a
	// skill up to MaxSkill. What the bot remembers is match state.
	Think(p Player, skill int) Controls
	// Command runs Info.Commands[command] for a player, or for Nobody when the
	// leader only watches. The room has checked the right and the range.
	Command(p Player, command int, value int32)
	// Resting reports a natural pause, such as the end of a round, at which the
	// room may switch to the game that is waiting.
	Resting() bool
}

// MaxSkill is the skill of the best bot.
const MaxSkill = 7

// View is what a match shows. Looking changes nothing that Save holds.
type View interface {
	// Self writes a present player's exact state, laid out as Info.Self.
	Self(p Player, dst []int32)
	// Entities writes every one of the Info.Slots slots, empty ones included.
	Entities(dst []Entity)
	// Priority says how much the viewer, who may be Nobody or out of the world, needs
	// the entity in an occupied slot. Players predict their own bodies, so those are
	// Hidden.
	Priority(viewer Player, slot int) Priority
	// TakeEvents returns the events since the last call, valid until the match
	// next changes.
	TakeEvents() []Event
	TakeDropped() uint64
}

// Priority is how fast an entity that has changed earns a place in a snapshot.
// It is due once it has earned [EverySnapshot]. When more is due than fits, what
// has earned most goes first.
type Priority uint8

// Priorities. Half of EverySnapshot is every second snapshot, and so on; more
// than EverySnapshot wins when the packet is full.
const (
	Hidden        Priority = 0
	EverySnapshot Priority = 12
)

// If is the priority for what is shown, and otherwise Hidden.
func (p Priority) If(shown bool) Priority {
	if shown {
		return p
	}
	return Hidden
}
