package signalling

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Kind is which of the sockets a [Socket] is, at either end.
type Kind uint8

// Kinds.
const (
	PlayerSocket Kind = iota
	HostSocket
	// TabSocket is a host's socket with the bounds that suit a stranger.
	TabSocket
)

// MaxPlayerMessage is the longest text frame on a player's socket, in bytes.
const MaxPlayerMessage = 16 << 10

func (k Kind) limits() (message, queue int) {
	if k == HostSocket {
		return 4 << 20, 32 << 20
	}
	if k == TabSocket {
		return 192 << 10, 512 << 10
	}
	return MaxPlayerMessage, 256 << 10
}

const (
	// pingEvery is well inside the idle timeout of common proxies.
	pingEvery = 10 * time.Second
	// silenceTimeout ends a socket that reads nothing, or cannot write.
	silenceTimeout = 35 * time.Second
	// farewellTimeout is how long the last messages have to get out.
	farewellTimeout = 2 * time.Second
	// Pings and pongs together may come many times as often as any client needs.
	controlsPerSecond, controlBurst = 2, 50
)

// Socket is one end of a signalling WebSocket. One goroutine calls Read and then
// Close. Any goroutine may call the rest, which never block.
type Socket struct {
	ws   *websocket.Conn
	kind Kind
	// These are layers under the WebSocket, and nil where it has none.
	pipe     *pipeEnd
	gatherer *gatherer

	// These belong to the goroutine that reads.
	incoming bytes.Buffer
	limited  io.LimitedReader
	frames   uint64
	// heardAt is when the read deadline was last put off.
	heardAt time.Time

	wake    chan struct{}
	written chan struct{}

	mu      sync.Mutex // guards the fields below
	outbox  outbox
	scratch []byte
	// pinger adds to pingsDue, which the writer clears. A pipe has none.
	pinger   *time.Timer
	pingsDue int
	// cutOff is set once the socket is finishing, and closes it if that takes too long.
	cutOff *time.Timer
}

// NewSocket takes over an open WebSocket.
func NewSocket(ws *websocket.Conn, kind Kind) *Socket {
	_, queue := kind.limits()
	s := &Socket{ws: ws, kind: kind, outbox: newOutbox(queue), wake: make(chan struct{}, 1), written: make(chan struct{})}
	controls, pong := rate.NewLimiter(controlsPerSecond, controlBurst), ws.PingHandler()
	paced := func(handle func(string) error) func(string) error {
		return func(text string) error {
			if !controls.Allow() {
				return Busy.Because("This connection sent too many pings.")
			}
			return handle(text)
		}
	}
	ws.SetPingHandler(paced(pong))
	ws.SetPongHandler(paced(func(string) error { return s.expectTraffic() }))
	s.gatherer, _ = layer[*gatherer](ws.NetConn())
	// A pipe crosses no proxy and cannot be cut. Having no buffer, it would also jam if both ends pinged at once.
	if s.pipe, _ = layer[*pipeEnd](ws.NetConn()); s.pipe == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.pinger = time.AfterFunc(pingEvery, s.keepAlive)
	}
	go s.write()
	return s
}

// Frame is what Read returns: text still to be decoded, or else a packet. Its bytes are valid until the next Read.
type Frame struct {
	IsText bool
	Text   []byte
	Packet Packet
}

// Read waits for a frame. The error is a [*Refusal] when the other end broke the
// protocol, and anything else when the socket is lost or finished.
func (s *Socket) Read() (Frame, error) {
	if s.pipe != nil {
		s.pipe.in.handled.Store(s.frames)
	}
	if err := s.expectTraffic(); err != nil {
		return Frame{}, err
	}
	kind, reader, err := s.ws.NextReader()
	if err != nil {
		return Frame{}, err
	}
	s.frames++
	// The library's own limit would close the socket without saying why.
	limit, _ := s.kind.limits()
	s.limited = io.LimitedReader{R: reader, N: int64(limit) + 1}
	s.incoming.Reset()
	if _, err := s.incoming.ReadFrom(&s.limited); err != nil {
		return Frame{}, err
	}
	switch {
	case s.finishing():
		return Frame{}, net.ErrClosed
	case s.incoming.Len() > limit:
		return Frame{}, Invalid.Because("The message is too long.")
	case kind == websocket.TextMessage:
		return Frame{IsText: true, Text: s.incoming.Bytes()}, nil
	}
	packet, err := decodePacket(s.incoming.Bytes(), s.kind != PlayerSocket)
	return Frame{Packet: packet}, err
}

