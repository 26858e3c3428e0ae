package admin

import (
	"fmt"
	"net/netip"
	"strings"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

const subscriberSuffix = "/64"

// FormatAddress writes an IPv4 address, or the /64 of IPv6 that one subscriber has.
func FormatAddress(client ipclass.Client) string {
	address := netip.Addr(client)
	if address.Is6() {
		return address.String() + subscriberSuffix
	}
	return address.String()
}

// ParseAddress reads an IP address, or what [FormatAddress] writes.
func ParseAddress(text string) (ipclass.Client, error) {
	bare, isRange := strings.CutSuffix(strings.TrimSpace(text), subscriberSuffix)
	address, err := netip.ParseAddr(bare)
	if err != nil || isRange && address.Is4() {
		return ipclass.Client{}, fmt.Errorf("%q is not one IP address, such as 203.0.113.7", Plain(text))
	}
	return ipclass.ClientAt(address), nil
}
