// Package archive is what outlasts a room's hosts and sockets: its owner's settings, its results and marks, and its
// state while it sleeps. It bounds all that, and deletes it when it expires. Of signal's parts it may import only record.
//
// The values in its store are JSON, and a stored format:
//
//	rooms.CODE       an entry
//	usage.CODE       a [Usage]
//	asleep.CODE      a record.Saved, as of when the room last fell asleep
//	results.CODE.ID  a [Result]
//	pupils.CODE.ID   a pupil's name
//
// but for marks.CODE.PUPIL.ROUND, which is a wire.Sheet.
package archive

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/ops/store"
)

const (
	roomPrefix, usagePrefix, asleepPrefix, resultPrefix = "rooms.", "usage.", "asleep.", "results."
	pupilPrefix, marksPrefix                            = "pupils.", "marks."
	// maxJobs is how many results and ended rooms may wait for the store.
	maxJobs     = 4096
	jobTimeout  = 10 * time.Second
	lastTimeout = 3 * time.Second
	// maxUnflushed is the most batches of marks that share a write.
	maxUnflushed = 64
)

// Limits are the bounds on what is stored, and how often it is looked after.
type Limits struct {
	// Kept caps the kept rooms, and ResultBytes all results and marks, by address and in all.
	Kept, ResultBytes quota.Cap
	// Beyond RoomResults or RoomResultBytes, a room loses its oldest results.
	RoomResults, RoomResultBytes int
	// Beyond RoomMarkBytes or RoomPupils, a room keeps the marks that it has and counts those that it refuses.
	RoomMarkBytes, RoomPupils int
	RetryAfter, SweepEvery    time.Duration
}

// DefaultLimits are those that docs/server/limits.md lists.
func DefaultLimits() Limits {
	return Limits{
		Kept:        quota.Cap{Each: 500, Total: 50_000},
		ResultBytes: quota.Cap{Each: 256 << 20, Total: 2000 << 20},
		RoomResults: 5000, RoomResultBytes: 16 << 20,
		RoomMarkBytes: 128 << 20, RoomPupils: 5000,
		RetryAfter: time.Second, SweepEvery: 30 * time.Minute,
	}
}

// Config is what an archive works with.
type Config struct {
	Store  *store.Buffer
	Limits *Limits
	// Awake reports whether a room is in use, and so must not expire.
	Awake func(code string) bool
	// Refused counts, by reason, a result that is not stored.
	Refused func(reason string)
	Log     *slog.Logger
	Now     func() time.Time
}

// Archive is safe for concurrent use.
type Archive struct {
	Config
	index index
	// jobs run one at a time, so that none overwrites another's count.
	jobs chan func(context.Context) error
	// batches counts the jobs that are marks, by room.
	batches *quota.Semaphore[string]
	// unflushed is what to call once the jobs that have run are on disk. Only jobs and work touch it.
	unflushed []func()
}

// New reads nothing until Run.
func New(config Config) *Archive {
	return &Archive{
		Config: config, index: newIndex(), jobs: make(chan func(context.Context) error, maxJobs),
		batches: quota.NewSemaphore[string](quota.Cap{Each: maxRoomBatches, Total: maxJobs / 2}),
	}
}

// Run stores what is queued until the context ends, and then what is left. It fails if some of that is lost.
func (a *Archive) Run(ctx context.Context) error {
	var workers sync.WaitGroup
	workers.Go(func() { a.Store.Run(ctx, a.Limits.RetryAfter) })
	workers.Go(func() {
		for wait := time.Duration(0); async.Sleep(ctx, wait); {
			wait = a.Limits.SweepEvery
			if err := a.Sweep(ctx); err != nil && ctx.Err() == nil {
				a.Log.Warn("cannot look through the stored rooms", "error", err)
				wait = time.Minute
			}
		}
	})
	unfinished := a.work(ctx)
	workers.Wait()

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastTimeout)
	defer cancel()
	var err error
	if unfinished != nil {
		err = unfinished(last)
	}
	for err == nil && len(a.jobs) > 0 {
		err = (<-a.jobs)(last)
	}
	return errors.Join(err, a.Store.Flush(last))
}

// work runs each job until it succeeds. It returns the one that it is at when the context ends, if any.
func (a *Archive) work(ctx context.Context) func(context.Context) error {
	for {
		select {
		case job := <-a.jobs:
			for runJob(ctx, job) != nil {
				if !async.Sleep(ctx, a.Limits.RetryAfter) {
					return job
				}
			}
			if len(a.jobs) == 0 || len(a.unflushed) >= maxUnflushed {
				a.confirm(ctx)
			}
		case <-ctx.Done():
			return nil
		}
	}
}

// confirm makes one write for all the batches of marks that have queued behind the last. Pupils wait for it, and with a
// write for each, their wait would grow with the number of rooms.
func (a *Archive) confirm(ctx context.Context) {
	if len(a.unflushed) > 0 && runJob(ctx, a.Store.Flush) == nil {
		for _, done := range a.unflushed {
			done()
		}
	}
	a.unflushed = nil
}

func runJob(ctx context.Context, job func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, jobTimeout)
	defer cancel()
	return job(ctx)
}

// queueJob does not block.
func (a *Archive) queueJob(job func(context.Context) error) (queued bool) {
	select {
	case a.jobs <- job:
		return true
	default:
		a.Refused("store_backlog")
		return false
	}
}

// get returns nil for a key that is not there, or whose value is damaged.
func get[T any](ctx context.Context, a *Archive, key string) (*T, error) {
	data, err := a.Store.Get(ctx, key)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", key, err)
	}
	return decode[T](a, key, data), nil
}

func decode[T any](a *Archive, key string, data []byte) *T {
	if data == nil {
		return nil
	}
	value := new(T)
	if err := json.Unmarshal(data, value); err != nil {
		a.Log.Error("a stored value is damaged", "key", key, "error", err)
		return nil
	}
	return value
}

// encode is for values that hold nothing which JSON cannot write.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
