package signal

import (
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
)

const (
	// EmptyLife is how long a room lasts with no seat held.
	emptyLife = 10 * time.Minute
	// HostlessLife is how long a room waits for a host.
	hostlessLife = 10 * time.Minute
	// EndedLife is how long the record of an ended room is kept.
	endedLife = 2 * time.Minute
	// SocketsPerSeat lets a player's new socket overlap the one that it replaces.
	socketsPerSeat = 2
	// MaxTabPeople is how many people a room in a tab may hold.
	maxTabPeople = 8
)

// Limits are the bounds and timeouts of a directory and its backplane.
type directoryLimits struct {
	// Rooms caps the rooms that are made on nodes, by address and in all.
	rooms quota.Cap
	// These cap the players' sockets of one room, on a node and in a tab.
	roomSockets, tabRoomSockets int
	// HostWait is how long a new room waits for a host to register, and
	// OpenTimeout how long the host then has to open it.
	hostWait, openTimeout time.Duration
	// OfferTimeout is how long a tab, or another server, has to accept a placement.
	offerTimeout time.Duration
	// JoinWait is how long a player waits for a room that is between hosts. It outlasts
	// a node's longest backoff.
	joinWait time.Duration
	// After these silences, a node, a tab or another server counts as gone. A tab's
	// thread also draws, and may stall for seconds.
	nodeSilence, tabSilence, peerSilence time.Duration
	// FrozenAfter is how long this server and all of a room's players must hear nothing of it
	// before it moves from a host that is still connected. It outlasts the gap between checkpoints.
	frozenAfter time.Duration
	// These are how long an unreachable host keeps a room: see [Directory.hostIsGone].
	majorityGrace, hostGrace, longestGrace time.Duration
	// AnnounceGrace is how long a host has to reconnect when its server has gone.
	announceGrace time.Duration
	// SaveEvery is how often the rooms file is written, and NATSWait how long NATS has to answer at the start.
	saveEvery, natsWait time.Duration
}

// DefaultLimits are those that docs/limits.md lists.
func defaultDirectoryLimits() directoryLimits {
	return directoryLimits{
		rooms:          quota.Cap{Each: 200, Total: 10_000},
		roomSockets:    256,
		tabRoomSockets: 32,
		hostWait:       3 * time.Second,
		openTimeout:    20 * time.Second,
		offerTimeout:   5 * time.Second,
		joinWait:       6 * time.Second,
		nodeSilence:    3 * time.Second,
		tabSilence:     10 * time.Second,
		peerSilence:    3 * time.Second,
		frozenAfter:    time.Second,
		majorityGrace:  500 * time.Millisecond,
		hostGrace:      3 * time.Second,
		longestGrace:   10 * time.Second,
		announceGrace:  8 * time.Second,
		saveEvery:      5 * time.Second,
		natsWait:       20 * time.Second,
	}
}
