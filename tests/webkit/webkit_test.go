//go:build webkit

// Package webkit plays the built binary in WebKitGTK, the nearest thing to Safari that runs on Linux.
package webkit

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	noteFaults = `window.faults = [];
		addEventListener("error", event => faults.push(event.message));
		addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
		addEventListener("securitypolicyviolation", event => faults.push("refused by " + event.violatedDirective));`
	// asAtTheFloor takes away what the page has a fallback for.
	asAtTheFloor = `delete Document.prototype.adoptedStyleSheets; delete ShadowRoot.prototype.adoptedStyleSheets; delete Intl.Segmenter;`
	you          = `window.volley?.players().find(p => p.you)?.position`
)

// withScript is a proxy whose pages run a script before their own, which classic WebDriver has no command for.
func withScript(t *testing.T, server *rig.Server, script string) string {
	t.Helper()
	target, err := url.Parse(server.URL)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(r *http.Response) error {
		if !strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
			return nil
		}
		defer r.Body.Close()
		page, err := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(bytes.Replace(page, []byte("<script"), []byte(`<script src="/first.js"></script><script`), 1)))
		r.Header.Del("Content-Length")
		return err
	}
	routes := http.NewServeMux()
	routes.Handle("/", proxy)
	routes.HandleFunc("/first.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, noteFaults, script)
	})
	front := httptest.NewServer(routes)
	t.Cleanup(front.Close)
	return front.URL
}

// play holds the key that walks until the player has moved.
func play(t *testing.T, b *rig.Remote) {
	t.Helper()
	b.Await(you + " && volley.stats().drawCalls > 0")
	var from [3]float64
	b.Eval(you, &from)
	b.KeyDown("w")
	b.Await(fmt.Sprintf("(at => at && Math.hypot(at[0] - (%f), at[2] - (%f)) > 0.5)(%s)", from[0], from[2], you))
	b.KeyUp("w")
	var faults []string
	b.Eval("faults", &faults)
	assert.Empty(t, faults)
}

func TestWebKitPlaysEveryGame(t *testing.T) {
	server := rig.Serve(t)
	current, oldest := withScript(t, server, rig.NoPainting), withScript(t, server, rig.NoPainting+asAtTheFloor)
	tooOld := withScript(t, server, "delete Array.prototype.toSorted;")
	b := rig.LaunchWebKit(t, rig.Window{Width: 667, Height: 375})
	for _, game := range catalog.Games() {
		t.Log(game.Info().Name)
		b.Open(current + "/r/" + server.CreateRoom(rig.Room{Game: game.Info().Name, Seed: 7}) + "?quality=low&name=Kit")
		play(t, b)
	}

	t.Log("at the floor, in a room that a Worker hosts")
	b.Open(oldest + "/?offline&game=paintball&quality=low&name=Kit")
	play(t, b)
	b.Await("getComputedStyle(" + rig.Query(".hud") + `).position === "absolute"`)

	t.Log("below the floor")
	b.Open(tooOld)
	b.Await(`!document.body.shadowRoot && document.body.innerText.includes("It lacks the array methods")`)
}
