package port

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func prefixes(list string) (all []netip.Prefix) {
	for text := range strings.FieldsSeq(list) {
		all = append(all, netip.MustParsePrefix(text))
	}
	return all
}

func TestHostSendsFirstOnlyToPublicAddressesItsOwnSubnetsAndListedOnes(t *testing.T) {
	machine := prefixes("127.0.0.1/8 ::1/128 192.168.1.20/24 172.17.0.1/16 169.254.3.4/16 fd00::2/64 fe80::1/64")
	const never = " 192.168.2.7 10.9.0.1 169.254.169.254 fe80::2 ::1 192.168.1.255 ::ffff:192.168.1.255 224.0.0.251 0.0.0.0 64:ff9b::192.168.1.7"
	const always = " 11.0.0.1 2a00:1::1 10.8.0.1"
	for _, c := range []struct{ bound, advertised, allowed, forbidden string }{
		{"::", "11.0.0.9", "192.168.1.7 ::ffff:192.168.1.7 172.17.0.9 fd00::9", "127.0.0.1 ::ffff:127.0.0.1"},
		{"192.168.1.20", "192.168.1.20", "192.168.1.7", "172.17.0.9 fd00::9 127.0.0.1"},
		{"127.0.0.1", "11.0.0.9", "127.0.0.1", "192.168.1.7"},
		{"0.0.0.0", "127.0.0.1", "127.0.0.1 192.168.1.7", "127.255.255.255"},
	} {
		advertised := []netip.AddrPort{netip.AddrPortFrom(netip.MustParseAddr(c.advertised), 7777)}
		r := NewSendPolicy(machine, netip.MustParseAddr(c.bound), advertised, prefixes("10.8.0.0/16"))
		for list, want := range map[string]bool{c.allowed + always: true, c.forbidden + never: false} {
			for ip := range strings.FieldsSeq(list) {
				assert.Equal(t, want, r.allows(netip.MustParseAddr(ip)), "to %s when bound to %s", ip, c.bound)
			}
		}
	}
}
