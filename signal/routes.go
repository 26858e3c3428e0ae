package signal

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/page"
	"github.com/volley-game/volley/signal/internal/visitor"
)

func (s *Server) routes() http.Handler {
	files := page.Files{FS: s.config.Page, Prefix: s.prefix, Framers: s.config.EmbedOrigins}
	router := chi.NewRouter()
	router.Use(middleware.GetHead, page.SecurityHeaders(s.url.Load()), s.withOrigins)
	for _, path := range []string{"/", "/index.html", "/r/*", "/check", "/check/", "/class", "/class/"} {
		router.Get(path, files.ServeIndex)
	}
	for _, name := range s.config.Entrances {
		router.Get("/"+name, files.ServeIndex)
		router.Get("/"+name+"/", files.ServeIndex)
	}
	router.Get("/admin", files.ServeAdmin)
	router.Get("/admin/", files.ServeAdmin)
	router.Get("/*", func(w http.ResponseWriter, r *http.Request) {
		if !files.ServeFile(w, r) {
			notFound(w, r)
		}
	})
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	router.Get("/api/rooms", s.handler(s.listRooms))
	router.Post("/api/rooms", s.handler(s.createRoom))
	router.Get("/api/rooms/{code}", s.handler(s.describeRoom))
	router.Patch("/api/rooms/{code}", s.handler(s.asOwner(s.changeRoom)))
	router.Delete("/api/rooms/{code}", s.handler(s.asOwner(s.deleteRoom)))
	router.Get("/api/rooms/{code}/results", s.handler(s.asOwner(s.resultsAsJSON)))
	router.Get("/api/rooms/{code}/results.csv", s.handler(s.asOwner(s.resultsAsCSV)))
	router.Get("/api/rooms/{code}/report", s.handler(s.asOwner(s.reportAsJSON)))
	router.Get("/api/rooms/{code}/report.csv", s.handler(s.asOwner(s.reportAsCSV)))
	router.Get("/api/rooms/{code}/report/own", s.handler(s.ownReport))
	router.Delete("/api/rooms/{code}/pupils", s.handler(s.asOwner(s.erasePupils)))
	router.Delete("/api/rooms/{code}/pupils/{pupil}", s.handler(s.asOwner(s.erasePupils)))
	router.Post("/api/visits", s.handler(s.describeVisits))
	router.Get("/api/rooms/{code}/socket", s.visitorSocket(signalling.PlayerSocket, "player", s.servePlayer))
	router.Get("/api/rooms/{code}/host", s.visitorSocket(signalling.TabSocket, "tab", s.serveTab))
	router.Get(signalling.HostPath, s.handler(s.hostSocket))
	router.Route("/api/admin", s.adminRoutes)
	router.NotFound(notFound)
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		writeProblem(w, http.StatusMethodNotAllowed, "This address does not take "+r.Method+".")
	})
	return page.UnderPrefix(s.prefix, router)
}

func (s *Server) hostRoutes() http.Handler {
	router := chi.NewRouter()
	router.Get(signalling.HostPath, s.handler(func(w http.ResponseWriter, r *http.Request) error { return s.nodeSocket(w, r, true) }))
	router.NotFound(notFound)
	return router
}

func notFound(w http.ResponseWriter, _ *http.Request) {
	writeProblem(w, http.StatusNotFound, "There is nothing at this address.")
}

func writeProblem(w http.ResponseWriter, status int, text string) {
	writeJSON(w, status, signalling.Problem{Error: text})
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// The only failure is a client that has gone.
	_ = json.NewEncoder(w).Encode(body)
}

// wrongOrigin refuses a page that is neither this server's nor listed.
const wrongOrigin signalling.Code = "origin"

// withOrigins keeps the API to this server's own page, the listed sites, and programs. Any page may read the
// response, so that a refused one can say why. That is safe because no request carries a cookie.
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
			header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
			header.Set("Access-Control-Allow-Methods", "PATCH, DELETE")
			header.Set("Access-Control-Max-Age", "3600")
			w.WriteHeader(http.StatusNoContent)
		case s.visitor(r).OriginAllowed(r.Header.Get("Origin"), s.url.Load(), s.config.EmbedOrigins):
			next.ServeHTTP(w, r)
		default:
			return &denial{"origin", http.StatusForbidden, wrongOrigin.Because("This site may not use that Volley server. " +
				"Its operator can list the site in --embed-origins. If this is the server's own page, a proxy must pass the Host header on.")}
		}
		return nil
	})
}

func (s *Server) visitor(r *http.Request) visitor.Visitor {
	return visitor.Of(r, visitor.Proxies{Trusted: s.config.TrustedProxies, Hops: s.config.ProxyHops})
}
