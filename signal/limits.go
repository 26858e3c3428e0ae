package signal

import (
	"time"

	"github.com/volley-game/volley/internal/ipclass"
	"github.com/volley-game/volley/internal/quota"
)

const (
	maxBody        = 4 << 10
	maxHeaderBytes = 32 << 10
	maxListed      = 100
	// maxStreams is how many requests an HTTP/2 connection may have open.
	maxStreams = 100
	// credentialLife is how long a player may make new relay allocations.
	credentialLife = time.Hour
	// emptyLife is how long a room lasts with no seat held, new or abandoned.
	emptyLife = 10 * time.Minute
	// hostlessLife is how long a room waits for its host to reconnect.
	hostlessLife = 2 * time.Minute
)

// limits are the bounds that a test may tighten before Run. Those by address
// leave room for a class of 100 behind one. docs/limits.md lists them all.
type limits struct {
	// By address, and in all.
	connections, sockets, rooms quota.Cap
	roomSockets                 int

	// By address.
	joins, creations, listings              quota.Rate
	wrongCodes, wrongPasswords, wrongTokens quota.Rate

	// On one player's socket.
	messages, packets quota.Rate

	// headerTimeout covers a TLS handshake too.
	headerTimeout, requestTimeout, responseTimeout, idleTimeout time.Duration
	// greetingTimeout is how long a socket has to send its join or hello.
	greetingTimeout time.Duration
	// hostWait is how long a new room waits for a host to register, and
	// openTimeout how long the host then has to open it.
	hostWait, openTimeout time.Duration
}

func defaultLimits() limits {
	return limits{
		// A browser opens up to six connections for the page, and one socket.
		connections: quota.Cap{Each: 2048, Total: 30_000},
		sockets:     quota.Cap{Each: 512, Total: 20_000},
		rooms:       quota.Cap{Each: 200, Total: 10_000},
		roomSockets: 256,

		joins:          quota.Rate{PerSecond: 20, Burst: 1000},
		creations:      quota.Rate{PerSecond: 5, Burst: 500},
		listings:       quota.Rate{PerSecond: 100, Burst: 1000},
		wrongCodes:     quota.Rate{PerSecond: 0.5, Burst: 500},
		wrongPasswords: quota.Rate{PerSecond: 0.2, Burst: 400},
		wrongTokens:    quota.Rate{PerSecond: 0.1, Burst: 20},

		messages: quota.Rate{PerSecond: 5, Burst: 100},
		// The burst is the inputs that TCP delivers at once after its longest stall.
		packets: quota.Rate{PerSecond: 250, Burst: 2500},

		headerTimeout:   10 * time.Second,
		requestTimeout:  15 * time.Second,
		responseTimeout: 2 * time.Minute,
		idleTimeout:     2 * time.Minute,
		greetingTimeout: 20 * time.Second,
		hostWait:        3 * time.Second,
		openTimeout:     20 * time.Second,
	}
}

type (
	places = quota.Places[ipclass.Client]
	pace   = quota.Pace[ipclass.Client]
)

// quotas are what each address has used of its limits.
type quotas struct {
	// Hosts need no place among the sockets, so that a crowd of players cannot
	// keep one from reconnecting.
	sockets, rooms             *places
	joins, creations, listings *pace
	// Each kind of guess has its own table, so that one does not lock out another.
	codes, roomPasswords, createPasswords, tokens *pace
}

func newQuotas(l *limits) quotas {
	newPlaces, newPace := quota.NewPlaces[ipclass.Client], quota.NewPace[ipclass.Client]
	return quotas{
		sockets: newPlaces(l.sockets), rooms: newPlaces(l.rooms),
		joins: newPace(l.joins), creations: newPace(l.creations), listings: newPace(l.listings),
		codes: newPace(l.wrongCodes), tokens: newPace(l.wrongTokens),
		roomPasswords: newPace(l.wrongPasswords), createPasswords: newPace(l.wrongPasswords),
	}
}
