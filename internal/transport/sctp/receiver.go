package sctp

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// sackDelay is how long an acknowledgement waits for a snapshot to ride with. It spans the gap between two at
	// 30 a second, and is a fifth of what RFC 9260 allows.
	sackDelay = 40 * time.Millisecond
	// sackAfterBytes are acknowledged at once. They fill half of the smallest congestion window, which is one packet.
	sackAfterBytes = 600
	// maxBlocks is how many runs one SACK tells of, oldest first.
	maxBlocks = 128

	// receiveWindow never shrinks, because a message is passed on as soon as it can be.
	receiveWindow = 128 << 10
	// maxHeld is how many chunks may wait for an earlier one. More are dropped, and the reliable ones come again.
	maxHeld = 96
	// maxFragments may be held beyond those when they are next in turn, so that the wait can end.
	maxFragments = 16
)

// receiver turns DATA chunks into messages, and acknowledges them.
type receiver struct {
	deliver func(wire.Channel, []byte)
	arrived arrivals
	// held are fragments, and ordered messages that are early, by TSN.
	held []data
	// expected is the number of each stream's next ordered message.
	expected [2]uint16

	// owesSack says that something has come since the last SACK, and unackedBytes how much.
	owesSack     bool
	sackDue      time.Duration
	unackedBytes int
}

func (r *receiver) takeData(c chunk, now time.Duration) error {
	d, err := readData(c, r.arrived.cumulative)
	if err != nil {
		return err
	}
	ready := d.flags&whole == whole && r.inTurn(&d)
	hasRoom := ready || len(r.held) < maxHeld || d.tsn == r.arrived.cumulative+1
	gaps := len(r.arrived.runs)
	isNew := hasRoom && r.arrived.add(d.tsn)
	r.unackedBytes += len(d.bytes)
	// The other end's window waits on news of a loss or of its repair.
	r.oweSack(now, !isNew || len(r.arrived.runs) != gaps || r.unackedBytes >= sackAfterBytes)
	switch {
	case !isNew || int(d.stream) >= len(r.expected):
		return nil
	case ready:
		if err := r.pass(&d, d.bytes); err != nil || d.flags&unordered != 0 {
			return err
		}
	case len(r.held) == maxHeld+maxFragments:
		return ErrMalformed
	default:
		d.bytes = bytes.Clone(d.bytes)
		at, _ := slices.BinarySearchFunc(r.held, d.tsn, func(h data, tsn int64) int { return cmp.Compare(h.tsn, tsn) })
		r.held = slices.Insert(r.held, at, d)
	}
	return r.release()
}

func (r *receiver) inTurn(d *data) bool {
	return d.flags&unordered != 0 || int(d.stream) < len(r.expected) && d.number == r.expected[d.stream]
}

// release passes on the held messages that are complete and in turn. A message's fragments have consecutive TSNs,
// and a stream's messages rising ones, so one pass finds them all.
func (r *receiver) release() error {
	for start := 0; start < len(r.held); {
		first := &r.held[start]
		end, size := start+1, len(first.bytes)
		for ; end < len(r.held) && continues(&r.held[end-1], &r.held[end]); end++ {
			size += len(r.held[end].bytes)
		}
		if size > wire.MaxFrame {
			return ErrTooLong
		}
		if first.flags&firstFragment == 0 || r.held[end-1].flags&lastFragment == 0 || !r.inTurn(first) {
			start = end
			continue
		}
		message := first.bytes
		for _, fragment := range r.held[start+1 : end] {
			message = append(message, fragment.bytes...)
		}
		if err := r.pass(first, message); err != nil {
			return err
		}
		r.held = slices.Delete(r.held, start, end)
	}
	return nil
}

func continues(before, after *data) bool {
	return after.tsn == before.tsn+1 && before.flags&lastFragment == 0 && after.flags&firstFragment == 0
}

// pass delivers the message that a chunk begins. The game sends no text, and opens no channel by a message.
func (r *receiver) pass(first *data, message []byte) error {
	if len(message) > wire.MaxFrame {
		return ErrTooLong
	}
	if first.flags&unordered == 0 {
		r.expected[first.stream]++
	}
	if first.protocol == binaryProtocol {
		r.deliver(wire.Channel(first.stream), message)
	}
	return nil
}

// takeForwardTSN stops waiting for what the other end has given up. The chunk's list of streams is left unread,
// because it names only ordered ones, and the game's is reliable.
func (r *receiver) takeForwardTSN(value []byte, now time.Duration) error {
	if len(value) < 4 {
		return ErrMalformed
	}
	tsn := readTSN(value, r.arrived.cumulative)
	r.oweSack(now, tsn > r.arrived.cumulative)
	r.arrived.skipTo(tsn)
	r.held = slices.DeleteFunc(r.held, func(d data) bool { return d.flags&unordered != 0 && d.tsn <= tsn })
	return nil
}

func (r *receiver) oweSack(now time.Duration, atOnce bool) {
	if !r.owesSack {
		r.owesSack, r.sackDue = true, now+sackDelay
	}
	if atOnce {
		r.sackDue = now
	}
}

func (r *receiver) blocks() []run { return r.arrived.runs[:min(len(r.arrived.runs), maxBlocks)] }

func (r *receiver) sackSize() int {
	return chunkHeaderSize + sackFieldsSize + blockSize*len(r.blocks())
}

// appendSack reports no duplicates, which RFC 9260 asks for only to inform.
func (r *receiver) appendSack(packet []byte) []byte {
	r.owesSack, r.unackedBytes = false, 0
	cumulative := r.arrived.cumulative
	packet = appendChunkHeader(packet, sackChunk, 0, r.sackSize()-chunkHeaderSize)
	packet = binary.BigEndian.AppendUint32(packet, uint32(cumulative))
	packet = binary.BigEndian.AppendUint32(packet, receiveWindow)
	packet = binary.BigEndian.AppendUint16(packet, uint16(len(r.blocks())))
	packet = binary.BigEndian.AppendUint16(packet, 0)
	for _, block := range r.blocks() {
		packet = binary.BigEndian.AppendUint16(packet, uint16(block.first-cumulative))
		packet = binary.BigEndian.AppendUint16(packet, uint16(block.last-cumulative))
	}
	return packet
}
