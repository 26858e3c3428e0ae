// Package signal is the signalling server. It serves the page, gives rooms their codes, places them on host nodes,
// and passes offers, answers and tunnelled packets between players and hosts. This package is its HTTP API,
// sockets and limits by address, over the state in internal/directory. It knows no game's rules, and must not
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
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/cluster"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/visitor"
)

const shutdownTimeout = 2 * time.Second

// Config describes a signalling server.
type Config struct {
	// Listener takes the HTTP connections of browsers and host nodes. For HTTPS, give
	// one from [crypto/tls.NewListener].
	Listener net.Listener
	// HostListener is a private way in for host nodes alone, such as on loopback
	// beside HTTPS. No limit by address applies to it. It is optional.
	HostListener net.Listener
	// Page holds index.html and the assets folder. Without them, the server says how to build the page.
	Page fs.FS
	// Entrances are further paths, each one word, at which the page is served, such as a game's name.
	Entrances []string
	// URL is where other people reach this server, with any sub-path that a proxy
	// puts it under. It is optional. Invites always use one that has a name or a
	// sub-path, and a bare IP address where it reaches further than the request's.
	URL string
	// TrustedProxies are the only addresses whose Forwarded and X-Forwarded-For, -Proto and -Host headers count.
	TrustedProxies []netip.Prefix
	// ProxyHops is how many addresses a trusted proxy appends to X-Forwarded-For, the client's being the first.
	// It is 2 on platforms that append their own too, such as Fly.io. 0 stands for 1.
	ProxyHops int
	// EmbedOrigins are the origins of other sites that may embed or frame the game, such as https://example.org.
	EmbedOrigins []string
	// CreatePassword, if set, is needed to make a room, but not to join one.
	CreatePassword string
	// HostToken is what a host node must present to be given rooms.
	HostToken string
	// AdminToken opens /admin and the operator's API, which are closed without one. It has at least 16 bytes.
	AdminToken string
	// TURNURLs are the relay's addresses, such as turn:203.0.113.7:3478?transport=udp.
	// With none, players connect directly or through the WebSocket.
	TURNURLs []string
	// TURNSecret is shared with the relay.
	TURNSecret string
	// TunnelOnly tells players to use the WebSocket at once, where no other port is open.
	TunnelOnly bool
	// KeyFile keeps the key that signs placements, and is made if it is missing. With
	// it, hosts bring their rooms back after this server restarts. It is optional.
	KeyFile string
	// RoomsFile, with ".db" added, is the database of the rooms, their checkpoints and their results. Any rooms at the
	// path itself, in format 1, move there. It is optional, and needs a KeyFile.
	RoomsFile string
	// NATS is one or more URLs, with commas, of a NATS with JetStream. Servers that name
	// the same one share their key, rooms, results and hosts, and have no use for a RoomsFile.
	NATS string
	// Metrics is given the metrics named volley_signal_*. It is optional.
	Metrics prometheus.Registerer
	// Logger is slog.Default() when nil.
	Logger *slog.Logger
}

// Server is a signalling server.
type Server struct {
	config Config
	log    *slog.Logger
	url    atomic.Pointer[url.URL]
	// prefix is the sub-path of url, with no slash at its end.
	prefix    string
	directory *directory.Directory
	archive   *archive.Archive
	storage   storage
	issuer    *issuer.Issuer
	limits    limits
	metrics   *metrics
	now       func() time.Time
	started   time.Time

	// Run makes these from the limits.
	quotas      quotas
	connLimiter *connLimiter

	// dropInTurn is full while a request looks for a room to drop in to, or makes one.
	dropInTurn chan struct{}

	history history
	// bansTurn is held from reading the stored bans until the directory has them, so that no older list follows a newer.
	bansTurn sync.Mutex

	// handlers is read-locked by each socket's handler, which http.Server does not wait for.
	handlers sync.RWMutex
}

