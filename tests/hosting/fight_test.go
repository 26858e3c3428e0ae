//go:build hosting

package hosting

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
)

// swingingLink has a round trip of 30 ms, and of 130 ms for 1 s in every 4.
var swingingLink = netsim.Swing(
	netsim.Conditions{Delay: 15 * time.Millisecond, InOrder: true},
	netsim.Conditions{Delay: 65 * time.Millisecond, InOrder: true},
	time.Second, 4*time.Second)

func TestTwoBrowsersFightOnASwingingLinkWhileOneChangesNetwork(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		serverMachine, network, anasLink := n.behindLink()
		bensMachine := machine{t, netns.New(t)}
		network.Connect(bensMachine.namespace).Follow(swingingLink)
		anasLink.Follow(swingingLink)
		server := &rig.Server{Process: serverMachine.volley(), URL: signalURL}
		server.Await(ready)
		link := signalURL + "/r/" + server.CreateRoom(emptyRoom())
		ana, ben := seatFighter(t, rig.Launch(t, smallWindow), link, "Ana"), seatFighter(t, bensMachine.launch(), link, "Ben")

		ana.closeInOn("Ben")
		ben.Face(ben.Sees("Ana").Feet())
		photograph(t, "1-before", ana, ben)

		ana.MouseDown()
		anasLink.ChangeAddress()
		photograph(t, "2-changing", ana, ben)
		ana.awaitKill()
		photograph(t, "3-after", ana, ben)

		ben.AwaitPlayer("Ben", "is back", func(p rig.Player) bool { return p.Deaths > 0 && !p.Down })
		ben.closeInOn("Ana")
		ben.MouseDown()
		ben.awaitKill()
		ana.AwaitPlayer("Ana", "has fallen", func(p rig.Player) bool { return p.Deaths > 0 })
		photograph(t, "4-revenge", ana, ben)

		for _, fighter := range []pagePlayer{ana, ben} {
			fighter.AwaitTransport("direct")
			assert.Zero(t, fighter.status().Resets)
			assert.Len(t, fighter.Players(), 2)
		}
	})
}

// screenshotsVariable names a folder for pictures of the fight. Without it nothing is painted.
const screenshotsVariable = "VOLLEY_SCREENSHOTS"

func seatFighter(t *testing.T, b *rig.Browser, link, name string) pagePlayer {
	t.Helper()
	if os.Getenv(screenshotsVariable) == "" {
		b.Economise()
	}
	p := openPage(t, b, link, name)
	p.TakeMouse()
	p.AwaitTransport("direct")
	return p
}

func photograph(t *testing.T, moment string, fighters ...pagePlayer) {
	t.Helper()
	folder := os.Getenv(screenshotsVariable)
	if folder == "" {
		return
	}
	require.NoError(t, os.MkdirAll(folder, 0o755))
	for _, p := range fighters {
		p.Screenshot(filepath.Join(folder, "fight-"+moment+"-"+p.you().Name+".png"))
	}
}

// you is the page's own player, who need not be drawn.
func (p pagePlayer) you() rig.Player {
	return rig.Eval[rig.Player](p.Browser, "volley.players().find(p => p.you)")
}

// closeInOn walks to a clear, level shot at somebody who stands still, and aims at their chest.
func (p pagePlayer) closeInOn(name string) {
	const closeRange, downToChest = 9, -0.06
	arena, target := rig.NewArena(emptyRoom().Seed), p.Sees(name).Feet()
	p.WalkUntil(arena, "there is a clear shot at "+name, func(geom.Vec) geom.Vec { return target }, func(feet geom.Vec) bool {
		return feet.Distance(target) < closeRange && math.Abs(feet.Y-target.Y) < 0.1 && arena.InSight(feet, target)
	})
	p.Face(target)
	p.Nudge(0, downToChest)
}

// awaitKill holds the trigger until the player has one.
func (p pagePlayer) awaitKill() {
	rig.Until(p.t, p.you().Name+" has a kill", func() bool { return p.you().Kills > 0 })
	p.MouseUp()
}
