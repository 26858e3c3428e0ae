//go:build hosting

package hosting

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
)

// seatOwner has the owner join last of all. The name must be new to the room, which remembers those who have left.
func (m *match) seatOwner(name string) *headlessPlayer {
	m.t.Helper()
	owner, err := joinHeadlessAs(m.t, headless.Config{Room: m.host.code, Name: name, OwnerKey: m.host.ownerKey})
	require.NoError(m.t, err)
	m.players[name] = owner
	owner.awaitMember(name, "owns and leads the room", func(member client.Member) bool { return member.Owner && member.Leader })
	return owner
}

func (p *headlessPlayer) awaitMember(name, what string, holds func(client.Member) bool) (found client.Member) {
	p.t.Helper()
	rig.Until(p.t, name+" "+what, func() bool {
		return slices.ContainsFunc(p.Members(), func(member client.Member) bool {
			found = member
			return member.Name == name && holds(member)
		})
	})
	return found
}

func refusalOf(t *testing.T, config headless.Config) signalling.Code {
	t.Helper()
	_, err := joinHeadlessAs(t, config)
	var refusal *signalling.Refusal
	require.ErrorAs(t, err, &refusal)
	return refusal.Code
}

func ownerAnswersAKnockAndKicksABrowser(m *match) {
	owner := m.seatOwner("Oona")
	owner.Request(wire.Request{Verb: wire.Lock, Value: 1})
	rig.Until(m.t, "the room is locked", func() bool { return fetchRoom[struct{ Locked bool }](m.t, m.stage, "").Locked })
	kim := headless.Config{Room: m.host.code, Name: "Kim", Token: headless.NewToken(), Browser: headless.NewToken(), Knock: true}
	assert.Equal(m.t, signalling.Locked, refusalOf(m.t, kim))
	rig.Until(m.t, "the owner hears the knock", func() bool { return len(owner.knocking()) == 1 })
	owner.Request(wire.Request{Verb: wire.Admit, Value: int32(owner.knocking()[0].ID)})
	rig.Until(m.t, "the knock is answered", func() bool { return len(owner.knocking()) == 0 })
	admitted, err := joinHeadlessAs(m.t, kim)
	require.NoError(m.t, err)

	seat := owner.awaitMember("Kim", "is in", func(client.Member) bool { return true })
	owner.Request(wire.Request{Verb: wire.Lock})
	owner.Request(wire.Request{Verb: wire.Kick, Value: int32(seat.ID)})
	rig.Until(m.t, "Kim is told", func() bool { return admitted.ending() == "kicked" })
	kim.Token = headless.NewToken()
	assert.Equal(m.t, signalling.Kicked, refusalOf(m.t, kim), "another seat in the same browser")
	m.leave()
}

func resultOutlastsTheHostsSocket(m *match) {
	type result struct {
		Game    string
		Players []struct{ Name string }
	}
	owner := m.seatOwner("Olga")
	owner.Request(wire.Request{Verb: wire.Switch, Text: "sums"})
	rig.Until(m.t, "the game changes", func() bool { return fetchRoom[struct{ Game string }](m.t, m.stage, "").Game == "sums" })
	m.awaitDirect()

	m.silenceHostsSocket()
	owner.Request(wire.Request{Verb: wire.End})
	m.host.leader.Await(rig.ID("match-result"))
	m.cut(hostsSocket)
	m.mendNetwork()
	var results []result
	rig.Until(m.t, "the server has the result", func() bool {
		results = fetchRoom[[]result](m.t, m.stage, "/results")
		return len(results) > 0
	})
	require.Len(m.t, results, 1)
	assert.Equal(m.t, "sums", results[0].Game)
	assert.Contains(m.t, results[0].Players, struct{ Name string }{"Olga"})

	owner.Request(wire.Request{Verb: wire.Switch, Text: "paintball"})
	m.leave()
}

// fetchRoom asks the signalling server about the stage's room, as its owner.
func fetchRoom[T any](t *testing.T, s *stage, path string) (answer T) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, signalURL+"/api/rooms/"+s.host.code+path, nil)
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+s.host.ownerKey)
	// A connection that is kept would not outlive the link's changes.
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	require.Equal(t, http.StatusOK, response.StatusCode)
	require.NoError(t, json.NewDecoder(response.Body).Decode(&answer))
	return answer
}