// New checks the configuration. Nothing is served until [Server.Run].
func New(config Config) (*Server, error) {
	for _, secret := range []*string{&config.HostToken, &config.TURNSecret, &config.CreatePassword, &config.AdminToken} {
		*secret = strings.TrimSpace(*secret)
	}
	if config.Listener == nil || config.HostToken == "" {
		return nil, errors.New("signal: Config needs a Listener and a HostToken")
	}
	if config.AdminToken != "" && len(config.AdminToken) < admin.MinToken {
		return nil, fmt.Errorf("signal: AdminToken (--admin-token) needs at least %d characters", admin.MinToken)
	}
	if config.ProxyHops < 0 || config.ProxyHops > 1 && len(config.TrustedProxies) == 0 {
		return nil, errors.New("signal: ProxyHops (--proxy-hops) must be positive, and needs TrustedProxies (--trusted-proxies)")
	}
	if err := visitor.CheckOrigins(config.EmbedOrigins); err != nil {
		return nil, fmt.Errorf("signal: EmbedOrigins (--embed-origins): %w", err)
	}
	for _, name := range config.Entrances {
		if name == "" || strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
			return nil, fmt.Errorf("signal: the entrance %q is not one word of letters, digits, - and _", name)
		}
	}
	if config.RoomsFile != "" && config.KeyFile == "" {
		return nil, errors.New("signal: Config.RoomsFile needs a KeyFile")
	}
	config.TrustedProxies = slices.Clone(config.TrustedProxies)
	s := &Server{
		config: config,
		log:    cmp.Or(config.Logger, slog.Default()),
		issuer: &issuer.Issuer{TURNSecret: config.TURNSecret},
		limits: defaultLimits(),
		now:    time.Now,

		dropInTurn: make(chan struct{}, 1),
	}
	s.metrics = newMetrics(func() directory.Stats { return s.directory.Stats() }, func() int { return s.archive.Kept() })
	s.directory = directory.New(directory.Config{
		Limits: &s.limits.Limits, Issuer: s.issuer, TunnelOnly: config.TunnelOnly,
		Refused: s.metrics.refused, Moved: s.metrics.moved, Log: s.log, Now: func() time.Time { return s.now() },
	})
	s.archive = s.newArchive()
	s.directory.Retired, s.directory.Finished = s.archive.Retire, s.archive.Record
	s.directory.Marked = s.archive.RecordMarks
	if err := cluster.CheckURLs(config.NATS); config.NATS != "" && err != nil {
		return nil, fmt.Errorf("signal: NATS (--nats): %w", err)
	}
	own, prefix, err := parseURL(config.URL)
	if err := cmp.Or(err, s.SetTURNURLs(config.TURNURLs)); err != nil {
		return nil, err
	}
	s.prefix = prefix
	s.url.Store(own)
	if err := s.metrics.Register(config.Metrics); err != nil {
		return nil, fmt.Errorf("signal: %w", err)
	}
	return s, nil
}

// Run serves until the context ends, then closes the listeners and every connection. It returns nil, unless changes
// to the rooms could not be saved. It may be called once.
func (s *Server) Run(ctx context.Context) error {
	err := s.openStorage()
	if s.storage.file != nil {
		defer s.storage.file.Close()
	}
	if err == nil {
		s.issuer.Key, err = s.directory.Backplane.Start(ctx, issuer.LoadKey(s.config.KeyFile, s.log))
	}
	if err != nil {
		s.config.Listener.Close()
		if s.config.HostListener != nil {
			s.config.HostListener.Close()
		}
		if ctx.Err() != nil {
			return nil
		}
		return fmt.Errorf("signal: %w", err)
	}
	s.started = s.now()
	s.storage.used.Store(s.directory.Stats().Rooms > 0)
	// Storage outlasts the sockets, so that it has their last changes.
	stopStorage := s.runStorage(ctx)
	err = s.serve(ctx)
	if lost := stopStorage(); lost != nil {
		return errors.Join(err, fmt.Errorf("signal: %w", lost))
	}
	return err
}

func (s *Server) serve(until context.Context) error {
	ctx, cancel := context.WithCancel(context.WithoutCancel(until))
	stop := func() { s.directory.Stop(); cancel() }
	defer context.AfterFunc(until, stop)()
	s.quotas = newQuotas(&s.limits)
	s.connLimiter = newConnLimiter(s.limits.connections, s.config.TrustedProxies, s.metrics)
	server := s.httpServer(ctx, s.routes())
	server.ConnContext, server.ConnState = s.connLimiter.connContext, s.connLimiter.connState
	s.loadBans(ctx)
	var workers sync.WaitGroup
	workers.Go(func() { async.Every(ctx, s.limits.loadBansEvery, func() { s.loadBans(ctx) }) })
	workers.Go(func() { async.Every(ctx, s.limits.sampleEvery, func() { s.history.add(s.directory.Sample()) }) })
	if s.config.HostListener != nil {
		private := s.httpServer(ctx, s.hostRoutes())
		// It stops only when it is shut down, or its listener is closed.
		workers.Go(func() { _ = private.Serve(s.config.HostListener) })
		workers.Go(func() {
			<-ctx.Done()
			shutDown(private)
		})
	}
	workers.Go(func() {
		async.Every(ctx, s.limits.tickEvery, func() { s.directory.Tick(s.limits.tickEvery) })
		shutDown(server)
	})
	err := server.Serve(s.config.Listener)
	stop()
	workers.Wait()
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

// httpLog logs failed handshakes at the debug level, because any stranger can cause them without end.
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
