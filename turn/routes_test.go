package turn

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPrivateHostIsReachableOnlyIfBuiltInOrListed(t *testing.T) {
	at := netip.MustParseAddrPort
	routes := newRoutes(&Config{
		Shortcuts:    map[netip.AddrPort]netip.AddrPort{at("192.168.1.20:7777"): at("127.0.0.1:7777")},
		AllowedHosts: []netip.Prefix{netip.MustParsePrefix("10.8.0.0/16")},
	})
	for host, want := range map[string]string{
		"192.168.1.20:7777":          "127.0.0.1:7777",
		"[::ffff:192.168.1.20]:7777": "127.0.0.1:7777",
		"10.8.0.2:7777":              "10.8.0.2:7777",
		"11.0.0.1:7777":              "11.0.0.1:7777",
		"[2a00:1::1]:7777":           "[2a00:1::1]:7777",
		"192.168.1.20:53":            "",
		"127.0.0.1:7777":             "",
		"10.9.0.2:7777":              "",
		"169.254.169.254:53":         "",
		"[::ffff:127.0.0.1]:7777":    "",
		"[64:ff9b::10.8.0.2]:7777":   "",
		"224.0.0.251:5353":           "",
	} {
		got := ""
		if route, allowed := routes.to(at(host)); allowed {
			got = route.String()
		}
		assert.Equal(t, want, got, host)
	}
}
