package browser

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// tile is the label round one of the loadout editor's inputs, which is what a player clicks.
func tile(id string) string { return "label:has(" + rig.ID(id) + ")" }

func TestLoadoutOutlastsAReloadAndKillsTheOtherPlayer(t *testing.T) {
	t.Parallel()
	server, arena := rig.Serve(t), rig.NewSkirmishArena("harbour")
	code := server.CreateRoom(rig.Room{Game: "skirmish", Seed: seed})
	ana, ben := launch(t), launch(t)
	ana.Open(server.Link(code, "name=Ana"))
	ana.You()
	ana.OpenMenu("loadouts")
	ana.Click(tile("loadout-5"))
	ana.Click(tile("gun-lmg"))
	ana.Click(tile("attachment-largeMagazine"))
	ana.AwaitText(rig.ID("time-to-kill"), "350 ms")

	ana.Reload()
	ana.You()
	// A kill cam would take the place of the card that names the gun.
	ben.BeforeEachPage(`localStorage.setItem("volley.options", JSON.stringify({version: 1, killCams: false}))`)
	ben.Open(server.Link(code, "name=Ben"))
	ben.You()
	// However long all that took, a new life begins with the loadout.
	ana.OpenMenu("match")
	rig.Eval[bool](ana, `window.lastGun = `+rig.Query(rig.ID("gun"))+`, true`)
	confirm(t, ana, rig.ID("restart")+" button", func() bool { return !rig.Eval[bool](ana, "lastGun.isConnected") })
	ana.AwaitText(rig.ID("gun"), "Ox")
	ana.TakeMouse()
	const magazineField, largeMagazine = 3, 113
	assert.InDelta(t, largeMagazine, arena.Only(ana.Poses(), "Hud")[0].Values[magazineField], 0)

	// Only Ben's own page knows where he is, until Ana comes near.
	const closeRange = 9
	target := func(geom.Vec) geom.Vec { return ben.You().Feet() }
	ana.WalkUntil(arena, "Ana has a clear shot at Ben", target, func(feet geom.Vec) bool {
		at := target(feet)
		return feet.Distance(at) < closeRange && math.Abs(feet.Y-at.Y) < 0.1 && arena.InSight(feet, at)
	})
	ana.Face(ana.Sees("Ben").Feet())
	ana.Nudge(0, -0.1) // From the eyes to below the chest, as the gun climbs.
	ana.MouseDown()
	ana.AwaitPlayer("Ana", "has a kill", func(ana rig.Player) bool { return ana.Kills > 0 })
	ana.MouseUp()

	ben.AwaitPlayer("Ben", "has gone down", func(ben rig.Player) bool { return ben.Deaths > 0 })
	ben.AwaitText(":has(> .sk-killer)", "Ox")
}

// gameChoices is the games that the leader's menu offers, in order.
const gameChoices = `[role=radiogroup][aria-label=Game]`

// It runs alone. A page sends nothing while it builds a map, and a host hangs up after 15 s of that.
func TestSwitchingToEveryGameAndBackKeepsCodeConnectionAndChat(t *testing.T) {
	p := seatPair(t, emptyRoom())
	p.ana.Chat("before any switch")
	p.ana.OpenMenu("match")
	games := rig.Eval[int](p.ana, rig.Query(gameChoices)+".children.length")
	require.Greater(t, games, 1)

	var played []string
	for n := 1; n <= games; n++ {
		last := p.ana.Stats().Game
		p.ana.OpenMenu("match")
		p.ana.Click(gameChoices + " label:nth-child(" + strconv.Itoa(n%games+1) + ")")
		confirm(t, p.ana, rig.ID("switch")+" [aria-live]", func() bool { return p.ana.Stats().Game != last })
		for _, b := range []*rig.Browser{p.ana, p.ben} {
			rig.Until(t, "the page plays the next game", func() bool { return b.Stats().Game != last })
			b.You()
		}
		played = append(played, p.ana.Stats().Game)
		said := "now in game " + strconv.Itoa(n)
		p.ben.Chat(said)
		p.ana.AwaitText(rig.ID("chat-log"), said)
	}

	assert.Contains(t, played, "skirmish")
	for _, b := range []*rig.Browser{p.ana, p.ben} {
		assert.Equal(t, []string{"paintball", p.code}, []string{b.Stats().Game, b.Stats().Room})
		assert.Equal(t, 1, b.Sessions(), "the first session is the only one")
		assert.Contains(t, b.Text(rig.ID("chat-log")), "before any switch")
	}
}

func TestFullSkirmishDrawsInAtMostOneHundredCalls(t *testing.T) {
	t.Parallel()
	const full = 12
	server, ana := rig.Serve(t), launch(t)
	for _, name := range []string{"harbour", "bazaar"} {
		ana.Open(server.Link(server.CreateRoom(rig.Room{Game: "skirmish", Map: name, Seed: seed, Bots: full}), "name=Ana", "quality=high"))
		rig.Until(t, "the room is full", func() bool { return len(ana.Players()) == full })
		ana.You()
		ana.TakeMouse()
		ana.MouseDown()
		most := 0
		for _, grenade := range []string{"KeyG", "KeyF"} { // All the way round each time, firing.
			ana.Press(grenade)
			for range 7 {
				ana.Nudge(0.9, 0)
				ana.AwaitTicks(12)
				most = max(most, ana.Stats().DrawCalls)
			}
		}
		ana.MouseUp()
		t.Logf("most draw calls in the %s: %d", name, most)
		assert.Positive(t, most)
		assert.LessOrEqual(t, most, 100)
	}
}
