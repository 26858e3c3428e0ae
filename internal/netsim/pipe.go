// Package netsim plays a room and its clients over simulated links, on a simulated
// clock, so that a test can play an hour in seconds and get the same result every
// time. Only tests and benchmarks import it.
package netsim

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

// Conditions is what one direction of a link does to packets.
type Conditions struct {
	// Each packet takes Delay, give or take up to Jitter. Jitter reorders packets
	// that are sent close together.
	Delay, Jitter time.Duration
	// InOrder lets no packet overtake another, as on a real link: when the delay falls,
	// packets arrive in a burst behind the last slow one.
	InOrder bool
	// Loss, Duplicate and Truncate are shares of the packets, from 0 to 1.
	Loss, Duplicate, Truncate float64
	// BitsPerSecond caps the rate, unless it is 0. Packets queue for up to Buffer, or
	// for usualBuffer if that is 0, and are dropped beyond that.
	BitsPerSecond int
	Buffer        time.Duration
	// Trace, if set, says when packets may cross. They wait for that without limit, and
	// then take Delay.
	Trace *Trace
	// Overhead is the bytes that the layers below add to each packet.
	Overhead int
}

// usualBuffer is the buffer of a capped link. Home routers hold this much and more.
const usualBuffer = time.Second

// Packet is one packet in a [Pipe].
type Packet struct {
	Data []byte
	// Reliable packets are never lost, damaged or reordered among themselves.
	Reliable bool
	Arrives  time.Duration
}

// Pipe is one direction of a link. Its conditions may be changed at any time, by hand or
// by a [Schedule]. A packet meets those of the moment at which it is sent.
type Pipe struct {
	Conditions
	random *rand.Rand
	// flying is in order of arrival.
	flying []Packet
	// busyUntil is when the cap will have let all that is queued through.
	busyUntil time.Duration
	// lastArrival and lastReliable are the latest arrivals so far, of any packet and of a
	// reliable one.
	lastArrival, lastReliable time.Duration

	schedule Schedule
	// origin is the time 0 of the schedule and of a trace.
	origin time.Duration
	cursor traceCursor
}

// NewPipe makes a pipe whose chances follow from a seed.
func NewPipe(conditions Conditions, seed uint64) *Pipe {
	return &Pipe{Conditions: conditions, random: rand.New(rand.NewPCG(seed, 0))}
}

// Follow has the pipe take its conditions from a schedule that starts now. A nil schedule
// leaves them as they are, to be set by hand again.
func (p *Pipe) Follow(schedule Schedule, now time.Duration) {
	p.schedule, p.origin, p.cursor = schedule, now, traceCursor{}
}

// Send puts a copy of a packet in.
func (p *Pipe) Send(data []byte, reliable bool, now time.Duration) {
	if p.schedule != nil {
		p.Conditions = p.schedule(now - p.origin)
	}
	leaves, size := now, len(data)+p.Overhead
	if p.BitsPerSecond > 0 {
		leaves = max(now, p.busyUntil)
		if leaves-now > cmp.Or(p.Buffer, usualBuffer) && !reliable {
			return
		}
		leaves += time.Duration(8*size) * time.Second / time.Duration(p.BitsPerSecond)
		p.busyUntil = leaves
	}
	if p.Trace != nil {
		leaves = p.origin + p.cursor.cross(p.Trace, size, leaves-p.origin)
	}
	packet := Packet{Data: slices.Clone(data), Reliable: reliable, Arrives: leaves + p.travel()}
	switch {
	case reliable:
		if p.chance(p.Loss) {
			packet.Arrives += 2 * p.Delay // it is sent again a round trip later
		}
		packet.Arrives = max(packet.Arrives, p.lastReliable)
		p.lastReliable = packet.Arrives
	case p.chance(p.Loss):
		return
	case p.chance(p.Truncate):
		packet.Data = packet.Data[:p.random.IntN(len(data))]
	case p.chance(p.Duplicate):
		p.insert(Packet{Data: packet.Data, Arrives: leaves + p.travel()})
	}
	p.insert(packet)
}

// Next is when the next packet arrives, if there is one.
func (p *Pipe) Next() (time.Duration, bool) {
	if len(p.flying) == 0 {
		return 0, false
	}
	return p.flying[0].Arrives, true
}

// Receive takes out a packet that has arrived by now, if there is one.
func (p *Pipe) Receive(now time.Duration) (Packet, bool) {
	if at, ok := p.Next(); !ok || at > now {
		return Packet{}, false
	}
	packet := p.flying[0]
	p.flying = p.flying[1:]
	return packet, true
}

func (p *Pipe) insert(packet Packet) {
	if p.InOrder {
		packet.Arrives = max(packet.Arrives, p.lastArrival)
	}
	p.lastArrival = max(p.lastArrival, packet.Arrives)
	i := len(p.flying)
	for i > 0 && p.flying[i-1].Arrives > packet.Arrives {
		i--
	}
	p.flying = slices.Insert(p.flying, i, packet)
}

func (p *Pipe) travel() time.Duration {
	return max(0, p.Delay+time.Duration((2*p.random.Float64()-1)*float64(p.Jitter)))
}

func (p *Pipe) chance(share float64) bool { return share > 0 && p.random.Float64() < share }
