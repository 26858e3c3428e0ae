// Package page serves the built page: its files, the sub-path that it may be under, and its security headers. It
// knows nothing of rooms, and must not import any other package of this module.
package page

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

const indexFile, adminFile = "index.html", "admin.html"

const noPage = `This build of Volley has no page.

Run "make build" in the source tree, which needs Go and Node, and start bin/volley.`

// Files serves the built page.
type Files struct {
	FS fs.FS
	// Prefix is the sub-path that the page's relative URLs start from.
	Prefix string
	// Framers are the origins of the sites that may put the game's page in a frame, or * for all.
	Framers []string
}

// ServeIndex serves the game's page.
func (p Files) ServeIndex(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", policyFramedBy(p.Framers))
	p.serveDocument(w, r, indexFile)
}

// ServeAdmin serves the operator's page, which holds nothing until it is given the token. No site may frame it.
func (p Files) ServeAdmin(w http.ResponseWriter, r *http.Request) { p.serveDocument(w, r, adminFile) }

// serveDocument puts the prefix in the document's base URL.
func (p Files) serveDocument(w http.ResponseWriter, r *http.Request, name string) {
	var html []byte
	if p.FS != nil {
		// A page that cannot be read is as good as none.
		html, _ = fs.ReadFile(p.FS, name)
	}
	if len(html) == 0 {
		http.Error(w, noPage, http.StatusServiceUnavailable)
		return
	}
	html = bytes.Replace(html, []byte(`<base href="/"`), []byte(`<base href="`+p.Prefix+`/"`), 1)
	w.Header().Set("Content-Type", contentType(name))
	w.Header().Set("Cache-Control", "no-cache")
	serveTagged(w, r, name, bytes.NewReader(html))
}

// serveTagged serves a file that may change under its name. The tag lets a browser that has it already download nothing.
func serveTagged(w http.ResponseWriter, r *http.Request, name string, content io.ReadSeeker) {
	sum := crc32.NewIEEE()
	if size, err := io.Copy(sum, content); err == nil {
		w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, size, sum.Sum32()))
	}
	// It seeks to the start by itself, and reports a file that cannot be read.
	http.ServeContent(w, r, name, time.Time{}, content)
}

// ServeFile serves the file at the request's path, and reports whether there is one.
func (p Files) ServeFile(w http.ResponseWriter, r *http.Request) bool {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if p.FS == nil || strings.HasPrefix(path.Base(name), ".") {
		return false
	}
	content, coding, err := p.open(name, r.Header.Get("Accept-Encoding"))
	if err != nil {
		return false
	}
	defer content.Close()

	header := w.Header()
	header.Set("Content-Type", contentType(name))
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	// The name of an asset holds the hash of its content.
	asset := strings.HasPrefix(name, "assets/")
	if asset {
		header.Set("Content-Security-Policy", assetPolicy)
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if coding != "" {
		header.Set("Content-Encoding", coding)
	}
	// The files are public. A site that may not embed the game needs them to show that refusal.
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	switch whole, ok := content.(io.ReadSeeker); {
	case ok && asset:
		http.ServeContent(w, r, name, time.Time{}, whole)
	case ok:
		serveTagged(w, r, name, whole)
	default:
		// The only failure is a client that has gone.
		_, _ = io.Copy(w, content)
	}
	return true
}

// open finds the smallest form of a file that a client takes. The page's build keeps only
// the compressed forms, so one is unpacked for a client that takes none.
func (p Files) open(name, accepted string) (_ io.ReadCloser, coding string, _ error) {
	for _, form := range [...]struct{ coding, extension string }{{"br", ".br"}, {"gzip", ".gz"}, {"", ""}} {
		if (form.coding == "" || accepts(accepted, form.coding)) && p.has(name+form.extension) {
			file, err := p.FS.Open(name + form.extension)
			return file, form.coding, err
		}
	}
	file, err := p.FS.Open(name + ".gz")
	if err != nil {
		return nil, "", err
	}
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, "", errors.Join(err, file.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{unpacked, file}, "", nil
}

func (p Files) has(name string) bool {
	info, err := fs.Stat(p.FS, name)
	return err == nil && info.Mode().IsRegular()
}

// contentType fixes the types that browsers check strictly, because the system's table may be wrong.
func contentType(name string) string {
	switch extension := path.Ext(name); extension {
	case ".html":
		return "text/html; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".wasm":
		return "application/wasm"
	case ".webmanifest":
		return "application/manifest+json"
	default:
		return cmp.Or(mime.TypeByExtension(extension), "application/octet-stream")
	}
}

func accepts(header, wanted string) bool {
	for choice := range strings.SplitSeq(header, ",") {
		if coding, parameters, err := mime.ParseMediaType(choice); err == nil && coding == wanted {
			weight, err := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return err == nil && weight > 0
		}
	}
	return false
}
