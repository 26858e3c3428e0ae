package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestAPlayersSecondTabWatchesThroughAReloadAndThenJoins(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	code := server.CreateRoom(emptyRoom())
	ana.Open(server.Link(code, "name=Ana"))
	seat := ana.You().ID

	tv := ana.NewTab(rig.Window{Width: 480, Height: 300})
	tv.Economise()
	tv.Open(server.Link(code, "watch"))
	tv.AwaitText(rig.ID("followed"), "Ana")
	watcher := tv.AwaitPlayer("Watcher", "is this page", func(p rig.Player) bool { return p.You })
	assert.Nil(t, watcher.Position)
	assert.False(t, tv.Has(rig.ID("play")), "nothing asks for a click")

	tv.Reload()
	tv.AwaitText(rig.ID("followed"), "Ana")
	tv.AwaitPlayer("Watcher", "has the same seat", func(p rig.Player) bool { return p.You && p.ID == watcher.ID })
	ana.AwaitPlayer("Ana", "plays on", func(p rig.Player) bool { return p.You && p.ID == seat && p.Leader })

	ana.CloseTab()
	tv.AwaitText(rig.ID("watch-reason"), "Waiting for players")
	tv.Click(rig.ID("join-game"))
	assert.NotEqual(t, watcher.ID, tv.You().ID)
	assert.NotContains(t, rig.Eval[string](tv, "location.search"), "watch")
}
