//go:build hosting && firefox

package hosting

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestFirefoxAndChromiumSeeEachOtherMove(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		n.players().ip("route add default via " + serverIP)
		n.server().volley().Await(ready)
		link := healthy(t, "UDP TCP", plainURL).room(t)
		ana, fox := launch(t), rig.LaunchFirefox(t, rig.Window{Width: 640, Height: 360})
		ana.SkipPainting()
		join(ana, link, "name=Ana")

		for _, route := range []string{"direct", "relay"} {
			fox.Open(link + "?quality=low&name=Fox&transport=" + route)
			fox.Await(`window.volley?.players().filter(p => (p.you || p.name === "Ana") && p.position).length === 2`)
			fox.Await(fmt.Sprintf("volley.stats().transport === %q", route))
			foxWalksInSightOfAna(fox, ana)
			anaWalksInSightOfFox(ana, fox)
			var stats rig.Stats
			fox.Eval("volley.stats()", &stats)
			assert.Positive(t, stats.DrawCalls)
		}
		ana.AwaitTransport("direct")
	})
}

func foxWalksInSightOfAna(fox *rig.Remote, ana *rig.Browser) {
	var name string
	fox.Eval("volley.players().find(p => p.you).name", &name)
	fox.Click(rig.ID("play"))
	from := ana.Sees(name).Feet()
	fox.KeyDown("w")
	defer fox.KeyUp("w")
	ana.AwaitPlayer(name, "has walked", func(p rig.Player) bool { return p.Position != nil && p.Feet().Distance(from) > 0.5 })
}

func anaWalksInSightOfFox(ana *rig.Browser, fox *rig.Remote) {
	const place = `volley.players().find(p => p.name === "Ana").position`
	var from [3]float64
	fox.Eval(place, &from)
	ana.TakeMouse()
	ana.KeyDown("KeyW")
	defer ana.KeyUp("KeyW")
	fox.Await(fmt.Sprintf("(at => at && Math.hypot(at[0] - %f, at[2] - %f) > 0.5)(%s)", from[0], from[2], place))
}
