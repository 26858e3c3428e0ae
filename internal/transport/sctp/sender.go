package sctp

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// firstTimeout is when a reliable message goes again with no word of its loss, and it doubles maxDoublings times.
	// While snapshots flow, their acknowledgements tell of a loss sooner.
	firstTimeout = 300 * time.Millisecond
	maxDoublings = 3
	// overtakenBy is how many later chunks may arrive before a reliable one is taken for lost.
	overtakenBy = 2
	// quickTries is how often that alone sends it. After them it waits for its timeout too, so that no SACK can draw a flood.
	quickTries = 3

	// maxFlight and maxFlightBytes bound the reliable messages that are on their way.
	maxFlight      = 512
	maxFlightBytes = 128 << 10
	// maxBacklog bounds those with the ones that wait behind them, in bytes of chunks.
	maxBacklog = 1 << 20
	// maxFreshBytes bounds the unreliable messages that wait for the next packet. More are dropped.
	maxFreshBytes = 16 << 10
	// maxLag is how far behind the newest an unreliable message is given up with no word of it. After a long
	// blackout, the other end would otherwise turn new TSNs away as too far ahead.
	maxLag = 256
	// forwardAgainAfter is how many TSNs pass before an unanswered FORWARD TSN is taken for lost. A SACK need not show
	// that: Chromium's tells of only its oldest 20 holes.
	forwardAgainAfter = 16
	// maxUnacked is how many TSNs may be unacknowledged: over four minutes of snapshots.
	maxUnacked = 1 << 14
)

// sender turns messages into DATA chunks, and alone numbers them. It keeps no unreliable message once sent.
type sender struct {
	// next is the next chunk's TSN, and number the next reliable message's place in its stream.
	next   int64
	number uint16
	// From the other end's SACKs: it has all up to cumulative, nothing after highest, and room for window bytes.
	cumulative, highest, window int64
	// forwardedTo is the last FORWARD TSN's, and forwardedAt what next was then.
	forwardedTo, forwardedAt int64
	// advancedAt is when highest last rose.
	advancedAt time.Duration

	// fresh holds the unsent unreliable messages, each after its length (16 bits). The first taken bytes have gone.
	fresh []byte
	taken int
	// waiting are the unsent reliable messages, and flight the unacknowledged ones, by TSN.
	waiting [][]byte
	flight  []transmission
	// flightBytes is the size of flight, and backlog of both.
	flightBytes, backlog int
}

// transmission is a reliable message on its way.
type transmission struct {
	data
	tries int
	// It is sent again at timeout, or once the other end has the TSN lostAt.
	timeout time.Duration
	lostAt  int64
}

func newSender(firstTSN uint32) sender {
	first := int64(firstTSN)
	return sender{next: first, cumulative: first - 1, highest: first - 1, forwardedTo: first - 1}
}

func (s *sender) queue(channel wire.Channel, message []byte) error {
	switch {
	case s.backlog > maxBacklog || s.next-s.cumulative > maxUnacked:
		return ErrBacklog
	case len(message) == 0:
		// A DATA chunk cannot be empty.
	case channel == wire.Reliable:
		s.waiting, s.backlog = append(s.waiting, bytes.Clone(message)), s.backlog+dataSize(message)
	case len(s.fresh) < maxFreshBytes:
		s.fresh = append(binary.BigEndian.AppendUint16(s.fresh, uint16(len(message))), message...)
	}
	return nil
}

// nextSize is the size of the chunk that appendData would write first, or zero.
func (s *sender) nextSize(now time.Duration) int {
	for i := range s.flight {
		if t := &s.flight[i]; s.isLost(t, now) {
			return dataSize(t.bytes)
		}
	}
	if message := s.nextReliable(); message != nil {
		return dataSize(message)
	}
	if message := s.nextUnreliable(); message != nil {
		return dataSize(message)
	}
	return 0
}

// appendData fills a packet with what is lost, then what is reliable, then the rest.
func (s *sender) appendData(packet []byte, now time.Duration) []byte {
	fits := func(message []byte) bool { return len(packet)+dataSize(message) <= MaxPacket }
	for i := range s.flight {
		if t := &s.flight[i]; s.isLost(t, now) {
			if !fits(t.bytes) {
				return packet
			}
			packet = s.transmit(packet, t, now)
		}
	}
	for message := s.nextReliable(); message != nil; message = s.nextReliable() {
		if !fits(message) {
			return packet
		}
		s.flight = append(s.flight, transmission{data: s.newData(wire.Reliable, whole, s.number, message)})
		s.number++
		s.flightBytes += dataSize(message)
		s.waiting[0], s.waiting = nil, s.waiting[1:]
		packet = s.transmit(packet, &s.flight[len(s.flight)-1], now)
	}
	for message := s.nextUnreliable(); message != nil; message = s.nextUnreliable() {
		if !fits(message) {
			return packet
		}
		d := s.newData(wire.Unreliable, whole|unordered, 0, message)
		packet, s.taken = d.append(packet), s.taken+2+len(message)
	}
	s.fresh, s.taken = s.fresh[:0], 0
	return packet
}

