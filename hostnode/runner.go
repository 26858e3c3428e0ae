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

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/gateway"
	"github.com/volley-game/volley/internal/room"
	"github.com/volley-game/volley/internal/wire"
)

// How long a room sleeps with nobody in it, unless a job wakes it.
const (
	// heldPause lets held seats expire in time.
	heldPause = time.Second
	// emptyPause is for a room that has nothing to wait for.
	emptyPause = time.Hour
)

// runner is the goroutine that owns one room.
type runner struct {
	broker.Placement
	log     *slog.Logger
	metrics *metrics
	outlet  *outlet
	detour  *detour
	inbox   *inbox

	// peers counts the goroutines of the room's peer connections.
	peers sync.WaitGroup
	// occupied says that somebody is connected.
	occupied atomic.Bool

	// unwanted is closed by giveUp, so that a room that is stopped does not wait to be built.
	unwanted chan struct{}
	giveUp   func()
	// done is closed when the room has ended, and outcome then says why. That is nil
	// for a room that goes on elsewhere.
	done    chan struct{}
	outcome *broker.Refusal

	// These belong to the room's goroutine.
	room     *room.Room
	gateway  *gateway.Gateway
	status   room.Status
	reported broker.Status
	// shed counts the inbox's drops, and counted is the drops that metrics has.
	shed    uint64
	counted dropCounts
	archive archive
	// players is what the metrics have of this room, by path.
	players map[path]int
	// stopped says that the room ends here, and reason is what its players are told.
	stopped bool
	reason  wire.CloseReason
	// leaving says that the room is to be handed over, and frozen that its final
	// checkpoint has been taken.
	leaving, frozen bool
	// forgotten says that the signalling server has not confirmed the room's placement.
	forgotten bool
}

func newRunner(placement broker.Placement, log *slog.Logger, m *metrics, o *outlet) *runner {
	r := &runner{
		Placement: placement, log: log, metrics: m, outlet: o, detour: newDetour(log, m), inbox: newInbox(),
		players: map[path]int{}, unwanted: make(chan struct{}), done: make(chan struct{}),
	}
	r.giveUp = sync.OnceFunc(func() { close(r.unwanted) })
	return r
}

func roomEnded() *broker.Refusal { return refusalOf(gateway.Farewell(wire.CloseEnded)) }

func (r *runner) run(build func() (*room.Room, error)) {
	defer close(r.done)
	if !survive(r.log, func() { r.play(build) }) {
		r.reason = wire.CloseFailed
	}
	if r.outcome == nil && r.reason != wire.CloseMoved {
		r.outcome = refusalOf(gateway.Farewell(r.reason))
	}
	r.inbox.close()
	if r.room == nil {
		return
	}
	// A match that has panicked may do so again as its players leave.
	survive(r.log, func() { r.room.Close(r.reason) })
	r.gateway.Close(r.reason)
	r.countPlayers()
	r.turnAwayMail()
	r.log.Info("room closed", "reason", r.reason, r.counted.attr())
}

// survive reports whether work ended without a panic.
func survive(log *slog.Logger, work func()) (survived bool) {
	defer func() {
		if !survived {
			log.Error("panic", "value", recover(), "stack", string(debug.Stack()))
		}
	}()
	work()
	return true
}

func (r *runner) play(build func() (*room.Room, error)) {
	var err error
	if r.room, err = build(); err != nil {
		refusal, _ := errors.AsType[*broker.Refusal](err)
		r.outcome = cmp.Or(refusal, refusalOf(gateway.RefusalOf(err)))
		return
	}
	r.gateway = gateway.New(r.room, rand.Uint32())
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	var mail batch
	for !r.stopped {
		select {
		case <-alarm.C:
		case <-r.inbox.wake:
		}
		r.turn(&mail)
		alarm.Reset(r.pause())
	}
}

// turn is all that the room does between two sleeps.
func (r *runner) turn(mail *batch) {
	now := r.inbox.swap(mail)
	due := r.status.People > 0 && now >= r.room.NextTick()
	r.read(mail)
	if !r.frozen {
		r.gateway.Advance(now)
	}
	if due {
		r.metrics.ticks.Observe((r.inbox.now() - now).Seconds())
	}
	r.report()
	r.countDrops()
	r.countPlayers()
	switch {
	case r.stopped:
	case r.forgotten:
		// Whether it has moved or ended, a player who joins again finds out.
		if r.status.People == 0 || r.leaving {
			r.end(wire.CloseMoved)
		}
	case r.leaving:
		r.handOver()
	default:
		r.save(now)
	}
}

func (r *runner) read(mail *batch) {
	r.shed += mail.shed
	for i := range mail.letters {
		switch l := &mail.letters[i]; {
		case l.job != nil:
			l.job(l.at)
		case !r.frozen:
			l.from.path.Receive(l.channel, mail.bytes[l.start:l.end], l.at)
		}
	}
}

// turnAwayMail answers the joins that came too late for a room that has stopped.
func (r *runner) turnAwayMail() {
	var mail batch
	r.inbox.swap(&mail)
	r.frozen = true
	survive(r.log, func() { r.read(&mail) })
}

// report tells the signalling server of any change.
func (r *runner) report() {
	r.status = r.room.Status()
	r.occupied.Store(r.status.People > 0)
	status := broker.Status(r.gateway.Status())
	if status.Kicked != r.reported.Kicked {
		// A kick must hold on the next host, however soon this one fails.
		r.archive.due = 0
	}
	if status != r.reported && !r.forgotten && !r.frozen {
		r.reported = status
		r.outlet.tell(broker.Message{Type: broker.Report, Room: r.Room, Epoch: r.Epoch, Status: new(r.reported)})
	}
}

func (r *runner) pause() time.Duration {
	switch {
	case r.frozen:
		return emptyPause
	case r.status.People > 0:
		return r.room.NextTick() - r.inbox.now()
	case r.archive.behind && !r.leaving:
		return r.archive.due - r.inbox.now()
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
	r.giveUp()
}

// leave has the room handed over soon. It ends when it is stopped.
func (r *runner) leave() { r.inbox.post(func(time.Duration) { r.leaving = true }) }

// resume follows a new connection to the signalling server.
func (r *runner) resume(kept bool) {
	r.inbox.post(func(time.Duration) {
		r.forgotten, r.reported = !kept, broker.Status{}
		r.archive.forget()
	})
}
