// Package turn is the relay for players who cannot reach their host directly.
// An allocation reaches the one address that its signed username names, and
// nothing else. The package knows no game, and must not import signal or hostnode.
package turn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"time"

	"github.com/pion/stun/v4"
	pion "github.com/pion/turn/v5"

	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/pionlog"
)

const realm = "volley"

// Config describes a relay.
type Config struct {
	// Conn takes players over UDP. Allocations are bound to its IP address.
	Conn net.PacketConn
	// Listener takes players over TCP. It is optional.
	Listener net.Listener
	// Secret is shared with the signalling server, which signs credentials with it.
	Secret string
	// Address is the IP address at which hosts reach allocations. It may be left
	// out when Conn is bound to one address.
	Address netip.Addr
	// MinPort and MaxPort bound the UDP ports of allocations. When both are zero,
	// the system chooses.
	MinPort, MaxPort uint16
	// Shortcuts maps the address that a host advertises to the one at which this
	// relay reaches it, so that a host behind the same NAT needs no hairpin route.
	Shortcuts map[netip.AddrPort]netip.AddrPort
	// Logger is slog.Default() when nil.
	Logger *slog.Logger
}

// Server is a relay.
type Server struct {
	config    Config
	allocator *allocator
	now       func() time.Time
}

// New checks the configuration. Nothing is served until [Server.Run].
func New(config Config) (*Server, error) {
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
	config.Shortcuts = maps.Clone(config.Shortcuts)
	config.Logger = cmp.Or(config.Logger, slog.Default())
	return &Server{config: config, allocator: newAllocator(config, local.Addr()), now: time.Now}, nil
}

// Run relays until the context ends, then closes Conn, Listener and every
// allocation, and returns nil. It may be called once.
func (s *Server) Run(ctx context.Context) error {
	config := pion.ServerConfig{
		Realm:             realm,
		AuthHandler:       s.authenticate,
		QuotaHandler:      s.allocator.hasRoomFor,
		LoggerFactory:     pionlog.Factory(s.config.Logger),
		PacketConnConfigs: []pion.PacketConnConfig{{PacketConn: s.config.Conn, RelayAddressGenerator: s.allocator}},
	}
	if s.config.Listener != nil {
		config.ListenerConfigs = []pion.ListenerConfig{{Listener: newListener(s.config.Listener), RelayAddressGenerator: s.allocator}}
	}
	server, err := pion.NewServer(config)
	if err != nil {
		return fmt.Errorf("turn: %w", err)
	}
	<-ctx.Done()
	// Close fails only for a socket that is closed already.
	_ = server.Close()
	s.allocator.closeAll()
	return nil
}

// authenticate gives pion the key that a genuine request is signed with. The
// whole username is the user's id, for that is all that the allocator is told.
func (s *Server) authenticate(request *pion.RequestAttributes) (user string, key []byte, ok bool) {
	claim, err := credential.Parse(request.Username)
	if err != nil {
		return "", nil, false
	}
	// Refreshes carry the same credential for as long as the match lasts.
	if request.Method == stun.MethodAllocate && s.now().After(claim.Expires) {
		return "", nil, false
	}
	password := credential.Password(s.config.Secret, request.Username)
	return request.Username, pion.GenerateAuthKey(request.Username, realm, password), true
}
