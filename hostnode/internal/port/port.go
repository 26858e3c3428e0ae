// Package port is a host node's one UDP socket, and the WebRTC peer connections that share it: their SDP, the
// candidates that they may send to, and the way that their packets take. It knows no room or player, and must not
// import hostnode.
package port

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/internal/transport/datagram"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/udpmux"
)

// socketBuffer rides out a pause of the one goroutine that reads for everyone.
const socketBuffer = 4 << 20

// Port is the one UDP socket, and the peer connections that share it.
type Port struct {
	Socket datagram.Shared
	mux    *udpmux.Mux
	log    *slog.Logger
	reader sync.WaitGroup
	// origin is when the links' clock began.
	origin  time.Time
	sweeper sweeper
}

// Advertised is where players are told to find a socket.
func Advertised(conn net.PacketConn, ips []netip.Addr) ([]netip.AddrPort, error) {
	local, err := netip.ParseAddrPort(conn.LocalAddr().String())
	if err != nil {
		return nil, fmt.Errorf("the Conn is not a UDP socket: %w", err)
	}
	if len(ips) == 0 {
		ips = []netip.Addr{local.Addr()}
	}
	addresses := make([]netip.AddrPort, len(ips))
	for i, ip := range ips {
		if !ip.IsValid() || ip.IsUnspecified() {
			return nil, errors.New("players need an address to reach: set Config.Addresses, or bind Conn to one")
		}
		addresses[i] = netip.AddrPortFrom(ip.Unmap(), local.Port())
	}
	return addresses, nil
}

// Open takes over a socket and starts reading it. The prober gets the answers to its own requests.
func Open(conn net.PacketConn, prober *nat.Prober, log *slog.Logger) *Port {
	if socket, ok := conn.(*net.UDPConn); ok {
		// A system that allows less keeps its default, which serves a few rooms.
		_, _ = socket.SetReadBuffer(socketBuffer), socket.SetWriteBuffer(socketBuffer)
	}
	p := &Port{Socket: datagram.Share(conn), log: log, origin: time.Now()}
	p.sweeper = sweeper{now: p.now, links: map[*link]struct{}{}}
	p.mux = udpmux.New(p.Socket.Send)
	p.reader.Go(func() {
		err := p.Socket.Serve(func(packet []byte, from netip.AddrPort) {
			if !prober.HandlePacket(packet) {
				p.mux.Deliver(packet, from)
			}
		})
		if !errors.Is(err, net.ErrClosed) {
			log.Error("cannot read the game's port", "error", err)
		}
	})
	return p
}

func (p *Port) now() time.Duration { return time.Since(p.origin) }

// Close closes the socket, and waits for its reader.
func (p *Port) Close() {
	p.Socket.Close()
	p.reader.Wait()
}

// peerMux is the ice.UDPMux of one peer connection. Each of its addresses becomes a local candidate, so that a
// reply leaves by the socket or allocation that its check came to.
type peerMux struct {
	link *link
	// local are the socket's candidates, as pion knows them.
	local []net.Addr
}

func (m peerMux) GetListenAddresses() []net.Addr {
	if m.link.relay == nil {
		return m.local
	}
	return slices.Concat(m.local, placeholderAddresses())
}

func (m peerMux) GetConn(ufrag string, address net.Addr) (net.PacketConn, error) {
	local := net.UDPAddrFromAddrPort(ipclass.Endpoint(address))
	if m.link.relay != nil && isPlaceholder(local.IP) {
		return m.link.relay.Mux.Open(ufrag, local, m.link), nil
	}
	return m.link.port.mux.Open(ufrag, local, m.link), nil
}

// RemoveConnByUfrag and Close have nothing to do, because pion also closes each Conn.
func (peerMux) RemoveConnByUfrag(string) {}
func (peerMux) Close() error             { return nil }

// localCandidates has one for each IP version, since the socket does not tell which of
// its interfaces a packet came by.
func localCandidates(bound net.Addr, addresses []netip.AddrPort) (local []net.Addr) {
	if udp, ok := bound.(*net.UDPAddr); !ok || !udp.IP.IsUnspecified() {
		return []net.Addr{bound}
	}
	for _, is := range []func(netip.Addr) bool{netip.Addr.Is4, netip.Addr.Is6} {
		if i := slices.IndexFunc(addresses, func(a netip.AddrPort) bool { return is(a.Addr()) }); i >= 0 {
			local = append(local, net.UDPAddrFromAddrPort(addresses[i]))
		}
	}
	return local
}
