package gateway_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit/allocs"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// bare is a gateway with no network, and a leader who is wired straight to its room.
type bare struct {
	*gateway.Gateway
	room   *room.Room
	leader *room.Peer
	now    time.Duration
}

type deaf struct{}

func (deaf) Send(wire.Channel, []byte) {}
func (deaf) Close(wire.CloseReason)    {}

// newBare plays matches of a second, between two teams.
func newBare(t *testing.T, bots int) *bare {
	t.Helper()
	timed := toy.New("timed", 16, 2)
	timed.Length = game.Second
	r, err := room.New(room.Config{Games: game.Catalog{timed}, Bots: &bots}, 0)
	require.NoError(t, err)
	b := &bare{Gateway: gateway.New(r, 0), room: r}
	seat, refusal := b.Admit(&gateway.Applicant{Token: token(99), Name: "Lea"}, 0)
	require.Nil(t, refusal)
	b.leader, err = r.Connect(seat, deaf{}, 0)
	require.NoError(t, err)
	return b
}

func (b *bare) join(who gateway.Applicant, dial int) (*recorder, *gateway.Path) {
	socket := &recorder{}
	return socket, b.Join(socket, &gateway.Join{Protocol: wire.Version, Applicant: who, Secret: "secret", Dial: dial}, b.now)
}

func (b *bare) ask(verb wire.Verb, value int32) {
	b.room.Receive(b.leader, wire.Reliable, (&wire.Request{Verb: verb, Value: value}).Append(nil), b.now)
}

// run keeps the leader connected, and in the match if she plays.
func (b *bare) run(span game.Tick, plays bool) {
	for range span {
		var packet wire.InputPacket
		if plays {
			packet.Inputs = []game.Input{{Tick: b.room.Status().Tick + 1}}
		}
		b.room.Receive(b.leader, wire.Unreliable, packet.Append(nil), b.now)
		b.now = b.room.NextTick()
		b.Advance(b.now)
	}
}

func (b *bare) owners(t *testing.T) (names []string) {
	t.Helper()
	saved, err := wire.DecodeCheckpoint(b.room.Checkpoint(nil))
	require.NoError(t, err)
	for _, s := range saved.Seats {
		if s.Owner {
			names = append(names, s.Name)
		}
	}
	return names
}

func TestJoinThatOnlyResumesASessionSaysAfreshWhoOwnsTheRoom(t *testing.T) {
	b, who := newBare(t, 0), gateway.Applicant{Token: token(1), Name: "Olga"}
	first, _ := b.join(who, 1)
	who.Owner = true
	second, _ := b.join(who, 3)
	assert.Equal(t, first.session, second.session)
	assert.Equal(t, []string{"Olga"}, b.owners(t))

	who.Owner = false
	b.join(who, 2)
	assert.Len(t, b.owners(t), 1, "a socket that has been overtaken says nothing")
	b.join(who, 4)
	assert.Empty(t, b.owners(t))
}

func TestHolderOfAReplacedKeyCannotStayOwnerByNeverJoiningAgain(t *testing.T) {
	b := newBare(t, 0)
	_, socket := b.join(gateway.Applicant{Token: token(1), Name: "Thief", Owner: true}, 1)
	b.join(gateway.Applicant{Token: token(2), Name: "Olga", Owner: true}, 1)
	socket.Lost()
	b.join(gateway.Applicant{Token: token(3), Name: "Guest"}, 1)
	assert.Equal(t, []string{"Thief", "Olga"}, b.owners(t), "it may only have lost the server")

	b.join(gateway.Applicant{Token: token(2), Owner: true}, 2)
	assert.Equal(t, []string{"Olga"}, b.owners(t))
}

