package visitor

import (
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

// Invite is the link to a room. It keeps the site that the request came to,
// which is known to work, unless the server's own is better.
func (v Visitor) Invite(own *url.URL, code string) string {
	site := v.site
	if own != nil && (site.Host == "" || isConfigured(own) || reachOf(own) > reachOf(&site)) {
		site = *own
	}
	return site.JoinPath("r", code).String()
}

// isConfigured tells a URL that someone has picked from one that was read off an interface.
func isConfigured(own *url.URL) bool {
	_, err := netip.ParseAddr(own.Hostname())
	return err != nil && reachOf(own) == anywhere || strings.Trim(own.Path, "/") != ""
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
