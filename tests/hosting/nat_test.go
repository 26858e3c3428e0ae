//go:build hosting

package hosting

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/tests/browser/rig"
)

// A host sends first only to public addresses, so these are not from a range for
// documentation. Like the others, they exist only inside a test's namespaces.
const (
	publicSignalIP, publicRelayIP = "11.0.0.1", "11.0.0.2"
	hostsRouterIP, homeRouterIP   = "11.0.0.3", "11.0.0.4"
	publicURL                     = "http://" + publicSignalIP + ":8080"
)

// router is a home router's rules: how it picks ports, and what it does not let out.
type router struct{ ports, blocks string }

func keepsPorts() router      { return router{} }
func randomisesPorts() router { return router{ports: "fully-random"} }
func blocksUDP() router       { return router{blocks: "meta l4proto udp drop;"} }

// translate makes a machine a router that lets nothing in unasked.
func (m machine) translate(outside string, r router) {
	m.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
	m.nft(fmt.Sprintf(`table ip router {
		chain out { type nat hook postrouting priority 100; oifname %[1]s masquerade %[2]s; }
		chain unasked { type filter hook input priority 0; iifname %[1]s drop; }
		chain through { type filter hook forward priority 0; %[3]s iifname %[1]s ct state new drop; }
	}`, outside, r.ports, r.blocks))
}

// homes is the test's players behind one router and a host node behind another. The
// relay is behind a third, with --public-ip and no hairpin route.
type homes struct {
	router machine
	laptop machine
	host   *rig.Process
	link   string
}

func (n internet) homes(players, hosts router) homes {
	t := n.t
	home := n.players().attach("home", "192.168.1.1/24")
	n.players().ip("address flush dev internet", "address add 192.168.1.10/24 dev home", "route add default via 192.168.1.1")
	wide := internet{t, home.attach("wide")}
	home.ip("address add " + homeRouterIP + "/24 dev wide")
	home.translate("wide", players)
	wide.hub.bridge()
	wide.hub.ip("link set eth0 master internet")

	cert, key := testkit.WriteCertificate(t, t.TempDir(), publicRelayIP)
	t.Setenv("SSL_CERT_FILE", cert)
	relay := wide.behindNAT(publicRelayIP).volley("turn", "--turn-secret", secret, "--public-ip", publicRelayIP, "--tls-cert", cert, "--tls-key", key)
	urls := fmt.Sprintf("turn:%[1]s,turn:%[1]s?transport=tcp,turns:%[1]s", publicRelayIP)
	relay.Await(`(is running)`)
	wide.machine("signal", publicSignalIP+"/24").volley("signal", "--host-token", "token", "--turn-secret", secret, "--turn-url", urls)

	gateway := wide.machine("gateway", hostsRouterIP+"/24")
	h := homes{router: home, laptop: gateway.attach("laptop", "192.168.2.10/24")}
	gateway.ip("address add 192.168.2.1/24 dev laptop")
	gateway.translate("eth0", hosts)
	h.laptop.ip("route add default via 192.168.2.1")
	h.host = h.laptop.volley("host", "--signal", publicURL, "--allow-plain-http", "--host-token", "token", "--metrics-listen", "127.0.0.1:9100")
	h.host.Await(ready)
	h.link = publicURL + "/r/" + testkit.SiteAt(publicSignalIP+":8080").Create(t, `{"bots":0}`)
	return h
}

// plays has a browser join with nothing forced.
func (h homes) plays(t *testing.T, transport string) *rig.Browser {
	t.Helper()
	ana := launch(t)
	join(ana, h.link, "name=Ana")
	playsBy(t, ana, transport)
	h.sendsBy(t, transport)
	return ana
}

// relaysBy checks that a player and the host each reach the relay by a protocol. ICE takes the
// first pair that works, and the session moves to a better one later.
func (h homes) relaysBy(t *testing.T, protocol string) {
	t.Helper()
	ana := h.plays(t, "relay")
	rig.Until(t, "the player reaches the host's allocation by "+protocol, func() bool {
		peer := ana.SolePeer()
		return peer.Remote == "relay" && peer.RelayProtocol == protocol
	})
	assert.Equal(t, protocol, h.allocatesBy())
}

