package lan

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func addresses(texts ...string) (parsed []netip.Addr) {
	for _, text := range texts {
		parsed = append(parsed, netip.MustParseAddr(text))
	}
	return parsed
}

func laptop() []Interface {
	return []Interface{
		{Name: "lo", Up: true, Addresses: addresses("127.0.0.1", "::1")},
		{Name: "docker0", Up: true, Addresses: addresses("172.17.0.1")},
		{Name: "eth0", Up: false, Addresses: addresses("10.1.1.1")},
		{Name: "eth1", Up: true, Addresses: addresses("169.254.3.4", "fe80::1")},
		{Name: "tun0", Up: true, Addresses: addresses("100.64.0.9")},
		{Name: "wlan0", Up: true, Addresses: addresses("192.168.1.20", "::ffff:192.168.1.20", "2001:db8::20")},
	}
}

func TestDefaultRouteComesFirstAndBridgesLast(t *testing.T) {
	assert.Equal(t, addresses("192.168.1.20", "100.64.0.9", "2001:db8::20", "172.17.0.1"), Choose(laptop(), netip.MustParseAddr("192.168.1.20")))
}

func TestNetworkWithoutADefaultRouteIsStillFound(t *testing.T) {
	assert.Equal(t, addresses("100.64.0.9", "192.168.1.20", "2001:db8::20", "172.17.0.1"), Choose(laptop(), netip.Addr{}))
}

func TestOnlyTheIPv6AddressThatRepliesComeFromIsChosen(t *testing.T) {
	server := []Interface{{Name: "eth0", Up: true, Addresses: addresses("2001:db8::1", "2001:db8::2", "fd00::3", "10.0.0.5")}}
	assert.Equal(t, addresses("10.0.0.5", "2001:db8::2"), Choose(server, addresses("10.0.0.5", "2001:db8::2")...))
	assert.Equal(t, addresses("2001:db8::2", "10.0.0.5"), Choose(server, addresses("2001:db8::2")...), "IPv4 has no way out")
}

func TestMachineWithOnlyLoopbackHasNoAddress(t *testing.T) {
	assert.Empty(t, Choose(laptop()[:1], netip.MustParseAddr("127.0.0.1")))
}
