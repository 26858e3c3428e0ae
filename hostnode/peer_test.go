package hostnode

import (
	"net"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pion/webrtc/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/rtc"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func (f *fixture) seated(t *testing.T, code string) *testkit.Socket {
	t.Helper()
	socket := f.Dial(t, code)
	socket.Send(testkit.Join())
	socket.Send(signalling.Message{Type: signalling.Tunnel, Session: socket.Expect(t, signalling.Seated).Session})
	return socket
}

func candidate(text string) signalling.Message {
	return signalling.Message{Type: signalling.Candidate, Path: 1, Candidate: &signalling.ICECandidate{Candidate: text, SDPMid: new("0")}}
}

// offering is a player's peer connection, and its offer with no candidate inside.
func offering(t *testing.T) (*rtc.Peer, string) {
	t.Helper()
	api := rtc.NewAPI(testkit.Quiet(), func(settings *webrtc.SettingEngine) { settings.SetIPFilter(net.IPv4(127, 0, 0, 1).Equal) })
	peer, err := rtc.NewPeer(api, webrtc.Configuration{})
	require.NoError(t, err)
	t.Cleanup(peer.Close)
	offer, err := peer.Connection.CreateOffer(nil)
	require.NoError(t, err)
	require.NoError(t, peer.Connection.SetLocalDescription(offer))
	return peer, offer.SDP
}

// handshake opens the channels as Chromium does, showing only a .local name. It
// ignores the host's limit on messages.
func handshake(t *testing.T, socket *testkit.Socket) *rtc.Peer {
	t.Helper()
	peer, offer := offering(t)
	socket.Send(signalling.Message{Type: signalling.Offer, Path: 1, SDP: offer})
	socket.Send(candidate("candidate:1 1 udp 2113937151 0b1e7c52-3d6f-4a58-9c41-7e2f5a6b8d90.local 50000 typ host generation 0"))
	socket.Send(candidate(""))
	socket.Send(signalling.Message{Type: signalling.Candidate, Path: 1})
	answer := socket.Expect(t, signalling.Answer).SDP
	require.Contains(t, answer, "a=max-message-size:1160")
	require.NoError(t, peer.Describe(webrtc.SDPTypeAnswer, strings.Replace(answer, "size:1160", "size:65536", 1)))
	testkit.Await(t, peer.Opened())
	return peer
}

func TestPlayerWhoHidesItsAddressConnects(t *testing.T) {
	t.Parallel()
	f := start(t)
	peer, frames := handshake(t, f.seated(t, f.Create(t, ""))), make(chan struct{}, 1)
	peer.Listen(func(wire.Channel, []byte) { async.TrySend(frames, struct{}{}) })
	// The first frame of a session, with the flag that asks for the game.
	peer.Send(wire.Unreliable, []byte{1, 0, 0, 0, 0, 0x80})
	testkit.Await(t, frames)
}

func TestCertificateThatIsNotTheOffersOpensNothing(t *testing.T) {
	t.Parallel()
	f := start(t)
	socket := f.seated(t, f.Create(t, ""))
	peer, offer := offering(t)
	_, another := offering(t)
	fingerprint := regexp.MustCompile(`a=fingerprint:.*`)
	socket.Send(signalling.Message{Type: signalling.Offer, Path: 1, SDP: fingerprint.ReplaceAllString(offer, fingerprint.FindString(another))})
	require.NoError(t, peer.Describe(webrtc.SDPTypeAnswer, socket.Expect(t, signalling.Answer).SDP))
	testkit.Until(t, "the connection ends", func() bool {
		state := peer.Connection.ConnectionState()
		return state == webrtc.PeerConnectionStateFailed || state == webrtc.PeerConnectionStateClosed
	})
	select {
	case <-peer.Opened():
		t.Fatal("the channels have opened")
	default:
	}
}

