package turn

import (
	"net"
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/datagram"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// socket is the UDP socket that players come to.
type socket struct {
	net.PacketConn
	server  *transportServer
	local   net.Addr
	replies *quota.RateLimiter[ipclass.Client]
}

func newSocket(conn net.PacketConn, t *transportServer) *socket {
	return &socket{
		PacketConn: datagram.NewSocket(conn), server: t,
		local:   net.UDPAddrFromAddrPort(t.advertised(conn.LocalAddr())),
		replies: quota.NewRateLimiter[ipclass.Client](t.limits.strangerReplies),
	}
}

// LocalAddr is the advertised address, because pion gives an allocation the IP
// version of this one. A player who comes over IPv6 can then reach an IPv4 host.
func (s *socket) LocalAddr() net.Addr { return s.local }

// WriteTo paces only what goes to an address with no allocation, so that forged
// requests cannot cut off a player who has one.
func (s *socket) WriteTo(packet []byte, to net.Addr) (int, error) {
	if s.server.allocationOf(to) == nil && !s.replies.Allow(ipclass.ClientAt(ipclass.Endpoint(to).Addr()), time.Now()) {
		s.server.metrics.mutedReplies.Inc()
		return len(packet), nil
	}
	return s.PacketConn.WriteTo(packet, to)
}