func (s *sender) newData(channel wire.Channel, flags byte, number uint16, message []byte) data {
	s.next++
	return data{tsn: s.next - 1, flags: flags, stream: uint16(channel), number: number, protocol: binaryProtocol, bytes: message}
}

func (s *sender) transmit(packet []byte, t *transmission, now time.Duration) []byte {
	t.timeout, t.lostAt = now+firstTimeout<<min(t.tries, maxDoublings), s.next-1+overtakenBy
	t.tries++
	return t.append(packet)
}

// isLost is false while earlier chunks are still arriving: the message is in a slow link's queue, which a copy would lengthen.
func (s *sender) isLost(t *transmission, now time.Duration) bool {
	if s.highest >= t.lostAt {
		return t.tries < quickTries || now >= t.timeout
	}
	return now >= t.timeout && now >= s.advancedAt+firstTimeout
}

// nextReliable lets one message probe a window that is shut (RFC 9260, section 6.1).
func (s *sender) nextReliable() []byte {
	if len(s.waiting) == 0 || len(s.flight) == maxFlight {
		return nil
	}
	if len(s.flight) > 0 && int64(s.flightBytes+dataSize(s.waiting[0])) > min(s.window, maxFlightBytes) {
		return nil
	}
	return s.waiting[0]
}

func (s *sender) nextUnreliable() []byte {
	rest := s.fresh[s.taken:]
	if len(rest) == 0 {
		return nil
	}
	return rest[2:][:binary.BigEndian.Uint16(rest)]
}

// appendForwardTSN tells the other end to stop waiting for the unreliable messages that it has missed. One that has
// merely been overtaken is given up too, as the session would drop it.
func (s *sender) appendForwardTSN(packet []byte) []byte {
	if s.cumulative < s.forwardedTo && s.highest < s.forwardedAt && s.next-s.forwardedAt < forwardAgainAfter {
		// The last may still be on its way.
		return packet
	}
	tsn := max(s.highest, s.next-maxLag)
	if len(s.flight) > 0 {
		tsn = min(tsn, s.flight[0].tsn-1)
	}
	if tsn <= s.cumulative {
		return packet
	}
	s.forwardedTo, s.forwardedAt = tsn, s.next
	return binary.BigEndian.AppendUint32(appendChunkHeader(packet, forwardTSNChunk, 0, 4), uint32(tsn))
}

// takeSack takes a block as final. RFC 9260 lets a receiver go back on one when its buffer is full, which no browser's
// is with maxFlightBytes on the way. If one did, the session would send the message again by another path.
func (s *sender) takeSack(value []byte, now time.Duration) error {
	if len(value) < sackFieldsSize {
		return ErrMalformed
	}
	blocks, count := value[sackFieldsSize:], int(binary.BigEndian.Uint16(value[8:]))
	if len(blocks) < count*blockSize {
		return ErrMalformed
	}
	cumulative := readTSN(value, s.cumulative)
	block := func(i int) run {
		b := blocks[i*blockSize:]
		return run{cumulative + int64(binary.BigEndian.Uint16(b)), cumulative + int64(binary.BigEndian.Uint16(b[2:]))}
	}
	highest := cumulative
	if count > 0 {
		highest = block(count - 1).last
	}
	if highest >= s.next {
		return ErrMalformed
	}
	if cumulative < s.cumulative {
		// A later SACK has overtaken this one.
		return nil
	}
	if highest > s.highest {
		s.advancedAt = now
	}
	s.cumulative, s.highest, s.window = cumulative, max(s.highest, highest), int64(binary.BigEndian.Uint32(value[4:]))

	i := 0
	s.flight = slices.DeleteFunc(s.flight, func(t transmission) bool {
		for i < count && block(i).last < t.tsn {
			i++
		}
		arrived := t.tsn <= cumulative || i < count && block(i).first <= t.tsn
		if arrived {
			s.flightBytes, s.backlog = s.flightBytes-dataSize(t.bytes), s.backlog-dataSize(t.bytes)
		}
		return arrived
	})
	return nil
}
