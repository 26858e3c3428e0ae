package room

import "github.com/volley-game/volley/game"

// maxLead is how far ahead of the match an input may be numbered. An honest
// client leads by one to four ticks, and by more only while its clock settles.
const maxLead = 30

// queueSize covers every tick from game.MaxLateness behind to maxLead ahead.
const queueSize = 64

// inputQueue puts one client's inputs in order. An input is numbered by its tick
// and never runs before it, so no client can outrun the clock.
type inputQueue struct {
	ring [queueSize]game.Input
	// ran is the newest tick that has been run; newest is that of the
	// newest input received; heardAt is the tick at which a packet last came.
	ran, newest, heardAt game.Tick
	// held is the controls that ran last. pressed is the newest received, less the aim,
	// which a respawn turns too; changed says that they differ from those before.
	held, pressed game.Controls
	changed       bool
}

func newInputQueue(now game.Tick) inputQueue {
	return inputQueue{ran: now, newest: now, heardAt: now}
}

// add takes the inputs of one packet, and returns how many were too early.
func (q *inputQueue) add(inputs []game.Input, now game.Tick) (early uint64) {
	q.heardAt = now
	// The queue of someone who watches is never run, and must not fall behind.
	q.ran = max(q.ran, now-game.MaxLateness)
	for _, in := range inputs {
		switch {
		case in.Tick <= q.ran:
		case in.Tick > now+maxLead:
			early++
		default:
			q.ring[in.Tick%queueSize] = in
			if in.Tick > q.newest {
				in.Yaw, in.Pitch = 0, 0
				q.newest, q.pressed, q.changed = in.Tick, in.Controls, q.changed || in.Controls != q.pressed
			}
		}
	}
	return early
}

// stirred reports whether the controls have changed since it was last asked.
func (q *inputQueue) stirred() bool {
	changed := q.changed
	q.changed = false
	return changed
}

// next is the next input to run by the tick now, if there is one. Every tick gets
// an input, so nobody hangs in the air: idle says that the host has made it up.
func (q *inputQueue) next(now game.Tick) (in game.Input, idle, ok bool) {
	tick := max(q.ran+1, now-game.MaxLateness)
	if tick > now {
		return game.Input{}, false, false
	}
	in = q.ring[tick%queueSize]
	if in.Tick == tick {
		q.ran, q.held = tick, in.Controls
		return in, false, true
	}
	// A packet repeats all that it can, so no later one fills a gap below the newest.
	lost := tick < q.newest
	silent := now-q.heardAt >= game.MaxLateness
	tooLate := now-tick >= game.MaxLateness
	if !lost && !silent && !tooLate {
		return game.Input{}, false, false
	}
	q.ran = tick
	return game.Input{Controls: q.held.Released(), Tick: tick, Seen: game.Moment(tick)}, true, true
}

// settled is the newest tick for which the client need send nothing more.
func (q *inputQueue) settled() game.Tick { return max(q.ran, q.newest) }

// runInputs runs all of a peer's inputs that are due. A body enters the world
// with its first real input, so nobody is shot while their page still loads.
func (r *Room) runInputs(p *Peer) {
	s := p.seat
	for {
		in, idle, ok := p.inputs.next(r.tick)
		if !ok {
			return
		}
		if idle && !s.present {
			continue
		}
		r.enterWorld(s)
		r.move(s.player, limitRewind(in, r.tick, p.rewindLimit()))
	}
}
