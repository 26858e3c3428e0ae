package archive

import (
	"sync"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/signal/internal/record"
)

// leastCharge is what a room with any result counts for, which bounds the number of such rooms.
const leastCharge = 16 << 10

// share is what a room, an address or everybody has stored.
type share struct{ kept, bytes int }

type indexed struct {
	share
	creator string
	// count is that of the last recount when the room was seen.
	count int
}

// index adds up what is stored, by the address that made each room.
type index struct {
	mu       sync.Mutex // guards the fields below
	rooms    map[string]indexed
	creators map[string]share
	total    share
	count    int
}

func newIndex() index { return index{rooms: map[string]indexed{}, creators: map[string]share{}} }

func (x *index) setRoom(spec *record.Spec) {
	x.change(spec.Code, func(r *indexed) {
		r.creator, r.kept = spec.Creator, 0
		if spec.Keep {
			r.kept = 1
		}
	})
}

func (x *index) setBytes(code string, bytes int) {
	if bytes > 0 {
		bytes = max(bytes, leastCharge)
	}
	x.change(code, func(r *indexed) { r.bytes = bytes })
}

func (x *index) change(code string, change func(*indexed)) {
	x.mu.Lock()
	defer x.mu.Unlock()
	r := x.rooms[code]
	x.charge(r, -1)
	change(&r)
	r.count = x.count
	x.charge(r, 1)
	x.rooms[code] = r
}

func (x *index) remove(code string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.charge(x.rooms[code], -1)
	delete(x.rooms, code)
}

func (x *index) charge(r indexed, sign int) {
	add := func(s share) share { return share{s.kept + sign*r.kept, s.bytes + sign*r.bytes} }
	x.total, x.creators[r.creator] = add(x.total), add(x.creators[r.creator])
	if x.creators[r.creator] == (share{}) {
		delete(x.creators, r.creator)
	}
}

// recount returns a function that forgets the rooms which have not been set meanwhile.
func (x *index) recount() (finish func()) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.count++
	count := x.count
	return func() {
		x.mu.Lock()
		defer x.mu.Unlock()
		for code, r := range x.rooms {
			if r.count < count {
				x.charge(r, -1)
				delete(x.rooms, code)
			}
		}
	}
}

func (x *index) shares(creator string) (own, total share) {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.creators[creator], x.total
}

// MayKeep says whether the address that has made a room may keep one more.
func (a *Archive) MayKeep(spec *record.Spec) quota.Verdict {
	own, total := a.index.shares(spec.Creator)
	return a.Limits.Kept.Check(own.kept, total.kept)
}

// HasSpace reports whether a room's next result would be stored.
func (a *Archive) HasSpace(spec *record.Spec) bool {
	own, total := a.index.shares(spec.Creator)
	return a.Limits.ResultBytes.Check(own.bytes, total.bytes) == quota.Granted
}

// Kept is how many rooms are kept.
func (a *Archive) Kept() int {
	_, total := a.index.shares("")
	return total.kept
}
