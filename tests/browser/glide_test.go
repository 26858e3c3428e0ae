package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// wordless notes any text or progress bar that the page shows while the entrance is up.
const wordless = `{
	window.shownEarly = [];
	setInterval(() => {
		const root = document.body?.shadowRoot, menus = root?.querySelector(".menus");
		if (root?.querySelectorAll(".menus").length > 1 && menus.childElementCount > 0) shownEarly.push(menus.textContent);
		if (root?.querySelector("[role=progressbar], [data-testid=failure]")) shownEarly.push(menus.textContent);
	}, 20);
}`

// heldCores keeps the cores from the page until releaseCores is called.
const heldCores = `{
	const released = new Promise(release => window.releaseCores = () => (release(), true)), fetchNow = fetch;
	window.fetch = (address, ...rest) => (String(address).endsWith(".wasm") ? released : Promise.resolve()).then(() => fetchNow(address, ...rest));
}`

func openGlass(b *rig.Browser, server *rig.Server, quality string) {
	b.Open(server.URL + "/glide?quality=" + quality)
	b.Await(".glass-palm")
}

// turns holds a control until the glider has come round by half a radian: to the left, if the sign is 1.
func turns(t *testing.T, b *rig.Browser, what string, sign float64) {
	t.Helper()
	yaw, turned := b.You().Yaw, 0.0
	rig.Until(t, what+" turns the glider", func() bool {
		now := b.You().Yaw
		yaw, turned = now, turned+sign*rig.Turn(yaw, now)
		return turned > 0.5
	})
}

func TestThePressLeadsToFlightInAPublicRoomAndEveryDeviceSteers(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.BeforeEachPage(wordless)
	b.BeforeEachPage(heldCores)
	b.WatchMachine()
	server.CreateOccupiedRoom(rig.Room{Game: "glide", Public: true, Password: "secret"})
	code, _ := server.CreateOccupiedRoom(rig.Room{Game: "glide", Seed: seed, Bots: 24, Public: true})
	openGlass(b, server, "high")
	assert.Empty(t, b.Text(".volley"))
	assert.NotEmpty(t, rig.Eval[string](b, rig.Query(rig.ID("play"))+".ariaLabel"))

	pressed := rig.Eval[float64](b, "performance.now()")
	b.Click(rig.ID("play"))
	b.Await(".glass-pieces")
	assert.False(t, b.Has(rig.ID("skip")), "a newcomer sees the fall")
	rig.Eval[bool](b, "releaseCores()")
	b.You()
	links := rig.Eval[int](b, "machine.links")
	b.AwaitFlight()
	assert.Greater(t, rig.Eval[float64](b, "performance.now()")-pressed, 11_900.0)
	assert.Empty(t, rig.Eval[[]string](b, "shownEarly"))
	stats := b.Stats()
	assert.Equal(t, code, stats.Room)
	assert.Len(t, b.Players(), 24)
	assert.InDelta(t, 40, stats.DrawCalls, 30, "at most 70, and something is drawn")

	b.KeyDown("KeyA")
	turns(t, b, "a key", 1)
	b.KeyUp("KeyA")
	b.MoveMouse(200, 0)
	turns(t, b, "the mouse", -1)
	b.PlugInGamepad()
	b.Sticks(-1, 0, 0, 0)
	turns(t, b, "a gamepad", 1)
	b.UnplugGamepad()
	b.BecomePhone(rig.Phone{Window: rig.Window{Width: 480, Height: 300}})
	b.Touch(0, 100, 150).Lift()
	b.Await(`[aria-label="Boost"]`)
	b.Touch(0, 100, 150).Slide(70, 0)
	turns(t, b, "a finger", -1)
	assert.Equal(t, links, rig.Eval[int](b, "machine.links"), "no shader is compiled in play")
	assert.Positive(t, rig.Eval[int](b, "machine.sounds"))
}

func TestAReturningPlayerSkipsTheFallAndFliesWithTheServerUpOrStopped(t *testing.T) {
	t.Parallel()
	server, b := rig.Serve(t), launch(t)
	b.BeforeEachPage(wordless)
	b.BeforeEachPage(`localStorage.setItem("volley.glide", '{"version": 1, "flown": true}')`)
	fly := func(press func()) rig.Stats {
		press()
		b.Await(rig.ID("skip"))
		b.Press("Enter")
		rig.Until(t, "the skip is taken", func() bool { return !b.Has(rig.ID("skip")) })
		b.AwaitFlight()
		from := b.You().Feet()
		rig.Until(t, "the glider flies", func() bool { return b.You().Feet().Distance(from) > 10 })
		assert.Empty(t, rig.Eval[[]string](b, "shownEarly"))
		return b.Stats()
	}

	openGlass(b, server, "low")
	made := fly(func() { b.Press("Enter") })
	assert.NotEqual(t, "local", made.Transport)
	assert.Equal(t, []string{made.Room}, rig.Eval[[]string](b, `fetch("api/rooms").then(r => r.json()).then(all => all.map(r => r.code))`))

	openGlass(b, server, "low")
	var fetched []string
	rig.Until(t, "the page has loaded", func() bool {
		fetched = rig.Eval[[]string](b, `performance.getEntriesByType("resource").map(({name}) => name)`)
		return slices.ContainsFunc(fetched, func(name string) bool { return strings.Contains(name, "assets/host-") })
	})
	require.Contains(t, fetched[len(fetched)-1], "assets/host-", "the host's core waits for all that play needs")
	server.Stop()
	b.PlugInGamepad()
	alone := fly(func() { b.PadPress("A") })
	assert.Equal(t, "glide", alone.Game)
	assert.Equal(t, "local", alone.Transport)
}

// noRoomsListed is what each of two friends finds who look at the same moment.
const noRoomsListed = `{
	const fetchNow = fetch;
	window.fetch = async (address, init) => String(address).endsWith("api/rooms") && init?.method !== "POST" ? Response.json([]) : fetchNow(address, init);
}`

func TestFriendsWhoBothFindNoSkyGetTheSameOne(t *testing.T) {
	t.Parallel()
	server := rig.Serve(t)
	var rooms []string
	for range 2 {
		b := launch(t)
		b.BeforeEachPage(noRoomsListed)
		openGlass(b, server, "low")
		b.Click(rig.ID("play"))
		b.You()
		rooms = append(rooms, b.Stats().Room)
	}
	assert.Equal(t, rooms[0], rooms[1])
}
