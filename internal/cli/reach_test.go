package cli

import (
	"net/netip"
	"strings"
	"testing"

	qrcode "github.com/skip2/go-qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func reachOn(public string, lan ...string) reach {
	var r reach
	for _, text := range lan {
		r.lan = append(r.lan, netip.MustParseAddr(text))
	}
	r.public, _ = netip.ParseAddr(public)
	return r
}

func TestEachListenerAdvertisesWhatItIsBoundTo(t *testing.T) {
	home, cloud := reachOn("", "192.168.1.20", "172.17.0.1"), reachOn("203.0.113.7", "10.0.0.5")
	for _, c := range []struct {
		reach              reach
		bound, best, local string
		shared             []line
	}{
		{home, "[::]:8080", "192.168.1.20:8080", "http://localhost:8080", []line{{"LAN", "http://192.168.1.20:8080"}, {"LAN", "http://172.17.0.1:8080"}}},
		{home, "172.17.0.1:80", "172.17.0.1:80", "http://172.17.0.1:80", []line{{"LAN", "http://172.17.0.1:80"}}},
		{home, "127.0.0.1:8080", "127.0.0.1:8080", "http://127.0.0.1:8080", nil},
		{reachOn(""), "0.0.0.0:8080", "127.0.0.1:8080", "http://localhost:8080", nil},
		{cloud, "[::]:8080", "203.0.113.7:8080", "http://localhost:8080", []line{{"Public", "http://203.0.113.7:8080"}, {"LAN", "http://10.0.0.5:8080"}}},
		{cloud, "10.0.0.5:8080", "203.0.113.7:8080", "http://10.0.0.5:8080", []line{{"Public", "http://203.0.113.7:8080"}}},
		{reachOn("10.0.0.5", "10.0.0.5"), "[::]:8080", "10.0.0.5:8080", "http://localhost:8080", []line{{"Public", "http://10.0.0.5:8080"}}},
		{reachOn("", "203.0.114.7"), "[::]:80", "203.0.114.7:80", "http://localhost:80", []line{{"Public", "http://203.0.114.7:80"}}},
		{home, "[2001:db8::7]:80", "[2001:db8::7]:80", "http://[2001:db8::7]:80", []line{{"IPv6", "http://[2001:db8::7]:80"}}},
	} {
		bound := netip.MustParseAddrPort(c.bound)
		local, shared := c.reach.links(bound)
		assert.Equal(t, c.best, c.reach.best(bound).String(), c.bound)
		assert.Equal(t, c.local, local, c.bound)
		assert.Equal(t, c.shared, shared, c.bound)
	}
}

func TestRelayReachesItsOwnHostByTheAddressThatRepliesComeFrom(t *testing.T) {
	for _, c := range []struct{ public, host, relay, want string }{
		{"", "[::]:7777", "::", "10.0.0.4:7777"},
		{"203.0.113.7", "[::]:7777", "::", "10.0.0.4:7777"},
		{"10.0.0.5", "[::]:7777", "::", "10.0.0.5:7777"},
		{"2001:db8:ffff::7", "[::]:7777", "::", "[fd00::4]:7777"},
		{"", "[::]:7777", "127.0.0.1", "127.0.0.1:7777"},
		{"203.0.113.7", "10.0.0.5:7777", "10.0.0.4", "10.0.0.5:7777"},
	} {
		route := reachOn(c.public, "10.0.0.4", "10.0.0.5", "fd00::4").fromRelay(netip.MustParseAddrPort(c.host), netip.MustParseAddr(c.relay))
		assert.Equal(t, c.want, route.String(), "%+v", c)
	}
}

func bannerText(r reach, bound string) string {
	var text strings.Builder
	s, page := &setup{reach: r}, netip.MustParseAddrPort(bound)
	s.announcePage(page, nil, false)
	s.needsOpen("tcp", page, "page")
	s.needsOpen("udp", netip.MustParseAddrPort("[::]:7777"), "game")
	s.banner.print(&text)
	return text.String()
}

func TestBannerShowsBothLinksAndTheLANOneAsAQRCode(t *testing.T) {
	text := bannerText(reachOn("", "192.168.1.20", "172.17.0.1"), "[::]:8080")
	assert.Contains(t, text, "  Local  http://localhost:8080\n  LAN    http://192.168.1.20:8080\n  LAN    http://172.17.0.1:8080\n")
	assert.Contains(t, text, "Open   tcp 8080 (page), udp 7777 (game)")
	code, err := qrcode.New("http://192.168.1.20:8080", qrcode.Low)
	require.NoError(t, err)
	assert.Contains(t, strings.ReplaceAll(text, "\n  ", "\n"), code.ToSmallString(false))
	assert.NotContains(t, text, "\x1b", "only a terminal gets colours")
}

func TestBannerSaysWhenNobodyElseCanJoin(t *testing.T) {
	text := bannerText(reachOn("", "192.168.1.20"), "127.0.0.1:8080")
	assert.Contains(t, text, "Only this machine can join.")
	assert.Contains(t, text, "Open   udp 7777 (game)\n  Inside tcp 8080 (page)\n")
	assert.NotContains(t, text, "█")
}
