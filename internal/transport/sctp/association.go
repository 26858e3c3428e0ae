// Package sctp is a host's end of the SCTP association under the game's two data channels: as much of RFC 9260 and
// RFC 3758 as those need. Stream 0 is unordered and never sent again, and stream 1 is ordered and reliable.
//
// It stands in for pion's SCTP on a host because the caller decides when a packet is made. So an acknowledgement
// rides with the next snapshot, and no packet changes goroutine. It has no congestion control, since one loss must not
// hold up the snapshots behind it: the room lowers its own rate on a full link.
//
// The package does no I/O, starts no goroutine and reads no clock. Of this module it may import only wire.
package sctp

import (
	"encoding/binary"
	"errors"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Each of these ends an association.
var (
	ErrClosed    = errors.New("sctp: the other end has closed")
	ErrMalformed = errors.New("sctp: malformed packet")
	ErrTooLong   = errors.New("sctp: a message is longer than a frame")
	ErrBacklog   = errors.New("sctp: too much is unacknowledged")
)

// resetRequest is the parameter of a RE-CONFIG chunk by which the other end closes a channel (RFC 8831, section 6.7).
const resetRequest = 13

// Association waits for the other end to open it, as every WebRTC stack does. After any call, [Association.Next]
// may have packets to give. It is not safe for concurrent use.
type Association struct {
	// tag is what the other end's packets bear, and header is how this end's begin.
	tag    uint32
	header [headerSize]byte
	// invited says that an INIT has been answered, and open that the answer has been too.
	invited, open bool
	// reply is a chunk that answers the other end's, in a packet of its own.
	reply []byte

	sender   sender
	receiver receiver
}

// New takes two random numbers. Deliver gets each message that arrives, and must neither keep it nor call the association.
func New(tag, firstTSN uint32, deliver func(wire.Channel, []byte)) *Association {
	return &Association{tag: max(tag, 1), sender: newSender(firstTSN), receiver: receiver{deliver: deliver}}
}

// Open reports whether the handshake is done. Messages wait until then.
func (a *Association) Open() bool { return a.open }

// Settled reports whether every reliable message has been acknowledged.
func (a *Association) Settled() bool { return a.sender.backlog == 0 }

// Send copies a message, of 1 to [wire.MaxFrame] bytes, for the next packet.
func (a *Association) Send(channel wire.Channel, message []byte) error {
	if len(message) > wire.MaxFrame {
		return ErrTooLong
	}
	return a.sender.queue(channel, message)
}

// Receive takes a packet, and does not keep it. One that is damaged, or of another association, is ignored.
func (a *Association) Receive(packet []byte, now time.Duration) error {
	if len(packet) < headerSize+chunkHeaderSize {
		return nil
	}
	if given, correct := setChecksum(packet); given != correct {
		return nil
	}
	tag := binary.BigEndian.Uint32(packet[4:])
	for chunks := packet[headerSize:]; len(chunks) > 0; {
		c, rest, err := cutChunk(chunks)
		switch {
		case err != nil:
		case c.kind == initChunk && tag == 0 && !a.open:
			err = a.answerInit(packet, c.value)
		case tag == a.tag && a.invited:
			err = a.handle(c, now)
		}
		if err != nil {
			return err
		}
		chunks = rest
	}
	return nil
}

func (a *Association) handle(c chunk, now time.Duration) error {
	switch c.kind {
	case cookieEchoChunk:
		a.open, a.reply = true, appendChunk(a.reply[:0], cookieAckChunk, nil)
	case abortChunk, shutdownChunk:
		return ErrClosed
	}
	if !a.open {
		return nil
	}
	switch c.kind {
	case dataChunk:
		return a.receiver.takeData(c, now)
	case forwardTSNChunk:
		return a.receiver.takeForwardTSN(c.value, now)
	case sackChunk:
		return a.sender.takeSack(c.value, now)
	case heartbeatChunk:
		if len(a.reply) == 0 && headerSize+chunkHeaderSize+len(c.value) <= MaxPacket {
			a.reply = appendChunk(a.reply, heartbeatAckChunk, c.value)
		}
	case reconfigChunk:
		// A path needs both of its channels.
		if len(c.value) >= 2 && binary.BigEndian.Uint16(c.value) == resetRequest {
			return ErrClosed
		}
	}
	return nil
}

// Next writes over buffer with a packet that is due, or returns nil if none is. Call it until then. Acknowledgements
// and retransmissions fall due with time, so call it every few hundredths of a second in any case.
func (a *Association) Next(buffer []byte, now time.Duration) []byte {
	packet := a.begin(buffer)
	if len(a.reply) > 0 {
		packet, a.reply = append(packet, a.reply...), a.reply[:0]
	} else if a.open {
		packet = a.appendChunks(packet, now)
	}
	if len(packet) == headerSize {
		return nil
	}
	setChecksum(packet)
	return packet
}

func (a *Association) begin(buffer []byte) []byte { return append(buffer[:0], a.header[:]...) }

// appendChunks puts control chunks before data (RFC 9260, section 6.10).
func (a *Association) appendChunks(packet []byte, now time.Duration) []byte {
	first := a.sender.nextSize(now)
	if first > 0 {
		packet = a.sender.appendForwardTSN(packet)
	}
	// An acknowledgement that is not due yet does not push a large snapshot into a second packet.
	rides := first > 0 && len(packet)+a.receiver.sackSize()+first <= MaxPacket
	if a.receiver.owesSack && (rides || now >= a.receiver.sackDue) {
		packet = a.receiver.appendSack(packet)
	}
	return a.sender.appendData(packet, now)
}

// Abort writes over buffer with the packet that ends the association. That is nil if the other end knows of none.
func (a *Association) Abort(buffer []byte) []byte {
	if !a.invited {
		return nil
	}
	packet := appendChunk(a.begin(buffer), abortChunk, nil)
	setChecksum(packet)
	return packet
}
