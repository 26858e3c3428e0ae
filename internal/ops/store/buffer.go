package store

import (
	"context"
	"errors"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
)

const (
	// maxQueuedBytes is how much may wait for a store that is failing.
	maxQueuedBytes = 256 << 20
	// maxBatch is the most values in one write, so that a long queue gets through a slow store in steps.
	maxBatch     = 1000
	writeTimeout = 10 * time.Second
)

// ErrQueueFull says that a value has been dropped.
var ErrQueueFull = errors.New("too much is waiting to be saved")

// Buffer writes to a store in the background, in order, and again until that works. Its reads see what is queued.
type Buffer struct {
	store Store
	// tried is told how each write went.
	tried func(error)
	wake  chan struct{}
	// turn is full while a goroutine writes the queue.
	turn chan struct{}

	mu sync.Mutex // guards the fields below
	// order has each key of queued once.
	order  []string
	queued map[string]*[]byte
	bytes  int
}

// NewBuffer calls tried after each write, with its error.
func NewBuffer(s Store, tried func(error)) *Buffer {
	return &Buffer{store: s, tried: tried, wake: make(chan struct{}, 1), turn: make(chan struct{}, 1), queued: map[string]*[]byte{}}
}

// Queue has a value written soon, or its key deleted if it is nil. It does not block. If the queue is full it drops
// the value, which counts as a failed write.
func (b *Buffer) Queue(key string, value []byte) {
	if !b.add(key, value) {
		b.tried(ErrQueueFull)
	}
	async.TrySend(b.wake, struct{}{})
}

func (b *Buffer) add(key string, value []byte) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	last, more := b.queued[key], len(key)+len(value)
	if last != nil {
		more = len(value) - len(*last)
	}
	if b.bytes+more > maxQueuedBytes {
		return false
	}
	if last == nil {
		b.order = append(b.order, key)
	}
	b.queued[key], b.bytes = &value, b.bytes+more
	return true
}

// Run writes what is queued until the context ends. After a failure it waits, and tries again.
func (b *Buffer) Run(ctx context.Context, retryAfter time.Duration) {
	for {
		select {
		case <-b.wake:
		case <-ctx.Done():
			return
		}
		for b.Flush(ctx) != nil {
			if !async.Sleep(ctx, retryAfter) {
				return
			}
		}
	}
}

// Flush returns once all that was queued before the call has been written, or a write has failed.
func (b *Buffer) Flush(ctx context.Context) error {
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for left := b.Len(); left > 0; left -= maxBatch {
		if err := b.writeBatch(ctx, min(left, maxBatch)); err != nil {
			return err
		}
	}
	return nil
}

// Len is how many keys wait to be written.
func (b *Buffer) Len() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.order)
}

// writeBatch writes the head of the queue. A key that is queued again meanwhile goes to the back.
func (b *Buffer) writeBatch(ctx context.Context, size int) error {
	b.mu.Lock()
	keys := b.order[:size]
	taken, values := map[string]*[]byte{}, map[string][]byte{}
	for _, key := range keys {
		taken[key], values[key] = b.queued[key], *b.queued[key]
	}
	b.mu.Unlock()
	if err := b.try(ctx, func(ctx context.Context) error { return b.store.Put(ctx, values) }); err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.order = b.order[size:]
	for _, key := range keys {
		if b.queued[key] != taken[key] {
			b.order = append(b.order, key)
			continue
		}
		b.bytes -= len(key) + len(values[key])
		delete(b.queued, key)
	}
	return nil
}

// try does not blame the store for a caller who has gone.
func (b *Buffer) try(ctx context.Context, write func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	err := write(limited)
	if !errors.Is(ctx.Err(), context.Canceled) {
		b.tried(err)
	}
	return err
}

// Get is [Store.Get]. The caller must not change the value.
func (b *Buffer) Get(ctx context.Context, key string) ([]byte, error) {
	b.mu.Lock()
	value := b.queued[key]
	b.mu.Unlock()
	if value != nil {
		return *value, nil
	}
	return b.store.Get(ctx, key)
}

// Update is [Store.Update], after all that is queued. It is not tried again, and nothing changes if it fails.
func (b *Buffer) Update(ctx context.Context, key string, change func([]byte) ([]byte, error)) (refusal error) {
	if err := b.Flush(ctx); err != nil {
		return err
	}
	failure := b.try(ctx, func(ctx context.Context) error {
		err := b.store.Update(ctx, key, func(old []byte) (value []byte, _ error) {
			value, refusal = change(old)
			return value, refusal
		})
		if errors.Is(err, refusal) {
			// The store has done nothing wrong.
			err = nil
		}
		return err
	})
	return errors.Join(refusal, failure)
}

// Each is [Store.Each].
func (b *Buffer) Each(ctx context.Context, prefix string, visit func(string, []byte)) error {
	b.mu.Lock()
	queued := maps.Clone(b.queued)
	b.mu.Unlock()
	for key, value := range queued {
		if *value != nil && strings.HasPrefix(key, prefix) {
			visit(key, *value)
		}
	}
	return b.store.Each(ctx, prefix, func(key string, value []byte) {
		if queued[key] == nil {
			visit(key, value)
		}
	})
}
