package game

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
