package session

import (
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/wire"
)

// ErrGone reports that the player has said goodbye.
var ErrGone = errors.New("session: the player has gone")

// lapseAfter is how long a path stays in use while the player is heard only on others.
// A player cannot turn off a path that does not reach the host.
const lapseAfter = time.Second

// Host is the host's end of a session. It sends the game on each path by which the
// player asks for it. It is not safe for concurrent use.
type Host struct {
	end
	paths []*HostPath
	// askedAt is when the player last asked for the game, by any path.
	askedAt time.Duration
}

// HostPath is one path of a [Host].
type HostPath struct {
	path
	// open says that it can carry frames: it was wanted from the start, or has brought one.
	open bool
	// wanted is the player's last word on the path, given at heardAt.
	wanted  bool
	heardAt time.Duration
}

// HeardAt is when the path was added, or last brought a frame.
func (p *HostPath) HeardAt() time.Duration { return p.heardAt }

// Add adds a path. One that is wanted comes into use at once, and any other when the
// player asks.
func (h *Host) Add(send SendFunc, wanted bool, now time.Duration) *HostPath {
	p := &HostPath{path: h.newPath(send), open: wanted, wanted: wanted, heardAt: now}
	h.paths = append(h.paths, p)
	h.flush(now)
	return p
}

// Remove forgets a path.
func (h *Host) Remove(p *HostPath) {
	h.paths = slices.DeleteFunc(h.paths, func(other *HostPath) bool { return other == p })
}

// Uses reports whether the game goes by a path.
func (h *Host) Uses(p *HostPath) bool {
	return p != nil && p.wanted && h.askedAt-p.heardAt < lapseAfter
}

// Send does not keep the message.
func (h *Host) Send(channel wire.Channel, message []byte, now time.Duration) {
	if channel == wire.Reliable {
		h.stream.push(message, now)
	} else {
		h.sent++
	}
	h.flush(now)
	for _, p := range h.paths {
		if channel == wire.Unreliable && h.Uses(p) {
			h.sendPacket(&p.path, p.lossy, message)
		}
	}
}

// Receive returns what a frame holds for the room, which may be nothing.
func (h *Host) Receive(p *HostPath, channel wire.Channel, frame []byte, now time.Duration) ([]byte, error) {
	if channel == wire.Reliable {
		if len(frame) == numberSize {
			return nil, ErrGone
		}
		return h.stream.accept(frame)
	}
	header, packet, latest, err := h.receivePacket(&p.path, frame, now)
	if latest {
		p.open, p.wanted, p.heardAt = true, header.flag, now
	}
	if latest && p.wanted {
		h.askedAt = now
	}
	return packet, err
}

// Behind reports a player who has stopped taking reliable messages.
func (h *Host) Behind(now time.Duration) bool {
	return h.stream.overflows() || h.stream.waited(now) > maxUnackedTime
}

// Finish gives the last messages every chance, by sending them on all paths.
func (h *Host) Finish() {
	for _, p := range h.paths {
		if p.open {
			h.stream.flush(&p.path)
		}
	}
}

func (h *Host) flush(now time.Duration) {
	stuck := h.stream.waited(now) > stuckAfter
	for _, p := range h.paths {
		if stuck && p.open || h.Uses(p) {
			h.stream.flush(&p.path)
		}
	}
}
