package datagram_test

import (
	"encoding/binary"
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/datagram"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

func TestSharedSocketKeepsOrderSizesAndSendersAndEndsOnClose(t *testing.T) {
	type wrapped struct{ net.PacketConn }
	type arrival struct {
		packet string
		from   netip.AddrPort
	}
	for _, conn := range []net.PacketConn{testkit.UDP(t), wrapped{testkit.UDP(t)}} {
		socket, senders := datagram.Share(conn), []datagram.Shared{datagram.Share(testkit.UDP(t)), datagram.Share(wrapped{testkit.UDP(t)})}
		defer senders[0].Close()
		// Bursts stay within a default socket buffer, so loopback loses none.
		const burst = 50
		arrivals, ended := make(chan arrival, burst), make(chan error, 1)
		go func() {
			ended <- socket.Serve(func(packet []byte, from netip.AddrPort) { arrivals <- arrival{string(packet), from} })
		}()
		for first := uint32(0); first < 4*burst; first += burst {
			var sent []arrival
			for n := first; n < first+burst; n++ {
				packet, sender := binary.BigEndian.AppendUint32(make([]byte, n), n), senders[n%2]
				_, err := sender.Send(packet, ipclass.Endpoint(conn.LocalAddr()))
				require.NoError(t, err)
				sent = append(sent, arrival{string(packet), ipclass.Endpoint(sender.LocalAddr())})
			}
			for _, want := range sent {
				require.Equal(t, want, testkit.Await(t, arrivals))
			}
		}
		socket.Close()
		assert.ErrorIs(t, testkit.Await(t, ended), net.ErrClosed)
	}
}

func TestPacketThatCannotBeSentCostsTheOthersNothing(t *testing.T) {
	socket, peer := datagram.Share(testkit.UDP(t)), testkit.UDP(t)
	defer socket.Close()
	var packets []datagram.Packet
	for n := range byte(40) {
		packets = append(packets,
			datagram.Packet{Bytes: make([]byte, datagram.MaxSize), To: ipclass.Endpoint(peer.LocalAddr())},
			datagram.Packet{Bytes: []byte{n}, To: ipclass.Endpoint(peer.LocalAddr())})
	}
	socket.SendAll(packets)
	for n := range byte(40) {
		packet := make([]byte, 2)
		size, _, err := peer.ReadFrom(packet)
		require.NoError(t, err)
		require.Equal(t, []byte{n}, packet[:size])
	}
}
