//go:build hosting

package hosting

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	secondIP  = "203.0.113.8"
	secondURL = "http://" + secondIP + ":8080"
)

// pointName has the test's hosts file, which its machines share, give the server's name another address.
func (n internet) pointName(ip string) {
	require.NoError(n.t, os.WriteFile("/etc/hosts", []byte(strings.ReplaceAll(hosts, serverIP, ip)), 0o600))
}

// ownCertificate gives the flags that serve the domain with a certificate that later commands trust.
func ownCertificate(t *testing.T) []string {
	t.Helper()
	cert, key := testkit.WriteCertificate(t, t.TempDir(), domain)
	t.Setenv("SSL_CERT_FILE", cert)
	return []string{"--domain", domain, "--tls-cert", cert, "--tls-key", key}
}

func changedTo(ip string) string { return `addresses have changed.*\[(` + regexp.QuoteMeta(ip) + `)\b` }

func TestServerWhoseAddressChangesIsReachedAtTheNewOne(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		server := n.server()
		volley := server.volley()
		volley.Await(ready)
		room := healthy(t, "UDP TCP", plainURL).room(t)

		server.ip("address delete "+serverIP+"/24 dev eth0", "address add "+secondIP+"/24 dev eth0")
		volley.Await(changedTo(secondIP))
		assert.Contains(t, healthy(t, "UDP TCP", secondURL), "Direct ok snapshots arrive from "+secondIP)
		healthy(t, "UDP TCP", strings.Replace(room, serverIP, secondIP, 1))
		assert.Contains(t, server.run(rig.Binary(t), "doctor", "http://localhost:8080"), "made "+secondURL, "invites follow")
	})
}

func TestFloatingAddressIsAnsweredFrom(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		n.machine("server", serverIP+"/24", secondIP+"/32").volley("--public-ip", secondIP).Await(ready)
		// A NAT or a firewall lets in only what comes from where the player has sent.
		n.players().nft("table inet firewall { chain input { type filter hook input priority 0; ip saddr " + serverIP + " drop; }; }")
		assert.Contains(t, healthy(t, "UDP TCP", secondURL), "Direct ok snapshots arrive from "+secondIP)
	})
}

func TestPublicIPFollowsAName(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		n.pointName(secondIP)
		volley := n.behindNAT(serverIP).volley("--public-ip", domain)
		assert.Equal(t, secondIP+":7777", volley.Await(`Game +(\S+)\n`))
		n.pointName(serverIP)
		volley.Await(changedTo(serverIP))
		assert.Contains(t, healthy(t, "UDP TCP", plainURL).room(t), "http://"+domain+":8080/r/")
	})
}

func TestDomainBehindNATNeedsNoOtherFlag(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		n.behindNAT(serverIP).volley(ownCertificate(t)...).Await(ready)
		assert.Regexp(t, `Direct ok snapshots arrive from `+serverIP+`(?s:.*)TLS ok snapshots arrive through `+domain+`:443`,
			healthy(t, "UDP TCP TLS", secureURL))
	})
}

func TestDomainThatPointsAtAProxyLeavesTheDirectPath(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		const lanIP = "10.0.0.5"
		n.players().ip("address add 10.0.0.100/24 dev internet")
		proxy := n.machine("proxy", serverIP+"/24", "10.0.0.1/24")
		proxy.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
		proxy.nft(`table ip proxy {
			chain in { type nat hook prerouting priority -100; tcp dport 443 dnat to ` + lanIP + `; }
			chain out { type nat hook postrouting priority 100; masquerade; }
		}`)
		n.machine("server", lanIP+"/24").volley(ownCertificate(t)...).Await(ready)
		report, _ := doctor(t, secureURL)
		assert.Contains(t, report, "Direct ok snapshots arrive from "+lanIP)
	})
}
