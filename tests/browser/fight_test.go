package browser

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

const runningPerk = `[data-testid="perk"]:not(.hud-absent)`

func TestTwoBrowsersFightOnEveryRoute(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"direct", "relay", "websocket"} {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			p := seatPair(t, emptyRoom(), "transport="+route)
			anaWalksAndBenSeesIt(t, p)
			anaKillsBenWhoComesBack(t, p)
			assertRoute(t, p.ana, route)
			assertRoute(t, p.ben, route)
		})
	}
}

func anaWalksAndBenSeesIt(t *testing.T, p pair) {
	t.Helper()
	start, benStart := p.ben.Sees("Ana").Feet(), p.ben.You().Feet()
	p.walkToBen(rig.NewArena(seed))

	p.ben.AwaitPlayer("Ana", "is drawn where she stopped, facing Ben", func(ana rig.Player) bool {
		return ana.Feet().Distance(p.ana.You().Feet()) < 0.1 &&
			math.Abs(rig.Turn(ana.Yaw, rig.YawTowards(ana.Feet(), benStart))) < 0.1
	})
	assert.Greater(t, p.ben.Sees("Ana").Feet().Distance(start), 2.0, "Ana's body moved")
	assert.Less(t, p.ben.You().Feet().Distance(benStart), 0.01, "Ben's body did not")
}

func anaKillsBenWhoComesBack(t *testing.T, p pair) {
	t.Helper()
	fell := p.ben.You().Feet()
	// Being down is brief, so Ben's page notes it rather than relying on a poll to catch it.
	rig.Eval[bool](p.ben, `volley.on("roster", all => window.wasDown ||= all.some(p => p.you && p.down)), true`)
	p.ana.Nudge(0, -0.06) // From the eyes down to the chest.
	p.ana.MouseDown()
	p.ana.AwaitPlayer("Ana", "has a kill", func(ana rig.Player) bool { return ana.Kills > 0 })
	p.ana.MouseUp()

	for _, b := range []*rig.Browser{p.ana, p.ben} {
		ben := b.AwaitPlayer("Ben", "is back somewhere else", func(ben rig.Player) bool {
			return ben.Deaths > 0 && !ben.Down && ben.Position != nil && ben.Feet().Distance(fell) > 1
		})
		assert.Equal(t, 1, ben.Deaths)
		assert.Positive(t, b.Sees("Ana").Score)
	}
	assert.True(t, rig.Eval[bool](p.ben, "window.wasDown"))
}

// assertRoute asks the browser itself, as well as the page.
func assertRoute(t *testing.T, b *rig.Browser, route string) {
	t.Helper()
	b.AwaitTransport(route)
	peers := b.Peers()
	if route == "websocket" {
		assert.Empty(t, peers)
		assert.Contains(t, b.Text(rig.ID("notices")), "WebSocket")
		return
	}
	require.NotEmpty(t, peers)
	peer := peers[len(peers)-1]
	assert.Positive(t, peer.Messages)
	assert.Equal(t, "host", peer.Remote)
	if route == "relay" {
		assert.Equal(t, "relay", peer.Local)
	} else {
		assert.Contains(t, []string{"host", "prflx", "srflx"}, peer.Local)
	}
}

func TestBothPlayersSeeAPerkTaken(t *testing.T) {
	t.Parallel()
	room := emptyRoom()
	room.Options["perkSeconds"] = 120
	p, arena := seatPair(t, room), rig.NewArena(seed)
	perks := func(b *rig.Browser) []rig.Pose { return arena.Only(b.Poses(), "Perk") }
	rig.Until(t, "Ana's page has the perks", func() bool { return len(perks(p.ana)) > 0 })
	start := p.ana.You().Feet()
	perk := slices.MinFunc(perks(p.ana), func(a, b rig.Pose) int { return int(a.At().Distance(start) - b.At().Distance(start)) })
	rig.Until(t, "Ben's page has the same perk", func() bool { return slices.Contains(perks(p.ben), perk) })
	require.False(t, p.ana.Has(runningPerk))

	p.ana.WalkUntil(arena, "Ana's HUD shows the perk", func(geom.Vec) geom.Vec { return perk.At() }, func(geom.Vec) bool {
		return p.ana.Has(runningPerk)
	})

	for _, b := range []*rig.Browser{p.ana, p.ben} {
		rig.Until(t, "the perk has gone", func() bool { return !slices.Contains(perks(b), perk) })
		assert.Less(t, b.Sees("Ana").Feet().Distance(perk.At()), 4.0)
	}
	assert.False(t, p.ben.Has(runningPerk), "the perk is Ana's alone")
}

func TestAFullRoomDrawsInAtMostOneHundredCalls(t *testing.T) {
	t.Parallel()
	const full = 16
	ana := seatAlone(t, rig.Serve(t), rig.Room{Seed: seed, Bots: full}, "quality=high")
	rig.Until(t, "the room is full", func() bool { return len(ana.Players()) == full })
	ana.TakeMouse()
	ana.MouseDown()
	most := 0
	for range 7 { // All the way round, firing.
		ana.Nudge(0.9, 0)
		ana.AwaitTicks(10)
		most = max(most, ana.Stats().DrawCalls)
	}
	t.Logf("most draw calls: %d", most)
	assert.Positive(t, most)
	assert.LessOrEqual(t, most, 100)
}
