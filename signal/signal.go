// Package signal is the signalling server. It serves the page, gives rooms their
// codes, places them on host nodes, and passes offers, answers and tunnelled
// packets between players and hosts. It knows no game's rules, and must not
// import hostnode, turn, room or any game.
package signal

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/broker"
)

const (
	sweepEvery      = 15 * time.Second
	shutdownTimeout = 2 * time.Second
)

// Config describes a signalling server.
type Config struct {
	// Listener takes the HTTP connections of browsers and host nodes. For HTTPS, give
	// one from [crypto/tls.NewListener].
	Listener net.Listener
	// HostListener is a private way in for host nodes alone, such as on loopback
	// beside HTTPS. No limit by address applies to it. It is optional.
	HostListener net.Listener
	// Page holds index.html and the assets folder. Without them, the server says
	// how to build the page.
	Page fs.FS
	// URL is where other people reach this server, with any sub-path that a proxy
	// puts it under. It is optional. Invites always use one that has a name or a
	// sub-path, and a bare IP address where it reaches further than the request's.
	URL string
	// TrustedProxies are the only addresses whose Forwarded and X-Forwarded-For,
	// -Proto and -Host headers count.
	TrustedProxies []netip.Prefix
	// EmbedOrigins are the origins of other sites that may embed the game, such as
	// https://example.org.
	EmbedOrigins []string
	// CreatePassword, if set, is needed to make a room, but not to join one.
	CreatePassword string
	// HostToken is what a host node must present to be given rooms.
	HostToken string
	// TURNURLs are the relay's addresses, such as turn:203.0.113.7:3478?transport=udp.
	// With none, players connect directly or through the WebSocket.
	TURNURLs []string
	// TURNSecret is shared with the relay.
	TURNSecret string
	// TunnelOnly tells players to use the WebSocket at once, where no other port is open.
	TunnelOnly bool
	// Metrics is given the metrics named volley_signal_*. It is optional.
	Metrics prometheus.Registerer
	// Logger is slog.Default() when nil.
	Logger *slog.Logger
}

// Server is a signalling server.
type Server struct {
	config Config
	log    *slog.Logger
	url    *url.URL
	// prefix is the sub-path of url, with no slash at its end.
	prefix    string
	directory *directory
	limits    limits
	metrics   *metrics
	now       func() time.Time

	// Run makes these from the limits.
	quotas  quotas
	doorway *doorway

	// handlers is read-locked by each socket's handler, which http.Server does not
	// wait for.
	handlers sync.RWMutex
}

// New checks the configuration. Nothing is served until [Server.Run].
func New(config Config) (*Server, error) {
	if config.Listener == nil || config.HostToken == "" {
		return nil, errors.New("signal: Config needs a Listener and a HostToken")
	}
	if len(config.TURNURLs) > 0 && config.TURNSecret == "" {
		return nil, errors.New("signal: Config.TURNURLs needs a TURNSecret")
	}
	config.TURNURLs, config.TrustedProxies = slices.Clone(config.TURNURLs), slices.Clone(config.TrustedProxies)
	s := &Server{
		config:    config,
		log:       cmp.Or(config.Logger, slog.Default()),
		directory: newDirectory(),
		limits:    defaultLimits(),
		now:       time.Now,
	}
	s.metrics = newMetrics(s.directory)
	if err := s.readURL(); err != nil {
		return nil, fmt.Errorf("signal: %w", err)
	}
	if err := s.metrics.Register(config.Metrics); err != nil {
		return nil, fmt.Errorf("signal: %w", err)
	}
	return s, nil
}

func (s *Server) readURL() (err error) {
	if s.config.URL == "" {
		return nil
	}
	if s.url, err = broker.ParseServer(s.config.URL); err != nil {
		return err
	}
	s.prefix, err = prefixOf(s.url)
	return err
}

// Run serves until the context ends, then closes the listeners and every connection,
// and returns nil. It may be called once.
func (s *Server) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	s.quotas = newQuotas(&s.limits)
	s.doorway = newDoorway(s.limits.connections, s.config.TrustedProxies, s.metrics)
	server := s.httpServer(ctx, s.routes())
	server.ConnContext, server.ConnState = s.doorway.enter, s.doorway.changed
	var tending sync.WaitGroup
	if s.config.HostListener != nil {
		private := s.httpServer(ctx, s.hostRoutes())
		// It stops only when it is shut down, or its listener is closed.
		tending.Go(func() { _ = private.Serve(s.config.HostListener) })
		tending.Go(func() {
			<-ctx.Done()
			shutDown(private)
		})
	}
	tending.Go(func() {
		s.sweepUntilDone(ctx)
		shutDown(server)
	})
	err := server.Serve(s.config.Listener)
	stop()
	tending.Wait()
	s.handlers.Lock()
	defer s.handlers.Unlock()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return fmt.Errorf("signal: %w", err)
}

func (s *Server) httpServer(ctx context.Context, routes http.Handler) *http.Server {
	return &http.Server{
		Handler:           routes,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: s.limits.headerTimeout,
		ReadTimeout:       s.limits.requestTimeout,
		WriteTimeout:      s.limits.responseTimeout,
		IdleTimeout:       s.limits.idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		HTTP2:             &http.HTTP2Config{MaxConcurrentStreams: maxStreams, WriteByteTimeout: s.limits.responseTimeout},
		ErrorLog:          log.New(httpLog{s.log}, "", 0),
	}
}

// httpLog keeps failed handshakes at the debug level, for any stranger can cause
// them without end.
type httpLog struct{ log *slog.Logger }

func (l httpLog) Write(line []byte) (int, error) {
	level := slog.LevelWarn
	if bytes.Contains(line, []byte("TLS handshake error")) || bytes.Contains(line, []byte("error reading preface")) {
		level = slog.LevelDebug
	}
	l.log.Log(context.Background(), level, string(bytes.TrimSpace(line)))
	return len(line), nil
}

func shutDown(server *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		server.Close()
	}
}

func (s *Server) sweepUntilDone(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.sweep()
		case <-ctx.Done():
			return
		}
	}
}

func (s *Server) sweep() {
	for _, code := range s.directory.expire(s.now()) {
		s.log.Info("room expired", "room", code)
	}
}
