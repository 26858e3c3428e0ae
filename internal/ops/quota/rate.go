package quota

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// maxClients bounds a [RateLimiter]'s table, to about 4 MB.
const maxClients = 1 << 14

// Rate is a token bucket's size and how fast it fills.
type Rate struct {
	PerSecond float64
	Burst     int
}

// Limiter is one full bucket.
func (r Rate) Limiter() *rate.Limiter { return rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst) }

// RateLimiter keeps a bucket for each client. A full table forgets the client who has
// been quiet longest, since refusing newcomers would let a flood shut everyone out.
type RateLimiter[K comparable] struct {
	rate Rate

	mu      sync.Mutex // guards buckets
	buckets *simplelru.LRU[K, *rate.Limiter]
}

// NewRateLimiter starts with every bucket full.
func NewRateLimiter[K comparable](r Rate) *RateLimiter[K] {
	// The only failure is a size that is not positive.
	buckets, _ := simplelru.NewLRU[K, *rate.Limiter](maxClients, nil)
	return &RateLimiter[K]{rate: r, buckets: buckets}
}

// Allow spends one of a client's tokens, if it has any.
func (p *RateLimiter[K]) Allow(client K, now time.Time) bool { return p.AllowGuess(client, false, now) }

// AllowGuess reports whether a client may learn if its guess is right. Only a wrong one costs a token. With none
// left a right one is refused too, or the refusal would itself be the answer.
func (p *RateLimiter[K]) AllowGuess(client K, right bool, now time.Time) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	bucket, known := p.buckets.Get(client)
	if right {
		return !known || bucket.TokensAt(now) >= 1
	}
	if !known {
		bucket = p.rate.Limiter()
		p.buckets.Add(client, bucket)
	}
	return bucket.AllowN(now, 1)
}
