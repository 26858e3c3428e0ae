package port

import (
	"sync"
	"time"
)

// sweepEvery is how late an acknowledgement or a retransmission can be, when no other packet comes or goes.
const sweepEvery = 50 * time.Millisecond

// sweeper is the one timer of all links. One for each would wake a thread thousands of times a second, to find that a
// snapshot had done its work.
type sweeper struct {
	now func() time.Duration

	mu    sync.Mutex // guards the fields below, and is taken before a link's
	links map[*link]struct{}
	// timer is nil while there are no links.
	timer *time.Timer
}

func (s *sweeper) add(l *link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.links[l] = struct{}{}
	if s.timer == nil {
		s.timer = time.AfterFunc(sweepEvery, s.sweep)
	}
}

func (s *sweeper) remove(l *link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.links, l)
	if len(s.links) == 0 && s.timer != nil {
		s.timer.Stop()
		s.timer = nil
	}
}

func (s *sweeper) sweep() {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.now()
	for l := range s.links {
		l.sendDue(nil, now)
	}
	if s.timer != nil {
		s.timer.Reset(sweepEvery)
	}
}
