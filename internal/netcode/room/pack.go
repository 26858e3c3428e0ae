package room

import (
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Builder calls build once the host can spare a core for it, and then returns the time.
type Builder func(build func()) (now time.Duration)

// packedMatch stands in for the match of a packed room. It answers what checkpoints and the
// recording ask. For any other method, the room must first be unpacked.
type packedMatch struct {
	game.Match
	saved     wire.Sparse
	course    game.Course
	standings []game.Standing
}

func (m *packedMatch) Save(dst []byte) []byte               { return append(dst, m.saved.Bytes()...) }
func (m *packedMatch) Progress() game.Course                { return m.course }
func (m *packedMatch) Standing(p game.Player) game.Standing { return m.standings[p] }

// Pack has a room with nobody in it keep only its match's saved state, a few kilobytes, and let go of the
// match, its map and its buffers. The first call that needs them builds them again, through the builder, and play
// goes on as it would from a checkpoint. Pack does nothing while anybody is connected, or is following from another host.
func (r *Room) Pack(builder Builder) {
	following := func(s *seat) bool { return s.migration != nil && s.awayFor(r.now) < reloadGrace }
	if len(r.peers) > 0 || slices.ContainsFunc(r.seats, following) {
		return
	}
	if r.rebuild == nil {
		r.housekeep()
		if r.people() == 0 {
			r.dropRecording() // a watcher's held seat does not keep it
		}
		r.packMatch(builder)
	}
	r.scratch = scratch{}
}

func (r *Room) packMatch(builder Builder) {
	round := r.round
	saved := round.match.Save(nil)
	if round.match.Load(saved) != nil {
		return // a match that its game would not take back stays as it is
	}
	packed := &packedMatch{saved: wire.NewSparse(saved), course: round.match.Progress(), standings: make([]game.Standing, len(round.places))}
	for p, s := range round.places {
		if s != nil {
			packed.standings[p] = r.standing(s)
		}
	}
	round.match, round.history, round.late = packed, history{}, nil
	unpackRecorder := func() {}
	if w := r.recorder(); w != nil {
		unpackRecorder = w.pack()
	}
	r.rebuild = func() {
		r.now = max(r.now, builder(round.unpack))
		unpackRecorder()
	}
}

func (round *round) unpack() {
	match := round.game.NewMatch(round.setup)
	if err := match.Load(round.match.Save(nil)); err != nil {
		panic("room: " + round.info.Name + " refuses a state that it has accepted before: " + err.Error())
	}
	round.match, round.history = match, newHistory(round.info.Slots)
	round.history.record(match)
}

// unpack comes before all that may need the match.
func (r *Room) unpack() {
	if rebuild := r.rebuild; rebuild != nil {
		r.rebuild = nil
		rebuild()
	}
}

// stayPacked is Advance for a packed room, and reports whether that is all there is to do. The rest
// of the housekeeping can wait until somebody is there to see it, or until a seat runs out.
func (r *Room) stayPacked(now time.Duration) bool {
	r.now = max(r.now, now)
	if r.now < r.housekeepAt {
		return true
	}
	for _, s := range r.seats {
		if s.expired(seatHold, r.now) {
			return false
		}
	}
	r.housekeepAt = r.now + housekeepEvery
	r.trimRecording()
	return true
}
