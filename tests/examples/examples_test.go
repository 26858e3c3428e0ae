//go:build examples

package examples

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

func TestTagIsPlayedFromTheFrontPageAndInATab(t *testing.T) {
	folder := rig.InRepository(t, "examples/tag")
	run(t, folder, "make", "test")
	build(t, folder)
	server, ana := rig.Serve(t), launch(t)

	ana.Open(server.URL + "/?quality=low")
	ana.Click(rig.ID("card-tag"))
	ana.You()
	walksByKeys(t, ana, func() geom.Vec { return ana.You().Feet() })
	rig.Until(t, "a bot has picked up a gem", func() bool {
		return slices.ContainsFunc(ana.Players(), func(p rig.Player) bool { return p.Bot && p.Score > 0 })
	})
	ana.AwaitText(rig.ID("news"), "is it!")

	ana.Open(server.URL + "/?quality=low")
	ana.Click(rig.ID("access"))
	ana.Click(rig.ID("where") + " label:nth-child(2)")
	ana.Click(rig.ID("play"))
	ana.You()
	assert.Equal(t, "local", ana.Stats().Transport)
	ben := launch(t)
	ben.Open(server.Link(ana.Stats().Room, "name=Ben"))
	ben.You()
	walksByKeys(t, ben, func() geom.Vec { return ana.Sees("Ben").Feet() })
}

func TestBallIsPlayedInItsOwnViewAndOnACanvasBesideGlide(t *testing.T) {
	folder := rig.InRepository(t, "examples/ball")
	run(t, folder, "make", "test")
	build(t, folder)
	server, ana, ben := rig.Serve(t), launch(t), launch(t)

	code := server.CreateRoom(rig.Room{Game: "ball"})
	ana.Open(server.Link(code, "name=Ana"))
	ana.You()
	ben.Open(server.URL + "/public/canvas.html?room=" + code)
	assert.NotEqual(t, ana.You().Team, ana.Sees("Canvas").Team)
	rig.Until(t, "the canvas shows its own player's ring", func() bool {
		return rig.Eval[bool](ben, `new Uint32Array(document.querySelector("canvas").getContext("2d").getImageData(0, 0, 840, 440).data.buffer).includes(0xff00d7ff)`)
	})
	walksByKeys(t, ben, func() geom.Vec { return ana.Sees("Canvas").Feet() })
	scripts := rig.Eval[int](ben, `performance.getEntriesByType("resource").filter(r => r.name.endsWith(".js")).reduce((sum, r) => sum + r.decodedBodySize, 0)`)
	t.Logf("the small client and its example are %d bytes of script", scripts)
	assert.Less(t, scripts, 50_000, "the small client has neither three.js nor the interface")
	ben.Open("about:blank")

	ana.Open(server.Link(server.CreateRoom(rig.Room{Game: "ball", Bots: 6}), "name=Ana"))
	ana.AwaitText(rig.ID("news"), "!")

	ana.Open(server.Link(server.CreateRoom(rig.Room{Game: "glide"}), "name=Ana"))
	ana.You()
	assert.Equal(t, "glide", ana.Stats().Game)
}
