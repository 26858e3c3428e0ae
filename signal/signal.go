// Package signal is the signalling server. It serves the page, gives rooms their
// codes, places them on host nodes, and passes offers, answers and tunnelled
// packets between players and hosts. It knows no game's rules, and must not
// import hostnode, turn, room or any game.
package signal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/broker"
)

const (
	sweepEvery      = 15 * time.Second
	requestTimeout  = 15 * time.Second
	responseTimeout = 2 * time.Minute
	shutdownTimeout = 2 * time.Second
	maxHeaderBytes  = 32 << 10
)

// Config describes a signalling server.
type Config struct {
	// Listener takes the HTTP connections of browsers and host nodes.
	Listener net.Listener
	// Page holds index.html and the assets folder. Without them, the server says
	// how to build the page.
	Page fs.FS
	// URL is where other people reach this server. Invites use it in place of a
	// loopback address. It is optional.
	URL string
	// HostToken is what a host node must present to be given rooms.
	HostToken string
	// TURNURLs are the relay's addresses, such as turn:203.0.113.7:3478?transport=udp.
	// With none, players connect directly or through the WebSocket.
	TURNURLs []string
	// TURNSecret is shared with the relay.
	TURNSecret string
	// Logger is slog.Default() when nil.
	Logger *slog.Logger
}

// Server is a signalling server.
type Server struct {
	config    Config
	log       *slog.Logger
	url       *url.URL
	directory *directory
	now       func() time.Time
	// hostWait is how long a new room waits for a host to register.
	hostWait time.Duration

	// places holds one token for each open socket.
	places chan struct{}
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
	config.TURNURLs = slices.Clone(config.TURNURLs)
	s := &Server{
		config:    config,
		log:       cmp.Or(config.Logger, slog.Default()),
		directory: newDirectory(),
		now:       time.Now,
		hostWait:  3 * time.Second,
		places:    make(chan struct{}, maxSockets),
	}
	if config.URL != "" {
		var err error
		if s.url, err = broker.ParseServer(config.URL); err != nil {
			return nil, fmt.Errorf("signal: %w", err)
		}
	}
	return s, nil
}

// Run serves until the context ends, then closes Listener and every connection,
// and returns nil. It may be called once.
func (s *Server) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	server := &http.Server{
		Handler:        s.routes(),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    requestTimeout,
		WriteTimeout:   responseTimeout,
		IdleTimeout:    responseTimeout,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	var tending sync.WaitGroup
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
