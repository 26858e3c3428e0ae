// Package visitor works out who made a request, and to which site, behind any trusted proxies. From that it checks
// origins and writes invite links. It must not import another part of signal.
package visitor

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

// Visitor is the client and the site of a request, as they were before any proxy.
type Visitor struct {
	Client ipclass.Client
	// site has the scheme and host that the request was made to.
	site url.URL
}

// Proxies are those whose forwarding headers count.
type Proxies struct {
	Trusted []netip.Prefix
	// Hops is how many addresses the nearest appends to X-Forwarded-For: the client's, and then any of its own.
	Hops int
}

// Of reads a request. Forwarding headers count only if it came from one of the proxies.
func Of(r *http.Request, proxies Proxies) Visitor {
	from := parseAddress(r.RemoteAddr)
	site := url.URL{Scheme: "http", Host: r.Host}
	secure := r.TLS != nil
	if ipclass.Within(proxies.Trusted, from) {
		hop := clientHop(r.Header, from, proxies)
		from, site.Host, secure = hop.from, cmp.Or(hop.host, site.Host), secure || strings.EqualFold(hop.scheme, "https")
	}
	// Behind a proxy that ends TLS and says nothing, only the page's origin shows it.
	if secure || r.Header.Get("Origin") == "https://"+site.Host {
		site.Scheme = "https"
	}
	return Visitor{Client: ipclass.ClientAt(from), site: site}
}

// hop is what a proxy says of the request that it received.
type hop struct {
	from         netip.Addr
	scheme, host string
}

// clientHop reads both Forwarded and X-Forwarded-*. A proxy writes one kind and passes the other on as the client
// wrote it, so if their addresses differ, the proxy's own is used.
func clientHop(header http.Header, proxy netip.Addr, proxies Proxies) hop {
	standard, listed := forwardedHops(header), xForwardedHops(header)
	if own := proxies.Hops - 1; own > 0 {
		// Such a proxy is known to write X-Forwarded-For, so any Forwarded is the client's.
		standard, listed = nil, listed[:max(0, len(listed)-own)]
	}
	forwarded, xForwarded := outermost(standard, proxies.Trusted), outermost(listed, proxies.Trusted)
	from := cmp.Or(xForwarded.from, forwarded.from, proxy)
	if forwarded.from.IsValid() && forwarded.from != from {
		from = proxy
	}
	return hop{
		from:   from,
		scheme: cmp.Or(firstOf(header, "X-Forwarded-Proto"), forwarded.scheme),
		host:   cmp.Or(firstOf(header, "X-Forwarded-Host"), forwarded.host),
	}
}

// outermost is the last hop that did not come from a trusted proxy. The client may have forged any before it.
func outermost(hops []hop, proxies []netip.Prefix) (outer hop) {
	for _, outer = range slices.Backward(hops) {
		if !ipclass.Within(proxies, outer.from) {
			break
		}
	}
	return outer
}

// forwardedHops reads Forwarded (RFC 7239). It splits inside quotes too: no value
// of use here holds a comma, and a client's open quote must not swallow a hop.
func forwardedHops(header http.Header) (hops []hop) {
	for _, element := range listOf(header, "Forwarded") {
		var h hop
		for pair := range strings.SplitSeq(element, ";") {
			name, value, _ := strings.Cut(strings.TrimSpace(pair), "=")
			value = strings.Trim(value, `"`)
			switch strings.ToLower(name) {
			case "for":
				h.from = parseAddress(value)
			case "proto":
				h.scheme = value
			case "host":
				h.host = value
			}
		}
		hops = append(hops, h)
	}
	return hops
}

func xForwardedHops(header http.Header) (hops []hop) {
	for _, node := range listOf(header, "X-Forwarded-For") {
		hops = append(hops, hop{from: parseAddress(node)})
	}
	return hops
}

func listOf(header http.Header, name string) (items []string) {
	for _, line := range header.Values(name) {
		for item := range strings.SplitSeq(line, ",") {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

func firstOf(header http.Header, name string) string {
	first, _, _ := strings.Cut(header.Get(name), ",")
	return strings.TrimSpace(first)
}

// parseAddress reads an address with or without a port. Anything else is the zero one.
func parseAddress(node string) netip.Addr {
	if endpoint, err := netip.ParseAddrPort(node); err == nil {
		return endpoint.Addr().Unmap()
	}
	address, _ := netip.ParseAddr(strings.Trim(node, "[]"))
	return address.Unmap()
}
