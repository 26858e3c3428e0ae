package broker

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/wire"
)

const token = "000102030405060708090a0b0c0d0e0f"

func TestPlayerCannotSetTheFieldsOfAHost(t *testing.T) {
	m, err := DecodeFromPlayer([]byte(`{"type":"offer","sdp":"v=0","call":7,"room":"OTHER","token":"x","status":{}}`))
	require.NoError(t, err)
	assert.Equal(t, Message{Type: Offer, SDP: "v=0"}, m)
}

func TestFieldsOfALaterVersionAreIgnored(t *testing.T) {
	m, err := DecodeFromPlayer([]byte(`{"type":"join","protocol":1,"name":"Ana","token":"` + token + `","hat":"red"}`))
	require.NoError(t, err)
	assert.Equal(t, Message{Type: Join, Protocol: 1, Name: "Ana", Token: token}, m)
}

func TestSeatedListsItsRelaysEvenWhenThereAreNone(t *testing.T) {
	text, err := json.Marshal(Message{Type: Seated, ICEServers: []ICEServer{}, Invite: "http://h/r/K7MPX"})
	require.NoError(t, err)
	assert.JSONEq(t, `{"type":"seated","iceServers":[],"invite":"http://h/r/K7MPX"}`, string(text))
}

func TestMessageWithoutItsPartIsRefused(t *testing.T) {
	for text, part := range map[string]string{
		`null`: "type", `{"type":"answer"}`: "sdp", `{"type":"open"}`: "settings", `{"type":"report"}`: "status",
	} {
		_, err := Decode([]byte(text))
		assert.EqualError(t, err, "The message has no "+part+".")
	}
}

func TestPacketLayout(t *testing.T) {
	p := Packet{Call: 0x01020304, Channel: wire.Reliable, Data: []byte{9}}
	assert.Equal(t, []byte{1, 9}, p.appendTo(nil, false))
	assert.Equal(t, []byte{1, 2, 3, 4, 1, 9}, p.appendTo(nil, true))
}

func fuzzDecoder(f *testing.F, decode func([]byte) (Message, error)) {
	f.Helper()
	for _, seed := range []string{
		`{"type":"join","protocol":1,"name":"Ana","token":"` + token + `","password":"x"}`,
		`{"type":"offer","sdp":"v=0"}`,
		`{"type":"candidate","candidate":{"candidate":"c","sdpMid":"0","sdpMLineIndex":0}}`,
		`{"type":"candidate","candidate":null}`,
		`{"type":"hello","protocol":1,"host":{"id":"a","address":"10.0.0.1:7777"},"rooms":["K7MPX"]}`,
		`{"type":"open","room":"K7MPX","settings":{"seed":18446744073709551615,"options":{"hunters":0}}}`,
		`{"type":"report","status":{"players":1}}`, `[`, ``,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := decode(text)
		if err != nil {
			var refusal *Refusal
			require.ErrorAs(t, err, &refusal)
			return
		}
		// What is accepted can be passed on, and is accepted there too.
		passed, err := json.Marshal(m)
		require.NoError(t, err)
		again, err := decode(passed)
		require.NoError(t, err)
		assert.Equal(t, m.Type, again.Type)
	})
}

func FuzzDecode(f *testing.F)           { fuzzDecoder(f, Decode) }
func FuzzDecodeFromPlayer(f *testing.F) { fuzzDecoder(f, DecodeFromPlayer) }

func FuzzDecodePacket(f *testing.F) {
	f.Add([]byte{0, 1, 2}, false)
	f.Add([]byte{0, 0, 0, 1, 1, 7}, true)
	f.Add([]byte{0, 0}, true)
	f.Add([]byte(strings.Repeat("\x01", wire.MaxFrame+2)), false)
	f.Fuzz(func(t *testing.T, frame []byte, withCall bool) {
		if p, err := decodePacket(frame, withCall); err == nil {
			assert.LessOrEqual(t, p.Channel, wire.Reliable)
			assert.LessOrEqual(t, len(p.Data), wire.MaxFrame)
			assert.Equal(t, frame, p.appendTo(nil, withCall))
		}
	})
}
