package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

// platformPage frames the address after its ?, with the attributes that the docs give.
const platformPage = `<!doctype html><body style="margin: 0">
<iframe src="%s" style="display: block; width: 480px; height: 260px; border: 0"
  allow="fullscreen; gamepad; autoplay; clipboard-write; web-share; screen-wake-lock"
  sandbox="allow-scripts allow-same-origin allow-pointer-lock allow-forms allow-popups allow-downloads allow-modals"></iframe>
<input id="comment" style="width: 470px; height: 30px">`

// reportFromFrame keeps window.framed up to date in a page that cannot look into its frame.
const reportFromFrame = `if (window === top) addEventListener("message", ({data}) => window.framed = data);
else setInterval(() => top.postMessage({
	refused: location.protocol === "chrome-error:",
	you: window.volley?.players().find(p => p.you),
	locked: !!document.pointerLockElement,
}, "*"), 50);`

// platform is on another site than a server on 127.0.0.1, so the frame's storage is a third party's.
func platform(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, platformPage, r.URL.RawQuery) }))
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "127.0.0.1", "localhost", 1)
}

func TestListedSitePlaysARoomInAFrameAndNoOtherDoes(t *testing.T) {
	t.Parallel()
	school, stranger := platform(t), platform(t)
	server := rig.Serve(t, "--embed-origins", school)
	link := server.Link(server.CreateRoom(emptyRoom()), "name=Ana")
	// The rig's scripts reach only the frames that share the page's process.
	b := launch(t, chromedp.Flag("disable-site-isolation-trials", true))
	b.BeforeEachPage(reportFromFrame)

	for _, refused := range []string{stranger + "/?" + link, school + "/?" + server.URL + "/admin"} {
		b.Open(refused)
		awaitScript(t, b, "window.framed?.refused")
	}

	b.Open(school + "/?" + link)
	awaitScript(t, b, "window.framed?.you?.position")
	b.ClickAt(240, 280)
	b.Type("wow")
	assert.Equal(t, "wow", rig.Eval[string](b, "comment.value"), "the page around the frame keeps its keys")

	rig.Until(t, "a click takes the mouse", func() bool {
		b.ClickAt(240, 130)
		return rig.Eval[bool](b, "new Promise(resolve => setTimeout(() => resolve(framed.locked), 200))")
	})
	rig.Eval[bool](b, "!!(window.before = framed)")
	b.KeyDown("KeyW")
	awaitScript(t, b, "Math.hypot(...framed.you.position.map((v, i) => v - before.you.position[i])) > 0.5")
	b.KeyUp("KeyW")
	rig.Until(t, "the mouse turns the view", func() bool {
		b.MoveMouse(10, 0)
		return rig.Eval[bool](b, "framed.you.yaw !== before.you.yaw")
	})

	seat := rig.Eval[string](b, "String(framed.you.id)")
	b.Reload()
	awaitScript(t, b, "window.framed?.you")
	assert.Equal(t, seat, rig.Eval[string](b, "String(framed.you.id)"), "the frame's storage leads back to the seat")
}
