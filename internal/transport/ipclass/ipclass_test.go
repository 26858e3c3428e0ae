package ipclass

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func addresses(list string) (all []netip.Addr) {
	for text := range strings.FieldsSeq(list) {
		all = append(all, netip.MustParseAddr(text))
	}
	return all
}

func TestOnlyPublicAddressesAreOpenByDefault(t *testing.T) {
	policy := NewPolicy(nil)
	for kind, list := range map[string]string{
		"private":        "10.0.0.1 10.255.255.255 172.16.0.0 172.31.255.255 192.168.1.20 fc00::1 fd00:ec2::254 fec0::1",
		"loopback":       "127.0.0.1 127.255.0.9 ::1",
		"link-local":     "169.254.169.254 fe80::1 fe80::1%eth0",
		"carrier NAT":    "100.64.0.0 100.100.100.200 100.127.255.255",
		"reserved":       "0.1.2.3 192.0.0.192 192.88.99.1 198.18.0.1 198.19.255.255 240.0.0.1 100::1 2001:2::1 5f00::1",
		"documentation":  "192.0.2.1 198.51.100.1 203.0.113.7 2001:db8::1 3fff::1",
		"IPv4-mapped":    "::ffff:127.0.0.1 ::ffff:10.0.0.1 ::ffff:169.254.169.254 ::ffff:100.64.0.1",
		"embedding IPv4": "::10.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::a00:1 2002:a00:1::1 2001:0:a00:1::1 2a00:1::5efe:10.0.0.1 2a00:1::200:5efe:a00:1",
	} {
		for _, address := range addresses(list) {
			assert.False(t, policy.Allows(address), "%s is %s", address, kind)
		}
	}
	const public = "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 198.20.0.0 223.255.255.255 " +
		"::ffff:11.0.0.1 2001:200::1 2003::1 2a00:1::1"
	for _, address := range addresses(public) {
		assert.True(t, policy.Allows(address), address)
	}
}

func TestListOpensItsOwnRangesOnly(t *testing.T) {
	policy := NewPolicy([]netip.Prefix{netip.MustParsePrefix("10.8.0.0/16"), netip.MustParsePrefix("fd00::/64")})
	for _, address := range addresses("10.8.0.1 ::ffff:10.8.255.1 fd00::7 fd00::7%eth0 11.0.0.1") {
		assert.True(t, policy.Allows(address), address)
	}
	for _, address := range addresses("10.9.0.1 fd00:1::7 64:ff9b::10.8.0.1 127.0.0.1") {
		assert.False(t, policy.Allows(address), address)
	}
}

func TestNoListOpensAnAddressOfManyMachinesOrNone(t *testing.T) {
	policy := NewPolicy([]netip.Prefix{netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("::/0")})
	const list = "0.0.0.0 :: ::ffff:0.0.0.0 224.0.0.251 239.255.255.250 ::ffff:224.0.0.1 ff02::1 ff0e::1 255.255.255.255"
	for _, address := range append(addresses(list), netip.Addr{}) {
		assert.False(t, policy.Allows(address), address)
	}
}

func TestOneSubscribersAddressesAreOneClient(t *testing.T) {
	for list, same := range map[string]bool{
		"2001:db8:0:1::1 2001:db8:0:1:ffff::9": true,
		"2001:db8:0:1::1 2001:db8:0:2::1":      false,
		"192.0.2.1 ::ffff:192.0.2.1":           true,
		"::ffff:192.0.2.1 ::ffff:192.0.2.2":    false,
		"fe80::1%eth0 fe80::2":                 true,
	} {
		pair := addresses(list)
		assert.Equal(t, same, ClientAt(pair[0]) == ClientAt(pair[1]), list)
	}
}
