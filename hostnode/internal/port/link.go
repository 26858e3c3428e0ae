package port

import (
	"crypto/rand"
	"encoding/binary"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/hostnode/internal/nat"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/datagram"
	"github.com/volley-game/volley/internal/transport/dtlsrecord"
	"github.com/volley-game/volley/internal/transport/sctp"
)

// link is a peer connection's DTLS records and SCTP association. It has no goroutine: the one that reads the socket
// takes a packet up to the room's inbox, and the room's takes a snapshot down to the socket.
type link struct {
	port *Port
	// relay is nil unless the peer may use its room's allocation.
	relay *nat.Relay

	opened chan struct{}
	broken chan error

	mu        sync.Mutex // guards the fields below
	handshake dtlsrecord.Handshake
	// records is nil before the handshake has ended, and after the link has.
	records     *dtlsrecord.Conn
	association *sctp.Association
	packet      [sctp.MaxPacket]byte
	// pair is what ICE has selected, to its remote address, and byRelay whether it leaves by the allocation.
	pair    *webrtc.ICECandidatePair
	to      netip.AddrPort
	byRelay bool
	// settled is closed once every reliable message is acknowledged. It is nil unless somebody waits for that.
	settled chan struct{}
}

func newLink(p *Port, relay *nat.Relay, receive func(wire.Channel, []byte)) *link {
	var random [8]byte
	rand.Read(random[:])
	return &link{
		port: p, relay: relay, opened: make(chan struct{}), broken: make(chan error, 1),
		association: sctp.New(binary.BigEndian.Uint32(random[:]), binary.BigEndian.Uint32(random[4:]), receive),
	}
}

// Opened is closed once the channels are open.
func (l *link) Opened() <-chan struct{} { return l.opened }

// Broken gives the first error that ends the connection.
func (l *link) Broken() <-chan error { return l.broken }

func (l *link) fail(err error) { async.TrySend(l.broken, err) }

// Pair is the pair that ICE has selected, or nil.
func (l *link) Pair() *webrtc.ICECandidatePair {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.pair
}

func (l *link) follow(pair *webrtc.ICECandidatePair) {
	// The filter lets no name through, so this is an address.
	ip, _ := netip.ParseAddr(pair.Remote.Address)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pair, l.to = pair, netip.AddrPortFrom(ip.Unmap(), pair.Remote.Port)
	l.byRelay = l.relay != nil && isPlaceholder(net.ParseIP(pair.Local.Address))
}

// keyLog is where pion writes the handshake's secret.
type keyLog struct{ *link }

func (k keyLog) Write(line []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return len(line), k.handshake.LogKey(line)
}

// Outgoing implements udpmux.Tap.
func (l *link) Outgoing(packet []byte) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.handshake.Outgoing(packet)
}

// Incoming implements udpmux.Tap.
func (l *link) Incoming(packet []byte) (forPion bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.records == nil {
		return l.handshake.Incoming(packet)
	}
	l.receive(packet)
	return false
}

// takeOver follows pion's handshake.
func (l *link) takeOver() error {
	l.port.sweeper.add(l)
	l.mu.Lock()
	defer l.mu.Unlock()
	records, early, err := l.handshake.Finish()
	l.records = records
	for _, packet := range early {
		l.receive(packet)
	}
	return err
}

// receive needs the lock.
func (l *link) receive(packet []byte) {
	now, wasOpen := l.port.now(), l.association.Open()
	if err := l.records.Open(packet, func(payload []byte) error { return l.association.Receive(payload, now) }); err != nil {
		l.fail(err)
	}
	if !wasOpen && l.association.Open() {
		close(l.opened)
	}
	if l.settled != nil && l.association.Settled() {
		close(l.settled)
		l.settled = nil
	}
	l.transmit(nil, now)
}

func (l *link) queue(channel wire.Channel, message []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.association.Send(channel, message); err != nil {
		l.fail(err)
	}
}

// sendDue sends all that is due: into a batch, or at once if that is nil.
func (l *link) sendDue(batch *[]datagram.Packet, now time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.transmit(batch, now)
}

// transmit is sendDue for one who has the lock.
func (l *link) transmit(batch *[]datagram.Packet, now time.Duration) {
	for l.records != nil {
		packet := l.association.Next(l.packet[:], now)
		if packet == nil {
			return
		}
		sealed, err := l.records.Seal(packet)
		if err != nil {
			l.fail(err)
			return
		}
		l.write(batch, sealed)
	}
}

// write needs the lock. A packet that the system will not send is as good as lost.
func (l *link) write(batch *[]datagram.Packet, sealed []byte) {
	switch {
	case l.byRelay:
		l.relay.Send(sealed, l.to)
	case batch != nil:
		*batch = append(*batch, datagram.Packet{Bytes: sealed, To: l.to})
	default:
		_, _ = l.port.Socket.Send(sealed, l.to)
	}
}

// Settle waits a limited time for the player to acknowledge the reliable channel.
func (l *link) Settle(within time.Duration) {
	settled := make(chan struct{})
	l.mu.Lock()
	l.transmit(nil, l.port.now())
	if l.association.Settled() {
		close(settled)
	} else {
		l.settled = settled
	}
	l.mu.Unlock()
	select {
	case <-settled:
	case err := <-l.broken:
		l.fail(err)
	case <-time.After(within):
	}
}

// hangUp ends both SCTP and DTLS, as a browser does. Nothing is sent or received after it.
func (l *link) hangUp() {
	l.port.sweeper.remove(l)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.records == nil {
		return
	}
	if abort := l.association.Abort(l.packet[:]); abort != nil {
		if sealed, err := l.records.Seal(abort); err == nil {
			l.write(nil, sealed)
		}
	}
	if sealed, err := l.records.CloseNotify(); err == nil {
		l.write(nil, sealed)
	}
	l.records = nil
}
