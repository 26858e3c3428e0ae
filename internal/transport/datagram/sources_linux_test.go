package datagram

import (
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

func TestSocketOnEveryAddressAnswersFromTheOneThatWasWrittenTo(t *testing.T) {
	for _, network := range []string{"udp", "udp4"} {
		conn, err := net.ListenPacket(network, ":0")
		require.NoError(t, err)
		defer conn.Close()
		socket, peer, packet := NewSocket(conn), testkit.UDP(t), make([]byte, 1)
		// Linux has all of 127.0.0.0/8, and by itself answers from the first.
		for _, ip := range []string{"127.0.0.2", "127.0.0.3"} {
			to := netip.AddrPortFrom(netip.MustParseAddr(ip), ipclass.Endpoint(conn.LocalAddr()).Port())
			_, err := peer.WriteTo(packet, net.UDPAddrFromAddrPort(to))
			require.NoError(t, err)
			_, from, err := socket.ReadFrom(packet)
			require.NoError(t, err)
			_, err = socket.WriteTo(packet, from)
			require.NoError(t, err)
			_, from, err = peer.ReadFrom(packet)
			require.NoError(t, err)
			assert.Equal(t, to, ipclass.Endpoint(from), network)
		}
	}
}

func TestSharedSocketAnswersFromTheAddressThatWasWrittenTo(t *testing.T) {
	for _, network := range []string{"udp", "udp4"} {
		conn, err := net.ListenPacket(network, ":0")
		require.NoError(t, err)
		socket, peer, packet := Share(conn), testkit.UDP(t), make([]byte, 1)
		require.IsType(t, &batched{}, socket)
		defer socket.Close()
		go socket.Serve(func(packet []byte, from netip.AddrPort) { socket.SendAll([]Packet{{packet, from}}) }) //nolint:errcheck // It ends on Close.
		for _, ip := range []string{"127.0.0.2", "127.0.0.3"} {
			to := netip.AddrPortFrom(netip.MustParseAddr(ip), ipclass.Endpoint(conn.LocalAddr()).Port())
			_, err := peer.WriteTo(packet, net.UDPAddrFromAddrPort(to))
			require.NoError(t, err)
			_, from, err := peer.ReadFrom(packet)
			require.NoError(t, err)
			assert.Equal(t, to, ipclass.Endpoint(from), network)
		}
	}
}

func TestAddressSurvivesTheSystemsForm(t *testing.T) {
	m := newMessages(1)
	for _, text := range []string{"[fe80::1%3]:7777", "192.0.2.1:513", "[2001:db8::1]:1"} {
		m.setAddress(0, netip.MustParseAddrPort(text))
		assert.Equal(t, text, m.address(0).String())
	}
}

func FuzzDestinationIsReadOnlyFromAWholeMessage(f *testing.F) {
	f.Add(sendingFrom(netip.MustParseAddr("192.0.2.1")))
	f.Add(sendingFrom(netip.MustParseAddr("2001:db8::1")))
	f.Fuzz(func(t *testing.T, control []byte) {
		if address := destinationIn(control); address.IsValid() {
			assert.Contains(t, string(control), string(address.AsSlice()))
		}
	})
}
