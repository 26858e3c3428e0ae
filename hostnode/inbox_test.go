package hostnode

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/wire"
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

	var mail batch
	now := in.swap(&mail)
	require.Len(t, mail.letters, 3)
	assert.NotNil(t, mail.letters[1].job)
	assert.Equal(t, "onetwo", string(mail.bytes))
	assert.IsNonDecreasing(t, []time.Duration{mail.letters[0].at, mail.letters[1].at, mail.letters[2].at, now})
}

func TestFloodIsShedForItsOwnSenderOnly(t *testing.T) {
	in, loud, quiet := newInbox(), &sender{}, &sender{}
	for range maxQueued + 5 {
		in.deliver(loud, wire.Unreliable, nil)
	}
	in.deliver(loud, wire.Reliable, nil)
	in.deliver(quiet, wire.Unreliable, nil)
	var mail batch
	in.swap(&mail)
	assert.Len(t, mail.letters, maxQueued+2)
	assert.EqualValues(t, 5, mail.shed)

	in.deliver(loud, wire.Unreliable, nil)
	in.swap(&mail)
	assert.Len(t, mail.letters, 1)
	assert.Zero(t, mail.shed)
}

func TestWarmInboxAllocatesNothing(t *testing.T) {
	in, l, packet := newInbox(), &sender{}, make([]byte, 120)
	var mail batch
	tick := func() {
		for range 16 {
			in.deliver(l, wire.Unreliable, packet)
		}
		in.swap(&mail)
	}
	tick()
	assert.Zero(t, testing.AllocsPerRun(100, tick))
}
