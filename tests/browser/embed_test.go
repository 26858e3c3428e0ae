package browser

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

const blogPage = `<!doctype html><body style="margin: 0; display: flex; flex-wrap: wrap">
<div id="left" style="width: 400px; height: 260px"></div><div id="right" style="width: 400px; height: 260px"></div>
<input id="comment" style="width: 800px; height: 30px">`

// blog is somebody else's site, with the npm package in its /lib. Its policy is the one that the docs give.
func blog(t *testing.T) string {
	t.Helper()
	site := http.NewServeMux()
	site.Handle("/lib/", http.StripPrefix("/lib/", http.FileServer(http.Dir(rig.InRepository(t, "web/build/package")))))
	site.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		const volley = "http://127.0.0.1:*"
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src-attr 'unsafe-inline'; worker-src blob:; "+
			"script-src "+volley+" 'wasm-unsafe-eval'; connect-src "+volley+" ws://127.0.0.1:* data:; img-src "+volley+" data:")
		_, _ = io.WriteString(w, blogPage)
	})
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	return server.URL
}

func visit(t *testing.T, site, module string) *rig.Browser {
	t.Helper()
	b := launch(t)
	b.Resize(rig.Window{Width: 820, Height: 320})
	b.KeepCensus()
	b.Open(site)
	rig.Eval[bool](b, fmt.Sprintf(`import(%q).then(({mount}) => !!Object.assign(window, {mount,
		feet: game => game.players().find(p => p.you)?.position}))`, module))
	return b
}

func awaitScript(t *testing.T, b *rig.Browser, expression string) {
	t.Helper()
	rig.Until(t, expression, func() bool { return rig.Eval[bool](b, "Boolean("+expression+")") })
}

func TestAnotherSiteMountsTwoGamesSideBySide(t *testing.T) {
	t.Parallel()
	site := blog(t)
	server := rig.Serve(t, "--embed-origins", site)
	b := visit(t, site, server.URL+"/embed.js")
	rig.Eval[bool](b, fmt.Sprintf(`!!Object.assign(window, {
		ana: mount(left, {room: %[1]q, name: "Ana", quality: "low"}), ben: mount(right, {room: %[1]q, name: "Ben", quality: "low"})})`,
		server.CreateRoom(emptyRoom())))
	awaitScript(t, b, "[ana, ben].every(game => game.players().filter(p => p.position).length === 2)")
	awaitScript(t, b, `ana.stats().transport === "direct"`)

	rig.Eval[bool](b, "window.starts = [feet(ana), feet(ben)], comment.focus(), true")
	b.Type("wasd")
	assert.Equal(t, "wasd", rig.Eval[string](b, "comment.value"), "the site keeps its keys")

	b.MoveMouse(200, 130)
	b.MouseDown()
	b.MouseUp()
	b.KeyDown("KeyW")
	awaitScript(t, b, `Math.hypot(...ben.players().find(p => !p.you).position.map((v, i) => v - starts[0][i])) > 1`)
	b.KeyUp("KeyW")
	assert.Equal(t, rig.Eval[[]float64](b, "starts[1]"), rig.Eval[[]float64](b, "feet(ben)"), "only the game with the focus has the keys")

	rig.Eval[bool](b, `right.style.width = "200px", true`)
	awaitScript(t, b, `(canvas => canvas.clientWidth === 200 && canvas.width < canvas.height)(right.shadowRoot.querySelector("canvas"))`)

	rig.Eval[bool](b, "ana.destroy(), true")
	awaitScript(t, b, "ben.players().length === 1 && ben.stats().fps > 0")
}

func TestTwentyMountsAndDestroysLeaveNothingRunning(t *testing.T) {
	t.Parallel()
	site := blog(t)
	server := rig.Serve(t, "--embed-origins", site)
	b, code := visit(t, site, "/lib/embed.js"), server.CreateRoom(emptyRoom())
	before := b.Census()
	kinds := []string{
		fmt.Sprintf("server: %q, room: %q", server.URL, code), `game: "paintball", offline: true`,
		fmt.Sprintf("server: %q", server.URL), fmt.Sprintf(`server: %q, room: %q, transport: "websocket"`, server.URL, code),
	}
	// Each kind is destroyed in play, and at each of the stages before.
	stages := []string{"", "true", "left.shadowRoot.querySelector('canvas')", "census().sockets + census().workers", "game.stats().game"}
	for stage, reached := range stages {
		for kind, options := range kinds {
			rig.Eval[bool](b, `!!(window.game = mount(left, {name: "Ana", quality: "low", `+options+`}))`)
			switch front := kind == 2; {
			case stage == 0 && front:
				awaitScript(t, b, "left.shadowRoot.querySelector('canvas.showing')")
			case stage == 0:
				awaitScript(t, b, "feet(game)")
				require.NotEqual(t, before, b.Census(), "the census sees a game that runs")
			case !front:
				awaitScript(t, b, reached)
			}
			rig.Eval[bool](b, "game.destroy(), game.destroy(), true")
		}
	}
	// A site that destroys the game as soon as the player leaves it.
	rig.Eval[bool](b, `!!(window.game = mount(left, {name: "Ana", quality: "low", `+kinds[0]+`})).on("close", () => game.destroy())`)
	awaitScript(t, b, "feet(game)")
	rig.Eval[bool](b, `left.shadowRoot.querySelector(".volley").focus(), true`)
	b.Press("Escape")
	awaitScript(t, b, `left.shadowRoot.querySelector("[data-testid=leave]")`)
	rig.Eval[bool](b, `left.shadowRoot.querySelector("[data-testid=leave]").click(), true`)

	var after map[string]int
	rig.Settle(func() bool { after = b.Census(); return assert.ObjectsAreEqual(before, after) })
	assert.Equal(t, before, after)
	assert.Zero(t, rig.Eval[int](b, "left.shadowRoot.childElementCount"))
}

func TestASiteThatIsNotListedIsToldSo(t *testing.T) {
	t.Parallel()
	server := rig.Serve(t, "--embed-origins", "https://example.org")
	b := visit(t, blog(t), server.URL+"/embed.js")
	for _, options := range []string{`game: "paintball"`, fmt.Sprintf("room: %q", server.CreateRoom(emptyRoom()))} {
		reason := rig.Eval[string](b, `new Promise(done => (window.game = mount(left, {name: "Ana", `+options+`})).on("close", e => done(e.reason)))`)
		assert.Equal(t, "origin", reason)
		awaitScript(t, b, `left.shadowRoot.textContent.includes("--embed-origins")`)
		rig.Eval[bool](b, "game.destroy(), true")
	}
}

func TestThePackagesTypesStandAlone(t *testing.T) {
	t.Parallel()
	project := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(project, "node_modules/volley-embed"), os.DirFS(rig.InRepository(t, "web/build/package"))))
	require.NoError(t, os.WriteFile(filepath.Join(project, "site.mts"), []byte(`
		import { type Player, mount } from "volley-embed";
		const game = mount(document.body, { room: "K7MPX", socket: new WebSocket("wss://example.org") });
		game.on("roster", (players: Player[]) => players[0]?.position?.[1].toFixed());
		// @ts-expect-error: a name is text.
		mount(document.body, { name: 7 });`), 0o600))
	tsc := exec.Command(rig.InRepository(t, "web/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "site.mts")
	tsc.Dir = project
	output, err := tsc.CombinedOutput()
	assert.NoError(t, err, "%s", output)
}
