package room_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

func TestKickBarsTheBrowserButNoSeatThatIsHeld(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	bo, sister := enter(t, w, room.Applicant{Name: "Bo", Browser: "home"}), enter(t, w, room.Applicant{Name: "Cy", Browser: "home"})
	require.Empty(t, ask(w, p[0], about(wire.Kick, bo.ID)))

	for _, w := range []*netsim.World{w, move(t, w.Room.Checkpoint(nil), games())} {
		require.ErrorIs(t, refusal(w, room.Applicant{Token: room.Token{1}, Browser: "home"}), room.ErrKicked)
		require.ErrorIs(t, refusal(w, room.Applicant{Token: bo.Token, Browser: "other"}), room.ErrKicked)
		require.NoError(t, refusal(w, room.Applicant{Token: sister.Token, Browser: "home"}))
		require.NoError(t, refusal(w, room.Applicant{Token: room.Token{2}}))
	}
}

func TestKickBarsOnlyTheTokenOfSomeoneWithNoBrowserOrTheLeadersOwn(t *testing.T) {
	for _, browser := range []string{"", "shared"} {
		w, _ := gather(t, room.Config{})
		ana, bo := enter(t, w, room.Applicant{Browser: "shared"}), enter(t, w, room.Applicant{Browser: browser})
		require.Empty(t, ask(w, ana, about(wire.Kick, bo.ID)))
		require.ErrorIs(t, refusal(w, room.Applicant{Token: bo.Token}), room.ErrKicked)
		require.NoError(t, refusal(w, room.Applicant{Token: w.NewToken(), Browser: browser}))
	}
}

func TestUndoneKickLetsThatPersonBackAsTheyWere(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Di")
	bo, tab := enter(t, w, room.Applicant{Name: "Bo", Browser: "home"}), enter(t, w, room.Applicant{Name: "Tab", Browser: "home"})
	award(w, p[0], 7)
	for _, request := range []wire.Request{about(wire.Kick, bo.ID), about(wire.Kick, tab.ID), lock} {
		require.Empty(t, ask(w, p[0], request))
	}
	assert.Equal(t, []wire.Person{{ID: bo.ID, Name: "Bo"}, {ID: tab.ID, Name: "Tab"}}, listed(p[0], wire.KickedList))
	assert.Empty(t, netsim.Received[*wire.People](p[1]), "only leaders are told")

	require.Empty(t, ask(w, p[0], about(wire.Lead, p[1].ID)))
	assert.Len(t, listed(p[1], wire.KickedList), 2)
	require.Empty(t, ask(w, p[1], about(wire.Unkick, bo.ID)))
	assert.NotEmpty(t, ask(w, p[1], about(wire.Unkick, bo.ID)))
	assert.Len(t, listed(p[1], wire.KickedList), 1)

	back := member(t, p[0], enter(t, w, room.Applicant{Token: bo.Token, Browser: "home"}).ID)
	assert.Equal(t, []any{"Bo", int32(7)}, []any{back.Name, back.Score.Score})
	assert.ErrorIs(t, refusal(w, room.Applicant{Token: tab.Token}), room.ErrKicked)
}

func TestKickOfFormatOneHoldsAndCanBeUndone(t *testing.T) {
	stored, err := os.ReadFile("testdata/format-1.checkpoint")
	require.NoError(t, err)
	w := reopen(t, stored, room.Reopening{NewMatch: true})
	w.NewToken()
	w.NewToken()
	cy := room.Applicant{Token: w.NewToken()}
	require.ErrorIs(t, refusal(w, cy), room.ErrKicked)

	owner := enter(t, w, olga)
	require.Len(t, listed(owner, wire.KickedList), 1)
	require.Empty(t, ask(w, owner, about(wire.Unkick, listed(owner, wire.KickedList)[0].ID)))
	assert.NoError(t, refusal(w, cy))
}
