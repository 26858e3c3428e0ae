package hostnode

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

func TestOnlyHTTPSMayCarryTheTokenToAnAddressThatIsNotPrivate(t *testing.T) {
	node := newScripted(t, "http://127.0.0.1")
	plain, secure := &url.URL{Scheme: "http"}, &url.URL{Scheme: "https"}
	for _, address := range strings.Fields("127.0.0.1 ::1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.20 ::ffff:192.168.1.20 100.100.1.1 fd00::1 fe80::1%eth0") {
		require.NoError(t, node.checkDestination(plain, netip.MustParseAddr(address)), address)
	}
	for _, address := range strings.Fields("203.0.113.7 ::ffff:203.0.113.7 172.32.0.1 100.128.0.1 2001:db8::7 64:ff9b::a00:1") {
		require.ErrorIs(t, node.checkDestination(plain, netip.MustParseAddr(address)), errPlainHTTP, address)
		require.NoError(t, node.checkDestination(secure, netip.MustParseAddr(address)), address)
	}
	assert.ErrorIs(t, node.checkDestination(plain, netip.Addr{}), errPlainHTTP)
}

// counting is a server that counts its requests.
func counting(t *testing.T, handler http.Handler) (address string, requests *atomic.Int32) {
	t.Helper()
	requests = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL, requests
}

// Loopback stands in for the internet here.
func TestNodeStopsRatherThanSendItsTokenInTheClearUnlessToldTo(t *testing.T) {
	nowhere := func(netip.Addr) bool { return false }
	address, requests := counting(t, http.NotFoundHandler())
	node := newScripted(t, strings.Replace(address, "127.0.0.1", "localhost", 1))
	node.isPrivate = nowhere
	err := node.Run(t.Context())
	require.ErrorIs(t, err, errPlainHTTP)
	require.ErrorContains(t, err, "--allow-plain-http")
	assert.Zero(t, requests.Load())

	server := newScript(t)
	node = newScripted(t, server.URL)
	node.isPrivate, node.config.AllowPlainHTTP = nowhere, true
	testkit.Run(t, node.Run)
	server.answer(t)
}

func TestTokenFollowsNoRedirect(t *testing.T) {
	elsewhere, followed := counting(t, http.NotFoundHandler())
	address, requests := counting(t, http.RedirectHandler(elsewhere, http.StatusTemporaryRedirect))
	startScripted(t, address)
	testkit.Until(t, "the node tries again", func() bool { return requests.Load() > 1 })
	assert.Zero(t, followed.Load())
}
