package browser

import (
	"math"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

const seed = 7

// launch starts a browser whose canvas stays blank.
func launch(t *testing.T, options ...chromedp.ExecAllocatorOption) *rig.Browser {
	t.Helper()
	b := launchPainting(t, options...)
	b.Economise()
	return b
}

func launchPainting(t *testing.T, options ...chromedp.ExecAllocatorOption) *rig.Browser {
	t.Helper()
	return rig.Launch(t, rig.Window{Width: 480, Height: 300}, options...)
}

// emptyRoom has nothing in it that moves, shoots or scores but its people.
func emptyRoom() rig.Room {
	return rig.Room{Seed: seed, Options: map[string]int{"wanderers": 0, "targets": 0, "hunters": 0, "perkSeconds": 0}}
}

// pair is Ana, who leads, and Ben, in one room and in browsers of their own.
type pair struct {
	server   *rig.Server
	code     string
	ana, ben *rig.Browser
}

func seatPair(t *testing.T, room rig.Room, parameters ...string) pair {
	t.Helper()
	p := pair{server: rig.Serve(t), ana: launch(t), ben: launch(t)}
	p.code = p.server.CreateRoom(room)
	p.ana.Open(p.server.Link(p.code, append(parameters, "name=Ana")...))
	p.ana.You()
	p.ben.Open(p.server.Link(p.code, append(parameters, "name=Ben")...))
	p.ben.Sees("Ana")
	p.ana.Sees("Ben")
	p.ana.TakeMouse()
	return p
}

// seatAlone puts Ana into a room of her own.
func seatAlone(t *testing.T, server *rig.Server, room rig.Room, parameters ...string) *rig.Browser {
	t.Helper()
	ana := launch(t)
	ana.Open(server.Link(server.CreateRoom(room), append(parameters, "name=Ana")...))
	ana.You()
	return ana
}

// walkToBen takes Ana to a clear, level shot at Ben.
func (p pair) walkToBen(arena *rig.Arena) {
	const closeRange = 9
	ben := p.ana.Sees("Ben").Feet()
	p.ana.WalkUntil(arena, "Ana has a clear shot at Ben", func(geom.Vec) geom.Vec { return ben }, func(feet geom.Vec) bool {
		return feet.Distance(ben) < closeRange && math.Abs(feet.Y-ben.Y) < 0.1 && arena.InSight(feet, ben)
	})
	p.ana.Face(ben)
}

// assertHostHears checks both directions: a line of chat shows only once it has come back, and snapshots go on.
func assertHostHears(t *testing.T, b *rig.Browser) {
	t.Helper()
	b.Chat("can you hear me")
	b.AwaitTicks(30)
	assert.False(t, b.You().Away)
}
