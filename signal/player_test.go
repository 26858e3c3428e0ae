package signal

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const joinText = `{"type":"join","protocol":1,"name":"Ana","token":"000102030405060708090a0b0c0d0e0f"}`

// browser opens a bare WebSocket, which can send anything.
func (f *fixture) browser(t *testing.T, code, origin string) (*websocket.Conn, int) {
	t.Helper()
	ws, response, err := websocket.DefaultDialer.Dial("ws://"+f.URL.Host+"/api/rooms/"+code+"/socket", http.Header{"Origin": {origin}})
	require.NotNil(t, response, err)
	response.Body.Close()
	if err == nil {
		t.Cleanup(func() { ws.Close() })
		require.NoError(t, ws.SetReadDeadline(time.Now().Add(testkit.Patience)))
	}
	return ws, response.StatusCode
}

func TestSeatComesWithACredentialForItsHostAlone(t *testing.T) {
	urls := []string{"turn:127.0.0.1:3478?transport=udp", "turns:play.example.org:5349?transport=tcp"}
	f := start(t, Config{URL: "http://192.168.1.20:8080", TURNURLs: urls, TURNSecret: "secret"})
	h := f.host(t, "attic")
	code, join := h.room(t, ""), testkit.Join()
	_, _, seated := h.admit(t, strings.ToLower(code), join)
	assert.Equal(t, "http://192.168.1.20:8080/r/"+code, seated.Invite)
	require.Len(t, seated.ICEServers, 2, "the relay, and then STUN")
	relay := seated.ICEServers[0]
	assert.Equal(t, urls, relay.URLs)
	assert.Regexp(t, `^1800003600:`+code+`-1:[0-9a-f]{16}:127\.0\.0\.1:7777$`, relay.Username)
	assert.NotContains(t, relay.Username, join.Token[:16])
	assert.Equal(t, credential.Password("secret", relay.Username), relay.Credential)
}

func TestNeitherPasswordNorOwnTokenReachesTheHost(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code, join := h.room(t, `{"password":"plum"}`), testkit.Join()
	for password, want := range map[string]string{"": "This room needs a password.", "Plum": "That is not this room's password."} {
		player := f.Dial(t, code)
		join.Password = password
		player.Send(join)
		assert.Equal(t, want, player.ExpectRefusal(t, signalling.WrongPassword))
	}
	join.Password = "plum"
	f.Dial(t, code).Send(join)
	join.Password, join.Room, join.Call, join.Epoch = "", code, 1, 1
	join.Token, join.ICEServers = signalling.SeatToken(code, join.Token), nil
	join.Visitor = f.server.issuer.VisitorID(ipclass.ClientAt(netip.MustParseAddr("127.0.0.1")))
	assert.Equal(t, join, h.Expect(t, signalling.Join))
}

func TestHandshakeAndTunnelPassBothWays(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	player, number, _ := h.admit(t, h.room(t, ""), testkit.Join())
	candidate := signalling.Message{Type: signalling.Candidate, Path: 2, Candidate: &signalling.ICECandidate{Candidate: "c", SDPMid: new("0"), SDPMLineIndex: new(uint16(0))}}
	for _, m := range []signalling.Message{{Type: signalling.Tunnel, Session: 7}, {Type: signalling.Offer, Path: 2, SDP: "offer"}, candidate} {
		player.Send(m)
		m.Call = number
		assert.Equal(t, m, h.Expect(t, m.Type))
	}
	for _, m := range []signalling.Message{{Type: signalling.Answer, Path: 2, SDP: "answer"}, candidate} {
		addressed := m
		addressed.Call = number
		h.Send(addressed)
		assert.Equal(t, m, player.Expect(t, m.Type))
	}
	for _, channel := range []wire.Channel{wire.Unreliable, wire.Reliable} {
		bare := signalling.Packet{Channel: channel, Data: make([]byte, wire.MaxFrame)}
		addressed := signalling.Packet{Call: number, Channel: channel, Data: bare.Data}
		player.SendUp(bare)
		assert.Equal(t, addressed, testkit.Await(t, h.Packets))
		h.SendDown(addressed)
		assert.Equal(t, bare, testkit.Await(t, player.Packets))
	}
	player.Hangup()
	assert.Equal(t, number, h.Expect(t, signalling.Hangup).Call)
}

func TestHandshakeThatRunsOnFromAnEarlierSocketIsDroppedUntilThePlayerIsSeated(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	player := f.join(t, h.room(t, ""), testkit.Join())
	number := h.Expect(t, signalling.Join).Call
	player.Send(signalling.Message{Type: signalling.Offer, Path: 1, SDP: "stale"})
	player.Send(signalling.Message{Type: signalling.Candidate, Path: 1, Candidate: &signalling.ICECandidate{Candidate: "c", SDPMid: new("0")}})
	// The answer to a report shows that the server has read all before it.
	player.Send(signalling.Message{Type: signalling.Silence})
	player.Expect(t, signalling.Noted)

	h.Send(signalling.Message{Type: signalling.Seated, Call: number})
	expectNext(t, player, signalling.Seated)
	player.Send(signalling.Message{Type: signalling.Offer, Path: 2, SDP: "fresh"})
	assert.Equal(t, "fresh", h.Expect(t, signalling.Offer).SDP)
}

