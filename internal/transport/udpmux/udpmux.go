// Package udpmux shares one UDP address among many ICE agents. It must not import
// any other package of this module.
//
// pion's own mux gives an address to the agent that last wrote to it. An agent
// writes to whatever candidate its player names, so there one player can draw
// another's packets away. Here an agent hears an address's data only once it has
// answered a signed check from it, and no agent takes anything from another.
package udpmux

import (
	"bytes"
	"encoding/binary"
	"net"
	"net/netip"
	"slices"
	"sync"

	"github.com/pion/stun/v4"
)

// Mux sorts the packets of one address. Its methods are safe for concurrent use.
type Mux struct {
	send    func(packet []byte, to netip.AddrPort) (int, error)
	buffers sync.Pool

	mu     sync.RWMutex // guards the fields below, and each Conn's addresses and closing
	byName map[name]*Conn
	routes map[netip.AddrPort][]route
}

// name is how a check asks for a Conn. An agent has one for each version of IP.
type name struct {
	ufrag string
	is6   bool
}

// route is a Conn's interest in an address that it has written to.
type route struct {
	conn *Conn
	// proven says that the Conn has answered a check from there, and not only sent one.
	proven bool
}

// Tap sees the packets of a Conn that are not STUN, on the goroutine that brings each, and reports whether one goes
// on. It must not keep or change a packet, block, or call the mux.
type Tap interface {
	Incoming(packet []byte) (toAgent bool)
	Outgoing(packet []byte) (toNetwork bool)
}

// New makes a mux whose Conns write with send.
func New(send func(packet []byte, to netip.AddrPort) (int, error)) *Mux {
	return &Mux{
		send: send, buffers: sync.Pool{New: func() any { return new(datagram) }},
		byName: map[name]*Conn{}, routes: map[netip.AddrPort][]route{},
	}
}

// Open makes the socket of an agent's local candidate.
func (m *Mux) Open(ufrag string, local *net.UDPAddr, tap Tap) *Conn {
	c := &Conn{
		mux: m, name: name{ufrag, local.IP.To4() == nil}, local: local, tap: tap,
		queue: make(chan *datagram, maxQueued), closed: make(chan struct{}),
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.byName[c.name] = c
	return c
}

// Deliver copies a packet to those whom it is for. It never blocks.
func (m *Mux) Deliver(packet []byte, from netip.AddrPort) {
	from = netip.AddrPortFrom(from.Addr().Unmap(), from.Port())
	class, isSTUN := classOf(packet)
	m.mu.RLock()
	defer m.mu.RUnlock()
	if isSTUN && class == stun.ClassRequest {
		if c := m.byName[name{ufragOf(packet), from.Addr().Is6()}]; c != nil {
			c.offer(packet, from)
		}
		return
	}
	for _, r := range m.routes[plain(from)] {
		// An agent ignores a response to a check that was not its own.
		if isSTUN || r.proven && r.conn.tap.Incoming(packet) {
			r.conn.offer(packet, from)
		}
	}
}

// note follows a STUN message that a Conn writes.
func (m *Mux) note(c *Conn, to netip.AddrPort, proven bool) {
	to = plain(to)
	m.mu.Lock()
	defer m.mu.Unlock()
	routes := m.routes[to]
	if i := slices.IndexFunc(routes, func(r route) bool { return r.conn == c }); i >= 0 {
		routes[i].proven = routes[i].proven || proven
	} else if !c.closing && len(c.addresses) < maxAddresses {
		m.routes[to], c.addresses = append(routes, route{c, proven}), append(c.addresses, to)
	}
}

func (m *Mux) remove(c *Conn) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if c.closing {
		return
	}
	c.closing = true
	close(c.closed)
	if m.byName[c.name] == c {
		delete(m.byName, c.name)
	}
	for _, address := range c.addresses {
		m.routes[address] = slices.DeleteFunc(m.routes[address], func(r route) bool { return r.conn == c })
		if len(m.routes[address]) == 0 {
			delete(m.routes, address)
		}
	}
}

func plain(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap().WithZone(""), address.Port())
}

// classOf tells STUN from DTLS by the first byte (RFC 7983), as well as by the magic cookie.
func classOf(packet []byte) (_ stun.MessageClass, isSTUN bool) {
	if !stun.IsMessage(packet) || packet[0] > 3 {
		return 0, false
	}
	var kind stun.MessageType
	kind.ReadValue(binary.BigEndian.Uint16(packet))
	return kind.Class, true
}

// ufragOf is the receiver's part of a check's username (RFC 8445, section 7.2.2).
func ufragOf(packet []byte) string {
	check := stun.Message{Raw: packet}
	if check.Decode() != nil {
		return ""
	}
	username, _ := check.Attributes.Get(stun.AttrUsername)
	ufrag, _, _ := bytes.Cut(username.Value, []byte(":"))
	return string(ufrag)
}
