//go:build linux

package tunlink

import (
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/netcode/netsim"
)

// Lane is one direction of a [Link].
type Lane struct {
	laneEnds
	origin time.Time
	wake   chan struct{}

	mu      sync.Mutex // guards the fields below
	pipe    *netsim.Pipe
	random  *rand.Rand
	udpLoss float64
	bytes   map[Protocol]int
}

// laneEnds is the devices that a lane joins.
type laneEnds struct {
	from, to *os.File
	// enter and leave, where set, may rewrite a packet at that end, and report whether it passes.
	enter, leave func(packet) bool
}

// startLane carries packets until the device that they come from is closed.
func startLane(ends laneEnds, seed uint64) *Lane {
	l := &Lane{
		laneEnds: ends, origin: time.Now(), wake: make(chan struct{}, 1),
		pipe: netsim.NewPipe(netsim.Conditions{}, seed), random: rand.New(rand.NewPCG(seed, 1)), bytes: map[Protocol]int{},
	}
	go l.fill()
	go l.drain()
	return l
}

// Follow starts a schedule.
func (l *Lane) Follow(schedule netsim.Schedule) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pipe.Follow(schedule, l.now())
}

// LoseUDP drops a share of the UDP packets, from 0 to 1, besides what the conditions drop.
func (l *Lane) LoseUDP(share float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.udpLoss = share
}

// Bytes counts what has entered of a protocol, IP headers included.
func (l *Lane) Bytes(protocol Protocol) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.bytes[protocol]
}

func (l *Lane) now() time.Duration { return time.Since(l.origin) }

func (l *Lane) fill() {
	defer close(l.wake)
	buffer := make([]byte, 1<<16)
	for {
		n, err := l.from.Read(buffer)
		if err != nil {
			return
		}
		p, ok := parsePacket(buffer[:n])
		if ok && (l.enter == nil || l.enter(p)) {
			l.send(p)
		}
	}
}

func (l *Lane) send(p packet) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.bytes[p.protocol()] += len(p)
	if p.protocol() == UDP && l.random.Float64() < l.udpLoss {
		return
	}
	l.pipe.Send(p, false, l.now())
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *Lane) drain() {
	alarm := time.NewTimer(time.Hour)
	for open := true; open; {
		l.mu.Lock()
		due, arrived := l.pipe.Receive(l.now())
		next, flying := l.pipe.Next()
		l.mu.Unlock()
		if arrived {
			l.deliver(due.Data)
			continue
		}
		if flying {
			alarm.Reset(next - l.now())
		}
		select {
		case <-alarm.C:
		case _, open = <-l.wake:
		}
	}
}

func (l *Lane) deliver(data []byte) {
	// The pipe may have cut the packet short.
	p, ok := parsePacket(data)
	if ok && (l.leave == nil || l.leave(p)) {
		_, _ = l.to.Write(p) // a device that refuses a packet has lost it
	}
}
