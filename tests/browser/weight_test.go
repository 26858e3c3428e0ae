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

	"github.com/volley-game/volley/internal/catalog"
	"github.com/volley-game/volley/tests/browser/rig"
)

// scales is a proxy that counts every byte of the page on its way to the browser, and holds the second half of a core back until
// told to go on.
type scales struct {
	net.Listener
	bytes atomic.Int64
	goOn  func()
	// URL is under a name other than localhost, for which a browser asks for gzip only.
	URL string
}

func newScales(t *testing.T, server *rig.Server) *scales {
	t.Helper()
	target, err := url.Parse(server.URL)
	require.NoError(t, err)
	held := make(chan struct{})
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.FlushInterval = -1
	proxy.ModifyResponse = func(r *http.Response) error {
		if strings.HasSuffix(r.Request.URL.Path, ".wasm") {
			assert.Equal(t, "gzip", r.Header.Get("Content-Encoding"))
			r.Body = struct {
				io.Reader
				io.Closer
			}{io.MultiReader(io.LimitReader(r.Body, 400_000), gate(held), r.Body), r.Body}
		}
		return nil
	}
	front := httptest.NewUnstartedServer(proxy)
	s := &scales{Listener: front.Listener, goOn: sync.OnceFunc(func() { close(held) })}
	front.Listener = s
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

func TestAnInvitationLeadsToPlayWithinTheDownloadBudget(t *testing.T) {
	t.Parallel()
	const budget, revisit = 1_200_000, 30_000
	server := rig.Serve(t)
	for _, g := range catalog.Games() {
		game := g.Info().Name
		t.Run(game, func(t *testing.T) {
			scales := newScales(t, server)
			ana := launch(t, onLAN())
			ana.Open(scales.URL + "/r/" + server.CreateRoom(rig.Room{Game: game, Seed: seed}) + "?quality=low")
			ana.Click(rig.ID("play"))
			rig.Until(t, "the bar shows a part of the download", func() bool {
				percent := rig.Eval[int](ana, "+"+rig.Query("[role=progressbar]")+"?.ariaValueNow || 0")
				return percent > 10 && percent < 70
			})
			scales.goOn()
			ana.You()
			first := scales.bytes.Swap(0)
			t.Logf("%d bytes to the first frame", first)
			assert.LessOrEqual(t, first, int64(budget))

			if game == catalog.Games()[0].Info().Name {
				ana.Open(scales.URL + "/r/" + ana.Stats().Room + "?quality=low&name=Ana")
				ana.You()
				assert.Less(t, scales.bytes.Load(), int64(revisit), "the assets are cached")
			}
		})
	}
}
