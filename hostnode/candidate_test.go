package hostnode

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/pion/webrtc/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/rtc"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// publicOnly is the reach of a host that has no private network.
func publicOnly() port.SendPolicy { return port.NewSendPolicy(nil, netip.Addr{}, nil, nil) }

func candidateAt(conn net.PacketConn) string {
	return fmt.Sprintf("candidate:1 1 udp 2130706431 127.0.0.1 %d typ host", ipclass.Endpoint(conn.LocalAddr()).Port())
}

// offerNaming gives the host one address inside an offer, and another after it.
func offerNaming(t *testing.T, socket *testkit.Socket, inside, after net.PacketConn) *rtc.Peer {
	t.Helper()
	peer, offer := offering(t)
	socket.Send(signalling.Message{Type: signalling.Offer, Path: 1, SDP: offer + "a=" + candidateAt(inside) + "\r\n"})
	socket.Send(candidate(candidateAt(after)))
	return peer
}

// firstOf returns which of some addresses is the first to send to a socket. Others may send
// too, as their peer can have had the port before.
func firstOf(t *testing.T, conn net.PacketConn, senders ...net.Addr) net.Addr {
	t.Helper()
	require.NoError(t, conn.SetReadDeadline(time.Now().Add(testkit.Patience)))
	for {
		_, from, err := conn.ReadFrom(make([]byte, 1500))
		require.NoError(t, err)
		if at := slices.IndexFunc(senders, func(a net.Addr) bool { return a.String() == from.String() }); at >= 0 {
			return senders[at]
		}
	}
}

func TestCandidatesWithinReachAreTried(t *testing.T) {
	t.Parallel()
	f, inside, after := start(t), testkit.UDP(t), testkit.UDP(t)
	socket := f.seated(t, f.Create(t, ""))
	offerNaming(t, socket, inside, after)
	for _, conn := range []net.PacketConn{inside, after} {
		firstOf(t, conn, f.node.config.Conn.LocalAddr())
	}
}

func TestCandidatesOutOfReachGetNothingAndThePlayerStillGetsReplies(t *testing.T) {
	t.Parallel()
	f, inside, after := start(t, func(n *Node) { n.network.Load().sendPolicy = publicOnly() }), testkit.UDP(t), testkit.UDP(t)
	socket := f.seated(t, f.Create(t, ""))
	peer := offerNaming(t, socket, inside, after)
	f.metrics.Until(t, "host_refusals_total", "candidate_address", 2)
	require.NoError(t, peer.Describe(webrtc.SDPTypeAnswer, socket.Expect(t, signalling.Answer).SDP))
	testkit.Await(t, peer.Opened())

	for _, conn := range []net.PacketConn{inside, after} {
		_, err := conn.WriteTo([]byte("nothing came before this"), conn.LocalAddr())
		require.NoError(t, err)
		assert.Equal(t, conn.LocalAddr(), firstOf(t, conn, conn.LocalAddr(), f.node.config.Conn.LocalAddr()))
	}
}
