package signal

import (
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

const (
	maxBody        = 4 << 10
	maxHeaderBytes = 32 << 10
	maxListed      = 100
	// maxStreams is how many requests an HTTP/2 connection may have open.
	maxStreams = 100
	// socketsPerSeat lets a player's new socket overlap the one that it replaces.
	socketsPerSeat = 2
	// credentialLife is how long a player may make new relay allocations.
	credentialLife = time.Hour
	// emptyLife is how long a room lasts with no seat held, new or abandoned.
	emptyLife = 10 * time.Minute
	// hostlessLife is how long a room waits for a host.
	hostlessLife = 10 * time.Minute
	// endedLife is how long a room is known to have ended. For as long after its start,
	// a server takes a code with a ticket or a secret for one that it has yet to hear of.
	endedLife = 2 * time.Minute
)

// limits are the bounds that a test may tighten before Run. Those by address
// leave room for a class of 100 behind one. docs/limits.md lists them all.
type limits struct {
	// By address, and in all.
	connections, sockets, rooms, tabRooms quota.Cap
	roomSockets, tabRoomSockets           int

	// By address.
	joins, creations, listings              quota.Rate
	wrongCodes, wrongPasswords, wrongTokens quota.Rate

	// On one player's socket.
	messages, packets quota.Rate
	// On the socket of a tab that hosts.
	tabFrames, tabMessages, tabBytes quota.Rate

	// headerTimeout covers a TLS handshake too.
	headerTimeout, requestTimeout, responseTimeout, idleTimeout time.Duration
	// firstMessageTimeout is how long a socket has to send its join or hello.
	firstMessageTimeout time.Duration
	// hostWait is how long a new room waits for a host to register, and
	// openTimeout how long the host then has to open it.
	hostWait, openTimeout time.Duration
	// offerTimeout is how long a tab, or another server, has to take a room up.
	offerTimeout time.Duration
	// joinWait is how long a player waits for a room that is between hosts. It outlasts
	// a node's longest pause between tries.
	joinWait time.Duration
	// After these, a node, a tab or another server counts as gone. A tab's thread also
	// draws, and may stall for seconds.
	nodeSilence, tabSilence, peerSilence time.Duration
	// frozenAfter is how long all of a room's players, and this server, must have heard nothing
	// of it for it to move from a host that is still connected. It outlasts the time between
	// two checkpoints.
	frozenAfter time.Duration
	// These are how long a host that is out of touch keeps a room, by its players' reports:
	// see [directory.hostIsGone].
	majorityGrace, hostGrace, longestGrace time.Duration
	// announceGrace is how long a host has to reconnect when its server has gone.
	announceGrace time.Duration
	// tickEvery is how often silences and deadlines are looked at.
	tickEvery, saveEvery time.Duration
	// natsWait is how long NATS has to answer when this server starts.
	natsWait time.Duration
}

func defaultLimits() limits {
	return limits{
		// A browser opens up to six connections for the page, and one socket.
		connections:    quota.Cap{Each: 2048, Total: 30_000},
		sockets:        quota.Cap{Each: 512, Total: 20_000},
		rooms:          quota.Cap{Each: 200, Total: 10_000},
		tabRooms:       quota.Cap{Each: 128, Total: 2000},
		roomSockets:    256,
		tabRoomSockets: 32,

		joins:          quota.Rate{PerSecond: 20, Burst: 1000},
		creations:      quota.Rate{PerSecond: 5, Burst: 500},
		listings:       quota.Rate{PerSecond: 100, Burst: 1000},
		wrongCodes:     quota.Rate{PerSecond: 0.5, Burst: 500},
		wrongPasswords: quota.Rate{PerSecond: 0.2, Burst: 400},
		wrongTokens:    quota.Rate{PerSecond: 0.1, Burst: 20},

		messages: quota.Rate{PerSecond: 10, Burst: 100},
		// The burst is the inputs that TCP delivers at once after its longest stall.
		packets: quota.Rate{PerSecond: 250, Burst: 2500},

		// Seven guests in the tunnel, at 30 snapshots a second, and a checkpoint.
		tabFrames:   quota.Rate{PerSecond: 400, Burst: 4000},
		tabMessages: quota.Rate{PerSecond: 20, Burst: 400},
		tabBytes:    quota.Rate{PerSecond: 384 << 10, Burst: 2 << 20},

		headerTimeout:       10 * time.Second,
		requestTimeout:      15 * time.Second,
		responseTimeout:     2 * time.Minute,
		idleTimeout:         2 * time.Minute,
		firstMessageTimeout: 20 * time.Second,
		hostWait:            3 * time.Second,
		openTimeout:         20 * time.Second,
		offerTimeout:        5 * time.Second,
		joinWait:            6 * time.Second,
		nodeSilence:         3 * time.Second,
		tabSilence:          10 * time.Second,
		peerSilence:         3 * time.Second,
		frozenAfter:         time.Second,
		majorityGrace:       500 * time.Millisecond,
		hostGrace:           3 * time.Second,
		longestGrace:        10 * time.Second,
		announceGrace:       8 * time.Second,
		natsWait:            20 * time.Second,
		tickEvery:           250 * time.Millisecond,
		saveEvery:           5 * time.Second,
	}
}

type (
	semaphore   = quota.Semaphore[ipclass.Client]
	rateLimiter = quota.RateLimiter[ipclass.Client]
)

// quotas are what each address has used of its limits.
type quotas struct {
	// Hosts need no place among the sockets, so that a crowd of players cannot
	// keep one from reconnecting.
	sockets, rooms, tabRooms   *semaphore
	joins, creations, listings *rateLimiter
	// Each kind of guess has its own table, so that one does not lock out another.
	codes, roomPasswords, createPasswords, tokens *rateLimiter
}

func newQuotas(l *limits) quotas {
	newPlaces, newPace := quota.NewSemaphore[ipclass.Client], quota.NewRateLimiter[ipclass.Client]
	return quotas{
		sockets: newPlaces(l.sockets), rooms: newPlaces(l.rooms), tabRooms: newPlaces(l.tabRooms),
		joins: newPace(l.joins), creations: newPace(l.creations), listings: newPace(l.listings),
		codes: newPace(l.wrongCodes), tokens: newPace(l.wrongTokens),
		roomPasswords: newPace(l.wrongPasswords), createPasswords: newPace(l.wrongPasswords),
	}
}