// ReadMessage waits a limited time for a frame that must be text, as the first is.
func (s *Socket) ReadMessage(within time.Duration, decode func([]byte) (Message, error)) (Message, error) {
	tooLate := Invalid.Because("The first message did not come in time.")
	timer := time.AfterFunc(within, func() { s.Refuse(tooLate) })
	frame, err := s.Read()
	if !timer.Stop() {
		return Message{}, tooLate
	}
	if err != nil {
		return Message{}, err
	}
	return decode(frame.Text)
}

// expectTraffic puts the read deadline off, but only once a second, as moving a timer costs as much as a packet.
func (s *Socket) expectTraffic() error {
	if s.pipe != nil || time.Since(s.heardAt) < time.Second {
		return nil
	}
	s.heardAt = time.Now()
	return s.ws.SetReadDeadline(s.heardAt.Add(silenceTimeout))
}

// Send queues a message. If the queue is full, the socket ends.
func (s *Socket) Send(m Message) {
	// A Message holds nothing that JSON cannot write.
	data, _ := json.Marshal(m)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cutOff == nil && !s.outbox.add(true, data) {
		s.overflow()
	}
	s.wakeWriter()
}

// SendUp queues a packet for the host. Unreliable ones keep their turn, because each carries different inputs.
func (s *Socket) SendUp(p Packet) { s.sendPacket(p, false) }

// SendDown queues a packet for a player. An unreliable one is a snapshot, and replaces one that still waits.
func (s *Socket) SendDown(p Packet) { s.sendPacket(p, true) }

func (s *Socket) sendPacket(p Packet, down bool) {
	if take := s.openShortcut(); take != nil && take(p) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cutOff != nil {
		return
	}
	s.scratch = p.appendTo(s.scratch[:0], s.kind != PlayerSocket)
	switch {
	case p.Channel == wire.Reliable:
		if !s.outbox.add(false, s.scratch) {
			s.overflow()
		}
	case down:
		s.outbox.replace(p.Call, s.scratch)
	default:
		s.outbox.offer(s.scratch)
	}
	s.wakeWriter()
}

// Crowded reports a queue so near its limit that what can be refused should be.
func (s *Socket) Crowded() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outbox.size > s.outbox.limit/4*3
}

// Backlog is how many bytes wait for the socket's writer, so that a caller can
// leave out what a later message will supersede.
func (s *Socket) Backlog() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outbox.size
}

// Drops counts what was not sent.
func (s *Socket) Drops() Drops {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outbox.drops
}

// Refuse sends an error and finishes.
func (s *Socket) Refuse(refusal *Refusal) {
	s.Send(refusal.Message())
	s.Finish()
}

// Finish sends what is queued and nothing later. Read fails soon after.
func (s *Socket) Finish() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.finish()
	s.wakeWriter()
}

func (s *Socket) overflow() {
	s.outbox.drops.Overflowed++
	s.finish()
}

func (s *Socket) finish() {
	if s.cutOff != nil {
		return
	}
	s.cutOff = time.AfterFunc(farewellTimeout, func() { s.ws.Close() })
	if s.pipe != nil {
		s.pipe.in.take.Store(nil)
	} else {
		s.pinger.Stop()
	}
}

func (s *Socket) finishing() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cutOff != nil
}

// Close finishes the socket, waits for the other end to agree, and frees it.
func (s *Socket) Close() {
	s.Finish()
	// Closing over unread bytes resets the connection, which can destroy the
	// last message before the other end has read it.
	for {
		if _, _, err := s.ws.NextReader(); err != nil {
			break
		}
	}
	<-s.written
	s.cutOff.Stop()
	s.ws.Close()
}