func TestBadInputEndsThatConnectionAndTheRoomPlaysOn(t *testing.T) {
	t.Parallel()
	const audio = "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\nm=audio 9 UDP/TLS/RTP/SAVPF 0\r\n"
	offer := func(sdp string) func(*testing.T, *testkit.Socket) {
		return func(_ *testing.T, s *testkit.Socket) {
			s.Send(signalling.Message{Type: signalling.Offer, Path: 1, SDP: sdp})
		}
	}
	for name, c := range map[string]struct {
		send func(*testing.T, *testkit.Socket)
		want string
	}{
		"offer that is not SDP":     {offer("hello"), "cannot answer that offer"},
		"offer of audio":            {offer(audio), "data channels and nothing else"},
		"offer without credentials": {offer(strings.Replace(audio, "audio", "application", 1)), "cannot answer that offer"},
		"candidate": {func(t *testing.T, s *testkit.Socket) {
			t.Helper()
			handshake(t, s)
			s.Send(candidate("candidate:nonsense"))
		}, "cannot read that candidate"},
		"long message": {func(t *testing.T, s *testkit.Socket) {
			t.Helper()
			handshake(t, s).Send(wire.Reliable, make([]byte, wire.MaxFrame+1))
		}, "packets that the host cannot take"},
		"stream of garbage": {func(_ *testing.T, s *testkit.Socket) {
			for range 1000 {
				s.SendUp(signalling.Packet{Channel: wire.Reliable, Data: []byte{0xff}})
			}
		}, "packets that the host cannot take"},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t)
			code := f.Create(t, "")
			bystander, socket := f.join(t, code, headless.Direct), f.seated(t, code)
			c.send(t, socket)
			assert.Contains(t, socket.ExpectRefusal(t, signalling.Invalid), c.want)
			testkit.PlaysOn(t, bystander)
			f.UntilPresent(t, code, 1)
		})
	}
}

func TestPageOfAnotherVersionIsToldToReload(t *testing.T) {
	t.Parallel()
	f := start(t)
	socket, join := f.Dial(t, f.Create(t, "")), testkit.Join()
	join.Protocol = 99
	socket.Send(join)
	assert.Regexp(t, `protocol 99 .* Reload`, socket.ExpectRefusal(t, signalling.WrongVersion))
}

func TestRoomsRefusalsKeepTheirCodes(t *testing.T) {
	t.Parallel()
	f := start(t)
	code := f.Create(t, "")
	refusal := func(token string) signalling.Code {
		_, err := f.try(t, headless.Config{Room: code, Token: token})
		var refused *signalling.Refusal
		require.ErrorAs(t, err, &refused)
		return refused.Code
	}
	leader := f.join(t, code, headless.Direct)
	var last *headless.Player
	for range walkInfo.MaxPlayers - 1 {
		last = f.join(t, code, headless.Direct)
	}
	assert.Equal(t, signalling.Full, refusal(""))

	leader.Request(wire.Request{Verb: wire.Kick, Value: int32(testkit.Self(t, last).ID)})
	endsWith(t, last, wire.CloseKicked)
	assert.Equal(t, signalling.Kicked, refusal(last.Token()))

	leader.Request(wire.Request{Verb: wire.Lock, Value: 1})
	testkit.Until(t, "the room is locked", func() bool { return f.Room(t, code)["locked"] == true })
	assert.Equal(t, signalling.Locked, refusal(""))
}

func TestSecondConnectionOfASeatReplacesTheFirst(t *testing.T) {
	t.Parallel()
	f := start(t)
	code := f.Create(t, "")
	first := f.join(t, code, headless.Direct)
	second, err := f.try(t, headless.Config{Room: code, Token: first.Token()})
	require.NoError(t, err)
	testkit.Await(t, first.Done())
	assert.Equal(t, headless.ClosedError{Reason: wire.CloseReplaced}, first.Err())
	walksOn(t, second)
}

func TestPlayMovesToTheSocketWhileUDPIsStoppedAndBackWithNothingReset(t *testing.T) {
	t.Parallel()
	udp := &firewall{}
	f := start(t, func(n *Node) { udp.PacketConn, n.config.Conn = n.config.Conn, udp })
	var starts atomic.Int32
	player, err := f.try(t, headless.Config{Room: f.Create(t, ""), Notify: func(m wire.Message) {
		if _, isStart := m.(*wire.Start); isStart {
			starts.Add(1)
		}
	}})
	require.NoError(t, err)
	for _, by := range []headless.Transport{headless.WebSocket, headless.Direct} {
		udp.shut.Store(by == headless.WebSocket)
		testkit.Until(t, "the path is "+string(by), func() bool { return player.Path() == by })
		f.metrics.Until(t, "host_players", string(by), 1)
		assert.Equal(t, 1, f.metrics.Read(t, "host_players", ""))
		walksOn(t, player)
	}
	assert.EqualValues(t, 1, starts.Load())
}
