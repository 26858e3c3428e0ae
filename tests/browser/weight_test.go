package browser

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/tests/browser/rig"
)

// scales is a proxy that counts every byte of the page on its way to the browser, and holds the second half of a core back until
// told to go on.
type scales struct {
	net.Listener
	bytes atomic.Int64
	// sent has the path of each file that has been sent, and whether that was more than once.
	sent sync.Map
	goOn func()
	// URL is under a name other than localhost, for which a browser asks for gzip only.
	URL string
}

func newScales(t *testing.T, server *rig.Server) *scales {
	t.Helper()
	target, err := url.Parse(server.URL)
	require.NoError(t, err)
	held := make(chan struct{})
	s := &scales{goOn: sync.OnceFunc(func() { close(held) })}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.FlushInterval = -1
	proxy.ModifyResponse = func(r *http.Response) error {
		if r.StatusCode == http.StatusOK && !strings.HasPrefix(r.Request.URL.Path, "/api/") {
			if _, again := s.sent.LoadOrStore(r.Request.URL.Path, false); again {
				s.sent.Store(r.Request.URL.Path, true)
			}
		}
		if strings.HasSuffix(r.Request.URL.Path, ".wasm") {
			assert.Equal(t, "gzip", r.Header.Get("Content-Encoding"))
			r.Body = struct {
				io.Reader
				io.Closer
			}{io.MultiReader(io.LimitReader(r.Body, 250_000), gate(held), r.Body), r.Body}
		}
		return nil
	}
	front := httptest.NewUnstartedServer(proxy)
	s.Listener, front.Listener = front.Listener, s
	front.Start()
	t.Cleanup(front.Close)
	t.Cleanup(s.goOn)
	s.URL = lanURL(front.URL)
	return s
}

// gate is empty, once it is closed.
type gate chan struct{}

func (g gate) Read([]byte) (int, error) {
	<-g
	return 0, io.EOF
}

func (s *scales) Accept() (net.Conn, error) {
	conn, err := s.Listener.Accept()
	return &weighed{Conn: conn, bytes: &s.bytes}, err
}

type weighed struct {
	net.Conn
	bytes *atomic.Int64
	// upgraded is a WebSocket, which carries the game and no download.
	upgraded bool
}

func (w *weighed) Write(p []byte) (int, error) {
	w.upgraded = w.upgraded || bytes.HasPrefix(p, []byte("HTTP/1.1 101"))
	if !w.upgraded {
		w.bytes.Add(int64(len(p)))
	}
	return w.Conn.Write(p)
}

// noteCompiling sets compiling once the browser is given a core to compile as it comes.
const noteCompiling = `{
	const compile = WebAssembly.compileStreaming;
	WebAssembly.compileStreaming = response => (window.compiling = true, compile(response));
}`

func TestAnInvitationLeadsToPlayWithinTheDownloadBudget(t *testing.T) {
	t.Parallel()
	const budget = 940_000
	server := rig.Serve(t)
	for _, g := range catalog.Games() {
		game := g.Info().Name
		t.Run(game, func(t *testing.T) {
			scales := newScales(t, server)
			ana := launch(t, onLAN())
			ana.BeforeEachPage(noteCompiling)
			invitation := scales.URL + "/r/" + server.CreateRoom(rig.Room{Game: game, Seed: seed}) + "?quality=low"
			ana.Open(invitation)
			ana.Click(rig.ID("play"))
			rig.Until(t, "the bar shows a part of the download", func() bool {
				percent := rig.Eval[int](ana, "+"+rig.Query("[role=progressbar]")+"?.ariaValueNow || 0")
				return percent > 10 && percent < 70
			})
			rig.Until(t, "the core compiles, and all that draws comes, while half of the core is still held back", func() bool {
				return rig.Eval[bool](ana, "!!window.compiling") && fetched(ana, "/"+game+"-.*js") && fetched(ana, "/devices-")
			})
			scales.goOn()
			ana.You()
			first := scales.bytes.Swap(0)
			t.Logf("%d bytes to the first frame", first)
			assert.LessOrEqual(t, first, int64(budget))

			if game == catalog.Games()[0].Info().Name {
				assertASecondVisitDownloadsNothing(t, ana, scales, invitation)
			}
		})
	}
}

// noteSockets keeps the page's sockets, each with the first thing that it has sent.
const noteSockets = `{
	window.sockets = [];
	window.WebSocket = class extends WebSocket {
		constructor(url) { super(url); sockets.push(this); }
		send(data) { this.first ??= data; super.send(data); }
	};
}`

func TestALockIsToldAndTheSocketOpensDuringTheDownloadButTheJoinWaitsForIt(t *testing.T) {
	t.Parallel()
	server := rig.Serve(t)
	ana, ben, scales := seatAlone(t, server, emptyRoom()), launch(t, onLAN()), newScales(t, server)
	ana.OpenMenu("match")
	setRoom(t, ana, "Locked", "input.click()", "room.locked")
	ben.BeforeEachPage(noteSockets)
	ben.Open(scales.URL + "/r/" + ana.Stats().Room + "?name=Ben&quality=low")
	ben.Await(failure("locked"))

	setRoom(t, ana, "Locked", "input.click()", "!room.locked")
	ben.Click(rig.ID("knock"))
	rig.Until(t, "a socket is open", func() bool { return rig.Eval[bool](ben, "sockets.at(-1).readyState === WebSocket.OPEN") })
	assert.True(t, rig.Eval[bool](ben, "sockets.every(socket => !socket.first)"), "nothing is sent before the core has come")

	scales.goOn()
	ben.Sees("Ana")
	unused := rig.Eval[int](ben, "sockets.filter(socket => socket.readyState <= WebSocket.OPEN && !socket.first).length")
	assert.Zero(t, unused, "the join takes the socket that waits")
}

// assertASecondVisitDownloadsNothing looks only at the files that have come whole, since others are fetched ahead at any time.
func assertASecondVisitDownloadsNothing(t *testing.T, b *rig.Browser, scales *scales, address string) {
	t.Helper()
	paths := rig.Eval[[]string](b, `["navigation", "resource"].flatMap(type => performance.getEntriesByType(type)).map(({name}) => new URL(name).pathname)`)
	require.Contains(t, strings.Join(paths, " "), ".wasm")
	b.Open("about:blank")
	b.Open(address)
	b.You()
	t.Logf("%d bytes on a second visit", scales.bytes.Load())
	for _, path := range paths {
		again, _ := scales.sent.Load(path)
		assert.NotEqual(t, true, again, "%s is downloaded again", path)
	}
}