func TestBrowserAndKnockReachTheRoom(t *testing.T) {
	b := newBare(t, 0)
	refused := func(who gateway.Applicant) signalling.Code {
		socket, _ := b.join(who, 1)
		return signalling.Code(socket.refusal.Code)
	}
	b.join(gateway.Applicant{Token: token(1), Browser: "home"}, 1)
	b.ask(wire.Kick, 2)
	assert.Equal(t, signalling.Kicked, refused(gateway.Applicant{Token: token(2), Browser: "home"}))

	b.ask(wire.Lock, 1)
	assert.Equal(t, signalling.Locked, refused(gateway.Applicant{Token: token(3), Knock: true}))
	b.ask(wire.Decline, 3)
	assert.Equal(t, signalling.Declined, refused(gateway.Applicant{Token: token(3), Knock: true}))
}

func TestStatusFollowsWhoIsPresentAndKickedWithoutAllocating(t *testing.T) {
	b := newBare(t, 0)
	for n := 1; n <= 15; n++ {
		b.join(gateway.Applicant{Token: token(n), Name: "P" + strconv.Itoa(n)}, 1)
	}
	b.ask(wire.Kick, 2)
	b.ask(wire.Kick, 3)
	names := strings.Split(b.Status().Names, "\n")
	assert.Len(t, names, signalling.MaxStatusNames)
	assert.Equal(t, []string{"Lea", "P3"}, names[:2])
	assert.Empty(t, allocs.Of(10, func() { b.Status(); b.NextResult(); b.Hurry() }))

	b.ask(wire.Unkick, 2)
	assert.Equal(t, signalling.KickMark(token(2))+" ", b.Status().Kicked)
	b.ask(wire.Unkick, 3)
	b.room.Disconnect(b.leader, b.now)
	assert.Empty(t, b.Status().Kicked)
	assert.True(t, strings.HasPrefix(b.Status().Names, "P3\n"))
}

func TestLeaderCannotHurryCheckpointsWithoutEnd(t *testing.T) {
	b, hurried := newBare(t, 0), 0
	assert.False(t, b.Hurry())
	for n := range int32(20) {
		b.ask(wire.Lock, 1-n%2)
		if b.Hurry() {
			hurried++
			b.Checkpoint(nil)
		}
	}
	assert.Equal(t, 5, hurried)
	_, urgent := b.Checkpoint(nil)
	assert.True(t, urgent, "the next that is due has the change")
}

func TestResultIsKeptUntilItIsRecorded(t *testing.T) {
	b := newBare(t, 2)
	b.run(game.Second+game.Second/2, true)
	result := b.NextResult()
	require.NotNil(t, result)
	assert.Equal(t, []any{"timed", int64(1000), int64(500), []int32{0, 0}}, []any{result.Game, result.LastedMs, result.AgoMs, result.TeamScores})
	require.Len(t, result.Players, 2)
	assert.Len(t, result.Players[0].Figures, len(result.Figures))
	assert.Nil(t, b.NextResult())

	b.run(game.Second, true)
	b.Recorded("another")
	b.ResendResults()
	again := b.NextResult()
	assert.Equal(t, []any{result.ID, int64(1500)}, []any{again.ID, again.AgoMs})
	b.Recorded(result.ID)
	b.ResendResults()
	assert.Nil(t, b.NextResult())
}

func TestMatchThatOnlyBotsPlayedHasNoResult(t *testing.T) {
	b := newBare(t, 4)
	b.run(2*game.Second, false)
	require.NotNil(t, b.room.LastResult())
	assert.Nil(t, b.NextResult())
}

func TestOnlyTheNewestResultsWaitForAServerThatRecordsNone(t *testing.T) {
	b := newBare(t, 0)
	var ids, kept []string
	for len(ids) < 40 {
		b.run(game.Second, true)
		if result := b.NextResult(); result != nil {
			ids = append(ids, result.ID)
		}
	}
	b.ResendResults()
	for result := b.NextResult(); result != nil; result = b.NextResult() {
		kept = append(kept, result.ID)
	}
	assert.Equal(t, ids[8:], kept)
}
