package signal

import (
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/testkit"
)

func TestSubPathWorksWhetherOrNotTheProxyStripsIt(t *testing.T) {
	const public = "https://play.example.org/games/volley"
	page := builtPage()
	page["index.html"] = &fstest.MapFile{Data: []byte(`<base href="/" />`)}
	f := start(t, Config{URL: public + "/", Page: page})
	h := f.host(t, "attic")
	for _, prefix := range []string{"", "/games/volley"} {
		f.URL.Path = prefix
		for _, path := range []string{"", "/", "/index.html", "/r/K7MPX", "/check", "/class"} {
			assert.Equal(t, `<base href="/games/volley/" />`, f.Call(t, http.MethodGet, path, "").Body, prefix+path)
		}
		assert.Equal(t, "script", f.Call(t, http.MethodGet, "/assets/main-3C4D.js", "").Body)
		assert.Equal(t, "ok\n", f.Call(t, http.MethodGet, "/healthz", "").Body)

		asked := h.answer(report("", 0, 0))
		reply := f.Call(t, http.MethodPost, "/api/rooms", "")
		code := testkit.Await(t, asked).Room
		assert.Contains(t, reply.Body, public+"/r/"+code)
		assert.Equal(t, "/games/volley/api/rooms/"+code, reply.Header.Get("Location"))
		_, _, seated := h.admit(t, code, testkit.Join())
		assert.Equal(t, public+"/r/"+code, seated.Invite)
	}
	assert.Equal(t, http.StatusNotFound, f.Call(t, http.MethodGet, "ball", "").Status)
}

func TestSubPathThatCannotWorkIsRefused(t *testing.T) {
	for path, want := range map[string]string{
		"/api": "uses itself", "/r/volley": "uses itself", `/a"b`: "only letters", "//evil.example": "only letters", "/a/../b": "only letters",
	} {
		_, err := New(Config{Listener: testkit.TCP(t), HostToken: "t", URL: "https://play.example.org" + path})
		assert.ErrorContains(t, err, want, path)
	}
}
