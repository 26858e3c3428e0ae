package turn

import (
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/pion/stun/v4"
	pion "github.com/pion/turn/v5"

	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/pionlog"
)

// transportServer implements pion's hooks for one of UDP, TCP and TLS. Each has a pion server of its own, because
// some hooks name an allocation only by the player's address.
type transportServer struct {
	*allocator
	transport string

	mu     sync.RWMutex // guards the fields below
	open   map[netip.AddrPort]*allocation
	closed bool
}

func newTransportServer(a *allocator, transport string) *transportServer {
	return &transportServer{allocator: a, transport: transport, open: map[netip.AddrPort]*allocation{}}
}

// serve starts a pion server on a socket or else a listener.
func (t *transportServer) serve(conn net.PacketConn, inner net.Listener) (stop func(), _ error) {
	config := pion.ServerConfig{
		Realm:         realm,
		AuthHandler:   t.authenticate,
		QuotaHandler:  t.hasRoomFor,
		LoggerFactory: pionlog.Factory(t.config.Logger),
		EventHandler:  t.events(),
	}
	if conn != nil {
		config.PacketConnConfigs = []pion.PacketConnConfig{{PacketConn: newSocket(conn, t), RelayAddressGenerator: t, PermissionHandler: t.permits}}
	} else {
		config.ListenerConfigs = []pion.ListenerConfig{{Listener: newListener(inner, t), RelayAddressGenerator: t, PermissionHandler: t.permits}}
	}
	server, err := pion.NewServer(config)
	return func() {
		// Close fails only for a socket that is closed already.
		_ = server.Close()
		t.closeAll()
	}, err
}

// authenticate gives pion the key that a genuine request is signed with. The user ID holds the address and the
// claim, because pion passes nothing else to AllocatePacketConn.
func (t *transportServer) authenticate(request *pion.RequestAttributes) (user string, key []byte, ok bool) {
	claim, err := credential.Parse(request.Username)
	if err != nil {
		t.metrics.count(badCredential)
		return "", nil, false
	}
	// Refreshes carry the same credential for as long as the match lasts.
	if request.Method == stun.MethodAllocate && t.now().After(claim.Expires) {
		t.metrics.count(expiredCredential)
		return "", nil, false
	}
	password := credential.Password(t.config.Secret, request.Username)
	user = ipclass.Endpoint(request.SrcAddr).String() + "\n" + request.Username
	return user, pion.GenerateAuthKey(request.Username, realm, password), true
}

// parseUser reads an id that authenticate has written.
func parseUser(user string) (from netip.AddrPort, claim credential.Claim, err error) {
	address, username, _ := strings.Cut(user, "\n")
	if from, err = netip.ParseAddrPort(address); err == nil {
		claim, err = credential.Parse(username)
	}
	return from, claim, err
}

// hasRoomFor lets pion refuse with the code for a quota, which a failure to allocate does not give.
func (t *transportServer) hasRoomFor(user, _ string, _ net.Addr) bool {
	from, claim, err := parseUser(user)
	return err == nil && t.admit(claim, ipclass.ClientAt(from.Addr())) == nil
}

// AllocatePacketConn opens a socket that is tied to the room and host in the username.
func (t *transportServer) AllocatePacketConn(request pion.AllocateListenerConfig) (net.PacketConn, net.Addr, error) {
	if request.UserID == "" {
		return t.probe()
	}
	from, claim, err := parseUser(request.UserID)
	if err != nil {
		return nil, nil, err
	}
	if t.config.Address.Is4() != (request.Network == "udp4") {
		return nil, nil, t.metrics.refuse(wrongFamily)
	}
	conn, err := t.allocate(claim, ipclass.ClientAt(from.Addr()), request.RequestedPort)
	if err != nil {
		return nil, nil, err
	}
	if !t.add(from, conn) {
		conn.Close()
		return nil, nil, net.ErrClosed
	}
	return conn, conn.relayed, nil
}

// probe is how pion looks for an even port (RFC 8656, section 7.2). It closes the socket unused.
func (t *transportServer) probe() (net.PacketConn, net.Addr, error) {
	socket, err := t.listen(0)
	if err != nil {
		return nil, nil, err
	}
	return socket, socket.LocalAddr(), nil
}

// add keeps an allocation until it closes, and reports whether the relay still runs.
func (t *transportServer) add(from netip.AddrPort, conn *allocation) bool {
	gauge, freeQuotas := t.metrics.allocations.WithLabelValues(t.transport), conn.release
	gauge.Inc()
	conn.release = sync.OnceFunc(func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.open[from] == conn {
			delete(t.open, from)
		}
		freeQuotas()
		gauge.Dec()
	})
	t.mu.Lock()
	defer t.mu.Unlock()
	t.open[from] = conn
	return !t.closed
}

// allocationOf is nil for a player who has none.
func (t *transportServer) allocationOf(player net.Addr) *allocation {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.open[ipclass.Endpoint(player)]
}

// permits is asked before each permission and channel. Only the host's address and
// the relay's own get one, so an allocation holds two permissions at most.
func (t *transportServer) permits(player net.Addr, peer net.IP) bool {
	ip, _ := netip.AddrFromSlice(peer)
	ip = ip.Unmap()
	switch conn := t.allocationOf(player); {
	case conn == nil || !ip.IsValid() || ip != conn.host.Addr() && ip != conn.relayIP():
		t.metrics.count(notHost)
	case conn.channels.Load() >= t.limits.channels:
		t.metrics.count(tooManyChannels)
	default:
		return true
	}
	return false
}

func (t *transportServer) events() pion.EventHandler {
	countChannel := func(change int32) func(_, _ net.Addr, _, _, _ string, _, _ net.Addr, _ uint16) {
		return func(player, _ net.Addr, _, _, _ string, _, _ net.Addr, _ uint16) {
			if conn := t.allocationOf(player); conn != nil {
				conn.channels.Add(change)
			}
		}
	}
	return pion.EventHandler{
		OnChannelCreated: countChannel(1),
		OnChannelDeleted: countChannel(-1),
		OnAuth: func(_, _ net.Addr, _, _, _, _ string, genuine bool) {
			if !genuine {
				t.metrics.count(badCredential)
			}
		},
	}
}

func (t *transportServer) closeAll() {
	t.mu.Lock()
	t.closed = true
	open := slices.Collect(maps.Values(t.open))
	t.mu.Unlock()
	for _, conn := range open {
		conn.Close()
	}
}

// Validate has nothing left to check after New.
func (*transportServer) Validate() error { return nil }

// AllocateListener refuses the TCP allocations of RFC 6062.
func (t *transportServer) AllocateListener(pion.AllocateListenerConfig) (net.Listener, net.Addr, error) {
	return nil, nil, t.metrics.refuse(notUDP)
}

// AllocateConn refuses the outgoing TCP connections of RFC 6062.
func (t *transportServer) AllocateConn(pion.AllocateConnConfig) (net.Conn, error) {
	return nil, t.metrics.refuse(notUDP)
}
