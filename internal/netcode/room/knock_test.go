package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// knockedAt is a room that Ana has locked, and at which someone has knocked.
func knockedAt(t *testing.T, name string) (w *netsim.World, ana *netsim.Player, who room.Applicant, shown wire.Person) {
	t.Helper()
	w, p := gather(t, room.Config{}, "Ana")
	require.Empty(t, ask(w, p[0], lock))
	require.ErrorIs(t, refusal(w, room.Applicant{Token: w.NewToken(), Name: "Silent"}), room.ErrLocked)
	who = room.Applicant{Token: w.NewToken(), Name: name, Knock: true}
	require.ErrorIs(t, refusal(w, who), room.ErrLocked)
	w.Run(400 * time.Millisecond)
	require.Len(t, listed(p[0], wire.KnockingList), 1)
	return w, p[0], who, listed(p[0], wire.KnockingList)[0]
}

func TestKnockerWhoIsLetInGetsInAtTheNextJoin(t *testing.T) {
	w, ana, who, shown := knockedAt(t, "Ana")
	assert.Equal(t, "Ana 2", shown.Name, "nobody passes for a member")
	require.Empty(t, ask(w, ana, wire.Request{Verb: wire.SetLimit, Value: 1}))
	assert.Equal(t, "the room is full", ask(w, ana, about(wire.Admit, shown.ID)))
	require.Empty(t, ask(w, ana, wire.Request{Verb: wire.SetLimit, Value: 2}))

	require.Empty(t, ask(w, ana, about(wire.Admit, shown.ID)))
	assert.Empty(t, listed(ana, wire.KnockingList))
	assert.Equal(t, shown.Name, member(t, ana, enter(t, w, who).ID).Name)
	assert.True(t, w.Room.Status().Locked)
}

func TestKnockerWhoIsDeclinedIsToldUntilTheyStop(t *testing.T) {
	w, ana, who, shown := knockedAt(t, "Bo")
	require.Empty(t, ask(w, ana, about(wire.Decline, shown.ID)))
	assert.NotEmpty(t, ask(w, ana, about(wire.Admit, shown.ID)))
	for range 3 {
		w.Run(6 * time.Second)
		require.ErrorIs(t, refusal(w, who), room.ErrDeclined)
		assert.Empty(t, listed(ana, wire.KnockingList))
	}
	w.Run(10 * time.Second)
	assert.ErrorIs(t, refusal(w, who), room.ErrLocked)
}

func TestKnockLastsWhileItIsRepeatedAndTheRoomIsLocked(t *testing.T) {
	w, ana, who, shown := knockedAt(t, "Bo")
	sent := len(netsim.Received[*wire.People](ana))
	for range 5 {
		w.Run(3 * time.Second)
		require.ErrorIs(t, refusal(w, who), room.ErrLocked)
	}
	w.Run(9 * time.Second)
	assert.Len(t, netsim.Received[*wire.People](ana), sent, "a repeat is no news")
	w.Run(2 * time.Second)
	assert.Empty(t, listed(ana, wire.KnockingList))
	assert.NotEmpty(t, ask(w, ana, about(wire.Admit, shown.ID)))

	w, ana, _, _ = knockedAt(t, "Bo")
	ask(w, ana, wire.Request{Verb: wire.Lock})
	assert.Empty(t, listed(ana, wire.KnockingList))
}

func TestFloodOfKnocksIsBounded(t *testing.T) {
	w, ana, _, first := knockedAt(t, "Bo")
	flood := func() {
		for range 200 {
			require.ErrorIs(t, refusal(w, room.Applicant{Token: w.NewToken(), Knock: true}), room.ErrLocked)
		}
		w.Run(400 * time.Millisecond)
	}
	flood()
	assert.Len(t, listed(ana, wire.KnockingList), 32)
	assert.Equal(t, first, listed(ana, wire.KnockingList)[0])

	w.Run(10 * time.Second)
	flood()
	assert.InDelta(t, 11, len(listed(ana, wire.KnockingList)), 1, "one more a second")
}
