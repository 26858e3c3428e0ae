package hostnode

import (
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/broker"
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
	code    string
	log     *slog.Logger
	metrics *metrics
	tell    func(broker.Message)
	inbox   *inbox

	// sessions and visitors both count the room's sessions.
	sessions sync.WaitGroup
	visitors atomic.Int32

	// done is closed when the room has ended, and outcome then says why.
	done    chan struct{}
	outcome *broker.Refusal

	// These belong to the room's goroutine.
	room     *room.Room
	status   room.Status
	reported broker.Status
	// shed counts the inbox's drops, and counted is the drops that metrics has.
	shed    uint64
	counted dropCounts
	stopped bool
	// forgotten says that the signalling server no longer knows the room.
	forgotten bool
}

func newRunner(code string, log *slog.Logger, m *metrics, tell func(broker.Message)) *runner {
	return &runner{code: code, log: log, metrics: m, tell: tell, inbox: newInbox(), done: make(chan struct{}), outcome: roomEnded()}
}

func roomEnded() *broker.Refusal { return broker.Ended.Because("This room has ended.") }

func roomFailed() *broker.Refusal {
	return broker.Ended.Because("This room has stopped because of a fault on its host. Start a new one.")
}

func (r *runner) run(build func() (*room.Room, error)) {
	defer close(r.done)
	reason := wire.CloseEnded
	if !survive(r.log, func() { r.play(build) }) {
		r.outcome, reason = roomFailed(), wire.CloseFailed
	}
	r.inbox.close()
	if r.room == nil {
		return
	}
	// A match that has panicked may do so again as its players leave.
	survive(r.log, func() { r.room.Close(reason) })
	r.log.Info("room closed", "reason", reason, r.counted.attr())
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
		r.outcome = broker.Invalid.Because(sentence(err))
		return
	}
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	var mail batch
	for !r.stopped {
		select {
		case <-alarm.C:
		case <-r.inbox.wake:
		}
		now := r.inbox.swap(&mail)
		due := r.status.People > 0 && now >= r.room.NextTick()
		r.read(&mail)
		r.room.Advance(now)
		if due {
			r.metrics.ticks.Observe((r.inbox.now() - now).Seconds())
		}
		r.report()
		r.countDrops()
		alarm.Reset(r.pause())
	}
}

func (r *runner) read(mail *batch) {
	r.shed += mail.shed
	for i := range mail.letters {
		switch l := &mail.letters[i]; {
		case l.job != nil:
			l.job(l.at)
		case l.from.peer != nil:
			r.room.Receive(l.from.peer, l.channel, mail.bytes[l.start:l.end], l.at)
		}
	}
}

// report tells the signalling server of any change.
func (r *runner) report() {
	s := r.room.Status()
	r.status = s
	if r.forgotten {
		r.stopped = r.stopped || s.People == 0
		return
	}
	status := broker.Status{Game: s.Game, Map: s.Map, Players: s.People, Seats: s.Seats, Capacity: s.Capacity, Locked: s.Locked}
	if status != r.reported {
		r.reported = status
		r.tell(broker.Message{Type: broker.Report, Room: r.code, Status: new(r.reported)})
	}
}

func (r *runner) pause() time.Duration {
	switch {
	case r.status.Seats == 0 && r.status.People == 0:
		return emptyPause
	case r.status.People == 0:
		return heldPause
	}
	return r.room.NextTick() - r.inbox.now()
}

// stop ends the room soon.
func (r *runner) stop() { r.inbox.post(func(time.Duration) { r.stopped = true }) }

// resume follows a new connection to the signalling server.
func (r *runner) resume(known bool) {
	r.inbox.post(func(time.Duration) { r.forgotten, r.reported = !known, broker.Status{} })
}
