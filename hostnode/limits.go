package hostnode

import (
	"runtime"
	"time"
)

const (
	defaultMaxRooms = 500
	// maxQueuedCandidates is how many candidates may wait for a handshake.
	maxQueuedCandidates = 128
	// maxQueued is how many packets of one channel of one path may wait for a tick: four seconds of inputs.
	maxQueued = 240
	// maxUplinkBacklog is how much may wait for the signalling server before checkpoints are skipped.
	maxUplinkBacklog = 64 << 10
	// maxTrickled is how many of the host's addresses follow one answer, however often they change.
	maxTrickled = 32
	// maxCheckpoints is how many of a room's checkpoints are tried.
	maxCheckpoints = 2
)

// limits are the bounds that a test may tighten before Run. docs/server/limits.md is the overview.
type limits struct {
	// addressSessions matches the sockets that one address may hold, because a session outlives its socket.
	addressSessions int
	// handshakes is how many peer connections of the node may be unopened. It is
	// twice the sockets that one address may hold.
	handshakes int32
	// builders is how many new rooms are built at once. Each takes a core for longer
	// than a tick, so a burst of them would stall the rooms that are playing.
	builders int
	// candidates is how many addresses one peer connection may have the host try. A player
	// who has used them up still gets replies.
	candidates int
	// stunEvery is how often the node asks STUN. A NAT may forget a mapping after 30 s.
	stunEvery time.Duration
	// drainTimeout is how long a node that stops waits for its rooms to be taken. It is
	// half of what Docker allows before it kills.
	drainTimeout time.Duration
}

func defaultLimits() limits {
	return limits{
		addressSessions: 512,
		handshakes:      1024,
		builders:        max(1, runtime.GOMAXPROCS(0)/2),
		candidates:      128,
		stunEvery:       15 * time.Second,
		drainTimeout:    5 * time.Second,
	}
}
