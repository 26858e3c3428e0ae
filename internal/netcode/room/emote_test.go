package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

var (
	emote = wire.Request{Verb: wire.Emote, Value: 2}
	ping  = wire.Request{Verb: wire.Ping, At: wire.Spot{-1250, 170, 4}}
)

// duelWithAWatcher has a third person, who waits for a place.
func duelWithAWatcher(t *testing.T) (*netsim.World, []*netsim.Player) {
	t.Helper()
	w, p := gather(t, room.Config{Game: "four"}, "Ana", "Bo", "Cy")
	assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "duel"}))
	return w, p
}

func TestAnEmoteReachesEveryoneEvenFromAWatcher(t *testing.T) {
	w, p := duelWithAWatcher(t)
	assert.Empty(t, ask(w, p[2], emote))
	for _, kind := range []int32{-1, int32(wire.EmoteKinds), 256} {
		assert.Equal(t, "an emote must be from 0 to 5", ask(w, p[0], wire.Request{Verb: wire.Emote, Value: kind}))
	}
	for _, each := range p {
		assert.Equal(t, []*wire.Emoted{{ID: p[2].ID, Kind: 2}}, netsim.Received[*wire.Emoted](each))
	}
}

func TestAPingReachesOnlyTheSendersTeam(t *testing.T) {
	w, p := gather(t, room.Config{Game: "teams"}, "Ana", "Bo", "Cy", "Di")
	assert.Empty(t, ask(w, p[0], ping))
	reached := 0
	for _, each := range p {
		var want []*wire.Pinged
		if member(t, p[0], each.ID).Team == member(t, p[0], p[0].ID).Team {
			want = []*wire.Pinged{{ID: p[0].ID, At: ping.At}}
			reached++
		}
		assert.Equal(t, want, netsim.Received[*wire.Pinged](each))
	}
	assert.Equal(t, 2, reached)
}

func TestWithoutTeamsAPingReachesEveryoneButAWatcherCannotSendOne(t *testing.T) {
	w, p := duelWithAWatcher(t)
	assert.Contains(t, ask(w, p[2], ping), "you are watching")
	assert.Empty(t, ask(w, p[1], ping))
	for _, each := range p {
		assert.Equal(t, []*wire.Pinged{{ID: p[1].ID, At: ping.At}}, netsim.Received[*wire.Pinged](each))
	}
}

func TestChatOffStopsAllButTheLeaderAndATeamsPings(t *testing.T) {
	const off = "the leader has turned the chat off"
	for game, pingRefusal := range map[string]string{"four": off, "teams": ""} {
		w, p := gather(t, room.Config{Game: game}, "Ana", "Bo")
		ask(w, p[0], wire.Request{Verb: wire.Chat})
		assert.Equal(t, off, ask(w, p[1], emote))
		assert.Equal(t, pingRefusal, ask(w, p[1], ping))
		assert.Empty(t, netsim.Received[*wire.Emoted](p[0]))
		assert.Empty(t, ask(w, p[0], emote))
	}
}

func TestEmotesAndPingsEachAllowABurstOfThreeThenOneEveryTwoSeconds(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	for _, want := range []int{3, 4} {
		for range 5 {
			p[0].Client.Request(emote)
			p[0].Client.Request(ping)
		}
		w.Run(2100 * time.Millisecond)
		assert.Len(t, netsim.Received[*wire.Emoted](p[1]), want)
		assert.Len(t, netsim.Received[*wire.Pinged](p[1]), want)
	}
}
