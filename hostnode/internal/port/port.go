// Package port is a host node's one UDP socket, and the WebRTC peer connections that share it: their SDP, and the
// candidates that they may send to. It knows no room or player, and must not import hostnode.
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

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/internal/transport/datagram"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/rtc"
	"github.com/volley-game/volley/internal/transport/udpmux"
)

const (
	// minWindow turns SCTP's congestion control off, because one loss must not hold up
	// the snapshots behind it. The room lowers its own rate on a full link.
	minWindow = 128 << 10
	// maxRetransmitTimeout bounds the stall after a blackout.
	maxRetransmitTimeout = 300 * time.Millisecond
	// With no retransmission at all, pion gives up on a snapshot that is merely
	// overtaken, and triples its packet rate. One is safe only with minWindow.
	snapshotRetransmits = 1
	// receiveWindow bounds what a player can make SCTP hold.
	receiveWindow = 128 << 10
	// socketBuffer rides out a pause of the one goroutine that reads for everyone.
	socketBuffer = 4 << 20
	// gatherTimeout is never reached while the socket is open.
	gatherTimeout = 5 * time.Second
)

// Port is the one UDP socket, and the peer connections that share it.
type Port struct {
	Socket *datagram.Socket
	mux    *udpmux.Mux
	log    *slog.Logger
	reader sync.WaitGroup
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
	p := &Port{Socket: datagram.NewSocket(conn), log: log}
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

// NewPeer makes a peer connection on the socket, and on a room's allocation unless relay is nil. It calls moved
// whenever ICE selects another pair.
func (p *Port) NewPeer(addresses []netip.AddrPort, relay *nat.Relay, moved func()) (*rtc.Peer, error) {
	var selector pairSelector
	api := rtc.NewAPI(p.log, func(settings *webrtc.SettingEngine) {
		settings.SetICEUDPMux(peerMux{p, localCandidates(p.Socket.LocalAddr(), addresses), relay})
		settings.SetSCTPMinCwnd(minWindow)
		settings.SetSCTPRTOMax(maxRetransmitTimeout)
		settings.SetSCTPMaxReceiveBufferSize(receiveWindow)
		// DTLS already guards every byte. RFC 9653 lets the two ends agree to leave it at that.
		settings.EnableSCTPZeroChecksum(true)
		settings.SetICEBindingRequestHandler(selector.selects)
	})
	peer, err := rtc.NewPeer(api, webrtc.Configuration{}, snapshotRetransmits)
	if err != nil {
		return nil, err
	}
	peer.Connection.SCTP().Transport().ICETransport().OnSelectedCandidatePairChange(func(pair *webrtc.ICECandidatePair) {
		selector.relayed.Store(isPlaceholder(net.ParseIP(pair.Local.Address)))
		moved()
	})
	return peer, nil
}

// Close closes the socket, and waits for its reader.
func (p *Port) Close() {
	p.Socket.Close()
	p.reader.Wait()
}

// peerMux is the ice.UDPMux of one peer connection. Each of its addresses becomes a local candidate, so that a
// reply leaves by the socket or allocation that its check came to.
type peerMux struct {
	port *Port
	// local are the socket's candidates, as pion knows them.
	local []net.Addr
	relay *nat.Relay
}

func (m peerMux) GetListenAddresses() []net.Addr {
	if m.relay == nil {
		return m.local
	}
	return slices.Concat(m.local, placeholderAddresses())
}

func (m peerMux) GetConn(ufrag string, address net.Addr) (net.PacketConn, error) {
	local := net.UDPAddrFromAddrPort(ipclass.Endpoint(address))
	if m.relay != nil && isPlaceholder(local.IP) {
		return m.relay.Mux.Open(ufrag, local), nil
	}
	return m.port.mux.Open(ufrag, local), nil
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
