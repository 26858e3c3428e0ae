package gateway_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// recorder is a connection that keeps what the gateway does with it.
type recorder struct {
	session session.ID
	frames  int
	closed  bool
	refusal *gateway.Refusal
}

func (r *recorder) Seated(id session.ID)       { r.session = id }
func (r *recorder) Send(wire.Channel, []byte)  { r.frames++ }
func (r *recorder) Close(why *gateway.Refusal) { r.closed, r.refusal = true, why }

func (n *network) knock(seat int, secret string, dial int) (*recorder, *gateway.Path) {
	socket := &recorder{}
	path := n.gateway.Join(socket, &gateway.Join{Protocol: wire.Version, Applicant: gateway.Applicant{Token: token(seat)}, Secret: secret, Dial: dial}, n.now)
	path.Tunnel(socket.session)
	return socket, path
}

func TestOnlyTheSeatsTokenWithTheSessionsSecretAttachesAPath(t *testing.T) {
	n := newNetwork(t, 1)
	first, _ := n.knock(1, "secret", 1)
	other, _ := n.knock(2, "secret", 2)
	assert.NotEqual(t, first.session, other.session)
	assert.False(t, first.closed)

	second, _ := n.knock(1, "secret", 2)
	assert.Equal(t, first.session, second.session)
	assert.Equal(t, []any{true, (*gateway.Refusal)(nil)}, []any{first.closed, first.refusal})

	stale, _ := n.knock(1, "secret", 1)
	assert.Equal(t, []bool{true, false}, []bool{stale.closed, second.closed}, "an older socket gives way")

	guess, _ := n.knock(1, "guess", 3)
	assert.NotEqual(t, first.session, guess.session)
	assert.Equal(t, "replaced", second.refusal.Code)
}

func TestFramesAndOffersForAnEarlierSessionAreIgnored(t *testing.T) {
	n, socket, peer := newNetwork(t, 1), &recorder{}, &recorder{}
	path := n.gateway.Join(socket, &gateway.Join{Protocol: wire.Version, Applicant: gateway.Applicant{Token: token(1)}}, 0)
	path.Tunnel(socket.session + 1)
	path.Receive(wire.Reliable, []byte{0, 0, 0xff}, 0)
	assert.Nil(t, path.Offer(1, peer, 0))
	assert.Equal(t, []bool{false, true}, []bool{socket.closed, peer.closed})

	path.Tunnel(socket.session)
	path.Receive(wire.Reliable, []byte{0, 0, 0xff}, 0)
	assert.Equal(t, "invalid", socket.refusal.Code)
}

func TestOneSessionCannotMakeItsHostWorkWithoutEnd(t *testing.T) {
	n := newNetwork(t, 1)
	socket, path := n.knock(1, "secret", 1)
	open := 0
	peers := make([]recorder, 100)
	for i := range peers {
		path.Offer(i+1, &peers[i], 0)
	}
	for _, peer := range peers {
		if !peer.closed {
			open++
		}
	}
	assert.Equal(t, session.MaxPeers, open)
	assert.False(t, peers[9].closed, "offers beyond the burst displace nothing")

	for range 5000 {
		path.Receive(wire.Unreliable, make([]byte, session.HeaderSize), 0)
	}
	assert.Equal(t, "invalid", socket.refusal.Code)

	for dial := range 20 {
		socket, _ = n.knock(2, "secret", dial)
	}
	assert.Equal(t, "busy", socket.refusal.Code)
}

func TestPeerConnectionThatNeverOpensIsClosedAndThePlayerPlaysOn(t *testing.T) {
	n, peer := newNetwork(t, 1), &recorder{}
	p := n.settled(1)
	require.NotNil(t, p.socket.path.Offer(2, peer, n.now))
	n.run(21 * time.Second)
	assert.Equal(t, recorder{closed: true}, *peer)
	assert.Equal(t, 1, n.room.Status().People)
}

func TestGoodbyeTakesThePlayerOutAtOnceAndKeepsTheSeat(t *testing.T) {
	n := newNetwork(t, 1)
	n.settled(1).session.Close()
	n.run(2 * oneWay)
	assert.Equal(t, []int{0, 1}, []int{n.gateway.Status().Players, n.gateway.Status().Seats})
}

func TestKickedPlayerIsToldAndIsMarkedAsTheServerKnowsThem(t *testing.T) {
	n := newNetwork(t, 1)
	leader, kicked := n.settled(1), n.settled(2)
	leader.client.Request(wire.Request{Verb: wire.Kick, Value: 2})
	n.run(time.Second)
	assert.Equal(t, "kicked", kicked.failure)
	assert.Equal(t, signalling.KickMark(token(2))+" ", n.gateway.Status().Kicked)
}

func TestPlaceIsReservedOnceForASessionAndGivenBackAtItsEnd(t *testing.T) {
	n, held := newNetwork(t, 1), 0
	p := n.dial(1, "secret")
	p.join.Reserve = func() (func(), *gateway.Refusal) {
		held++
		return func() { held-- }, nil
	}
	n.run(time.Second)
	p.changeAddress()
	n.run(5 * time.Second)
	assert.Equal(t, []int{2, 1}, []int{p.dials, held})
	n.gateway.Close(wire.CloseEnded)
	assert.Zero(t, held)
}

// FuzzNoFrameBreaksEitherEnd feeds both ends of a running session the same frames. The messages inside
// have fuzz tests of their own, in package wire.
func FuzzNoFrameBreaksEitherEnd(f *testing.F) {
	f.Add([]byte{}, []byte{0})
	f.Add([]byte{0xff, 0x7f, 0xff, 0x7f, 0xff, 0xff, 1}, []byte{0, 0, 0})
	f.Add([]byte{0, 0x80, 0, 0, 1, 0}, []byte{0, 0})
	f.Fuzz(func(t *testing.T, unreliable, reliable []byte) {
		n := newNetwork(t, 1)
		bystander, p := n.dial(1, "secret"), n.dial(2, "secret")
		n.run(time.Second)
		p.socket.path.Receive(wire.Unreliable, unreliable, n.now)
		p.socket.path.Receive(wire.Reliable, reliable, n.now)
		p.session.Receive(session.SocketPath, wire.Unreliable, unreliable, n.now)
		p.session.Receive(session.SocketPath, wire.Reliable, reliable[:min(len(reliable), 2)], n.now)
		bystander.forget()
		n.run(time.Second)
		assert.Less(t, bystander.longestPause, 20*ms)
	})
}
