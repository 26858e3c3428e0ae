package game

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

// AgeOf is the Age of a body whose last input ran in the tick moved.
func AgeOf(moved, now Tick) uint8 { return uint8(max(0, min(now-moved, MaxLateness))) }
