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

func TestOnlyTheServersOwnPageMayConnectOrMakeARoom(t *testing.T) {
	f := start(t, Config{URL: "https://play.example.org/volley"})
	for origin, own := range map[string]bool{
		f.URL.String():                     true,
		"https://play.example.org":         true,
		"https://PLAY.example.org:443":     true,
		"http://play.example.org":          false,
		"https://play.example.org:8443":    false,
		"https://play.example.org.example": false,
		"http://127.0.0.1:1":               false,
		"null":                             false,
	} {
		_, status := f.browser(t, "K7MPX", origin)
		assert.Equal(t, own, status != http.StatusForbidden, origin)
		assert.Equal(t, own, f.Call(t, http.MethodPost, "/api/rooms", "", "Origin", origin).Status != http.StatusForbidden, origin)
	}
}

func TestListedSitesMayFrameTheGameAndNoneTheOperatorsPage(t *testing.T) {
	f := start(t, Config{Page: builtPage(), EmbedOrigins: []string{"https://school.example/", "http://localhost:5173/"}})
	const listed = "https://school.example http://localhost:5173"
	for path, ancestors := range map[string]string{
		"/": listed, "/r/K7MPX": listed, "/class": listed,
		"/admin": "'none'", "/admin/": "'none'", "/admin.html": "'none'", "/api/admin/rooms": "'none'",
	} {
		assert.Regexp(t, "; frame-ancestors "+ancestors+"$", f.Call(t, http.MethodGet, path, "").Header.Get("Content-Security-Policy"), path)
	}
}
