package session

import (
	"encoding/binary"
	"time"

	"github.com/volley-game/volley/internal/wire"
)

const (
	// A session whose other end falls this far behind, or acknowledges nothing for this
	// long, is given up.
	maxUnacked      = ackRange / 4
	maxUnackedBytes = 1 << 20
	maxUnackedTime  = 20 * time.Second
	// stuckAfter is when messages that are still unacknowledged go out on every path. A
	// path may pass small frames and lose large ones.
	stuckAfter = time.Second
)

// stream is the reliable messages of both directions. It needs no timer to send one
// again, because each path is itself reliable and ordered: a path that comes into use
// starts from the oldest message that is unacknowledged, and the receiver skips those
// that it has.
type stream struct {
	// frames holds the unacknowledged messages end to end, and sizes their lengths.
	frames []byte
	sizes  []uint16
	// acked and received count messages since the session began.
	acked, received int64
	// waitingSince is when the other end last acknowledged any, or had none to.
	waitingSince time.Duration
}

func (s *stream) push(message []byte, now time.Duration) {
	if len(s.sizes) == 0 {
		s.waitingSince = now
	}
	s.frames = binary.LittleEndian.AppendUint16(s.frames, uint16(s.pushed()))
	s.frames = append(s.frames, message...)
	s.sizes = append(s.sizes, uint16(numberSize+len(message)))
}

func (s *stream) pushed() int64 { return s.acked + int64(len(s.sizes)) }

// flush sends a path the messages that it has not carried yet.
func (s *stream) flush(p *path) {
	if p.flushed == s.pushed() {
		return
	}
	rest := s.frames
	for i, size := range s.sizes {
		if s.acked+int64(i) >= p.flushed {
			p.send(wire.Reliable, rest[:size])
		}
		rest = rest[size:]
	}
	p.flushed = s.pushed()
}

// acknowledge ignores a count that has been overtaken, or that was never sent.
func (s *stream) acknowledge(ack uint16, now time.Duration) {
	count := int((ack - uint16(s.acked)) % ackRange)
	if count == 0 || count > len(s.sizes) {
		return
	}
	bytes := 0
	for _, size := range s.sizes[:count] {
		bytes += int(size)
	}
	s.frames = s.frames[:copy(s.frames, s.frames[bytes:])]
	s.sizes = s.sizes[:copy(s.sizes, s.sizes[count:])]
	s.acked, s.waitingSince = s.acked+int64(count), now
}

// accept returns the message of a frame if it is the next, and otherwise nothing.
func (s *stream) accept(frame []byte) ([]byte, error) {
	if len(frame) <= numberSize {
		return nil, wire.ErrMalformed
	}
	if binary.LittleEndian.Uint16(frame) != uint16(s.received) {
		return nil, nil
	}
	s.received++
	return frame[numberSize:], nil
}

func (s *stream) waited(now time.Duration) time.Duration {
	if len(s.sizes) == 0 {
		return 0
	}
	return now - s.waitingSince
}

func (s *stream) overflows() bool {
	return len(s.sizes) > maxUnacked || len(s.frames) > maxUnackedBytes
}
