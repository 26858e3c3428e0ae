package visitor

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

func requestFrom(peer, headers string) *http.Request {
	r := &http.Request{RemoteAddr: peer, Host: "inner:8080", Header: http.Header{}}
	for line := range strings.Lines(headers) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		r.Header.Add(name, value)
	}
	return r
}

func TestForwardedHeadersCountOnlyFromATrustedProxy(t *testing.T) {
	const (
		proxy, stranger = "10.0.0.1:5000", "198.51.100.9:5000"
		inner, outer    = "http://inner:8080", "https://play.example.org"
		xForwarded      = "X-Forwarded-For: 192.0.2.1\nX-Forwarded-Proto: https\nX-Forwarded-Host: play.example.org"
		forwarded       = "Forwarded: for=192.0.2.1;proto=https;host=play.example.org"
	)
	proxies := Proxies{Trusted: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")}}
	for name, c := range map[string]struct{ peer, headers, client, site string }{
		"a stranger's X-Forwarded":      {stranger, xForwarded, "198.51.100.9", inner},
		"a stranger's Forwarded":        {stranger, forwarded, "198.51.100.9", inner},
		"X-Forwarded":                   {proxy, xForwarded, "192.0.2.1", outer},
		"Forwarded":                     {proxy, forwarded, "192.0.2.1", outer},
		"both, agreeing":                {proxy, forwarded + "\n" + xForwarded, "192.0.2.1", outer},
		"both, differing":               {proxy, "Forwarded: for=192.0.2.2\n" + xForwarded, "10.0.0.1", outer},
		"a proxy on a dual-stack port":  {"[::ffff:10.0.0.1]:5000", xForwarded, "192.0.2.1", outer},
		"a proxy that says nothing":     {proxy, "", "10.0.0.1", inner},
		"the client's own first entry":  {proxy, "X-Forwarded-For: 10.0.0.7, 192.0.2.2, 192.0.2.1", "192.0.2.1", inner},
		"two proxies, on two lines":     {proxy, "X-Forwarded-For: 192.0.2.1:443\nX-Forwarded-For: 10.0.0.2", "192.0.2.1", inner},
		"an entry that is no address":   {proxy, "X-Forwarded-For: 192.0.2.2, unknown", "10.0.0.1", inner},
		"quoted IPv6":                   {proxy, `Forwarded: For="[2001:db8::1]:443"`, "2001:db8::", inner},
		"a quote that the client opens": {proxy, `Forwarded: for=192.0.2.2;host="evil, for=192.0.2.1`, "192.0.2.1", inner},
	} {
		v := Of(requestFrom(c.peer, c.headers), proxies)
		assert.Equal(t, c.client, netip.Addr(v.Client).String(), name)
		assert.Equal(t, c.site, v.site.String(), name)
	}
}

func TestPlatformThatAppendsItsOwnAddressStillNamesEachClient(t *testing.T) {
	const proxy, stranger = "10.0.0.1:5000", "198.51.100.9:5000"
	proxies := Proxies{Trusted: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")}, Hops: 2}
	for _, c := range []struct{ peer, headers, client string }{
		{proxy, "X-Forwarded-For: 192.0.2.1, 203.0.113.7", "192.0.2.1"},
		{proxy, "X-Forwarded-For: 2001:db8:1::1, 2001:db8::7", "2001:db8:1::"},
		{proxy, "X-Forwarded-For: 192.0.2.2, 192.0.2.1, 203.0.113.7", "192.0.2.1"},
		{proxy, "Forwarded: for=192.0.2.2\nX-Forwarded-For: 192.0.2.1, 203.0.113.7", "192.0.2.1"},
		{proxy, "X-Forwarded-For: 203.0.113.7", "10.0.0.1"},
		{proxy, "Forwarded: for=192.0.2.2", "10.0.0.1"},
		{stranger, "X-Forwarded-For: 192.0.2.1, 203.0.113.7", "198.51.100.9"},
	} {
		assert.Equal(t, c.client, netip.Addr(Of(requestFrom(c.peer, c.headers), proxies).Client).String(), c.headers)
	}
}

func FuzzClientCannotChooseItsAddress(f *testing.F) {
	f.Add(`for=192.0.2.2`, `192.0.2.2`)
	f.Add(`for="`, `10.0.0.2,`)
	proxies := Proxies{Trusted: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")}}
	honest := []ipclass.Client{ipclass.ClientAt(netip.MustParseAddr("192.0.2.1")), ipclass.ClientAt(netip.MustParseAddr("10.0.0.1"))}
	f.Fuzz(func(t *testing.T, forwarded, xForwarded string) {
		for _, header := range []http.Header{
			{"Forwarded": {forwarded}, "X-Forwarded-For": {xForwarded + ", 192.0.2.1"}},
			{"Forwarded": {forwarded + ", for=192.0.2.1"}, "X-Forwarded-For": {xForwarded}},
		} {
			assert.Contains(t, honest, Of(&http.Request{RemoteAddr: "10.0.0.1:5000", Header: header}, proxies).Client)
		}
		appended := http.Header{"Forwarded": {forwarded}, "X-Forwarded-For": {xForwarded + ", 192.0.2.1, 203.0.113.7"}}
		assert.Equal(t, honest[0], Of(&http.Request{RemoteAddr: "10.0.0.1:5000", Header: appended}, Proxies{proxies.Trusted, 2}).Client)
	})
}
