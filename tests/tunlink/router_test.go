//go:build linux

package tunlink

import (
	"encoding/binary"
	"net/netip"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const playerSocket, serverSocket = "10.77.1.1:50000", ServerIP + ":7777"

func newPacket(protocol Protocol, from, to string) packet {
	p := make(packet, 40)
	p[0], p[protocolOffset] = 0x45, byte(protocol)
	for e, text := range []string{from, to} {
		at := netip.MustParseAddrPort(text)
		copy(p[addressOffset+4*e:], at.Addr().AsSlice())
		binary.BigEndian.PutUint16(p[leastIPHeader+2*e:], at.Port())
	}
	return p
}

func playersRouter() *router { return newRouter(netip.MustParseAddrPort(playerSocket).Addr()) }

// reply sends a packet out through a router, and makes the server's answer to it.
func reply(t *testing.T, r *router, protocol Protocol) packet {
	t.Helper()
	sent := newPacket(protocol, playerSocket, serverSocket)
	require.True(t, r.outbound(sent))
	return newPacket(protocol, serverSocket, netip.AddrPortFrom(sent.address(source), sent.port(source)).String())
}

func TestRebindingShutsTheOldPortsOfItsProtocolAlone(t *testing.T) {
	r := playersRouter()
	oldUDP, oldTCP := reply(t, r, UDP), reply(t, r, TCP)
	r.forget([]Protocol{UDP})
	newUDP := reply(t, r, UDP)

	assert.False(t, r.inbound(oldUDP))
	for _, p := range []packet{newUDP, oldTCP} {
		assert.True(t, r.inbound(p))
		assert.EqualValues(t, 50000, p.port(destination))
	}
}

func TestNothingPassesFromOrToAFormerAddress(t *testing.T) {
	r := playersRouter()
	answer := reply(t, r, UDP)
	r.renumber()
	assert.False(t, r.inbound(answer))
	assert.False(t, r.outbound(newPacket(UDP, playerSocket, serverSocket)))
}

func TestNewPortLeavesThePacketsSumAsItWas(t *testing.T) {
	sum := func(p packet) (total int) {
		for word := range slices.Chunk(p, 2) {
			total += int(binary.BigEndian.Uint16(word))
		}
		return total % 0xffff
	}
	for _, protocol := range []Protocol{TCP, UDP} {
		p := newPacket(protocol, playerSocket, serverSocket)
		want := sum(p)
		for _, port := range []uint16{1, 0xffff, 10_000} {
			p.setPort(source, port)
			assert.Equal(t, want, sum(p))
		}
	}
}
