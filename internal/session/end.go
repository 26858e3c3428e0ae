package session

import (
	"time"

	"github.com/volley-game/volley/internal/wire"
)

// SendFunc puts a frame on a path. It must not keep the bytes, block, or call the session.
type SendFunc func(channel wire.Channel, frame []byte)

// A path is lossy from when it loses one share of its frames until it loses under
// another. Below the first, the game hides the loss better than TCP would.
const lossyAbove, lossyUntil = 0.35, 0.25

// path is what either end knows of one path.
type path struct {
	send SendFunc
	// newest is the highest number that has arrived by it.
	newest int64
	// flushed is how many reliable messages it has carried, or has no need to.
	flushed int64
	// loss follows about the last half second.
	loss  float64
	lossy bool
}

func (p *path) arrived(number int64) {
	// A long gap is a blackout, or a time when the path was not in use.
	const weight, longestGap = 1.0 / 32, 4
	if number <= p.newest {
		return
	}
	for range min(number-p.newest-1, longestGap) {
		p.loss += (1 - p.loss) * weight
	}
	p.loss -= p.loss * weight
	p.newest, p.lossy = number, p.loss > lossyAbove || p.lossy && p.loss > lossyUntil
}

// end is what both ends do alike: they number what they send, and pass on what arrives once.
type end struct {
	// sent and newest are the highest numbers of the two directions.
	sent, newest int64
	stream       stream
	frame        []byte
}

func (e *end) newPath(send SendFunc) path { return path{send: send, newest: e.newest} }

// sendPacket sends under the number in e.sent.
func (e *end) sendPacket(p *path, flag bool, packet []byte) {
	h := header{number: uint16(e.sent), echo: uint16(p.newest), ack: uint16(e.stream.received), flag: flag}
	e.frame = append(h.append(e.frame[:0]), packet...)
	p.send(wire.Unreliable, e.frame)
}

// receivePacket returns no packet for a frame that has been overtaken, on this path or
// another. It reports whether the frame is its own path's newest.
func (e *end) receivePacket(p *path, frame []byte, now time.Duration) (h header, packet []byte, latest bool, err error) {
	h, packet, err = readHeader(frame)
	if err != nil {
		return h, nil, false, err
	}
	number := wire.Widen(h.number, e.newest)
	latest = number > p.newest
	p.arrived(number)
	e.stream.acknowledge(h.ack, now)
	if number <= e.newest {
		return h, nil, latest, nil
	}
	e.newest = number
	return h, packet, latest, nil
}
