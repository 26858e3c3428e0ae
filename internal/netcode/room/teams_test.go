package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// lead is how many more of some kind the first team has than the second.
func lead(viewer *netsim.Player, counts func(client.Member) bool) int {
	in := func(team uint8) int {
		return count(viewer, func(m client.Member) bool { return m.Team == team && counts(m) })
	}
	return in(1) - in(2)
}

func anyone(client.Member) bool { return true }

func TestTeamsStayEvenAsPeopleReplaceBotsAndLeave(t *testing.T) {
	for _, bots := range []int{6, 8} {
		w, _ := gather(t, room.Config{Game: "teams", Bots: &bots})
		for n, name := range []string{"Ana", "Bo", "Cy", "Di"} {
			w.Join(name, link)
			w.Run(time.Second)
			assert.Zero(t, lead(w.Players[0], anyone), "%s joins %d", name, bots)
			assert.Equal(t, (n+1)%2, max(lead(w.Players[0], isBot), -lead(w.Players[0], isBot)), "people are spread")
		}
		ask(w, w.Players[1], wire.Request{Verb: wire.Leave})
		w.Run(time.Second)
		assert.Zero(t, lead(w.Players[0], anyone))
	}
}

func TestPeopleKeepTheirTeamsOnAnotherMap(t *testing.T) {
	w, p := gather(t, room.Config{Game: "teams", Bots: new(4)}, "Ana", "Bo")
	assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.JoinTeam, Value: 2}))
	assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "teams", Map: "plain"}))
	assert.Equal(t, [2]uint8{2, 2}, [2]uint8{member(t, p[0], p[0].ID).Team, member(t, p[0], p[1].ID).Team})
	assert.Zero(t, lead(p[0], anyone))
}
