// Package async holds the waits and channel sends that the servers' goroutines share.
// It must not import any other package of this module.
package async

import (
	"context"
	"math/rand/v2"
	"time"
)

const firstBackoff, maxBackoff = 100 * time.Millisecond, 5 * time.Second

// Every calls work at an interval until the context ends.
func Every(ctx context.Context, interval time.Duration, work func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			work()
		case <-ctx.Done():
			return
		}
	}
}

// Sleep reports whether the time passed before the context ended.
func Sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}

// Backoff sleeps twice as long for each failure, up to 5 s. Jitter takes off up to
// half, so that many nodes do not retry at the same instant.
func Backoff(ctx context.Context, failures int) {
	longest := min(firstBackoff<<min(failures, 16), maxBackoff)
	Sleep(ctx, longest/2+rand.N(longest/2))
}

// TrySend sends a value, or drops it if the channel is full.
func TrySend[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
