package testkit

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Socket is a signalling socket that a test speaks on by hand.
type Socket struct {
	*signalling.Socket
	// Messages and Packets are what has come. Messages closes with the socket.
	Messages chan signalling.Message
	Packets  chan signalling.Packet
}

// Watch reads a socket until it or the test ends. Packets that nobody takes are lost.
func Watch(t *testing.T, socket *signalling.Socket) *Socket {
	t.Helper()
	s := &Socket{socket, make(chan signalling.Message, 1024), make(chan signalling.Packet, 64)}
	go func() {
		defer close(s.Messages)
		defer socket.Close()
		for frame, err := socket.Read(); err == nil; frame, err = socket.Read() {
			if frame.IsText {
				m, err := signalling.Decode(frame.Text)
				assert.NoError(t, err)
				s.Messages <- m
			} else if len(s.Packets) < cap(s.Packets) {
				frame.Packet.Data = append([]byte(nil), frame.Packet.Data...)
				s.Packets <- frame.Packet
			}
		}
	}()
	t.Cleanup(s.Hangup)
	return s
}

// Dial opens a player's socket.
func (s Site) Dial(t *testing.T, code string) *Socket {
	t.Helper()
	socket, err := signalling.DialPlayer(t.Context(), s.URL, code)
	require.NoError(t, err)
	return Watch(t, socket)
}

// Join is a first message that a room without a password takes.
func Join() signalling.Message {
	return signalling.Message{Type: signalling.Join, Protocol: wire.Version, Name: "Ana", Token: headless.NewToken()}
}

// Expect returns the next message, which must be of this type.
func (s *Socket) Expect(t *testing.T, want signalling.Type) signalling.Message {
	t.Helper()
	m := Await(t, s.Messages)
	require.Equal(t, want, m.Type, m.Text)
	return m
}

// ExpectRefusal checks that the socket ends with this error, and returns its text.
func (s *Socket) ExpectRefusal(t *testing.T, want signalling.Code) string {
	t.Helper()
	m := s.Expect(t, signalling.Error)
	assert.Equal(t, want, m.Code, m.Text)
	assert.NotEmpty(t, m.Text)
	s.ExpectEnd(t)
	return m.Text
}

// ExpectEnd checks that the socket closes with nothing more said.
func (s *Socket) ExpectEnd(t *testing.T) {
	t.Helper()
	assert.Zero(t, Await(t, s.Messages))
}

// Hangup closes the socket and waits for that.
func (s *Socket) Hangup() {
	s.Finish()
	for open := true; open; {
		_, open = <-s.Messages
	}
}
