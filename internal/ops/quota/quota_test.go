package quota

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestPlacesAreCappedByClientAndInAllAndLeaveNoTrace(t *testing.T) {
	semaphore := NewSemaphore[string](Cap{Each: 2, Total: 3})
	var releases []func()
	take := func(client string) Verdict {
		release, verdict := semaphore.Acquire(client)
		if release != nil {
			releases = append(releases, release)
		}
		return verdict
	}
	assert.Equal(t, []Verdict{Granted, Granted, ClientFull, Granted, AllFull},
		[]Verdict{take("ana"), take("ana"), take("ana"), take("ben"), take("cy")})

	releases[0]()
	releases[0]()
	assert.Equal(t, []Verdict{Granted, AllFull}, []Verdict{take("cy"), take("cy")}, "a second release frees nothing")
	for _, release := range releases {
		release()
	}
	assert.Empty(t, semaphore.held)
}

func TestOnlyWrongGuessesCostAndThenEveryGuessQueues(t *testing.T) {
	limiter, now := NewRateLimiter[string](Rate{PerSecond: 0.5, Burst: 2}), time.Unix(0, 0)
	var waits []time.Duration
	for _, right := range []bool{true, true, false, true, false, true, true, false, true, false} {
		wait, ok := limiter.Guess("ana", right, now, 5*time.Second)
		assert.True(t, ok)
		waits = append(waits, wait/time.Second)
	}
	assert.Equal(t, []time.Duration{0, 0, 0, 0, 0, 2, 2, 2, 4, 4}, waits)
	for _, right := range []bool{false, true} {
		_, ok := limiter.Guess("ana", right, now, 5*time.Second)
		assert.False(t, ok, "the queue is full")
	}
	for client, at := range map[string]time.Time{"ben": now, "ana": now.Add(6 * time.Second)} {
		wait, _ := limiter.Guess(client, true, at, 0)
		assert.Zero(t, wait, client)
	}
}

func TestFloodOfClientsNeitherGrowsTheTableNorFreesAnActiveOne(t *testing.T) {
	limiter, now := NewRateLimiter[int](Rate{Burst: 1}), time.Unix(0, 0)
	allowed := 0
	for client := range 3 * maxClients {
		for _, c := range []int{client, 0} {
			if limiter.Allow(c, now) {
				allowed++
			}
		}
	}
	assert.Equal(t, 3*maxClients, allowed)
	assert.Equal(t, maxClients, limiter.buckets.Len())
}
