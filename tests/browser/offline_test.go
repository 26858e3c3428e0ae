package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/tests/browser/rig"
)

// onLAN gives a browser a name for the server under which plain HTTP is no secure context.
func onLAN() chromedp.ExecAllocatorOption {
	return chromedp.Flag("host-resolver-rules", "MAP volley.test 127.0.0.1")
}

func lanURL(url string) string { return strings.Replace(url, "127.0.0.1", "volley.test", 1) }

func openTab(b *rig.Browser, url string) *rig.Browser {
	tab := b.NewTab(rig.Window{Width: 480, Height: 300})
	tab.SkipPainting()
	tab.WatchHoldings()
	tab.Open(url)
	return tab
}

// scores waits until somebody has scored, and then until that is in a checkpoint.
func scores(t *testing.T, b *rig.Browser) map[int]int {
	t.Helper()
	byID := map[int]int{}
	rig.Until(t, "somebody has scored", func() bool {
		for _, p := range b.Players() {
			if p.Score > 0 {
				byID[p.ID] = p.Score
			}
		}
		return len(byID) > 0
	})
	b.AwaitTicks(int(2 * game.Second))
	return byID
}

// assertScoresKept reads the roster that the present host has sent.
func assertScoresKept(t *testing.T, b *rig.Browser, before map[int]int) {
	t.Helper()
	assertHostHears(t, b)
	now := map[int]int{}
	for _, p := range b.Players() {
		now[p.ID] = p.Score
	}
	for id, score := range before {
		assert.GreaterOrEqual(t, now[id], score, "the score of member %d", id)
	}
}

func awaitWorkers(t *testing.T, want int, tabs ...*rig.Browser) {
	t.Helper()
	rig.Until(t, "the right number of tabs host", func() bool {
		hosts := 0
		for _, tab := range tabs {
			hosts += tab.Holdings().Workers
		}
		return hosts == want
	})
}

func assertDestroyFreesAll(t *testing.T, b *rig.Browser) {
	t.Helper()
	rig.Eval[bool](b, "volley.destroy(), true")
	rig.Until(t, "the page holds nothing", func() bool { return b.Holdings() == rig.Holdings{} })
}

func TestOfflinePlayPausesInTheMenuAndOutlivesAReload(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	ana.WatchHoldings()
	ana.Open(server.URL + "/?quality=low")
	ana.Click(rig.ID("offline"))
	seat := ana.You().ID
	assert.Equal(t, "local", ana.Stats().Transport)
	assert.Greater(t, len(ana.Players()), 1, "there are bots")
	assert.Zero(t, ana.Holdings().Sockets)

	ana.OpenMenu("game")
	ana.AwaitText(rig.ID("menu"), "paused")
	ana.AwaitFrame()
	tick, poses := ana.Stats().Tick, ana.Poses()
	// This outlasts the silence after which a link is taken for stalled.
	const pauseMs = 3000
	rig.Eval[bool](ana, "new Promise(done => setTimeout(done, 3000, true))")
	assert.Equal(t, tick, ana.Stats().Tick)
	assert.Equal(t, poses, ana.Poses())
	assert.Empty(t, ana.Text(rig.ID("notices")))

	rig.Eval[float64](ana, "window.resumedAt = performance.now()")
	ana.Press("Escape")
	ana.AwaitTicks(10)
	ahead := rig.Eval[float64](ana, "volley.stats().tick * 1000 / 60 - (performance.now() - resumedAt)") - float64(tick)*1000/60
	assert.Less(t, ahead, pauseMs/10.0, "no tick of the pause is made up")

	tick = ana.Stats().Tick
	ana.AwaitTicks(30)
	ana.Reload()
	assert.Equal(t, seat, ana.You().ID)
	assert.Greater(t, ana.Stats().Tick, tick, "it is the same match")
	assertDestroyFreesAll(t, ana)
}

func TestTabsShareARoomWithNoServerAndItOutlivesTheFirst(t *testing.T) {
	t.Parallel()
	server, browser := rig.Serve(t), launch(t, onLAN())
	front := lanURL(server.URL) + "/?quality=low&offline&name="
	ana, ben := openTab(browser, front+"Ana"), openTab(browser, front+"Ben")
	require.False(t, rig.Eval[bool](ana, "isSecureContext"))
	for _, tab := range []*rig.Browser{ana, ben} {
		tab.Await("canvas.showing")
		assert.False(t, tab.Has(rig.ID("code")), "only what works is offered")
		assert.False(t, fetched(tab, "/api/"))
	}
	server.Stop()

	ana.Click(rig.ID("play"))
	ben.Click(rig.ID("tab-rooms") + " button")
	ben.Sees("Ana")
	seat := ana.Sees("Ben").ID
	assert.Equal(t, "local", ben.Stats().Transport)
	awaitWorkers(t, 1, ana, ben)

	before := scores(t, ben)
	ana.CloseTab()
	awaitWorkers(t, 1, ben)
	ben.AwaitPlayer("Ana", "is away", func(p rig.Player) bool { return p.Away })
	assertScoresKept(t, ben, before)
	assert.Equal(t, seat, ben.You().ID)
}

func fetched(b *rig.Browser, pattern string) bool {
	return rig.Eval[bool](b, `performance.getEntriesByType("resource").some(({name}) => name.match("`+pattern+`"))`)
}
