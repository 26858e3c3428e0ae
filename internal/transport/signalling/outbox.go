package signalling

import "slices"

// frameCost is charged for each queued frame besides its bytes, so that a limit in bytes also bounds their number.
const frameCost = 64

// frame is one WebSocket message waiting to be written.
type frame struct {
	text bool
	data []byte
}

// outbox is the bounded queue in front of a socket. It takes no lock, and allocates nothing for packets once warm.
type outbox struct {
	limit, size int
	frames      []frame
	// added counts every frame that has ever been queued.
	added uint64
	// snapshots holds the index of each call's queued snapshot.
	snapshots map[Call]int
	drops     Drops
}

// Drops counts the packets that a socket did not send.
type Drops struct {
	// Replaced snapshots gave way to a newer one.
	Replaced uint64
	// Shed packets were unreliable, and met a queue that was half full.
	Shed uint64
	// Overflowed frames had to arrive but did not fit, which ends the socket.
	Overflowed uint64
}

func newOutbox(limit int) outbox {
	return outbox{limit: limit, snapshots: map[Call]int{}}
}

// add queues a frame that must arrive, and reports whether it fitted.
func (o *outbox) add(text bool, data []byte) bool {
	if o.size+len(data)+frameCost > o.limit {
		return false
	}
	o.size += len(data) + frameCost
	o.added++
	// Growing into spare capacity reuses the buffer of an earlier frame.
	o.frames = slices.Grow(o.frames, 1)[:len(o.frames)+1]
	last := &o.frames[len(o.frames)-1]
	last.text, last.data = text, append(last.data[:0], data...)
	return true
}

// offer queues a frame that may be lost. It leaves half of the queue to those that may not.
func (o *outbox) offer(data []byte) bool {
	if o.size > o.limit/2 || !o.add(false, data) {
		o.drops.Shed++
		return false
	}
	return true
}

// replace queues a snapshot in the place of the call's last, if that still waits.
func (o *outbox) replace(call Call, data []byte) {
	if i, queued := o.snapshots[call]; queued {
		o.size += len(data) - len(o.frames[i].data)
		o.frames[i].data = append(o.frames[i].data[:0], data...)
		o.drops.Replaced++
	} else if o.offer(data) {
		o.snapshots[call] = len(o.frames) - 1
	}
}

// take empties the queue, which goes on in the memory of the previous batch.
func (o *outbox) take(previous []frame) []frame {
	batch := o.frames
	o.frames, o.size = previous[:0], 0
	clear(o.snapshots)
	return batch
}
