package browser

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/tests/browser/rig"
)

// onLAN gives a browser a name for the server under which plain HTTP is no secure context.
func onLAN() chromedp.ExecAllocatorOption {
	return chromedp.Flag("host-resolver-rules", "MAP volley.test 127.0.0.1")
}

func lanURL(url string) string { return strings.Replace(url, "127.0.0.1", "volley.test", 1) }

func openTab(b *rig.Browser, url string, scripts ...string) *rig.Browser {
	tab := b.NewTab(rig.Window{Width: 480, Height: 300})
	tab.Economise()
	tab.KeepCensus()
	for _, script := range append(scripts, hostARange()) {
		tab.BeforeEachPage(script)
	}
	tab.Open(url)
	return tab
}

// hostARange has a tab that starts a room start one of a known seed, with targets and nothing that fights back.
func hostARange() string {
	room := emptyRoom()
	room.Options["targets"] = 24
	return hostInTab(room)
}

// hostInTab is a script that decides the room that a tab starts. The first such script of a page wins.
func hostInTab(room rig.Room) string {
	settings, _ := json.Marshal(room) // It holds only numbers and strings.
	return fmt.Sprintf(`{
		const {postMessage} = Worker.prototype;
		Worker.prototype.postMessage = function (order) {
			if (order.origin?.settings) order.origin.settings = %s;
			postMessage.call(this, order);
		};
	}`, settings)
}

// score has the first player of a range score, and waits until that is in a checkpoint.
func score(t *testing.T, b *rig.Browser) int {
	t.Helper()
	b.TakeMouse()
	scoreOnATarget(t, b, rig.NewArena(seed))
	b.AwaitTicks(int(game.Second))
	return b.You().Score
}

// assertAnaLeftHerScore reads a roster that only the next host can have sent.
func assertAnaLeftHerScore(t *testing.T, b *rig.Browser, want int) {
	t.Helper()
	assert.Positive(t, want)
	assert.Equal(t, want, b.AwaitPlayer("Ana", "is away", func(p rig.Player) bool { return p.Away }).Score)
	assertHostHears(t, b)
}

func awaitWorkers(t *testing.T, want int, tabs ...*rig.Browser) {
	t.Helper()
	rig.Until(t, "the right number of tabs host", func() bool {
		hosts := 0
		for _, tab := range tabs {
			hosts += tab.Census()["workers"]
		}
		return hosts == want
	})
}

func assertDestroyFreesAll(t *testing.T, b *rig.Browser) {
	t.Helper()
	rig.Eval[bool](b, "volley.destroy(), true")
	rig.Until(t, "the page holds nothing", func() bool {
		held := b.Census()
		return held["workers"]+held["channels"]+held["sockets"]+held["peers"]+held["timers"] == 0
	})
}

func TestOfflinePlayPausesInTheMenuAndOutlivesAReload(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	ana.KeepCensus()
	ana.Open(server.URL + "/?quality=low")
	ana.Click(rig.ID("offline"))
	seat := ana.You().ID
	assert.Equal(t, "local", ana.Stats().Transport)
	assert.Greater(t, len(ana.Players()), 1, "there are bots")
	assert.Zero(t, ana.Census()["sockets"])

	ana.OpenMenu("match")
	assert.True(t, rig.Eval[bool](ana, "(({value, max}) => value === max)("+rig.Query("input[aria-label='Most people']")+")"),
		"the slider ends at what a tab can host")
	ana.OpenMenu("game")
	ana.AwaitText(rig.ID("menu"), "paused")
	ana.AwaitFrame()
	tick, poses := ana.Stats().Tick, ana.Poses()
	// This outlasts the silence after which a link is taken for stalled.
	const pauseMs = 3000
	rig.Eval[bool](ana, fmt.Sprintf("new Promise(done => setTimeout(done, %d, true))", pauseMs))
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
	ana := openTab(browser, front+"Ana&game=paintball")
	before := score(t, ana)
	ben := openTab(browser, front+"Ben")
	ben.Await("canvas.showing")
	require.False(t, rig.Eval[bool](ben, "isSecureContext"))
	assert.False(t, ben.Has(rig.ID("code")), "only what works is offered")
	assert.False(t, fetched(ana, "/api/") || fetched(ben, "/api/"))
	rig.Until(t, "the idle page has fetched the other games", func() bool {
		return rig.Eval[bool](ben, `document.querySelector("meta[name=volley-files]").content.split(" ")
			.every(file => performance.getEntriesByName(document.baseURI + file).length > 0)`)
	})
	server.Stop()

	ben.Click(rig.ID("tab-rooms") + " button")
	ben.Sees("Ana")
	seat := ana.Sees("Ben").ID
	assert.Equal(t, "local", ben.Stats().Transport)
	awaitWorkers(t, 1, ana, ben)

	ana.CloseTab()
	awaitWorkers(t, 1, ben)
	assertAnaLeftHerScore(t, ben, before)
	assert.Equal(t, seat, ben.You().ID)

	// Plain HTTP has no service worker, so this game comes from the browser's own cache.
	rig.Eval[any](ben, "history.back()")
	ben.Click(rig.ID("card-sums"))
	ben.You()
}

func TestOfflineRoomStaysItsStartersAndKeepsItsResultsWhicheverTabHosts(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	front := server.URL + "/?quality=low&offline&name="
	ana.Open(front + "Ana&game=sums")
	ana.You()
	ben := openTab(ana, front+"Ben")
	ben.Click(rig.ID("tab-rooms") + " button")
	ben.Sees("Ana")

	ana.Reload()
	awaitWorkers(t, 1, ben)
	ana.You()
	ben.AwaitPlayer("Ana", "leads again", func(p rig.Player) bool { return p.Leader && !p.Away })
	ana.Resize(roomyWindow)
	ana.EndMatch()
	const kept = `JSON.parse(localStorage["volley.results"] ?? "{}").matches?.map(({game}) => game).join() ?? ""`
	rig.Until(t, "the browser has the result", func() bool { return rig.Eval[string](ana, kept) == "sums" })

	ben.CloseTab()
	ana.AwaitPlayer("Ben", "is away", func(p rig.Player) bool { return p.Away })
	assert.Equal(t, "sums", rig.Eval[string](ana, kept), "the next host reports the same match")
}

func fetched(b *rig.Browser, pattern string) bool {
	return rig.Eval[bool](b, `performance.getEntriesByType("resource").some(({name}) => name.match("`+pattern+`"))`)
}
