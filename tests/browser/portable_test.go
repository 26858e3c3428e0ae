package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestTheSingleFilePlaysFromDiskWithNoRequest(t *testing.T) {
	t.Parallel()
	address := "file://" + rig.InRepository(t, "web/build/volley.html") + "?quality=low&name=Ana"
	ana := launch(t)
	requests := ana.WatchRequests()
	ana.Open(address)
	ana.Click(rig.ID("play"))
	ana.You()
	assert.Equal(t, "local", ana.Stats().Transport)
	assert.Greater(t, len(ana.Players()), 1, "there are bots")

	// Bots would draw the hunter off.
	ana.OpenMenu("match")
	rig.Eval[bool](ana, `(slider => (slider.value = 0, ["input", "change"].every(type => slider.dispatchEvent(new Event(type)))))(`+
		rig.Query(rig.ID("menu")+" input[aria-label='Fill with bots to']")+")")
	// One hunter may take a minute and a half.
	for range 3 {
		rig.Eval[bool](ana, `[...document.body.shadowRoot.querySelectorAll("button")].find(b => b.textContent === "Add a hunter").click(), true`)
	}
	ana.TakeMouse()
	rig.Until(t, "the bots have gone", func() bool { return len(ana.Players()) == 1 })
	ana.AwaitText(rig.ID("chat-log"), "hunter splatted Ana")
	ana.AwaitPlayer("Ana", "is back", func(p rig.Player) bool { return p.Deaths > 0 && !p.Down && p.Position != nil })
	assert.Equal(t, []string{address}, requests())
	assert.Empty(t, ana.Peers())

	code := ana.Stats().Room
	ana.Reload()
	ana.AwaitPlayer("Ana", "is in the same match", func(p rig.Player) bool { return p.Position != nil })
	assert.Equal(t, code, ana.Stats().Room)
}
