package page

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// PrefixOf is the sub-path of a public URL, with no slash at its end.
func PrefixOf(public *url.URL) (string, error) {
	prefix := strings.TrimSuffix(public.EscapedPath(), "/")
	if !regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`).MatchString(prefix) {
		return "", fmt.Errorf("the path of %s may hold only letters, digits and - . _ ~ between its slashes", public.Redacted())
	}
	// There would be no telling whether a proxy had stripped such a prefix.
	first, _, _ := strings.Cut(strings.TrimPrefix(prefix, "/"), "/")
	if slices.Contains([]string{"api", "assets", "check", "healthz", "r"}, first) {
		return "", fmt.Errorf("the path of %s begins with /%s, which the server uses itself: choose another", public.Redacted(), first)
	}
	return prefix, nil
}

// UnderPrefix serves the same routes with the prefix and without, so it does not matter whether a proxy strips it.
func UnderPrefix(prefix string, routes http.Handler) http.Handler {
	stripped := http.StripPrefix(prefix, routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path+"/", prefix+"/") {
			stripped.ServeHTTP(w, r)
		} else {
			routes.ServeHTTP(w, r)
		}
	})
}
