package hostnode

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

func TestInboxKeepsOrderAndOnlyAJobWakesTheRoom(t *testing.T) {
	in, l := newInbox(), &sender{}
	packet := []byte("one")
	in.deliver(l, wire.Unreliable, packet)
	assert.Empty(t, in.wake)
	in.post(func(time.Duration) {})
	assert.Len(t, in.wake, 1)
	copy(packet, "two")
	in.deliver(l, wire.Reliable, packet)

	var pending batch
	now := in.swap(&pending)
	require.Len(t, pending.items, 3)
	assert.NotNil(t, pending.items[1].job)
	assert.Equal(t, "onetwo", string(pending.bytes))
	assert.IsNonDecreasing(t, []time.Duration{pending.items[0].at, pending.items[1].at, pending.items[2].at, now})
}

func TestFloodIsShedForItsOwnSenderOnly(t *testing.T) {
	in, loud, quiet := newInbox(), &sender{}, &sender{}
	for range maxQueued + 5 {
		in.deliver(loud, wire.Unreliable, nil)
	}
	in.deliver(loud, wire.Reliable, nil)
	in.deliver(quiet, wire.Unreliable, nil)
	var pending batch
	in.swap(&pending)
	assert.Len(t, pending.items, maxQueued+2)
	assert.EqualValues(t, 5, pending.shed)

	in.deliver(loud, wire.Unreliable, nil)
	in.swap(&pending)
	assert.Len(t, pending.items, 1)
	assert.Zero(t, pending.shed)
}

func TestWarmInboxAllocatesNothing(t *testing.T) {
	in, l, packet := newInbox(), &sender{}, make([]byte, 120)
	var pending batch
	tick := func() {
		for range 16 {
			in.deliver(l, wire.Unreliable, packet)
		}
		in.swap(&pending)
	}
	tick()
	assert.Empty(t, allocs.Of(100, tick))
}