func (h homes) sendsBy(t *testing.T, transport string) {
	t.Helper()
	rig.Until(t, "the host's path is "+transport, func() bool {
		metrics := h.laptop.run("bash", "-c", `exec 3<>/dev/tcp/127.0.0.1/9100; printf 'GET /metrics HTTP/1.0\r\n\r\n' >&3; cat <&3`)
		return strings.Contains(metrics, `host_players{path="`+transport+`"} 1`+"\n")
	})
}

func (h homes) allocatesBy() string { return h.host.Await(`allocation taken" .* transport=(\w+)`) }

func TestHostAndPlayerEachBehindNATConnectDirectly(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		h := n.homes(keepsPorts(), keepsPorts())
		assert.Equal(t, hostsRouterIP+":7777", h.host.Await(`seen from outside" address=(\S+)`))
		assert.Contains(t, []string{"srflx", "prflx"}, h.plays(t, "direct").SolePeer().Remote)
		healthy(t, "UDP TCP TLS", publicURL)
	})
}

func TestHostLeavesTheRelayWhenTheDirectPathOpensLate(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		h, ana := n.homes(keepsPorts(), keepsPorts()), launch(t)
		h.router.nft("table ip late { chain out { type filter hook forward priority 0; ip daddr " + hostsRouterIP + " drop; }; }")
		ana.Open(h.link + "?quality=low&name=Ana")
		h.sendsBy(t, "relay")
		h.router.nft("delete table ip late")
		playsBy(t, ana, "direct")
		h.sendsBy(t, "direct")
	})
}

func TestNATThatRandomisesPortsAtEitherEndIsPassedByRelay(t *testing.T) {
	for name, routers := range map[string][2]router{"player": {randomisesPorts(), keepsPorts()}, "host": {keepsPorts(), randomisesPorts()}} {
		t.Run(name, func(t *testing.T) {
			onOwnInternet(t, func(n internet) {
				n.homes(routers[0], routers[1]).relaysBy(t, "udp")
			})
		})
	}
}

func TestPlayerOnTheRelayOverTCPMovesToUDPOnceThatWorks(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		h := n.homes(blocksUDP(), randomisesPorts())
		ana := h.plays(t, "relay")
		assert.Equal(t, "tcp", ana.SolePeer().RelayProtocol)
		h.router.nft("flush chain ip router through")
		rig.Until(t, "the player's packets leave by UDP", func() bool {
			return !slices.Contains([]string{"tcp", "tls"}, ana.SolePeer().RelayProtocol)
		})
		assert.Equal(t, 1, ana.Sessions())
	})
}

func TestHostAndPlayerWhoseUDPIsBlockedMeetOverTCP(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		n.homes(blocksUDP(), blocksUDP()).relaysBy(t, "tcp")
	})
}

func TestHostThatMayUseNeitherUDPNorTheRelaysPlainPortAllocatesOverTLS(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		h := n.homes(keepsPorts(), router{blocks: "meta l4proto udp drop; tcp dport 3478 drop;"})
		h.plays(t, "relay")
		assert.Equal(t, "tls", h.allocatesBy())
	})
}

func TestHostAtAPublicAddressTakesNoAllocation(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		n.players().ip("address add " + homeRouterIP + "/24 dev internet")
		n.machine("relay", publicRelayIP+"/24").volley("turn", "--turn-secret", secret).Await(`(is running)`)
		server := n.machine("server", publicSignalIP+"/24")
		server.volley("signal", "--host-token", "token", "--turn-secret", secret, "--turn-url", "turn:"+publicRelayIP)
		host := server.volley("host", "--signal", publicURL, "--allow-plain-http", "--host-token", "token")
		host.Await(`(seen from outside)`)
		healthy(t, "UDP", publicURL)
		assert.NotContains(t, host.Output(), "allocation")
	})
}
