package hostnode

import (
	"cmp"
	"errors"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// How long a room sleeps with nobody in it, unless a job wakes it.
const (
	// markPause is for a room whose marks the server has yet to store.
	markPause = time.Second
	// heldPause lets held seats expire in time.
	heldPause = 5 * time.Second
	// emptyPause is for a room that has nothing to wait for.
	emptyPause = time.Hour
)

// runner is the goroutine that owns one room.
type runner struct {
	signalling.Placement
	log     *slog.Logger
	metrics *metrics
	uplink  *currentUplink
	relay   *nat.Relay
	inbox   *inbox
	// building is the node's.
	building chan struct{}

	// peers counts the goroutines of the room's peer connections.
	peers sync.WaitGroup
	// occupied says that somebody is connected.
	occupied atomic.Bool

	// cancelled is closed by cancel, so that a room that is stopped does not wait to be built.
	cancelled chan struct{}
	cancel    func()
	// done is closed when the room has ended, and outcome then says why. That is nil
	// for a room that goes on elsewhere.
	done    chan struct{}
	outcome *signalling.Refusal

	// These belong to the room's goroutine.
	room     *room.Room
	gateway  *gateway.Gateway
	outbox   port.Outbox
	status   room.Status
	reported signalling.Status
	// shed counts the inbox's drops, and counted is the drops that the metrics already include.
	shed       uint64
	counted    dropCounts
	checkpoint checkpointState
	recording  recordingShare
	// players is this room's share of the players gauge, by path.
	players map[string]int
	// stopped says that the room ends here, and reason is what its players are told.
	stopped bool
	reason  wire.CloseReason
	// leaving says that the room is to be handed over, and frozen that its final checkpoint has been taken.
	leaving, frozen bool
	// unconfirmed says that the signalling server has not confirmed the room's placement.
	unconfirmed bool
}

func newRunner(placement signalling.Placement, log *slog.Logger, m *metrics, uplink *currentUplink, seatedRooms *atomic.Int64) *runner {
	r := &runner{
		Placement: placement, log: log, metrics: m, uplink: uplink, relay: nat.NewRelay(log, m.allocations), inbox: newInbox(),
		players: map[string]int{}, cancelled: make(chan struct{}), done: make(chan struct{}), recording: recordingShare{rooms: seatedRooms},
	}
	r.cancel = sync.OnceFunc(func() { close(r.cancelled) })
	return r
}

func roomEnded() *signalling.Refusal { return refusalOf(gateway.Farewell(wire.CloseEnded)) }

func (r *runner) run(build func() (*room.Room, error)) {
	defer close(r.done)
	if !runRecovering(r.log, func() { r.play(build) }) {
		r.reason = wire.CloseFailed
	}
	if r.outcome == nil && r.reason != wire.CloseMoved {
		r.outcome = refusalOf(gateway.Farewell(r.reason))
	}
	r.inbox.close()
	r.recording.setSeated(false)
	if r.room == nil {
		return
	}
	// A match that has panicked may do so again as its players leave.
	runRecovering(r.log, func() { r.room.Close(r.reason) })
	r.gateway.Close(r.reason)
	r.countPlayers()
	r.drainInbox()
	r.log.Info("room closed", "reason", r.reason, r.counted.attr())
}

// runRecovering runs work, logs any panic, and reports whether there was none.
func runRecovering(log *slog.Logger, work func()) (ok bool) {
	defer func() {
		if !ok {
			log.Error("panic", "value", recover(), "stack", string(debug.Stack()))
		}
	}()
	work()
	return true
}

func (r *runner) play(build func() (*room.Room, error)) {
	var err error
	if r.room, err = build(); err != nil {
		refusal, _ := errors.AsType[*signalling.Refusal](err)
		r.outcome = cmp.Or(refusal, refusalOf(gateway.RefusalOf(err)))
		return
	}
	r.gateway = gateway.New(r.room, rand.Uint32())
	timer := time.NewTimer(0)
	defer timer.Stop()
	var pending batch
	for !r.stopped {
		select {
		case <-timer.C:
		case <-r.inbox.wake:
		}
		r.step(&pending)
		timer.Reset(r.sleepTime())
	}
}

// step is all that the room does between two sleeps.
func (r *runner) step(pending *batch) {
	now := r.inbox.swap(pending)
	due := r.status.People > 0 && now >= r.room.NextTick()
	r.process(pending)
	if !r.frozen {
		r.gateway.Advance(now)
	}
	r.outbox.Flush()
	if due {
		r.metrics.ticks.Observe((r.inbox.now() - now).Seconds())
	}
	r.report()
	r.sendResults()
	r.hurryMarks()
	r.sendMarks(r.gateway.NextMarks())
	r.countDrops()
	r.countPlayers()
	switch {
	case r.stopped:
	case r.unconfirmed:
		// Whether it has moved or ended, a player who joins again finds out.
		if r.status.People == 0 || r.leaving {
			r.end(wire.CloseMoved)
		}
	case r.leaving:
		r.handOver()
	default:
		r.save(now)
		r.packIfEmpty(pending)
	}
}

func (r *runner) process(pending *batch) {
	r.shed += pending.shed
	for i := range pending.items {
		switch l := &pending.items[i]; {
		case l.job != nil:
			l.job(l.at)
		case !r.frozen:
			l.from.path.Receive(l.channel, pending.bytes[l.start:l.end], l.at)
		}
	}
}

// drainInbox answers the joins that came too late for a room that has stopped.
func (r *runner) drainInbox() {
	var pending batch
	r.inbox.swap(&pending)
	r.frozen = true
	runRecovering(r.log, func() { r.process(&pending) })
}

// report tells the signalling server of any change.
func (r *runner) report() {
	r.status = r.room.Status()
	r.occupied.Store(r.status.People > 0)
	r.recording.setSeated(r.status.Seats > 0)
	status := signalling.Status(r.gateway.Status())
	if status != r.reported && !r.unconfirmed && !r.frozen {
		r.reported = status
		r.uplink.send(signalling.Message{Type: signalling.Report, Room: r.Room, Epoch: r.Epoch, Status: new(r.reported)})
	}
}

func (r *runner) sleepTime() time.Duration {
	switch {
	case r.frozen:
		return emptyPause
	case r.status.People > 0:
		return r.room.NextTick() - r.inbox.now()
	case r.checkpoint.stale && !r.leaving:
		return r.checkpoint.due - r.inbox.now()
	case r.room.HasUnstoredMarks():
		return markPause
	case r.status.Seats > 0:
		return heldPause
	}
	return emptyPause
}

// end keeps the first reason that it is given.
func (r *runner) end(reason wire.CloseReason) {
	if !r.stopped {
		r.stopped, r.reason = true, reason
	}
}

// stop ends the room soon.
func (r *runner) stop(reason wire.CloseReason) {
	r.inbox.post(func(time.Duration) { r.end(reason) })
	r.cancel()
}

// leave has the room handed over soon. It ends when it is stopped.
func (r *runner) leave() { r.inbox.post(func(time.Duration) { r.leaving = true }) }

// resume has the room report itself afresh on a new connection. Kept says that the server confirmed its placement.
func (r *runner) resume(kept bool) {
	r.inbox.post(func(time.Duration) {
		r.unconfirmed, r.reported = !kept, signalling.Status{}
		r.checkpoint.reset()
		r.gateway.ResendResults()
	})
}
