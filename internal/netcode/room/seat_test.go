package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

func TestDroppedPlayerIsOutOfTheWorldAndReturnsToSeatAndScore(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	ask(w, p[0], wire.Request{Verb: wire.Command, Text: "award", Value: 42})
	require.NotNil(t, p[0].Sees(p[1]))

	p[1].Drop()
	w.Run(10*time.Minute - time.Second)
	assert.Nil(t, p[0].Sees(p[1]))
	assert.True(t, member(t, p[0], p[1].ID).Away)

	back, err := w.JoinWith(p[1].Token, "Someone else", link)
	require.NoError(t, err)
	w.Run(time.Second)
	assert.Equal(t, p[1].ID, back.ID)
	assert.NotNil(t, p[0].Sees(back))
	seen := member(t, p[0], back.ID)
	assert.Equal(t, "Bo", seen.Name)
	assert.EqualValues(t, 42, seen.Score.Score)
	assert.False(t, seen.Away)
}

func TestSeatIsHeldForTenMinutes(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	p[0].Drop()
	w.Run(10*time.Minute + time.Second)
	assert.Zero(t, w.Room.Status().Seats)
}

func TestHeldSeatGoesToANewcomerAfterOneMinute(t *testing.T) {
	w, p := gather(t, room.Config{Game: "duel"}, "Ana", "Bo")
	p[1].Drop()
	w.Run(59 * time.Second)
	_, err := w.JoinWith(w.NewToken(), "Cy", link)
	require.ErrorIs(t, err, room.ErrFull)

	w.Run(2 * time.Second)
	cy := w.Join("Cy", link)
	w.Until(time.Second, "Cy plays", func() bool { return cy.Body() != nil })
	_, err = w.JoinWith(p[1].Token, "Bo", link)
	assert.ErrorIs(t, err, room.ErrFull)
}

func TestHeldSeatsBeyondALoweredLimitGoToANewcomerToo(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo", "Cy", "Di")
	for _, away := range p[1:] {
		away.Drop()
	}
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.SetLimit, Value: 2}))
	w.Run(time.Minute)
	w.Join("Ed", link)
	assert.Equal(t, 2, w.Room.Status().Seats)
}

func TestQueueReclaimsNoSeatThatHoldsNoPlace(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo", "Cy", "Di")
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "duel"}))
	p[3].Drop()
	w.Run(2 * time.Minute)
	assert.Equal(t, 4, w.Room.Status().Seats)
}

func TestReturningPlayerKeepsTheSeatThroughTheHandshake(t *testing.T) {
	w, p := gather(t, room.Config{Game: "duel"}, "Ana", "Bo")
	p[1].Drop()
	w.Run(5 * time.Minute)
	_, err := w.Room.Admit(room.Applicant{Token: p[1].Token, Name: "Bo"}, w.Now)
	require.NoError(t, err)
	_, err = w.JoinWith(w.NewToken(), "Cy", link)
	assert.ErrorIs(t, err, room.ErrFull)
}

func TestLeavingFreesTheSeatAtOnce(t *testing.T) {
	w, p := gather(t, room.Config{Game: "duel"}, "Ana", "Bo")
	ask(w, p[1], wire.Request{Verb: wire.Leave})

	assert.Equal(t, wire.CloseLeft, last[*wire.Closed](t, p[1]).Reason)
	assert.Equal(t, &wire.Line{Kind: wire.Left, ID: p[1].ID, Name: "Bo"}, last[*wire.Line](t, p[0]))
	assert.Len(t, p[0].Client.Members(), 1)
	w.Join("Cy", link)
}

func TestSecondConnectionOfATokenReplacesTheFirst(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	second, err := w.JoinWith(p[0].Token, "Ana", link)
	require.NoError(t, err)
	p[0].Inject(wire.Reliable, (&wire.Request{Verb: wire.Leave}).Append(nil))
	w.Run(time.Second)
	p[0].Drop()
	w.Run(time.Second)

	assert.Equal(t, wire.CloseReplaced, last[*wire.Closed](t, p[0]).Reason)
	assert.NotNil(t, second.Body(), "the old connection can no longer touch the seat")
	assert.Equal(t, 1, w.Room.Status().People)
}

func TestSeatThatNeverConnectsIsUnseenAndSoonFreed(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	id, err := w.Room.Admit(room.Applicant{Token: w.NewToken(), Name: "Ghost"}, w.Now)
	require.NoError(t, err)
	w.Run(2 * time.Second)
	assert.Len(t, p[0].Client.Members(), 1)
	assert.Equal(t, 2, w.Room.Status().Seats)

	w.Run(30 * time.Second)
	_, err = w.Room.Connect(id, nil, w.Now)
	assert.ErrorIs(t, err, room.ErrNoSeat)
}

func TestTokenIsExactly128Bits(t *testing.T) {
	token, err := room.ParseToken("000102030405060708090a0b0c0d0e0F")
	require.NoError(t, err)
	assert.EqualValues(t, 15, token[15])
	for _, bad := range []string{"", "00", "000102030405060708090a0b0c0d0e0f00", "zz0102030405060708090a0b0c0d0e0f"} {
		_, err := room.ParseToken(bad)
		assert.Error(t, err, bad)
	}
}

func TestBotsFillTheRoomAndGiveWayToPeople(t *testing.T) {
	w, p := gather(t, room.Config{Bots: new(4)}, "Ana")
	assert.Equal(t, 3, count(p[0], isBot))
	assert.Len(t, p[0].Frame.Poses, 4)

	bo := w.Join("Bo", link)
	w.Join("Cy", link)
	w.Join("Di", link)
	w.Run(time.Second)
	assert.Zero(t, count(p[0], isBot))

	ask(w, bo, wire.Request{Verb: wire.Leave})
	assert.Equal(t, 1, count(p[0], isBot))
	assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.SetBots, Value: 0}))
	assert.Zero(t, count(p[0], isBot))
}

func TestReloadBringsNoBotButALongerAbsenceDoes(t *testing.T) {
	w, p := gather(t, room.Config{Bots: new(2)}, "Ana", "Bo")
	p[1].Drop()
	w.Run(5 * time.Second)
	assert.Zero(t, count(p[0], isBot))
	w.Run(15 * time.Second)
	assert.Equal(t, 1, count(p[0], isBot))
}

func TestOnlookerWatchesAndTakesNoPlace(t *testing.T) {
	w, p := gather(t, room.Config{Game: "duel"}, "Ana")
	_, err := w.Room.Connect(w.Room.AdmitOnlooker("Camera", w.Now), nowhere{}, w.Now)
	require.NoError(t, err)
	w.Join("Bo", link)
	w.Run(time.Second)
	assert.Equal(t, 2, count(p[0], func(m client.Member) bool { return m.Player >= 0 }))
	assert.Len(t, p[0].Client.Members(), 3)
}

type nowhere struct{}

func (nowhere) Send(wire.Channel, []byte) {}
func (nowhere) Close(wire.CloseReason)    {}
