package main

import (
	"embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httputil"
	"strings"
	"sync"
	"time"
)

// devPage needs no build, so it can show why one has failed.
//
//go:embed dev
var devPage embed.FS

// frontDoor serves the page with two players, and passes all else to the project's server.
func frontDoor(status *status, server *server) http.Handler {
	proxy := &httputil.ReverseProxy{
		// The request keeps its Host, which the server checks against its Origin.
		Rewrite: func(r *httputil.ProxyRequest) {
			if address := server.address.Load(); address != nil {
				r.Out.URL.Scheme, r.Out.URL.Host = "http", *address
			}
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			http.Error(w, "The server is being built.", http.StatusBadGateway)
		},
	}
	routes := http.NewServeMux()
	routes.Handle("/", proxy)
	routes.Handle("GET /dev/", http.FileServerFS(devPage))
	routes.Handle("GET /dev/status", status)
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		// The game's own page fetches this address too, to learn whether it is out of date.
		if r.URL.RawQuery == "" && strings.Contains(r.Header.Get("Accept"), "text/html") {
			http.Redirect(w, r, "/dev/", http.StatusFound)
		} else {
			proxy.ServeHTTP(w, r)
		}
	})
	return routes
}

// report is what dev/dev.js is told.
type report struct {
	Building bool `json:"building"`
	// Build names the last one that worked, and is empty before the first.
	Build string `json:"build"`
	Error string `json:"error"`
}

// status tells open pages how the build stands.
type status struct {
	mu     sync.Mutex
	report report
	// changed is closed, and replaced, at each change.
	changed chan struct{}
}

func newStatus() *status { return &status{changed: make(chan struct{})} }

func (s *status) building()          { s.update(func(r *report) { r.Building = true }) }
func (s *status) failed(text string) { s.update(func(r *report) { r.Building, r.Error = false, text }) }
func (s *status) ready() {
	s.update(func(r *report) { *r = report{Build: time.Now().Format(time.RFC3339Nano)} })
}

func (s *status) update(change func(*report)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.report)
	close(s.changed)
	s.changed = make(chan struct{})
}

// ServeHTTP sends the report, and then each change of it, as server-sent events.
func (s *status) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		s.mu.Lock()
		text, _ := json.Marshal(s.report) // strings and flags always can be
		changed := s.changed
		s.mu.Unlock()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", text)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
