package directory

import (
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
)

const (
	// EmptyLife is how long a room that is not kept lasts with no seat held.
	EmptyLife = 10 * time.Minute
	// HostlessLife is how long a room waits for a host.
	HostlessLife = 10 * time.Minute
	// NodeReturn is how long a room that its node has handed over waits for a node, before a player's tab may have it.
	NodeReturn = time.Minute
	// EndedLife is how long the record of a room that has ended or sleeps stays in memory.
	EndedLife = 2 * time.Minute
	// SocketsPerSeat lets a player's new socket overlap the one that it replaces.
	SocketsPerSeat = 2
)

// Limits are the bounds and timeouts of a directory and its backplane.
type Limits struct {
	// These cap the awake rooms that were made on nodes and in tabs, by address and for each server.
	Rooms, TabRooms quota.Cap
	// These cap the players' sockets of one room, on a node and in a tab.
	RoomSockets, TabRoomSockets int
	// HostWait is how long a new room waits for a host to register, and
	// OpenTimeout how long the host then has to open it.
	HostWait, OpenTimeout time.Duration
	// OfferTimeout is how long a tab, or another server, has to accept a placement.
	OfferTimeout time.Duration
	// JoinWait is how long a player waits for a room that is between hosts. It outlasts a node's longest backoff.
	JoinWait time.Duration
	// After these silences, a node, a tab or another server counts as gone. A tab's
	// thread also draws, and may stall for seconds.
	NodeSilence, TabSilence, PeerSilence time.Duration
	// FrozenAfter is how long this server and all of a room's players must hear nothing of it
	// before it moves from a host that is still connected. It outlasts the gap between checkpoints.
	FrozenAfter time.Duration
	// These are how long an unreachable host keeps a room: see [Directory.hostIsGone].
	MajorityGrace, HostGrace, LongestGrace time.Duration
	// AnnounceGrace is how long a host has to reconnect when its server has gone.
	AnnounceGrace time.Duration
	// SleepAfter is how long a kept room stays on its host with nobody in it.
	SleepAfter time.Duration
	// SaveEvery is how often a lone server stores its matches, and NATSWait how long NATS has to answer at the start.
	SaveEvery, NATSWait time.Duration
}

// DefaultLimits are those that docs/server/limits.md lists.
func DefaultLimits() Limits {
	return Limits{
		Rooms:          quota.Cap{Each: 200, Total: 10_000},
		TabRooms:       quota.Cap{Each: 128, Total: 2000},
		RoomSockets:    256,
		TabRoomSockets: 32,
		HostWait:       3 * time.Second,
		OpenTimeout:    20 * time.Second,
		OfferTimeout:   5 * time.Second,
		JoinWait:       6 * time.Second,
		NodeSilence:    3 * time.Second,
		TabSilence:     10 * time.Second,
		PeerSilence:    3 * time.Second,
		FrozenAfter:    time.Second,
		MajorityGrace:  500 * time.Millisecond,
		HostGrace:      3 * time.Second,
		LongestGrace:   10 * time.Second,
		AnnounceGrace:  8 * time.Second,
		SleepAfter:     10 * time.Second,
		SaveEvery:      5 * time.Second,
		NATSWait:       20 * time.Second,
	}
}
