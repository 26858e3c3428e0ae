package signal

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// reach is how far away an address can be used from.
type reach uint8

const (
	thisMachine reach = iota
	thisNetwork
	anywhere
)

// invite is the link to a room. It keeps the address that the request came by,
// which is known to work, unless the server's own reaches further.
func invite(r *http.Request, own *url.URL, code string) string {
	base := &url.URL{Scheme: "http", Host: r.Host}
	// Behind a proxy that ends TLS, only the page's origin shows the scheme.
	if r.TLS != nil || r.Header.Get("Origin") == "https://"+r.Host {
		base.Scheme = "https"
	}
	if own != nil && (r.Host == "" || reachOf(own) > reachOf(base)) {
		base = own
	}
	return base.JoinPath("r", code).String()
}

func reachOf(address *url.URL) reach {
	name := strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	ip, err := netip.ParseAddr(name)
	switch {
	case name == "localhost" || strings.HasSuffix(name, ".localhost"):
		return thisMachine
	case err != nil:
		return anywhere
	case ip.IsLoopback() || ip.IsUnspecified():
		return thisMachine
	case ip.IsPrivate() || ip.IsLinkLocalUnicast():
		return thisNetwork
	}
	return anywhere
}
