package signal

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyListedSitesMayEmbedAndTheRestCanReadWhy(t *testing.T) {
	f := start(t, Config{Page: builtPage(), EmbedOrigins: []string{"https://Blog.example/", "http://localhost:5173"}})
	for origin, listed := range map[string]bool{
		"https://blog.example": true, "http://localhost:5173": true,
		"http://blog.example": false, "https://blog.example.net": false, "http://localhost:5174": false, "null": false,
	} {
		_, status := f.browser(t, "K7MPX", origin)
		assert.Equal(t, listed, status == http.StatusSwitchingProtocols, origin)
		assert.Equal(t, http.StatusNoContent, f.Call(t, http.MethodOptions, "/api/rooms", "", "Origin", origin).Status)
		assert.Equal(t, "*", f.Call(t, http.MethodGet, "/assets/main-3C4D.js", "", "Origin", origin).Header.Get("Access-Control-Allow-Origin"))
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			reply := f.Call(t, method, "/api/rooms", "", "Origin", origin)
			assert.Equal(t, "*", reply.Header.Get("Access-Control-Allow-Origin"))
			if assert.Equal(t, listed, reply.Status != http.StatusForbidden, "%s from %s", method, origin) && !listed {
				assert.Regexp(t, `--embed-origins.*"code":"origin"`, reply.Body)
			}
		}
	}
}

func TestAStarLetsEverySiteEmbed(t *testing.T) {
	f := start(t, Config{EmbedOrigins: []string{"*"}})
	assert.Equal(t, http.StatusOK, f.Call(t, http.MethodGet, "/api/rooms", "", "Origin", "https://blog.example").Status)
}

func TestWhatIsNoOriginCannotBeListed(t *testing.T) {
	for _, origin := range []string{"", "blog.example", "https://blog.example/games", "https://*.example", "ftp://blog.example", "https://a@blog.example", "null", "%"} {
		assert.ErrorContains(t, checkOrigins([]string{"https://example.org", origin}), "is not an origin", origin)
	}
}
