package signalling

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/testkit/allocs"
)

func texts(batch []frame) (all []string) {
	for _, f := range batch {
		all = append(all, string(f.data))
	}
	return all
}

func TestNewestSnapshotOfEachSessionReplacesTheQueuedOne(t *testing.T) {
	o := newOutbox(1 << 10)
	o.replace(1, []byte("a1"))
	o.add(false, []byte("chat"))
	o.replace(2, []byte("b1"))
	o.replace(1, []byte("a2, longer"))
	batch := o.take(nil)
	assert.Equal(t, []string{"a2, longer", "chat", "b1"}, texts(batch))
	assert.Equal(t, Drops{Replaced: 1}, o.drops)

	o.replace(1, []byte("a3"))
	assert.Equal(t, "a2, longer", string(batch[0].data), "a batch that is being written stays as it is")
	assert.Equal(t, []string{"a3"}, texts(o.take(batch)))
}

func TestInputsKeepTheirTurn(t *testing.T) {
	o := newOutbox(1 << 10)
	o.offer([]byte("1"))
	o.offer([]byte("2"))
	assert.Equal(t, []string{"1", "2"}, texts(o.take(nil)))
}

func TestUnreliablePacketsLeaveRoomForReliableOnes(t *testing.T) {
	o := newOutbox(10 * frameCost)
	for range 20 {
		o.offer(nil)
	}
	assert.Equal(t, Drops{Shed: 14}, o.drops)
	for range 4 {
		assert.True(t, o.add(false, nil))
	}
	assert.False(t, o.add(false, nil))
}

func TestWarmOutboxAllocatesNothing(t *testing.T) {
	o := newOutbox(1 << 20)
	packet := make([]byte, 200)
	var batch []frame
	tick := func() {
		for number := range Call(16) {
			o.replace(number, packet)
		}
		batch = o.take(batch)
	}
	tick()
	assert.Empty(t, allocs.Of(100, tick))
}