func TestBadMessageEndsThatSocketWithAClearError(t *testing.T) {
	const tunnel = `{"type":"tunnel"}`
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	bystander, number, _ := h.admit(t, code, testkit.Join())
	for _, c := range []struct {
		seated bool
		// frames are text if they begin with a letter or a bracket.
		frames []string
		want   string
	}{
		{false, []string{`hello`}, "A message must be a JSON object with fields of the right types."},
		{false, []string{`{"type":"join","protocol":"1"}`}, "A message must be a JSON object with fields of the right types."},
		{false, []string{"\x00\x01"}, "A message must be a JSON object with fields of the right types."},
		{false, []string{`{}`}, "The message has no type."},
		{false, []string{tunnel}, "The first message must be join."},
		{false, []string{`{"type":"join","protocol":1,"token":"abc"}`}, "The seat token must be 32 hexadecimal digits."},
		{false, []string{strings.Replace(joinText, "Ana", strings.Repeat("a", 1025), 1)}, "That name is too long."},
		{false, []string{joinText, tunnel}, "Nothing may follow join until seated has come."},
		{true, []string{joinText}, "A socket joins only once."},
		{true, []string{`{"type":"offer"}`}, "The message has no sdp."},
		{true, []string{`{"type":"close","room":"` + code + `"}`}, "A player sends only join, tunnel, offer, candidate, hearing and silence."},
		{true, []string{strings.Repeat("x", 1<<20)}, "The message is too long."},
		{true, []string{"\x00\x01"}, "Binary frames may only follow tunnel."},
		{true, []string{tunnel, ""}, "A binary frame must name channel 0 or 1."},
		{true, []string{tunnel, "\x02\x01"}, "A binary frame must name channel 0 or 1."},
		{true, []string{tunnel, strings.Repeat("\x00", wire.MaxFrame+2)}, "The packet is too long."},
	} {
		ws, _ := f.browser(t, code, f.URL.String())
		if c.seated {
			h.admitBrowser(t, ws)
		}
		for _, frame := range c.frames {
			kind := websocket.BinaryMessage
			if frame >= "A" {
				kind = websocket.TextMessage
			}
			require.NoError(t, ws.WriteMessage(kind, []byte(frame)))
		}
		assert.Equal(t, signalling.Invalid.Because(c.want).Message(), lastMessage(t, ws))
		if c.seated || c.frames[0] == joinText {
			h.skipTo(t, signalling.Hangup)
		}
	}
	h.Send(signalling.Message{Type: signalling.Answer, Call: number, SDP: "answer"})
	bystander.Expect(t, signalling.Answer)
}

func (h *fakeHost) admitBrowser(t *testing.T, ws *websocket.Conn) signalling.Call {
	t.Helper()
	require.NoError(t, ws.WriteJSON(testkit.Join()))
	number := h.Expect(t, signalling.Join).Call
	h.Send(signalling.Message{Type: signalling.Seated, Call: number})
	require.NoError(t, ws.ReadJSON(new(json.RawMessage)))
	return number
}

func (h *fakeHost) skipTo(t *testing.T, want signalling.Type) (m signalling.Message) {
	t.Helper()
	for m.Type != want {
		m = testkit.Await(t, h.Messages)
	}
	return m
}

// lastMessage returns a message that a clean close follows.
func lastMessage(t *testing.T, ws *websocket.Conn) (m signalling.Message) {
	t.Helper()
	require.NoError(t, ws.ReadJSON(&m))
	_, _, err := ws.ReadMessage()
	assert.True(t, websocket.IsCloseError(err, websocket.CloseNormalClosure), "%v", err)
	return m
}

func TestFloodEndsThatSocket(t *testing.T) {
	f := start(t, Config{})
	for name, send := range map[string]func(*testkit.Socket){
		"messages": func(s *testkit.Socket) { s.Send(signalling.Message{Type: signalling.Tunnel}) },
		"packets":  func(s *testkit.Socket) { s.SendUp(signalling.Packet{}) },
	} {
		h := f.host(t, name)
		player, _, _ := h.admit(t, h.room(t, ""), testkit.Join())
		player.Send(signalling.Message{Type: signalling.Tunnel})
		testkit.Until(t, "the server objects", func() bool {
			for range 50 {
				send(player)
			}
			return len(player.Messages) > 0
		})
		player.ExpectRefusal(t, signalling.Busy)
	}
}

func TestJoiningAgainLateInAMatchBringsAFreshCredential(t *testing.T) {
	f := start(t, Config{TURNURLs: []string{"turns:play.example.org:5349?transport=tcp"}, TURNSecret: "secret"})
	h := f.host(t, "attic")
	code, join := h.room(t, ""), testkit.Join()
	h.reportPlayers(t, code, 1, 1)
	var claims []credential.Claim
	for range 2 {
		_, _, seated := h.admit(t, code, join)
		claim, err := credential.Parse(seated.ICEServers[0].Username)
		require.NoError(t, err)
		claims = append(claims, claim)
		f.advance(3 * time.Hour)
	}
	claims[0].Expires = claims[0].Expires.Add(3 * time.Hour)
	assert.Equal(t, claims[0], claims[1])
}

func TestServerWithOnePortTellsPlayersToTunnel(t *testing.T) {
	for _, only := range []bool{false, true} {
		h := start(t, Config{TunnelOnly: only}).host(t, "attic")
		_, _, seated := h.admit(t, h.room(t, ""), testkit.Join())
		assert.Equal(t, only, seated.TunnelOnly)
	}
}
