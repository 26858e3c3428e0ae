//go:build hosting

package hosting

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// behindNAT is a machine that has only a private address. Its router maps the public one
// to it for packets from outside, and drops those from inside: there is no hairpin route.
func (n internet) behindNAT(publicIP string) machine {
	router, inside := n.home(publicIP)
	router.nft(`table ip nat {
		chain in { type nat hook prerouting priority -100; iifname eth0 ip daddr ` + publicIP + ` dnat to 10.0.0.5; }
		chain out { type nat hook postrouting priority 100; oifname eth0 snat to ` + publicIP + `; }
		chain hairpin { type filter hook input priority 0; iifname inside drop; }
	}`)
	return inside
}

// home is a router, as yet with no rules, and a machine behind it.
func (n internet) home(publicIP string) (router, inside machine) {
	router = n.machine("router", publicIP+"/24")
	inside = router.attach("inside", "10.0.0.5/24")
	router.ip("address add 10.0.0.1/24 dev inside")
	inside.ip("route add default via 10.0.0.1")
	router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
	return router, inside
}

// playsDirectlyAndByRelay has the doctor and then a browser try a server.
func playsDirectlyAndByRelay(t *testing.T, url string) {
	t.Helper()
	link, ana := healthy(t, "UDP TCP", url).room(t), launch(t)
	join(ana, link, "name=Ana")
	playsBy(t, ana, "direct")
	join(ana, link, "name=Ana", "transport=relay")
	playsBy(t, ana, "relay")
}

func TestPublicIPIsAllThatNATWithNoHairpinNeeds(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		server := n.behindNAT(serverIP)
		unaware := server.volley()
		unaware.Await(ready)
		report, passed := doctor(t, plainURL)
		assert.False(t, passed)
		assert.Regexp(t, `Direct FAILED no answer from 10.0.0.5:7777\n.*--public-ip`, report)
		unaware.Stop()

		assert.Equal(t, serverIP+":7777", server.volley("--public-ip", serverIP).Await(`Game +(\S+)\n`))
		playsDirectlyAndByRelay(t, plainURL)
	})
}

func TestServerWithOnlyIPv6NeedsNoFlag(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		url := n.machine("server", serverIPv6+"/64").volley().Await(`IPv6 +(\S+)\n`)
		assert.Equal(t, "http://["+serverIPv6+"]:8080", url)
		playsDirectlyAndByRelay(t, url)
	})
}

func TestServerWithBothVersionsServesAPlayerWithOnlyIPv6(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		volley := n.machine("server", serverIP+"/24", serverIPv6+"/64").volley()
		// Chromium gathers no direct candidate with no IPv4 address at all, so it has one that leads nowhere.
		n.players().ip("address delete "+playersIP+"/24 dev internet", "address add 192.0.2.1/32 dev internet")
		url := volley.Await(`IPv6 +(\S+)\n`)
		assert.Contains(t, healthy(t, "UDP TCP", url), "Direct ok snapshots arrive from ["+serverIPv6+"]:7777")
		ana := launch(t)
		ana.Open(url + "/check")
		assert.Equal(t, []string{"works", "works", "works", "works", "not-offered"}, check(ana))
	})
}
