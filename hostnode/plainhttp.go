package hostnode

import (
	"errors"
	"net/netip"
	"net/url"
)

var errPlainHTTP = errors.New("the host token would cross the internet unencrypted: " +
	"use the server's https:// address, or set --allow-plain-http (Config.AllowPlainHTTP)")

// checkDestination is asked about each address that a server's name leads to, before it is dialled.
func (n *Node) checkDestination(server *url.URL, address netip.Addr) error {
	if server.Scheme == "https" || n.config.AllowPlainHTTP || n.isPrivate(address) {
		return nil
	}
	return errPlainHTTP
}

// isPrivate reports an address that is this machine's, or that the internet does not route.
func isPrivate(address netip.Addr) bool {
	// VPNs such as Tailscale number their machines from the shared range of RFC 6598.
	shared := netip.MustParsePrefix("100.64.0.0/10")
	address = address.Unmap()
	return address.IsLoopback() || address.IsUnspecified() || address.IsPrivate() || address.IsLinkLocalUnicast() || shared.Contains(address)
}
