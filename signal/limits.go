package signal

import (
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/directory"
)

const (
	maxBody        = 16 << 10
	maxHeaderBytes = 32 << 10
	maxListed      = 100
	// maxTitle counts code points.
	maxTitle = 80
	// maxVisits is how many of its rooms a browser may ask about at once.
	maxVisits, maxVisitsBody = 50, 16 << 10
	// maxStreams is how many requests an HTTP/2 connection may have open.
	maxStreams = 100
)

// limits are the bounds that a test may tighten before Run. Those by address
// leave room for a class of 100 behind one. docs/server/limits.md is the overview.
type limits struct {
	directory.Limits
	stored archive.Limits
	// By address, and in all.
	connections, sockets quota.Cap

	// By address.
	joins, creations, listings              quota.Rate
	wrongCodes, wrongPasswords, wrongTokens quota.Rate
	// longestGuessWait is how long a guess may queue behind wrong ones from its address.
	longestGuessWait time.Duration

	// On one player's socket.
	messages, packets quota.Rate
	// On the socket of a tab that hosts.
	tabFrames, tabMessages, tabBytes, tabResults, tabMarks quota.Rate

	// headerTimeout covers a TLS handshake too.
	headerTimeout, requestTimeout, responseTimeout, idleTimeout time.Duration
	// firstMessageTimeout is how long a socket has to send its join or hello.
	firstMessageTimeout time.Duration
	// tickEvery is how often the directory checks silences and deadlines.
	tickEvery time.Duration
	// surveyTimeout is how long an operator waits for hosts to tell of their players.
	surveyTimeout              time.Duration
	sampleEvery, loadBansEvery time.Duration
}

func defaultLimits() limits {
	return limits{
		Limits: directory.DefaultLimits(),
		stored: archive.DefaultLimits(),
		// A browser opens up to six connections for the page, and one socket.
		connections: quota.Cap{Each: 2048, Total: 30_000},
		sockets:     quota.Cap{Each: 512, Total: 20_000},

		joins:            quota.Rate{PerSecond: 20, Burst: 1000},
		creations:        quota.Rate{PerSecond: 5, Burst: 500},
		listings:         quota.Rate{PerSecond: 100, Burst: 1000},
		wrongCodes:       quota.Rate{PerSecond: 10, Burst: 500},
		wrongPasswords:   quota.Rate{PerSecond: 2, Burst: 400},
		wrongTokens:      quota.Rate{PerSecond: 2, Burst: 20},
		longestGuessWait: 10 * time.Second,

		messages: quota.Rate{PerSecond: 10, Burst: 100},
		// The burst is the inputs that TCP delivers at once after its longest stall.
		packets: quota.Rate{PerSecond: 250, Burst: 2500},

		// Seven guests in the tunnel, at 30 snapshots a second, and a checkpoint.
		tabFrames:   quota.Rate{PerSecond: 400, Burst: 4000},
		tabMessages: quota.Rate{PerSecond: 20, Burst: 400},
		tabBytes:    quota.Rate{PerSecond: 384 << 10, Burst: 2 << 20},
		tabResults:  quota.Rate{PerSecond: 0.5, Burst: 40},
		tabMarks:    quota.Rate{PerSecond: 15, Burst: 120},

		headerTimeout:       10 * time.Second,
		requestTimeout:      15 * time.Second,
		responseTimeout:     2 * time.Minute,
		idleTimeout:         2 * time.Minute,
		firstMessageTimeout: 20 * time.Second,
		tickEvery:           250 * time.Millisecond,
		surveyTimeout:       2 * time.Second,
		sampleEvery:         5 * time.Second,
		loadBansEvery:       15 * time.Second,
	}
}

type (
	semaphore   = quota.Semaphore[ipclass.Client]
	rateLimiter = quota.RateLimiter[ipclass.Client]
)

// quotas are what each address has used of its limits.
type quotas struct {
	// Nodes do not count as sockets, so that a crowd of players cannot keep one from reconnecting.
	sockets                    *semaphore
	joins, creations, listings *rateLimiter
	// Each kind of guess has its own table, so that one does not lock out another.
	codes, passwords, tokens, adminTokens *guessLimiter
}

func newQuotas(l *limits) quotas {
	newLimiter, newGuesses := quota.NewRateLimiter[ipclass.Client], quota.NewRateLimiter[guesser]
	return quotas{
		sockets: quota.NewSemaphore[ipclass.Client](l.sockets),
		joins:   newLimiter(l.joins), creations: newLimiter(l.creations), listings: newLimiter(l.listings),
		codes: newGuesses(l.wrongCodes), passwords: newGuesses(l.wrongPasswords), tokens: newGuesses(l.wrongTokens),
		adminTokens: newGuesses(l.wrongTokens),
	}
}
