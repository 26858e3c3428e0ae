// Package quota counts what each client holds and how fast it acts, in tables that are themselves bounded. It
// reads no clock, and must not import any other package of this module.
package quota

import "sync"

// Cap is how many of a thing may be held by one client, and by all together.
type Cap struct{ Each, Total int }

// Semaphore caps how many of something each client holds, and all together. It never blocks. It has an entry only
// for a client who holds one, so Total bounds the table.
type Semaphore[K comparable] struct {
	limit Cap

	mu    sync.Mutex // guards the fields below
	held  map[K]int
	total int
}

// NewSemaphore starts with nothing held.
func NewSemaphore[K comparable](limit Cap) *Semaphore[K] {
	return &Semaphore[K]{limit: limit, held: map[K]int{}}
}

// Verdict says whether one more may be held, or which cap is in the way.
type Verdict uint8

// Verdicts.
const (
	Granted Verdict = iota
	ClientFull
	AllFull
)

// Check says whether a client that holds so many, of so many in all, may hold one more.
func (c Cap) Check(held, total int) Verdict {
	switch {
	case held >= c.Each:
		return ClientFull
	case total >= c.Total:
		return AllFull
	}
	return Granted
}

// Check is what [Semaphore.Acquire] would say now.
func (p *Semaphore[K]) Check(client K) Verdict {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.limit.Check(p.held[client], p.total)
}

// Acquire holds one until release is first called. A refusal's release is nil.
func (p *Semaphore[K]) Acquire(client K) (release func(), _ Verdict) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if verdict := p.limit.Check(p.held[client], p.total); verdict != Granted {
		return nil, verdict
	}
	p.held[client]++
	p.total++
	return sync.OnceFunc(func() { p.release(client) }), Granted
}

func (p *Semaphore[K]) release(client K) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total--
	p.held[client]--
	if p.held[client] == 0 {
		delete(p.held, client)
	}
}
