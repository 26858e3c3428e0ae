package combat

import "github.com/volley-game/volley/internal/game"

// remembered is how many states a timeline keeps. It has at most one for each tick of the
// match, and these reach back beyond game.MaxRewind and game.MaxExtrapolation together.
const remembered = 32

// Timeline is the recent states of one body as snapshots show them, from which it works out
// what any viewer drew. A player's states are filed under the ticks of that player's own
// inputs, as viewers file them. The zero value is empty.
type Timeline[S any] struct {
	ring [remembered]entry[S]
	// newest is an index of the ring, and count how much of it is in use.
	newest, count int
}

type entry[S any] struct {
	// tick is the one that the state belongs to, and shownAt that of the first snapshot
	// that can carry it. They differ for a player whose input is late.
	tick, shownAt game.Tick
	state         S
}

// Span is the two states that a viewer blended.
type Span[S any] struct {
	From, To S
	// Share is how far from the first towards the second. Above 1 the viewer had nothing
	// newer, and carried the body on.
	Share float64
}

// Record adds the state after a tick, which the match has run at the tick now. It replaces
// any that is not older, and any that no snapshot has had the time to show: of inputs that
// run in a bunch, viewers get only the last.
func (t *Timeline[S]) Record(tick, now game.Tick, state S) {
	for t.count > 0 && (t.back(0).tick >= tick || t.back(0).shownAt >= now) {
		t.newest, t.count = (t.newest+remembered-1)%remembered, t.count-1
	}
	t.newest, t.count = (t.newest+1)%remembered, min(t.count+1, remembered)
	*t.back(0) = entry[S]{tick, now, state}
}

// back is the entry that has so many newer than itself.
func (t *Timeline[S]) back(n int) *entry[S] { return &t.ring[(t.newest-n+remembered)%remembered] }

// Drawn is what the player of an input drew the body from. It uses only the states that
// had reached them, so a target whose inputs are late is where they guessed it to be, and not
// where those inputs have since put it.
func (t *Timeline[S]) Drawn(present S, in game.Input) Span[S] {
	if t.count == 0 || in.Snapshot == 0 && in.Seen >= game.Moment(t.back(0).tick) {
		return Span[S]{From: present, To: present}
	}
	known := 0
	for in.Snapshot != 0 && known < t.count-1 && t.back(known).shownAt > in.Snapshot {
		known++
	}
	if in.Seen > game.Moment(t.back(known).tick) {
		return t.extrapolate(known, in)
	}
	n := t.atOrBefore(in.Seen)
	from := t.back(n)
	if in.Seen <= game.Moment(from.tick) {
		return Span[S]{From: from.state, To: from.state}
	}
	return between(from, t.back(n-1), in.Seen)
}

// extrapolate carries a body on from the newest entry that a viewer had.
func (t *Timeline[S]) extrapolate(known int, in game.Input) Span[S] {
	to := t.back(known)
	from := t.back(t.atOrBefore(game.Moment(to.tick - game.VelocitySpan)))
	// A state that is older than any input can be late is that of a body at rest.
	if from == to || to.tick < in.Snapshot-game.MaxLateness {
		return Span[S]{From: to.state, To: to.state}
	}
	return between(from, to, min(in.Seen, game.Moment(to.tick+game.MaxExtrapolation)))
}

// atOrBefore finds the newest entry that is not after a moment, or else the oldest.
func (t *Timeline[S]) atOrBefore(moment game.Moment) int {
	n := 0
	for n < t.count-1 && game.Moment(t.back(n).tick) > moment {
		n++
	}
	return n
}

func between[S any](from, to *entry[S], moment game.Moment) Span[S] {
	return Span[S]{from.state, to.state, (float64(moment) - float64(from.tick)) / float64(to.tick-from.tick)}
}
