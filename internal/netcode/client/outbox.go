package client

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// historyLength is how many inputs and predictions are kept: two seconds of round trip.
const historyLength = 128

// staleView is how old a drawn frame may be and still be what the player aimed at.
const staleView = 250 * time.Millisecond

// outbox is the inputs made so far, of which each packet repeats the unsettled.
type outbox struct {
	ring [historyLength]game.Input
	// oldest to newest have been made without a gap. settled is the newest that the
	// host needs no more, and sent the newest that has been in a packet.
	oldest, newest, settled, sent game.Tick
	// seen and snapshot are as in game.Input, for the frame that was drawn at seenAt.
	seen     game.Moment
	snapshot game.Tick
	seenAt   time.Duration

	packet wire.InputPacket
	bytes  []byte
	// answered is the snapshot that the last packet acknowledged.
	answered wire.Seq
	// unchanged is how many of the newest inputs have changed nothing.
	unchanged game.Tick
	// probed says that the host has asked for a packet at once.
	probed bool
}

func (o *outbox) input(tick game.Tick) (game.Input, bool) {
	return o.ring[tick%historyLength], o.ring[tick%historyLength].Tick == tick
}

// Advance makes, predicts and sends the inputs that have fallen due, all with the
// given controls. It may be called at any rate.
func (c *Client) Advance(now time.Duration, controls game.Controls) {
	r, o, now := c.round, &c.outbox, c.pause.playTime(now)
	if r == nil || !c.timing.drawing.started {
		return
	}
	if !c.timing.steerInput(now) || c.cfg.WaitForDraw && !r.drawn {
		// The host's answer to a packet, even an empty one, sets the input clock.
		if o.answered != r.seq {
			c.sendPacket(now)
		}
		return
	}
	due := game.Tick(math.Floor(float64(c.timing.input.at(now))))
	if o.newest == 0 || due-o.newest > game.MaxLateness || o.newest-due > game.MaxLateness {
		// This is the first input, the page has slept or the clock has jumped: go on from the present.
		o.oldest, o.newest, o.sent = max(due, 1), max(due, 1)-1, max(due, 1)-1
	} else if due > o.newest {
		c.timing.noteLateness(o.newest+1, now)
	}
	for o.newest < due {
		o.newest++
		seen, snapshot := c.aimedAt(o.newest, now)
		in := wire.AsSent(game.Input{Controls: controls, Tick: o.newest, Seen: seen, Snapshot: snapshot, Prompt: r.prompt()})
		o.ring[in.Tick%historyLength] = in
		if c.techniques.Prediction {
			r.own.run(in)
		}
		c.noteRest(&in)
	}
	if o.newest-o.sent >= c.timing.inputsPerPacket() && !c.nothingToTell() || o.probed {
		o.sent, o.probed = o.newest, false
		c.sendPacket(now)
	}
}

// aimedAt is the view against which an input's shot is to be judged.
func (c *Client) aimedAt(tick game.Tick, now time.Duration) (seen game.Moment, snapshot game.Tick) {
	switch o := &c.outbox; {
	case !c.techniques.LagCompensation:
		return game.Moment(tick), 0
	case o.seen > 0 && now-o.seenAt < staleView:
		return o.seen, o.snapshot
	default:
		return c.timing.seen(now), c.round.tick
	}
}

func (c *Client) sendPacket(now time.Duration) {
	o, p := &c.outbox, &c.outbox.packet
	p.Number++
	o.answered = c.round.seq
	p.SentMs, p.Ack, p.AckMask = uint16(now.Milliseconds()), uint16(c.round.seq), c.round.mask
	p.HeldMs = uint8(max(0, min((now-c.round.arrivedAt).Milliseconds(), wire.MaxHeldMs)))
	p.Inputs = p.Inputs[:0]
	for tick := max(o.oldest, o.settled+1, o.newest-wire.MaxInputs+1); tick <= o.newest; tick++ {
		p.Inputs = append(p.Inputs, o.ring[tick%historyLength])
	}
	o.bytes = p.Append(o.bytes[:0])
	c.send(wire.Unreliable, o.bytes)
}
