package cluster

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/loopback/nats"
)

func untilTogether(t *testing.T, players ...*player) {
	t.Helper()
	for _, p := range players {
		loopback.Until(t, "the players see each other", func() bool { return len(p.Members()) >= len(players) })
		loopback.PlaysOn(t, p.Player)
	}
}

func TestRoomOnTwoServersOutlivesNATSAServerAndItsHost(t *testing.T) {
	folder := t.TempDir()
	bus := nats.Start(t, folder)
	east, west := startSignal(t, "--nats", bus.URL), startSignal(t, "--nats", bus.URL)
	attic := startHost(t, "attic", east, west)
	code := west.createRoom(t, broker.RoomRequest{})
	ana, ben := east.join(t, headless.Config{Room: code}), west.join(t, headless.Config{Room: code})
	cy := west.join(t, headless.Config{Room: code, Transport: headless.WebSocket})
	untilTogether(t, ana, ben, cy)
	startHost(t, "cellar", west)
	seat := loopback.Self(t, ben.Player).ID

	undisturbed(t, []*player{ana, ben}, func() {
		bus.Stop()
		east.Await(`(NATS is away)`)
		west.Await(`(NATS is away)`)
		loopback.PlaysOn(t, ben.Player)
		bus.Resume(folder)
		loopback.Until(t, "the player in the tunnel is back", func() bool { return cy.seated.Load() > 1 && cy.Path() != "" })
		untilTogether(t, ana, ben, cy)
	})

	undisturbed(t, []*player{ana, ben}, func() {
		east.Stop()
		west.Await(`(host registered" host=attic)`)
		late := west.join(t, headless.Config{Room: code})
		untilTogether(t, ana, ben, cy, late)
		assert.EqualValues(t, 1, late.Epoch())
	})

	assert.EqualValues(t, 1, cy.sessions.Load(), "the player in the tunnel has lost nothing either")

	attic.Stop()
	loopback.Until(t, "the room goes on elsewhere", func() bool { return ben.Epoch() > 1 })
	assert.Equal(t, seat, loopback.Self(t, ben.Player).ID)
	assert.Equal(t, "cellar", west.site.Room(t, code)["host"])
}
