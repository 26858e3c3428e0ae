package signal

import (
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func builtPage() fstest.MapFS {
	return fstest.MapFS{
		".keep":                    {},
		"index.html":               {Data: []byte("page")},
		"assets/core-1A2B.wasm":    {Data: []byte("core")},
		"assets/core-1A2B.wasm.gz": {Data: []byte("packed core")},
		"assets/core-1A2B.wasm.br": {Data: []byte("smallest core")},
		"assets/main-3C4D.js":      {Data: []byte("script")},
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

func TestAssetsAreImmutableAndPackedForThoseWhoAcceptIt(t *testing.T) {
	f := start(t, Config{Page: builtPage()})
	for accepted, want := range map[string][2]string{
		"":                   {"core", ""},
		"deflate":            {"core", ""},
		"gzip;q=0":           {"core", ""},
		"gzip, br":           {"smallest core", "br"},
		"deflate, gzip":      {"packed core", "gzip"},
		"br;q=0, GZIP;q=0.5": {"packed core", "gzip"},
	} {
		reply := f.Call(t, http.MethodGet, "/assets/core-1A2B.wasm", "", "Accept-Encoding", accepted)
		assert.Equal(t, want, [2]string{reply.Body, reply.Header.Get("Content-Encoding")}, accepted)
		assert.Equal(t, "application/wasm", reply.Header.Get("Content-Type"))
		assert.Equal(t, "Accept-Encoding", reply.Header.Get("Vary"))
		assert.Contains(t, reply.Header.Get("Cache-Control"), "immutable")
	}
	assert.Equal(t, "script", f.Call(t, http.MethodGet, "/assets/main-3C4D.js", "", "Accept-Encoding", "gzip").Body)
}

func TestAssetThatIsKeptOnlyPackedIsUnpackedForThoseWhoNeedIt(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte("script"))
	require.NoError(t, errors.Join(err, packer.Close()))
	f := start(t, Config{Page: fstest.MapFS{"assets/main-3C4D.js.gz": {Data: packed.Bytes()}}})
	reply := f.Call(t, http.MethodGet, "/assets/main-3C4D.js", "")
	assert.Equal(t, "script", reply.Body)
	assert.Empty(t, reply.Header.Get("Content-Encoding"))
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
