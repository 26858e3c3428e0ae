package visitor

import (
	"cmp"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// reach is how far away an address can be used from.
type reach uint8

const (
	thisMachine reach = iota
	thisNetwork
	anywhere
)

// Invite is the link to a room. It uses the site that the request came to, which is known to work, unless the
// server's own URL was configured or reaches further. That URL may be nil.
func (v Visitor) Invite(own *url.URL, code string) string {
	site := v.site
	if own != nil && (site.Host == "" || isConfigured(own) || reachOf(own) > reachOf(&site)) {
		site = *own
	}
	return site.JoinPath("r", code).String()
}

// isConfigured reports whether a URL has a name or a sub-path, and so was not read off a network interface.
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

// anyOrigin lets every site embed the game.
const anyOrigin = "*"

// CheckOrigins returns an error for a listed origin that no browser would send.
func CheckOrigins(origins []string) error {
	for _, origin := range origins {
		u, err := url.Parse(strings.TrimSuffix(origin, "/"))
		web := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.ContainsAny(u.Host, "*;,'")
		if origin != anyOrigin && (!web || *u != url.URL{Scheme: u.Scheme, Host: u.Host}) {
			return fmt.Errorf("%q is not an origin: give a scheme and a host, such as https://example.org, or * for all", origin)
		}
	}
	return nil
}

// OriginAllowed reports whether an Origin header is that of this server's page or of a listed
// site, or is empty, as a program's is. The server's own URL may be nil.
func (v Visitor) OriginAllowed(header string, own *url.URL, listed []string) bool {
	origin, err := url.Parse(header)
	if header == "" || err == nil && (sameOrigin(origin, &v.site) || own != nil && sameOrigin(origin, own)) {
		return true
	}
	return slices.ContainsFunc(listed, func(site string) bool {
		// CheckOrigins has seen that it parses.
		allowed, _ := url.Parse(site)
		return site == anyOrigin || err == nil && sameOrigin(origin, allowed)
	})
}

func sameOrigin(a, b *url.URL) bool {
	port := func(u *url.URL) string {
		if u.Scheme == "https" {
			return cmp.Or(u.Port(), "443")
		}
		return cmp.Or(u.Port(), "80")
	}
	return a.Scheme == b.Scheme && strings.EqualFold(a.Hostname(), b.Hostname()) && port(a) == port(b)
}
