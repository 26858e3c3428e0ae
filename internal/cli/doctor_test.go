package cli

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

// examine runs the doctor, and gives its report with one space between columns.
func examine(t *testing.T, args ...string) (code int, report string) {
	t.Helper()
	var out strings.Builder
	code = volley.Run(t.Context(), append([]string{"doctor", "--timeout", testkit.Patience.String()}, args...), &out, &out)
	return code, regexp.MustCompile(` +`).ReplaceAllString(out.String(), " ")
}

func TestDoctorNeedsTheCreatePasswordOrARoom(t *testing.T) {
	server := start(t, "--create-password", "swordfish")
	code, report := examine(t, server.url())
	assert.Equal(t, exitFailed, code)
	assert.Contains(t, report, "Give the server's --create-password, or the code of a room with --room.")

	code, report = examine(t, server.url(), "--create-password", "swordfish")
	require.Equal(t, exitOK, code, report)
	assert.Regexp(t, `WebSocket ok.*\nDirect ok.*\nRelay over UDP ok.*\nRelay over TCP ok.*\nRelay over TLS not offered.*--domain`, report)

	code, report = examine(t, regexp.MustCompile(`made (\S+)`).FindStringSubmatch(report)[1])
	assert.Equal(t, exitOK, code, report)
}

func TestSinglePortOffersOnlyTheWebSocket(t *testing.T) {
	server := start(t, "--single-port")
	code, report := examine(t, server.url())
	assert.Equal(t, exitOK, code, report)
	assert.Contains(t, report, "WebSocket ok")
	assert.Equal(t, 4, strings.Count(report, "not offered the server runs with --single-port"))
	assert.Regexp(t, `Inside tcp \d+ \(page\)\n  Rooms .*\n  Admin .*\n\n`, server.printed())
}

func TestDoctorNamesARelayWithAnotherSecret(t *testing.T) {
	relay := start(t, "turn", "--turn-secret", "another", "--allow-private", "127.0.0.1")
	server := start(t, "signal", "--host-token", "t", "--turn-secret", "shared", "--turn-url", relay.await(`--turn-url '(.*)'`))
	start(t, "host", "--host-token", "t", "--signal", server.url()).await(`(ready for rooms)`)
	code, report := examine(t, server.url())
	assert.Equal(t, exitFailed, code)
	assert.Contains(t, report, "Direct ok")
	assert.Regexp(t, `Relay over UDP FAILED.*\n.*--turn-secret.*\nRelay over TCP FAILED.*\n.*--turn-secret`, report)
}

func TestDoctorNamesWhatIsWrongInFrontOfTheServer(t *testing.T) {
	plain := start(t).url()
	backend, err := url.Parse(plain)
	require.NoError(t, err)
	withoutUpgrades := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(backend)
		r.Out.Header.Del("Upgrade")
	}})
	defer withoutUpgrades.Close()
	another := httptest.NewServer(http.NotFoundHandler())
	defer another.Close()
	cert, key := testkit.WriteCertificate(t, t.TempDir(), "127.0.0.1")

	for address, want := range map[string]string{
		withoutUpgrades.URL: `WebSocket FAILED.*\n.*Upgrade`,
		another.URL:         `Server FAILED.*404.*\n.*--public-url`,
		strings.Replace(plain, "http", "https", 1): `Server FAILED.*\n Use http://`,

		start(t, "--tls-cert", cert, "--tls-key", key).url(): `Server FAILED.*\n.*--tls-cert`,
	} {
		code, report := examine(t, address)
		assert.Equal(t, exitFailed, code)
		assert.Regexp(t, want, report)
	}
}
