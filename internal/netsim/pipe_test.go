package netsim_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netsim"
)

const ms = time.Millisecond

// arrivals sends a packet of a size at each of some milliseconds of a schedule, and returns
// the millisecond at which each arrives.
func arrivals(schedule netsim.Schedule, size int, sent ...time.Duration) []time.Duration {
	const origin = 7 * time.Second
	pipe := netsim.NewPipe(netsim.Conditions{}, 1)
	pipe.Follow(schedule, origin)
	for n, at := range sent {
		data := make([]byte, size)
		data[0] = byte(n)
		pipe.Send(data, false, origin+at*ms)
	}
	arrived := make([]time.Duration, len(sent))
	for packet, ok := pipe.Receive(time.Hour); ok; packet, ok = pipe.Receive(time.Hour) {
		arrived[packet.Data[0]] = (packet.Arrives - origin) / ms
	}
	return arrived
}

func TestFallInDelayReordersUnlessTheLinkIsInOrder(t *testing.T) {
	slow, fast := netsim.Conditions{Delay: 100 * ms}, netsim.Conditions{Delay: 10 * ms}
	assert.Equal(t, []time.Duration{140, 60, 210}, arrivals(netsim.Step(slow, fast, 50*ms), 1, 40, 50, 200))
	fast.InOrder = true
	assert.Equal(t, []time.Duration{140, 140, 210}, arrivals(netsim.Step(slow, fast, 50*ms), 1, 40, 50, 200))
}

func TestCapComesAndGoesInEveryPeriod(t *testing.T) {
	schedule := netsim.Swing(netsim.Conditions{}, netsim.Conditions{BitsPerSecond: 80_000}, 100*ms, 400*ms)
	assert.Equal(t, []time.Duration{299, 310, 320, 400, 710}, arrivals(schedule, 100, 299, 300, 300, 400, 700))
}

func TestStallEndsInABurst(t *testing.T) {
	schedule := netsim.Stalls(netsim.Conditions{Delay: 10 * ms}, 100*ms, 400*ms)
	assert.Equal(t, []time.Duration{309, 410, 410, 430}, arrivals(schedule, 1, 299, 300, 399, 420))
}

func TestPacketsShareAndSpanTheSlotsOfATraceThatRepeats(t *testing.T) {
	trace, err := netsim.ParseTrace(strings.NewReader("10\n20\n50\n100\n"))
	require.NoError(t, err)
	schedule := netsim.Steady(netsim.Conditions{Trace: trace, Delay: 5 * ms, Overhead: 100})
	assert.Equal(t, []time.Duration{15, 15, 25, 105, 115}, arrivals(schedule, 500, 0, 0, 0, 100, 101))

	from, to := trace.Gap(130 * ms)
	assert.Equal(t, [2]time.Duration{120 * ms, 150 * ms}, [2]time.Duration{from, to})
}

func TestMalformedTraceIsRefused(t *testing.T) {
	for _, text := range []string{"", "0", "5\n4", "-1", "1\nsoon"} {
		_, err := netsim.ParseTrace(strings.NewReader(text))
		assert.Error(t, err, "%q", text)
	}
}

func TestMobileTracesFollowFromTheirSeedAndStall(t *testing.T) {
	first := netsim.MobileDown(1)
	assert.Equal(t, first, netsim.MobileDown(1))
	assert.NotEqual(t, first, netsim.MobileDown(2))

	for trace, want := range map[*netsim.Trace]int{netsim.MobileDown(1): 3, netsim.MobileUp(1): 5} {
		stalls := 0
		for at := ms; at < trace.Length(); {
			from, to := trace.Gap(at)
			if to-from > 500*ms {
				stalls++
			}
			at = to + ms
		}
		assert.Equal(t, want, stalls)
	}
}
