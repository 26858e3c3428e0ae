package wire

// Limits of the header's fields.
const (
	// Rounds is the number at which Header.Round wraps.
	Rounds = 1 << 3
	// MaxStride is the most that a full link thins the snapshots.
	MaxStride = 4
	// MaxLossPercent is the most loss that a header reports.
	MaxLossPercent = 15
	// maxQueued bounds Header.Queued either side of zero.
	maxQueued = 31
)

// Header opens a snapshot, and can be read without knowing the game.
type Header struct {
	// Round is that of the Start message to which the snapshot belongs.
	Round uint8
	Seq   uint16
	Tick  uint16
	// Stride is 1 on a link with room, and n when the host sends only every nth
	// snapshot. The client thins its own packets alike.
	Stride uint8
	// Probe asks the client to answer this snapshot at once, whatever the stride. The host
	// is trying whether the link has room again.
	Probe bool
	// Paused says that the match stands still at Tick.
	Paused bool
	// Late says that the entities and events are those of game.WatchDelay before Tick.
	Late bool
	// Queued is how far the newest input that the host needs no more is ahead of
	// Tick. It is negative while the host waits for one.
	Queued int
	// Heard says that an input packet has arrived since the last snapshot. Only then
	// do the next two fields hold.
	Heard bool
	// UplinkMs is the host's clock when the slowest such packet arrived, less its SentMs.
	UplinkMs    uint16
	LossPercent uint8
}

func (w *writer) writeHeader(h *Header) {
	w.write(uint32(h.Round), 3)
	w.write(uint32(h.Seq), 16)
	w.write(uint32(h.Tick), 16)
	w.write(uint32(h.Stride-1), 2)
	w.flag(h.Probe)
	w.flag(h.Paused)
	w.flag(h.Late)
	w.write(uint32(max(-maxQueued, min(h.Queued, maxQueued))+maxQueued), 6)
	if w.flag(h.Heard) {
		w.write(uint32(h.UplinkMs), 16)
		w.write(uint32(h.LossPercent), 4)
	}
}

func (r *reader) readHeader() Header {
	h := Header{
		Round:  uint8(r.read(3)),
		Seq:    uint16(r.read(16)),
		Tick:   uint16(r.read(16)),
		Stride: uint8(r.read(2)) + 1,
		Probe:  r.flag(),
		Paused: r.flag(),
		Late:   r.flag(),
		Queued: int(r.read(6)) - maxQueued,
		Heard:  r.flag(),
	}
	if h.Heard {
		h.UplinkMs, h.LossPercent = uint16(r.read(16)), uint8(r.read(4))
	}
	return h
}

// PeekHeader reads the header of a snapshot, so that one of another round, or an
// overtaken one, can be dropped unread.
func PeekHeader(data []byte) (Header, error) {
	r := reader{bytes: data}
	h := r.readHeader()
	if r.failed {
		return Header{}, ErrMalformed
	}
	return h, nil
}
