//go:build hosting

package hosting

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	domain    = "play.volley.test"
	secureURL = "https://" + domain
)

// authority is Pebble, which checks names on ports 80 and 443 as a real service does.
type authority struct {
	*rig.Process
	t *testing.T
	// root and intermediate are in PEM.
	root, intermediate string
}

// authority makes every later volley command use and trust a new Pebble.
func (n internet) authority(validity time.Duration) authority {
	t := n.t
	cert, key := testkit.WriteCertificate(t, t.TempDir(), "acme.volley.test")
	config := write(t, "pebble.json", fmt.Sprintf(`{"pebble": {
		"listenAddress": "%[1]s:14000", "managementListenAddress": "%[1]s:15000", "certificate": %q, "privateKey": %q,
		"httpPort": 80, "tlsPort": 443, "retryAfter": {"authz": 1, "order": 1},
		"profiles": {"default": {"description": "the only one", "validityPeriod": %.0f}}
	}}`, playersIP, cert, key, validity.Seconds()))
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	a := authority{Process: n.players().start(os.Getenv("VOLLEY_PEBBLE"), "-config", config), t: t}
	n.players().awaitListener(14000)
	n.players().awaitListener(15000)
	a.root = fetch(t, read(t, cert), "https://acme.volley.test:15000/roots/0")
	a.intermediate = fetch(t, read(t, cert), "https://acme.volley.test:15000/intermediates/0")

	t.Setenv("VOLLEY_ACME_DIRECTORY", "https://acme.volley.test:14000/dir")
	t.Setenv("VOLLEY_ACME_ROOT", cert)
	t.Setenv("SSL_CERT_FILE", write(t, "root.pem", a.root))
	return a
}

func rootedIn(root string) *tls.Config {
	config := &tls.Config{RootCAs: x509.NewCertPool()}
	config.RootCAs.AppendCertsFromPEM([]byte(root))
	return config
}

func fetch(t *testing.T, root, url string) string {
	t.Helper()
	client := http.Client{Transport: &http.Transport{TLSClientConfig: rootedIn(root), DisableKeepAlives: true}}
	response, err := client.Get(url)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return string(body)
}

// awaitCertificate waits until an address shows a valid certificate of this authority.
func (a authority) awaitCertificate(address string) (leaf *x509.Certificate) {
	rig.Until(a.t, address+" has a certificate", func() bool {
		conn, err := tls.Dial("tcp", address, rootedIn(a.root))
		if err != nil {
			return false
		}
		defer conn.Close()
		leaf = conn.ConnectionState().PeerCertificates[0]
		return true
	})
	return leaf
}

func TestDomainAloneGivesHTTPSAndPlayThroughTURNOverTLS(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		pebble, server := n.authority(time.Hour), n.server()
		flags := []string{"--domain", domain, "--state-dir", t.TempDir()}
		volley := server.volley(flags...)
		assert.Equal(t, "tcp 443 (page), tcp 80 (plain HTTP), udp 7777 (game), udp 3478 (relay), tcp 3478 (relay)", volley.Await(`Open +(.*)\n`))
		first := pebble.awaitCertificate(domain + ":443")
		assert.Equal(t, "ok\n", fetch(t, pebble.root, "http://"+domain+"/healthz"), "plain HTTP leads to HTTPS")
		link := healthy(t, "UDP TCP TLS", secureURL).room(t)
		assert.Contains(t, link, secureURL+"/r/")

		ana := launch(t, trusting(t, pebble.intermediate))
		ana.Open(secureURL + "/check")
		assert.Equal(t, []string{"works", "works", "works", "works", "works"}, check(ana))

		// A school lets only the page's port out.
		server.block("meta l4proto udp", "tcp dport != 443")
		join(ana, link, "name=Ana")
		playsBy(t, ana, "relay")
		assert.Equal(t, "tls", ana.SolePeer().RelayProtocol)

		assert.Zero(t, volley.Terminate())
		pebble.Stop()
		server.volley(flags...)
		assert.Equal(t, first.SerialNumber, pebble.awaitCertificate(domain+":443").SerialNumber, "a restart uses what is stored")
	})
}

func TestCertificateThatRunsOutIsRenewedThroughPort443Alone(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		pebble, server := n.authority(20*time.Second), n.server()
		flags := []string{"--domain", domain, "--single-port", "--state-dir", t.TempDir()}
		volley := server.volley(flags...)
		assert.Equal(t, "tcp 443 (page)", volley.Await(`Open +(.*)\n`))
		first := pebble.awaitCertificate(domain + ":443")
		// A running server looks only every ten minutes, and a starting one at once.
		volley.Stop()
		rig.Until(t, "the certificate has run out", func() bool { return time.Now().After(first.NotAfter) })
		server.volley(flags...)
		assert.NotEqual(t, first.SerialNumber, pebble.awaitCertificate(domain+":443").SerialNumber)
	})
}

func TestRelayOnItsOwnMachineGetsItsOwnCertificate(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		pebble := n.authority(time.Hour)
		relay := n.machine("relay", relayIP+"/24").volley("turn", "--domain", "relay.volley.test", "--turn-secret", secret, "--allow-private", serverIP)
		pebble.awaitCertificate("relay.volley.test:5349")
		healthy(t, "UDP TCP TLS", n.server().signalAndHost(relay.Await(`--turn-url '(.*)'`)))
	})
}
