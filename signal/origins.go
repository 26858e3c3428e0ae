package signal

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// anyOrigin lets every site embed the game.
const anyOrigin = "*"

// wrongOrigin refuses a page that is neither this server's nor listed.
const wrongOrigin signalling.Code = "origin"

// checkOrigins finds a listed origin that no browser would send.
func checkOrigins(origins []string) error {
	for _, origin := range origins {
		u, err := url.Parse(strings.TrimSuffix(origin, "/"))
		web := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.Contains(u.Host, "*")
		if origin != anyOrigin && (!web || *u != url.URL{Scheme: u.Scheme, Host: u.Host}) {
			return fmt.Errorf("%q is not an origin: give a scheme and a host, such as https://example.org, or * for all", origin)
		}
	}
	return nil
}

// withOrigins keeps the API to this server's own page, the listed sites, and programs.
// Any page may read its answer, so that one which is refused can say why. No request
// carries a cookie, so an answer holds nothing of the visitor's.
func (s *Server) withOrigins(next http.Handler) http.Handler {
	return s.handler(func(w http.ResponseWriter, r *http.Request) error {
		if !strings.HasPrefix(r.URL.Path, "/api/") {
			next.ServeHTTP(w, r)
			return nil
		}
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Vary", "Origin")
		switch {
		case r.Method == http.MethodOptions:
			header.Set("Access-Control-Allow-Headers", "Content-Type")
			header.Set("Access-Control-Max-Age", "3600")
			w.WriteHeader(http.StatusNoContent)
		case s.fromOwnPage(r) || s.mayEmbed(r.Header.Get("Origin")):
			next.ServeHTTP(w, r)
		default:
			return &denial{"origin", http.StatusForbidden, wrongOrigin.Because("This site may not use that Volley server. " +
				"Its operator can list the site in --embed-origins. If this is the server's own page, a proxy must pass the Host header on.")}
		}
		return nil
	})
}

func (s *Server) mayEmbed(header string) bool {
	origin, err := url.Parse(header)
	return slices.ContainsFunc(s.config.EmbedOrigins, func(listed string) bool {
		// New has checked that it parses.
		allowed, _ := url.Parse(listed)
		return listed == anyOrigin || err == nil && sameOrigin(origin, allowed)
	})
}
