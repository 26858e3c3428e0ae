package visitor

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// anyOrigin lets every site embed the game.
const anyOrigin = "*"

// CheckOrigins finds a listed origin that no browser would send.
func CheckOrigins(origins []string) error {
	for _, origin := range origins {
		u, err := url.Parse(strings.TrimSuffix(origin, "/"))
		web := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.Contains(u.Host, "*")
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
