package game

import "github.com/volley-game/volley/game/geom"

// Kind indexes [Info.Kinds].
type Kind uint8

// The kinds that every game has.
const (
	// Empty is a slot that holds nothing. Its layout has no fields.
	Empty Kind = 0
	// Body is a player's body. Its layout begins with x, y, z and yaw.
	Body Kind = 1
)

// MaxFields is the most fields that a Kind may have.
const MaxFields = 16

// Values is the fields of one entity or event, each in steps of its [Field].
// Those beyond the layout are zero.
type Values [MaxFields]int32

// Entity is the coarse view of one thing in the world, the same for all viewers.
type Entity struct {
	Kind Kind
	// Generation changes when the slot's occupant does, and when the occupant
	// respawns or warps. Nothing is blended or rewound from one to the next.
	Generation uint8
	// Age is how many ticks the values are behind the match, up to MaxLateness.
	// It is above zero for a body whose player's input is late.
	Age    uint8
	Values Values
}

// Event is something that happened once, such as a hit. Each viewer whom it
// reaches gets it exactly once.
type Event struct {
	Kind   Kind
	Values Values
}

// Kinds is a game's layouts, indexed by Kind.
type Kinds []Layout

// Entity packs values that are given in the order of a kind's fields.
func (k Kinds) Entity(kind Kind, generation uint8, values ...float64) Entity {
	return Entity{Kind: kind, Generation: generation, Values: k[kind].Pack(values...)}
}

// EntityAt is Entity for a kind whose layout begins with a point.
func (k Kinds) EntityAt(kind Kind, generation uint8, at geom.Vec, rest ...float64) Entity {
	values := Row(at, rest...)
	return k.Entity(kind, generation, values[:len(k[kind].Fields)]...)
}

// Row is the values of a layout that begins with a point.
func Row(at geom.Vec, rest ...float64) [MaxFields]float64 {
	values := [MaxFields]float64{at.X, at.Y, at.Z}
	copy(values[3:], rest)
	return values
}

// AgeOf is the Age of a body whose last input ran in the tick moved.
func AgeOf(moved, now Tick) uint8 { return uint8(max(0, min(now-moved, MaxLateness))) }

// maxEvents is more than one tick can make, even if every player catches up on late
// inputs at once with the trigger held.
const maxEvents = 512

// Log is a match's events, until the room takes them.
type Log struct {
	kinds  Kinds
	events []Event
}

// NewLog makes an empty log.
func NewLog(kinds Kinds) Log { return Log{kinds, make([]Event, 0, maxEvents)} }

// Emit adds an event, whose values are given in the order of its fields.
func (l *Log) Emit(kind Kind, values ...float64) {
	if len(l.events) < maxEvents {
		l.events = append(l.events, Event{Kind: kind, Values: l.kinds[kind].Pack(values...)})
	}
}

// EmitAt is Emit for a kind whose layout begins with a point.
func (l *Log) EmitAt(kind Kind, at geom.Vec, rest ...float64) {
	values := Row(at, rest...)
	l.Emit(kind, values[:len(l.kinds[kind].Fields)]...)
}

// TakeEvents implements that method of [View].
func (l *Log) TakeEvents() []Event {
	events := l.events
	l.events = l.events[:0]
	return events
}
