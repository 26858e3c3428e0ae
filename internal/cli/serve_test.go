package cli

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

// running is a command that lasts as long as its test, and prints into a file.
type running struct {
	t      *testing.T
	output string
}

func start(t *testing.T, args ...string) running {
	t.Helper()
	onLoopback(t)
	file, err := os.Create(filepath.Join(t.TempDir(), "output"))
	require.NoError(t, err)
	t.Cleanup(func() { file.Close() })
	r := running{t, file.Name()}
	testkit.Run(t, func(ctx context.Context) error {
		if code := volley.Run(ctx, args, file, file); code != exitOK {
			text, err := os.ReadFile(r.output)
			return errors.Join(fmt.Errorf("exit code %d after:\n%s", code, text), err)
		}
		return nil
	})
	return r
}

func (r running) printed() string {
	text, err := os.ReadFile(r.output)
	require.NoError(r.t, err)
	return string(text)
}

// await returns the first group of a pattern, once that has been printed.
func (r running) await(pattern string) string {
	var match []string
	testkit.Until(r.t, pattern+" is printed", func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(r.printed())
		return match != nil
	})
	return match[1]
}

func (r running) url() string { return r.await(`(?:Local|Public) +(\S+)\n`) }

// fetch follows no redirect, and gives where one leads in the place of a body.
func fetch(t *testing.T, config *tls.Config, method, url string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, nil)
	require.NoError(t, err)
	response, err := (&http.Transport{TLSClientConfig: config, DisableKeepAlives: true}).RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	if response.StatusCode == http.StatusPermanentRedirect {
		return response.StatusCode, response.Header.Get("Location")
	}
	data, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(data)
}

func TestOwnCertificateServesHTTPSARedirectAndTheRelay(t *testing.T) {
	cert, key := testkit.WriteCertificate(t, t.TempDir(), "127.0.0.1")
	roots, err := readRoots(cert)
	require.NoError(t, err)
	trusting := &tls.Config{RootCAs: roots}
	server := start(t, "--tls-cert", cert, "--tls-key", key)
	server.await(`(ready for rooms)`)

	status, body := fetch(t, trusting, http.MethodPost, server.url()+"/api/rooms")
	assert.Equal(t, http.StatusCreated, status)
	assert.Contains(t, body, `"url":"https://127.0.0.1:`)

	_, target := fetch(t, nil, http.MethodGet, "http://127.0.0.1:"+server.await(`tcp (\d+) \(plain HTTP\)`)+"/r/K7M2P?name=Ana")
	assert.Equal(t, server.url()+"/r/K7M2P?name=Ana", target)

	conn, err := tls.Dial("tcp", server.await(`turns:(\S+)\?transport=tcp`), trusting)
	require.NoError(t, err)
	assert.NoError(t, conn.Close())
}

func TestMetricsOfAllThreePartsAreOnTheirOwnListenerOnly(t *testing.T) {
	server := start(t, "--metrics-listen", testkit.AnyPort)
	_, metrics := fetch(t, nil, http.MethodGet, server.await(`Stats +(\S+)\n`))
	for _, family := range []string{"volley_signal_", "volley_host_", "volley_relay_", "go_goroutines"} {
		assert.Contains(t, metrics, family)
	}
	status, _ := fetch(t, nil, http.MethodGet, server.url()+"/metrics")
	assert.Equal(t, http.StatusNotFound, status)
}

func TestJSONOutputIsAllJSONAndHoldsNoSecret(t *testing.T) {
	const secret = "swordfish"
	server := start(t, "--log-format", "json", "--log-level", "debug", "--create-password", secret, "--host-token", secret)
	url := server.await(`"local":\["(.*?)"`)
	code, report := examine(t, url, "--create-password", secret, "--password", secret)
	require.Equal(t, exitOK, code, report)
	_, _, failure := run("--log-format", "json", "--listen", strings.TrimPrefix(url, "http://"))
	assert.Contains(t, failure, "is in use")

	printed := server.printed()
	for record := range strings.Lines(failure + printed[:strings.LastIndex(printed, "\n")]) {
		assert.True(t, json.Valid([]byte(record)), record)
		assert.NotContains(t, record, secret)
	}
}

func TestVersionIsPrintedAndStartsNothing(t *testing.T) {
	onLoopback(t)
	code, stdout, _ := run("--version")
	assert.Equal(t, exitOK, code)
	assert.Regexp(t, `^volley \S+, protocol \d+, go\S+ \w+/\w+\n$`, stdout)
}

func TestErrorAfterADoubleClickWaitsForEnter(t *testing.T) {
	onLoopback(t)
	t.Setenv("VOLLEY_LISTEN", testkit.TCP(t).Addr().String())
	keys := strings.NewReader("\n")
	var window strings.Builder
	assert.Equal(t, exitFailed, volley.RunInWindow(t.Context(), keys, &window, &window))
	assert.Regexp(t, `is in use: .*\n\nPress Enter to close.$`, window.String())
	assert.Zero(t, keys.Len(), "the key is read")
}
