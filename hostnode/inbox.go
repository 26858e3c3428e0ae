package hostnode

import (
	"sync"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/gateway"
)

// sender is a player's socket or peer connection, as the source of frames.
type sender struct {
	// path belongs to the room's goroutine, and is nil until the gateway has given one.
	path *gateway.Path
	// queued counts its frames in the inbox, by channel.
	queued [2]int
}

// inboxItem is a frame from a sender, or else a job to run.
type inboxItem struct {
	at      time.Duration
	from    *sender
	channel wire.Channel
	// start and end place the packet in its batch's bytes.
	start, end int
	job        func(now time.Duration)
}

// batch is the items of one tick, in order of arrival.
type batch struct {
	items []inboxItem
	bytes []byte
	// shed counts packets dropped because their sender had too many waiting.
	shed uint64
}

// inbox is the only way into a room's goroutine. A packet is stamped as it
// arrives and waits for the next tick, so that it costs no wake-up. Jobs need no
// bound of their own: the signalling server limits the messages that lead to them.
type inbox struct {
	origin time.Time
	// wake is signalled for a job.
	wake chan struct{}

	mu      sync.Mutex // guards the fields below, and each sender's queued
	waiting batch
	closed  bool
}

func newInbox() *inbox {
	return &inbox{origin: time.Now(), wake: make(chan struct{}, 1)}
}

// now is the room's clock.
func (in *inbox) now() time.Duration { return time.Since(in.origin) }

// deliver copies a frame in, or drops it if its sender has far more waiting than the room's limits allow.
func (in *inbox) deliver(from *sender, channel wire.Channel, data []byte) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		return
	}
	if from.queued[channel] >= maxQueued {
		in.waiting.shed++
		return
	}
	from.queued[channel]++
	b := &in.waiting
	start := len(b.bytes)
	b.bytes = append(b.bytes, data...)
	b.items = append(b.items, inboxItem{at: in.now(), from: from, channel: channel, start: start, end: len(b.bytes)})
}

// post has the room's goroutine run a job soon, after the packets before it. It reports
// whether the room still runs.
func (in *inbox) post(job func(now time.Duration)) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		return false
	}
	in.waiting.items = append(in.waiting.items, inboxItem{at: in.now(), job: job})
	async.TrySend(in.wake, struct{}{})
	return true
}

// swap trades a processed batch for the waiting one. No later item is stamped before the time that it returns.
func (in *inbox) swap(b *batch) time.Duration {
	clear(b.items)
	b.items, b.bytes, b.shed = b.items[:0], b.bytes[:0], 0
	in.mu.Lock()
	defer in.mu.Unlock()
	*b, in.waiting = in.waiting, *b
	for i := range b.items {
		if from := b.items[i].from; from != nil {
			clear(from.queued[:])
		}
	}
	return in.now()
}

// close turns away everything later.
func (in *inbox) close() {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.closed = true
}
