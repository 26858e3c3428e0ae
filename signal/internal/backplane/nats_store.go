package backplane

import (
	"context"
	"encoding/json"
	"hash/crc32"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/signal/internal/record"
)

const (
	// writers is how many rooms are written to NATS at once.
	writers = 8
	// requestTimeout is how long a player's request, or this server's stopping, waits for NATS.
	requestTimeout = 2 * time.Second
	storeTimeout   = 5 * time.Second
)

// storedCheckpoints is a value in the checkpoints bucket.
type storedCheckpoints struct {
	ID          string   `json:"id"`
	Checkpoints [][]byte `json:"checkpoints"`
}

func (b *natsBackplane) enqueue(code string, what dirty) {
	// With no session there is nothing to queue: reconnecting writes every room.
	if b.session.Load() != nil {
		b.queues[crc32.ChecksumIEEE([]byte(code))%writers].add(code, what)
	}
}

func (b *natsBackplane) RecordChanged(code string)      { b.enqueue(code, dirty{record: true}) }
func (b *natsBackplane) CheckpointsChanged(code string) { b.enqueue(code, dirty{checkpoints: true}) }

// Hurry has nothing to do, because every change is written at once.
func (b *natsBackplane) Hurry(string) {}

func (b *natsBackplane) writeLoop(ctx context.Context, session *natsSession, q *writeQueue) {
	for failing := false; ctx.Err() == nil; {
		select {
		case <-q.wake:
		case <-ctx.Done():
		}
		err := b.writeAll(ctx, session, q)
		if err != nil && !failing && ctx.Err() == nil {
			b.directory.Log.Warn("cannot write rooms to NATS", "error", err)
		}
		failing = err != nil
		if failing {
			async.Sleep(ctx, redialPause)
		}
	}
	last, cancel := context.WithTimeout(session.Context(), requestTimeout)
	defer cancel()
	if err := b.writeAll(last, session, q); err != nil && session.Context().Err() == nil {
		b.directory.Log.Warn("the last changes to rooms did not reach NATS", "error", err)
	}
}

// writeAll stores every queued room, and queues again those that fail.
func (b *natsBackplane) writeAll(ctx context.Context, session *natsSession, q *writeQueue) (failure error) {
	for code, what := range q.take() {
		if err := b.write(ctx, session, code, what); err != nil {
			failure = err
			q.add(code, what)
		}
	}
	return failure
}

// write stores a room by compare-and-swap, or adopts the stored record if that is newer. The checkpoints go first,
// so that the room's next host finds them.
func (b *natsBackplane) write(ctx context.Context, session *natsSession, code string, what dirty) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	for {
		var revision uint64
		if what.record {
			stored, at, err := session.rooms.Get(ctx, code)
			if err != nil {
				return err
			}
			revision, what.record = at, !b.directory.Merge(stored)
		}
		r := b.directory.Saved(code)
		// A room that is between hosts needs its checkpoints stored with its record. An ended room has none, and
		// storing that frees the space.
		handedOver := what.record && r.Phase != record.Running
		if len(r.Checkpoints) > 0 && (what.checkpoints || handedOver) || handedOver && r.Phase == record.Ended {
			if err := session.checkpoints.Put(ctx, code, encode(storedCheckpoints{r.Spec.ID, r.Checkpoints})); err != nil {
				return err
			}
		}
		if !what.record || r.Phase == "" {
			return nil
		}
		if swapped, err := session.rooms.Swap(ctx, code, encode(r.Record), revision); swapped || err != nil {
			return err
		}
	}
}

func (b *natsBackplane) Flush(ctx context.Context, code string) {
	if session := b.session.Load(); session != nil {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		// After a failure the room is still in its writer's queue.
		_ = b.write(ctx, session, code, dirty{record: true})
	}
}

func (b *natsBackplane) LookUp(ctx context.Context, code string) {
	session := b.session.Load()
	if r := b.directory.Find(code); session == nil || !record.IsCode(code) || r.Status != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if stored, _, err := session.rooms.Get(ctx, code); err == nil {
		b.directory.Merge(stored)
	}
}

// FetchCheckpoints does not call done if NATS does not answer. The placement then times out and the room moves
// again, where opening it with no checkpoint would lose its match.
func (b *natsBackplane) FetchCheckpoints(spec record.Spec, done func([][]byte)) bool {
	session := b.session.Load()
	if session == nil {
		return true
	}
	go func() {
		ctx, cancel := context.WithTimeout(session.Context(), b.directory.Limits.OpenTimeout)
		defer cancel()
		value, _, err := session.checkpoints.Get(ctx, spec.Code)
		if err != nil {
			return
		}
		var stored storedCheckpoints
		if json.Unmarshal(value, &stored) != nil || stored.ID != spec.ID || !record.ValidCheckpoints(stored.Checkpoints) {
			stored.Checkpoints = nil
		}
		done(stored.Checkpoints)
	}()
	return true
}
