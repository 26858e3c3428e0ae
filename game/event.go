package game

// Event is something that happened once, such as a hit. Each viewer whom it
// reaches gets it exactly once.
type Event struct {
	Kind   Kind
	Values Values

	audience audience
	// named is the players whom the audience is limited to, or leaves out.
	named [2]Player
}

type audience uint8

const (
	everyone audience = iota
	onlyNamed
	allButNamed
)

// To is the event for one player alone.
func (e Event) To(p Player) Event { return e.ToBoth(p, p) }

// ToBoth is the event for two players alone.
func (e Event) ToBoth(p, q Player) Event {
	e.audience, e.named = onlyNamed, [2]Player{p, q}
	return e
}

// Except is the event for everyone but a player, such as one who predicts it.
func (e Event) Except(p Player) Event {
	e.audience, e.named = allButNamed, [2]Player{p, p}
	return e
}

// Reaches reports whether the viewer, who may be Nobody, learns of the event.
func (e Event) Reaches(viewer Player) bool {
	named := viewer == e.named[0] || viewer == e.named[1]
	return e.audience == everyone || named == (e.audience == onlyNamed)
}

// maxEvents is more than one tick can make, even if every player catches up on late
// inputs at once with the trigger held.
const maxEvents = 512

// Log is a match's events, until the room takes them. The zero value is empty.
type Log struct {
	events  []Event
	dropped uint64
}

// Emit adds an event, or counts it as dropped if the log is full.
func (l *Log) Emit(e Event) {
	if l.events == nil {
		l.events = make([]Event, 0, maxEvents)
	}
	if len(l.events) == maxEvents {
		l.dropped++
		return
	}
	l.events = append(l.events, e)
}

// TakeEvents returns the events since the last call, valid until the match next changes.
func (l *Log) TakeEvents() []Event {
	events := l.events
	l.events = l.events[:0]
	return events
}

// TakeDropped returns how many events have found the log full since the last call.
func (l *Log) TakeDropped() (count uint64) {
	count, l.dropped = l.dropped, 0
	return count
}
