package visitor

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInviteCarriesTheAddressThatReachesFurthest(t *testing.T) {
	const lan, public = "http://192.168.1.20:8080", "http://203.0.113.7:8080"
	for _, c := range []struct{ own, host, origin, want string }{
		{lan, "localhost:8080", "", lan},
		{lan, "LOCALHOST.:8080", "", lan},
		{lan, "game.localhost:8080", "", lan},
		{lan, "127.0.0.1:8080", "", lan},
		{lan, "[::1]:8080", "", lan},
		{lan, "0.0.0.0:8080", "", lan},
		{lan, "", "", lan},
		{lan, "10.8.0.1:8080", "", "http://10.8.0.1:8080"},
		{lan, "203.0.113.7:8080", "", public},
		{lan, "play.example.org", "https://play.example.org", "https://play.example.org"},
		{lan, "play.example.org", "https://elsewhere.example", "http://play.example.org"},
		{"https://play.example.org", "volley:8080", "", "https://play.example.org"},
		{"http://127.0.0.1/volley", "127.0.0.1:8080", "", "http://127.0.0.1/volley"},
		{public, "192.168.1.20:8080", "", public},
		{"http://127.0.0.1:8080", "localhost:8080", "", "http://localhost:8080"},
	} {
		own, err := url.Parse(c.own)
		require.NoError(t, err)
		request := &http.Request{Host: c.host, Header: http.Header{"Origin": {c.origin}}}
		assert.Equal(t, c.want+"/r/K7MPX", Of(request, Proxies{}).Invite(own, "K7MPX"), "%+v", c)
	}
}

func TestWhatIsNoOriginCannotBeListed(t *testing.T) {
	for _, origin := range []string{"", "blog.example", "https://blog.example/games", "https://*.example", "ftp://blog.example", "https://a@blog.example", "null", "%"} {
		assert.ErrorContains(t, CheckOrigins([]string{"https://example.org", origin}), "is not an origin", origin)
	}
}
