package signal

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

func TestEveryResponseHasTheSafetyHeaders(t *testing.T) {
	f := start(t, Config{Page: builtPage()})
	for _, path := range []string{"/", "/r/K7MPX", "/assets/main-3C4D.js", "/api/rooms/K7MPX", "/nothing"} {
		header := f.Call(t, http.MethodGet, path, "").Header
		assert.Regexp(t, `^default-src 'none';.*frame-ancestors 'none'`, header.Get("Content-Security-Policy"), path)
		assert.NotRegexp(t, `'unsafe-|\*|data:`, header.Get("Content-Security-Policy"))
		assert.Equal(t, "nosniff", header.Get("X-Content-Type-Options"))
		assert.Equal(t, "same-origin", header.Get("Referrer-Policy"))
	}
}

func TestHTTPSIsPromisedOnlyForAWholeSite(t *testing.T) {
	for url, promised := range map[string]bool{
		"https://play.example.org": true, "https://play.example.org:8443": false, "https://example.org/volley": false, "http://example.org": false,
	} {
		server, err := New(Config{Listener: testkit.TCP(t), HostToken: "t", URL: url})
		require.NoError(t, err)
		response := httptest.NewRecorder()
		server.routes().ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, url+"/healthz", nil))
		assert.Equal(t, promised, response.Header().Get("Strict-Transport-Security") != "", url)
	}
}
