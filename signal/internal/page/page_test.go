package page

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func get(t *testing.T, files fs.FS, path, encodings string) *httptest.ResponseRecorder {
	t.Helper()
	request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", encodings)
	require.True(t, Files{FS: files}.ServeFile(reply, request))
	return reply
}

func TestAssetsAreImmutableAndPackedForThoseWhoAcceptIt(t *testing.T) {
	files := fstest.MapFS{
		"assets/core-1A2B.wasm":    {Data: []byte("core")},
		"assets/core-1A2B.wasm.gz": {Data: []byte("packed core")},
		"assets/core-1A2B.wasm.br": {Data: []byte("smallest core")},
		"assets/main-3C4D.js":      {Data: []byte("script")},
	}
	for accepted, want := range map[string][2]string{
		"":                   {"core", ""},
		"deflate":            {"core", ""},
		"gzip;q=0":           {"core", ""},
		"gzip, br":           {"smallest core", "br"},
		"deflate, gzip":      {"packed core", "gzip"},
		"br;q=0, GZIP;q=0.5": {"packed core", "gzip"},
	} {
		reply := get(t, files, "/assets/core-1A2B.wasm", accepted)
		assert.Equal(t, want, [2]string{reply.Body.String(), reply.Header().Get("Content-Encoding")}, accepted)
		assert.Equal(t, "application/wasm", reply.Header().Get("Content-Type"))
		assert.Equal(t, "Accept-Encoding", reply.Header().Get("Vary"))
		assert.Contains(t, reply.Header().Get("Cache-Control"), "immutable")
	}
	assert.Equal(t, "script", get(t, files, "/assets/main-3C4D.js", "gzip").Body.String())
}

func TestAssetThatIsKeptOnlyPackedIsUnpackedForThoseWhoNeedIt(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte("script"))
	require.NoError(t, errors.Join(err, packer.Close()))
	files := fstest.MapFS{"assets/main-3C4D.js.gz": {Data: packed.Bytes()}}
	reply := get(t, files, "/assets/main-3C4D.js", "")
	assert.Equal(t, "script", reply.Body.String())
	assert.Empty(t, reply.Header().Get("Content-Encoding"))
}

func TestAFileThatMayChangeIsSentAgainOnlyWhenItHas(t *testing.T) {
	files := fstest.MapFS{}
	pages := Files{FS: files}
	for name, serve := range map[string]http.HandlerFunc{
		indexFile:         pages.ServeIndex,
		"public/logo.png": func(w http.ResponseWriter, r *http.Request) { pages.ServeFile(w, r) },
	} {
		ask := func(content, tag string) *httptest.ResponseRecorder {
			files[name] = &fstest.MapFile{Data: []byte(content)}
			request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/"+name, nil), httptest.NewRecorder()
			request.Header.Set("If-None-Match", tag)
			serve(reply, request)
			return reply
		}
		tag := ask("old", "").Header().Get("ETag")
		assert.Equal(t, http.StatusNotModified, ask("old", tag).Code, name)
		assert.Equal(t, "new", ask("new", tag).Body.String(), name)
	}
}
