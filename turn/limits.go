package turn

import (
	"cmp"
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/credential"
)

// limits are the relay's bounds. docs/server/limits.md is the overview.
type limits struct {
	// allocations and connections are capped by address.
	allocations, connections           quota.Cap
	playerAllocations, hostAllocations int
	// allocating is how fast an address may make allocations.
	allocating quota.Rate
	// strangerReplies keeps a forged source address from aiming the relay's replies at someone who never asked.
	strangerReplies quota.Rate
	// playerBytes holds in each direction, and totalBytes for both together.
	playerBytes, totalBytes quota.Rate
	// channels is how many an allocation may bind. Some clients bind one for each of the other end's candidates.
	channels int32

	// allocateTimeout is how long a connection may go without an allocation, its TLS handshake included.
	allocateTimeout           time.Duration
	idleTimeout, writeTimeout time.Duration
}

const (
	maxAllocations = 4096
	// classAllocations lets a class of 100 behind one address come by all three
	// transports, with some to spare for those who come again.
	classAllocations = 400
)

// defaultLimits lets one address use a quarter of the relay's ports. With no range, ports is 0.
func defaultLimits(ports int) limits {
	share := max(classAllocations, min(cmp.Or(ports, maxAllocations), maxAllocations)/4)
	return limits{
		// A browser allocates for each interface and transport, and again at each ICE restart.
		allocations:       quota.Cap{Each: share, Total: maxAllocations},
		connections:       quota.Cap{Each: 1024, Total: 4096},
		playerAllocations: 32,
		// A node takes one for a room, but a tab allocates anew for each of its players.
		hostAllocations: 128,
		allocating:      quota.Rate{PerSecond: 50, Burst: 2000},
		strangerReplies: quota.Rate{PerSecond: 100, Burst: 4000},
		// Sixty full packets a second are 80 KiB.
		playerBytes: quota.Rate{PerSecond: 256 << 10, Burst: 1 << 20},
		totalBytes:  quota.Rate{PerSecond: 100 << 20, Burst: 100 << 20},
		channels:    16,

		allocateTimeout: 10 * time.Second,
		// A live allocation is refreshed at least every ten minutes.
		idleTimeout:  11 * time.Minute,
		writeTimeout: 30 * time.Second,
	}
}

func (l *limits) allocationsOf(player string) int {
	if player == credential.HostPlayer {
		return l.hostAllocations
	}
	return l.playerAllocations
}
