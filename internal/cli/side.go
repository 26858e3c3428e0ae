package cli

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/net/netutil"
)

const (
	sideTimeout        = 10 * time.Second
	maxSideConnections = 1024
	maxSideHeaderBytes = 16 << 10
)

// sideServer answers short requests on a port of its own: metrics, or the redirect to HTTPS.
type sideServer struct {
	listener net.Listener
	handler  http.Handler
	log      *slog.Logger
}

func (s sideServer) Run(ctx context.Context) error {
	server := &http.Server{
		Handler: s.handler, ReadTimeout: sideTimeout, WriteTimeout: sideTimeout, MaxHeaderBytes: maxSideHeaderBytes,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	server.SetKeepAlivesEnabled(false)
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(netutil.LimitListener(s.listener, maxSideConnections)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// redirectTo keeps a request's path, and never the host that it names.
func redirectTo(page *url.URL) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		target := url.URL{Scheme: page.Scheme, Host: page.Host, Path: r.URL.Path, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, target.String(), http.StatusPermanentRedirect)
	})
}
