// Package turn is the relay for players who cannot reach their host directly. An allocation reaches the one
// address that its signed username names and the other allocations of its room, and nothing else. The relay also
// answers STUN. The package knows no game, and must not import signal or hostnode.
package turn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

const realm = "volley"

// Config describes a relay.
type Config struct {
	// Conn takes players over UDP. Allocations are bound to its IP address.
	Conn net.PacketConn
	// Listener takes players over TCP. It is optional.
	Listener net.Listener
	// TLSListener takes players over TLS, as one from [crypto/tls.NewListener] does. It is optional.
	TLSListener net.Listener
	// Secret is shared with the signalling server, which signs credentials with it.
	Secret string
	// Address is the IP address at which hosts reach allocations. It may be left out when Conn is bound to one
	// address. It sends only to hosts of its IP version; players may come by either.
	Address netip.Addr
	// MinPort and MaxPort bound the UDP ports of allocations. When both are zero, the system chooses.
	MinPort, MaxPort uint16
	// Shortcuts maps the address that a host advertises to the one at which this relay reaches it, so that a host
	// behind the same NAT needs no hairpin route. These hosts are reachable whatever their addresses.
	Shortcuts map[netip.AddrPort]netip.AddrPort
	// AllowedHosts are the private or special ranges that other hosts may be in. Public addresses need no entry.
	AllowedHosts []netip.Prefix
	// Metrics is given the metrics named volley_relay_*. It is optional.
	Metrics prometheus.Registerer
	// Logger is slog.Default() when nil.
	Logger *slog.Logger
}

// ports is the size of the range, or 0 when there is none.
func (c *Config) ports() int {
	if c.MaxPort == 0 {
		return 0
	}
	return int(c.MaxPort-c.MinPort) + 1
}

// Server is a relay.
type Server struct {
	config Config
	// bind is the local address of allocations.
	bind    netip.Addr
	routes  atomic.Pointer[routes]
	limits  limits
	metrics *metrics
	now     func() time.Time

	// connections counts those over TCP and TLS together.
	connections *quota.Semaphore[ipclass.Client]
}

// New checks the configuration. Nothing is served until [Server.Run].
func New(config Config) (*Server, error) {
	config.Secret = strings.TrimSpace(config.Secret)
	if config.Conn == nil || config.Secret == "" {
		return nil, errors.New("turn: Config needs a Conn and a Secret")
	}
	local, err := netip.ParseAddrPort(config.Conn.LocalAddr().String())
	if err != nil {
		return nil, fmt.Errorf("turn: Config.Conn is not a UDP socket: %w", err)
	}
	config.Address = cmp.Or(config.Address, local.Addr()).Unmap()
	if config.Address.IsUnspecified() {
		return nil, errors.New("turn: Config needs an Address when Conn listens on every interface")
	}
	if config.MinPort > config.MaxPort || config.MinPort == 0 && config.MaxPort != 0 {
		return nil, fmt.Errorf("turn: %d-%d is not a range of ports", config.MinPort, config.MaxPort)
	}
	config.Logger = cmp.Or(config.Logger, slog.Default())
	s := &Server{
		config: config, bind: local.Addr(), limits: defaultLimits(config.ports()), metrics: newMetrics(),
		now: time.Now,
	}
	s.routes.Store(newRoutes(&config))
	if err := s.metrics.Register(config.Metrics); err != nil {
		return nil, fmt.Errorf("turn: %w", err)
	}
	return s, nil
}

// SetAddress replaces Config.Address and Config.Shortcuts for new allocations, for when the machine's address has
// changed. The version of IP must stay the same. Any goroutine may call it.
func (s *Server) SetAddress(address netip.Addr, shortcuts map[netip.AddrPort]netip.AddrPort) error {
	address = address.Unmap()
	if address.IsUnspecified() || address.BitLen() != s.config.Address.BitLen() {
		return fmt.Errorf("turn: a relay that started at %s cannot move to %s, of another version of IP", s.config.Address, address)
	}
	s.routes.Store(newRoutes(&Config{Address: address, Shortcuts: shortcuts, AllowedHosts: s.config.AllowedHosts}))
	return nil
}

// Run relays until the context ends, then closes Conn, the listeners and every
// allocation, and returns nil. It may be called once.
func (s *Server) Run(ctx context.Context) error {
	s.connections = quota.NewSemaphore[ipclass.Client](s.limits.connections)
	allocator := newAllocator(s)
	for _, way := range []struct {
		transport string
		conn      net.PacketConn
		listener  net.Listener
	}{{"udp", s.config.Conn, nil}, {"tcp", nil, s.config.Listener}, {"tls", nil, s.config.TLSListener}} {
		if way.conn == nil && way.listener == nil {
			continue
		}
		stop, err := newTransportServer(allocator, way.transport).serve(way.conn, way.listener)
		if err != nil {
			return fmt.Errorf("turn: %w", err)
		}
		defer stop()
	}
	<-ctx.Done()
	return nil
}
