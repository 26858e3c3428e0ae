//go:build hosting

package hosting

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

// homeIP is in no special range, because miniupnpd forwards nothing from those. It exists only inside the test.
const homeIP = "11.0.0.7"

// startMiniUPnPd makes a router that lets in only what it has been asked to, and keeps the ports below 1024 to itself.
func (m machine) startMiniUPnPd(protocols string) {
	m.nft(`table inet filter {
		chain miniupnpd {}
		chain prerouting_miniupnpd {}
		chain postrouting_miniupnpd {}
		chain in { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
		chain out { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname eth0 masquerade; }
	}`)
	config := write(m.t, "miniupnpd.conf", protocols+`
ext_ifname=eth0
listening_ip=inside
http_port=5000
secure_mode=yes
uuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b
allow 1024-65535 10.0.0.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
`)
	m.start("miniupnpd", "-d", "-f", config, "-P", filepath.Join(m.t.TempDir(), "pid")).Await(`(Listening for NAT-PMP|HTTP listening)`)
}

func (m machine) forwarded() string {
	return m.run("nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd")
}

const onlyUPnP, onlyNATPMP = "enable_upnp=yes\nenable_natpmp=no", "enable_upnp=no\nenable_natpmp=yes"

func TestPortForwardOpensAHomeRouterAndClosesItAgain(t *testing.T) {
	for protocol, settings := range map[string]string{"UPnP": onlyUPnP, "NAT-PMP": onlyNATPMP} {
		t.Run(protocol, func(t *testing.T) {
			onOwnInternet(t, func(n internet) {
				n.players().ip("address add 11.0.0.100/24 dev internet")
				router, inside := n.home(homeIP)
				router.startMiniUPnPd(settings)
				volley := inside.volley("--port-forward", "--metrics-listen", ":9100")
				assert.Equal(t, fmt.Sprintf("10.0.0.1 by %s forwards tcp 8080, udp 7777, udp 3478, tcp 3478 from %s", protocol, homeIP),
					volley.Await(`(?:Router +|--port-forward: |The router )(.*)\n`))
				volley.Await(ready)
				assert.Contains(t, healthy(t, "UDP TCP", volley.Await(`Public +(\S+)\n`)), "Direct ok snapshots arrive from "+homeIP)
				assert.Contains(t, router.forwarded(), "dnat")
				assert.Zero(t, volley.Terminate())
				assert.NotContains(t, router.forwarded(), "dnat")

				inside.volley("--port-forward", "--listen", ":80").Await(`(The router does not forward tcp 80 )`)
			})
		})
	}
}

func TestPortForwardSaysWhyItCannotHelpAndTheServerRuns(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		router, inside := n.home("100.64.0.7")
		volley := inside.volley("--port-forward")
		volley.Await(`(10.0.0.1 answers neither UPnP nor NAT-PMP)`)
		volley.Await(ready)
		volley.Stop()

		router.startMiniUPnPd("enable_upnp=yes\nenable_natpmp=yes")
		volley = inside.volley("--port-forward")
		volley.Await(`(carrier-grade NAT)`)
		assert.Equal(t, "10.0.0.5:7777", volley.Await(`Game +(\S+)\n`))
		volley.Await(ready)
	})
}
