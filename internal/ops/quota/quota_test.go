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

func TestOnlyWrongGuessesCostAndThenARightOneMustWaitToo(t *testing.T) {
	limiter, now := NewRateLimiter[string](Rate{PerSecond: 0.5, Burst: 2}), time.Unix(0, 0)
	for range 2 {
		for range 10 {
			assert.True(t, limiter.AllowGuess("ana", true, now))
		}
		assert.True(t, limiter.AllowGuess("ana", false, now))
	}
	assert.False(t, limiter.AllowGuess("ana", false, now))
	assert.False(t, limiter.AllowGuess("ana", true, now.Add(time.Second)))
	assert.True(t, limiter.AllowGuess("ben", true, now))
	assert.True(t, limiter.AllowGuess("ana", true, now.Add(2*time.Second)))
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
