package browser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
)

// awaitStored waits until a release, and no other, is ready to open with no network.
func awaitStored(t *testing.T, b *rig.Browser, release int) {
	t.Helper()
	rig.Until(t, "the release is stored", func() bool {
		return rig.Eval[bool](b, fmt.Sprintf(`(async () => {
			const html = await (await caches.match(document.baseURI))?.text() ?? "";
			return html.includes("release%d-") && (await caches.keys()).length === 1 && navigator.serviceWorker.controller !== null;
		})()`, release))
	})
}

func TestAfterOneVisitTheAppTakesUpAnUpgradeAndPlaysEveryGameWithNoServer(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t, "--public-url", "http://127.0.0.1/games/volley"), launch(t)
	server.URL = server.Await(`(http://127\.0\.0\.1:\d+)`)
	site := startReleases(t, server)
	ana.Open(site.URL + "/games/volley/?quality=low")
	awaitStored(t, ana, 0)
	assert.Empty(t, ana.InstallErrors())

	site.release.Add(1)
	ana.Reload()
	assert.Contains(t, rig.Eval[string](ana, "document.scripts[0].src"), "release1-")
	awaitStored(t, ana, 1)

	// At first the proxy answers for the server, and then nothing does.
	server.Stop()
	ana.ClearHTTPCache()
	ana.Reload()
	ana.AwaitText(rig.ID("play"), "Play offline")
	site.Close()
	for _, g := range catalog.Games() {
		rig.Eval[any](ana, "volley.stats().room && history.back()")
		ana.AwaitText(rig.ID("play"), "Play offline")
		ana.Click(rig.ID("card-" + g.Info().Name))
		ana.You()
		assert.Equal(t, g.Info().Name, ana.Stats().Game)
	}
	before := ana.Stats()
	ana.Reload()
	ana.You()
	assert.Equal(t, []string{before.Room, before.Game}, []string{ana.Stats().Room, ana.Stats().Game})
}

func TestAPlayerWhoSavesDataLosesNoMatchToAFailedDownload(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	site := startReleases(t, server)
	ana.BeforeEachPage(`Object.defineProperty(navigator.connection, "saveData", {value: true})`)
	ana.Open(site.URL + "/?quality=low&offline&game=paintball")
	seat := ana.You().ID
	awaitStored(t, ana, 0)
	assert.False(t, fetched(ana, `skirmish-.*js`), "no other game is fetched ahead")

	site.withheld.Store(true)
	ana.OpenMenu("match")
	ana.Click(gameChoices + " label:nth-child(2)")
	const switchNow = `[data-testid=switch] [aria-live]`
	confirm(t, ana, switchNow, func() bool { return ana.Has(rig.ID("chat-log") + " .refused") })
	ana.AwaitText(rig.ID("menu"), "Skirmish did not load, so this match goes on")
	assert.Equal(t, []any{"paintball", seat}, []any{ana.Stats().Game, ana.You().ID})
	site.withheld.Store(false)
	confirm(t, ana, switchNow, func() bool { return ana.Stats().Game == "skirmish" })
	ana.Click(rig.ID("play"))
	ana.You()

	// A guest cannot hold a switch back, and keeps the seat.
	code, leader := server.CreateOccupiedRoom(emptyRoom())
	ana.Open(site.URL + "/r/" + code + "?quality=low&name=Ana")
	seat = ana.You().ID
	site.withheld.Store(true)
	leader.Request(wire.Request{Verb: wire.Switch, Text: "sums"})
	ana.Await(failure("download"))
	site.withheld.Store(false)
	ana.Click(failure("download") + " button")
	assert.Equal(t, []any{seat, "sums"}, []any{ana.You().ID, ana.Stats().Game})
}
