package signal

import (
	"context"
	"encoding/json"
	"hash/crc32"
	"sync"
	"time"
)

const (
	// writers is how many rooms are written to NATS at once.
	writers = 8
	// askTimeout is how long a player's request, or this server's stopping, waits for NATS.
	askTimeout   = 2 * time.Second
	storeTimeout = 5 * time.Second
)

// due says what of a room is still to be written.
type due struct{ record, checkpoints bool }

// backlog is one writer's rooms. A room that changes again keeps its one place.
type backlog struct {
	mu   sync.Mutex // guards due
	due  map[string]due
	wake chan struct{}
}

func (b *backlog) add(code string, what due) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.due[code] = due{what.record || b.due[code].record, what.checkpoints || b.due[code].checkpoints}
	nudge(b.wake)
}

func (b *backlog) take() map[string]due {
	b.mu.Lock()
	defer b.mu.Unlock()
	taken := b.due
	b.due = map[string]due{}
	return taken
}

// storedCheckpoints is a value of their bucket.
type storedCheckpoints struct {
	ID          string   `json:"id"`
	Checkpoints [][]byte `json:"checkpoints"`
}

func (s *shared) note(code string, what due) {
	// Joining again writes everything.
	if s.link.Load() != nil {
		s.writers[crc32.ChecksumIEEE([]byte(code))%writers].add(code, what)
	}
}

func (s *shared) changed(code string)      { s.note(code, due{record: true}) }
func (s *shared) checkpointed(code string) { s.note(code, due{checkpoints: true}) }

func (s *shared) keepWriting(ctx context.Context, link *natsLink, b *backlog) {
	for failing := false; ctx.Err() == nil; {
		select {
		case <-b.wake:
		case <-ctx.Done():
		}
		err := s.writeAll(ctx, link, b)
		if err != nil && !failing && ctx.Err() == nil {
			s.directory.log.Warn("cannot write rooms to NATS", "error", err)
		}
		if failing = err != nil; failing {
			pause(ctx, redialPause)
		}
	}
	last, cancel := context.WithTimeout(link.Context(), askTimeout)
	defer cancel()
	if err := s.writeAll(last, link, b); err != nil && link.Context().Err() == nil {
		s.directory.log.Warn("the last changes to rooms did not reach NATS", "error", err)
	}
}

// writeAll puts back what it could not write.
func (s *shared) writeAll(ctx context.Context, link *natsLink, b *backlog) (failure error) {
	for code, what := range b.take() {
		if err := s.write(ctx, link, code, what); err != nil {
			failure = err
			b.add(code, what)
		}
	}
	return failure
}

// write stores a room unless NATS has a newer record, which it takes instead. The
// checkpoints go first, so that whoever is given the room finds them.
func (s *shared) write(ctx context.Context, link *natsLink, code string, what due) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	for {
		var revision uint64
		if what.record {
			stored, at, err := link.rooms.Get(ctx, code)
			if err != nil {
				return err
			}
			revision, what.record = at, !s.directory.learn(stored)
		}
		r := s.directory.savedRoom(code)
		// The room may have been handed over since it was queued. One that has ended has
		// none, and writing that frees the space.
		handedOver := what.record && r.Phase != running
		if len(r.Checkpoints) > 0 && (what.checkpoints || handedOver) || handedOver && r.Phase == ended {
			if err := link.checkpoints.Put(ctx, code, encode(storedCheckpoints{r.Charter.ID, r.Checkpoints})); err != nil {
				return err
			}
		}
		if !what.record || r.Phase == "" {
			return nil
		}
		if swapped, err := link.rooms.Swap(ctx, code, encode(r.record), revision); swapped || err != nil {
			return err
		}
	}
}

func (s *shared) flush(ctx context.Context, code string) {
	if link := s.link.Load(); link != nil {
		ctx, cancel := context.WithTimeout(ctx, askTimeout)
		defer cancel()
		// After a failure the room is still in its writer's backlog.
		_ = s.write(ctx, link, code, due{record: true})
	}
}

func (s *shared) lookUp(ctx context.Context, code string) {
	link := s.link.Load()
	if r := s.directory.find(code); link == nil || !isCode(code) || r.Status != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	if stored, _, err := link.rooms.Get(ctx, code); err == nil {
		s.directory.learn(stored)
	}
}

// fetchCheckpoints leaves a room to time out and move again when NATS does not answer,
// for to open it with none would lose its match.
func (s *shared) fetchCheckpoints(c charter, use func([][]byte)) {
	link := s.link.Load()
	if link == nil {
		return
	}
	go func() {
		ctx, cancel := context.WithTimeout(link.Context(), s.directory.limits.openTimeout)
		defer cancel()
		value, _, err := link.checkpoints.Get(ctx, c.Code)
		if err != nil {
			return
		}
		var stored storedCheckpoints
		if json.Unmarshal(value, &stored) != nil || stored.ID != c.ID || !soundCheckpoints(stored.Checkpoints) {
			stored.Checkpoints = nil
		}
		s.directory.mu.Lock()
		defer s.directory.mu.Unlock()
		use(stored.Checkpoints)
	}()
}

// learn takes in a stored record, and reports whether this server has nothing newer.
func (d *directory) learn(value []byte) (current bool) {
	var stored record
	if json.Unmarshal(value, &stored) != nil || !stored.sound() {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[stored.Charter.Code]
	switch {
	case r == nil && stored.Phase == ended:
		return true
	case r != nil && !r.yieldsTo(&stored):
		return false
	}
	r = d.roomAt(stored.Charter.Code)
	if stored.Epoch != r.Epoch || stored.Link != r.Link {
		// Another server has had the room since, and has stored newer ones.
		r.checkpoints = nil
	}
	d.apply(r, stored)
	return true
}

func (d *directory) savedRoom(code string) savedRoom {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if r := d.rooms[code]; r != nil {
		return savedRoom{record: r.record, Checkpoints: r.checkpoints}
	}
	return savedRoom{}
}

// renew writes this server's rooms again, before NATS forgets them.
func (d *directory) renew() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for code, r := range d.rooms {
		if r.host != nil {
			d.backplane.checkpointed(code)
			d.commit(r, r.record)
		}
	}
}
