package signal

import (
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

func builtPage() fstest.MapFS {
	return fstest.MapFS{
		".keep":               {},
		"index.html":          {Data: []byte("page")},
		"assets/main-3C4D.js": {Data: []byte("script")},
	}
}

func TestFrontPageAndRoomLinksServeTheIndexUncached(t *testing.T) {
	f := start(t, Config{Page: builtPage()})
	for _, path := range []string{"/", "/r/K7MPX", "/r/k7mpx/", "/r/K7MPX?name=Ana"} {
		reply := f.Call(t, http.MethodGet, path, "")
		assert.Equal(t, "page", reply.Body, path)
		assert.Equal(t, "no-cache", reply.Header.Get("Cache-Control"))
		assert.Equal(t, "text/html; charset=utf-8", reply.Header.Get("Content-Type"))
	}
	assert.Equal(t, http.StatusOK, f.Call(t, http.MethodHead, "/", "").Status)
}

func TestAnythingElseIsNotFound(t *testing.T) {
	f := start(t, Config{Page: builtPage()})
	for _, path := range []string{"/assets", "/assets/", "/assets/old.js", "/assets/../index.html", "/.keep", "/api/other"} {
		reply := f.Call(t, http.MethodGet, path, "")
		assert.Equal(t, http.StatusNotFound, reply.Status, path)
		assert.JSONEq(t, `{"error":"There is nothing at this address."}`, reply.Body)
	}
}

func TestBuildWithoutThePageSaysHowToGetIt(t *testing.T) {
	for _, config := range []Config{{}, {Page: fstest.MapFS{".keep": {}}}} {
		f := start(t, config)
		reply := f.Call(t, http.MethodGet, "/", "")
		assert.Equal(t, http.StatusServiceUnavailable, reply.Status)
		assert.Contains(t, reply.Body, "make build")
		assert.Equal(t, http.StatusOK, f.Call(t, http.MethodGet, "/healthz", "").Status)
	}
}
