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
func (p *RateLimiter[K]) Allow(client K, now time.Time) bool { return p.AllowN(client, now, 1) }

// AllowN spends some of a client's tokens, if it has that many.
func (p *RateLimiter[K]) AllowN(client K, now time.Time, tokens int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.bucketOf(client).AllowN(now, tokens)
}

// Guess returns how long a client must wait to learn if its guess is right. Only a wrong one costs a token. With
// none left guesses queue, and a right one waits as long as a wrong one would, or its speed would be the answer.
// So the rate holds, and whoever shares an address with a guesser is only slowed. It is not ok to wait beyond longest.
func (p *RateLimiter[K]) Guess(client K, right bool, now time.Time, longest time.Duration) (wait time.Duration, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if right && !p.buckets.Contains(client) {
		return 0, true
	}
	bucket := p.bucketOf(client)
	wait = time.Duration(max(1-bucket.TokensAt(now), 0) / p.rate.PerSecond * float64(time.Second))
	if wait <= longest && !right {
		bucket.ReserveN(now, 1)
	}
	return wait, wait <= longest
}

func (p *RateLimiter[K]) bucketOf(client K) *rate.Limiter {
	bucket, known := p.buckets.Get(client)
	if !known {
		bucket = p.rate.Limiter()
		p.buckets.Add(client, bucket)
	}
	return bucket
}
