package page

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
)

// contentPolicy lets the page load from this server alone. Adopted style sheets and styles set through the CSSOM
// need no exception. The Worker that hosts starts from a blob, as it must where the page is embedded.
const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self'; " +
	"style-src 'self' " + placeholderStyle + "; " +
	"worker-src 'self' blob:; manifest-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'none'"

// policyFramedBy lets these sites, and no other, put a document in a frame.
func policyFramedBy(origins []string) string {
	// A source with a path matches no ancestor, and an origin may have been written with a final slash.
	sources := strings.TrimSuffix(strings.ReplaceAll(strings.Join(origins, " "), "/ ", " "), "/")
	return contentPolicy + "; frame-ancestors " + cmp.Or(sources, "'none'")
}

// assetPolicy is for files that load nothing themselves. The page's own policy, sent with each, would add kilobytes to a visit.
const assetPolicy = "default-src 'none'; frame-ancestors 'none'"

// placeholderStyle allows a style element that holds only "/**/". The page fills one where it cannot adopt a sheet.
const placeholderStyle = "'sha256-0hAheEzaMe6uXIKV4EehS9pu1am1lj/KnnzrOYqckXk='"

// SecurityHeaders is middleware for every response. The server's public URL may be nil.
func SecurityHeaders(public *url.URL) func(http.Handler) http.Handler {
	// HSTS binds every port and path of a name, so it is sent only where the whole site is this server's.
	ownsSite := public != nil && public.Scheme == "https" && public.Port() == "" && strings.Trim(public.Path, "/") == ""
	unframed := policyFramedBy(nil)
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			header := w.Header()
			header.Set("Content-Security-Policy", unframed)
			header.Set("X-Content-Type-Options", "nosniff")
			// A room's link lets anyone in, so it must not leak as a referrer.
			header.Set("Referrer-Policy", "same-origin")
			header.Set("Cross-Origin-Resource-Policy", "same-origin")
			header.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
			if ownsSite && r.TLS != nil {
				header.Set("Strict-Transport-Security", "max-age=15552000")
			}
			next.ServeHTTP(w, r)
		})
	}
}
