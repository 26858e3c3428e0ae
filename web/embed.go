// Package web holds the built page. It imports nothing else of Volley.
package web

import (
	"embed"
	"io/fs"
)

// Built holds the page in its folder dist.
//
//go:embed all:dist
var Built embed.FS

// Page returns index.html, embed.js, the web app's manifest and service worker, and assets/, whose files are named by
// their content and end in ".gz" or ".br". It has none of them until the page is built.
func Page() fs.FS {
	page, err := fs.Sub(Built, "dist")
	if err != nil {
		panic(err) // Sub fails only for a malformed name.
	}
	return page
}
