package browser

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// releases is a proxy that passes one build off as several, by renaming the page's script.
type releases struct {
	*httptest.Server
	behind  atomic.Pointer[url.URL]
	release atomic.Int32
	// pulled makes the next request for a game's code the moment of an upgrade, which takes that file away.
	pulled atomic.Bool
	// withheld fails every download of code, and nothing else.
	withheld atomic.Bool
}

func startReleases(t *testing.T, server *rig.Server) *releases {
	t.Helper()
	r := &releases{}
	r.standBefore(t, server)
	label := regexp.MustCompile(`release\d+-`)
	proxy := &httputil.ReverseProxy{
		Rewrite: func(p *httputil.ProxyRequest) {
			p.SetURL(r.behind.Load())
			p.Out.Host, p.Out.URL.Path = p.In.Host, label.ReplaceAllString(p.In.URL.Path, "")
			p.Out.Header.Del("Accept-Encoding")
			// The server's tag is that of the page before it is relabelled.
			p.Out.Header.Del("If-None-Match")
		},
		ModifyResponse: r.relabel,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if strings.HasPrefix(request.URL.Path, "/assets/paintball-") && r.pulled.Swap(false) {
			r.release.Add(1)
			http.NotFound(w, request)
			return
		}
		if strings.Contains(request.URL.Path, "/assets/") && r.withheld.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		proxy.ServeHTTP(w, request)
	}))
	t.Cleanup(r.Close)
	return r
}

func (r *releases) standBefore(t *testing.T, server *rig.Server) {
	t.Helper()
	address, err := url.Parse(server.URL)
	require.NoError(t, err)
	r.behind.Store(address)
}

func (r *releases) relabel(response *http.Response) error {
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		return nil
	}
	defer response.Body.Close()
	html, err := io.ReadAll(response.Body)
	html = bytes.ReplaceAll(html, []byte("assets/main-"), fmt.Appendf(nil, "assets/release%d-main-", r.release.Load()))
	response.Body = io.NopCloser(bytes.NewReader(html))
	response.Header.Del("Content-Length")
	return err
}

const countLoads = `window.load = sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1`

// speakAnOldProtocol has the server refuse every join.
const speakAnOldProtocol = `{
	const {send} = WebSocket.prototype;
	WebSocket.prototype.send = function (data) { send.call(this, data.replace?.(/"protocol":\d+/, '"protocol":-1') ?? data); };
}`

func awaitLoad(b *rig.Browser, load int) {
	b.AwaitAcrossLoads(fmt.Sprintf("the page has loaded %d times", load), fmt.Sprintf("window.load === %d && window.volley", load))
}

func TestAPageOutlivesRestartsOfItsServerAndReloadsOnceForEachUpgrade(t *testing.T) {
	t.Parallel()
	state := t.TempDir()
	server := rig.Serve(t, "--state-dir", state)
	site := startReleases(t, server)
	restart := func(state string) {
		server.Terminate()
		server = rig.Serve(t, "--state-dir", state)
		site.standBefore(t, server)
	}
	ana := launch(t)
	ana.BeforeEachPage(countLoads)

	// The upgrade comes between the page and its game's code.
	site.pulled.Store(true)
	ana.Open(site.URL + "/r/" + server.CreateRoom(emptyRoom()) + "?quality=low&name=Ana")
	awaitLoad(ana, 2)
	seat := ana.You().ID

	restart(state)
	rig.Until(t, "the page has dialled again", func() bool { return ana.Sessions() > 1 && ana.Text(rig.ID("notices")) == "" })
	assertHostHears(t, ana)
	assert.Equal(t, 2, rig.Eval[int](ana, "load"), "a restart is no upgrade")

	site.release.Add(1)
	restart(state)
	awaitLoad(ana, 3)
	assert.Equal(t, seat, ana.You().ID)

	restart(t.TempDir())
	ana.AwaitText(failure("ended"), "That room has ended")
	ana.BeforeEachPage(speakAnOldProtocol)
	rig.Eval[any](ana, speakAnOldProtocol)
	ana.Click(rig.ID("own-room"))
	awaitLoad(ana, 4)
	ana.AwaitText(failure("version"), "out of date")

	anEmbeddedGameLeavesItsPageAlone(t, ana)
	assert.Equal(t, 4, rig.Eval[int](ana, "load"))
}

func anEmbeddedGameLeavesItsPageAlone(t *testing.T, b *rig.Browser) {
	t.Helper()
	reason := rig.Eval[string](b, `import("/embed.js").then(({mount}) => new Promise(done => {
		volley.destroy();
		sessionStorage.removeItem("volley.reloaded");
		mount(document.body, {game: "paintball"}).on("close", ({reason}) => done(reason));
	}))`)
	assert.Equal(t, "version", reason)
	b.Await(failure("version"))
	assert.False(t, rig.Eval[bool](b, `"volley.reloaded" in sessionStorage`))
}
