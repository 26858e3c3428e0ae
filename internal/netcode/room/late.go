package room

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// lateWorld is the recording, played game.WatchDelay behind the match, for watchers who must not see it as it is.
type lateWorld struct {
	history  history
	playhead wire.Playhead
	// at is the tick that it shows, and start is that of the loaded segment.
	at, start game.Tick
}

// watchesLate reports whether a seat could tell a player what their game withholds. Only the
// onlooker of a demo has nobody to tell.
func (r *Room) watchesLate(s *seat) bool {
	return s.player == game.Nobody && !s.spectator && r.playsInSecret()
}

// playsInSecret is false in a warm-up, since everyone spawns afresh as play begins.
func (r *Room) playsInSecret() bool {
	if !r.round.info.Withholds {
		return false
	}
	phase := r.round.match.Progress().Phase
	return phase == game.Playing || phase == game.Overtime
}

// chooseHistory sets what a client's next snapshot is made from.
func (r *Room) chooseHistory(p *Peer) {
	shown, late := &r.round.history, p.behind || r.watchesLate(p.seat)
	if p.behind {
		shown = &r.playEnding().history
	} else if late {
		shown = &r.playLate().history
	}
	if f := p.feed; f.history != shown {
		if f.history != nil {
			f.forgetSlots()
		}
		f.history, f.late = shown, late
	}
}

// forgetSlots has every slot sent afresh, as the versions of one history mean nothing in another.
func (f *feed) forgetSlots() {
	for i := range f.sent {
		f.sent[i].carried = f.sent[i].carried[:0]
	}
	for i := range f.slotViews {
		f.slotViews[i] = slotView{since: f.last, earned: math.MaxUint16}
	}
	f.watched.AddRange(0, len(f.slotViews))
}

// playLate brings the late world up to date. It is empty while the recording does not reach so far back.
func (r *Room) playLate() *lateWorld {
	info := r.round.info
	if r.round.late == nil {
		r.round.late = &lateWorld{history: history{slots: make([]timeline, info.Slots)}, start: -1}
	}
	r.runLateTo(r.round.late, info, r.round.recording, r.tick-game.WatchDelay)
	return r.round.late
}

func (r *Room) runLateTo(l *lateWorld, info *game.Info, rec *recording, at game.Tick) {
	if rec == nil || at < rec.from || at == l.at {
		return
	}
	if at-l.at > wire.SegmentTicks {
		l.start, l.at = -1, at
		for slot := range l.history.slots {
			l.history.slots[slot].add(wire.State{})
		}
	}
	if start := wire.SegmentStart(at); start != l.start {
		if l.start >= 0 {
			r.runLate(l, start-1)
		}
		l.start = start
		l.playhead.Load(info, start, rec.tapeAt(start), game.Nobody)
	}
	r.runLate(l, at)
}

func (r *Room) runLate(l *lateWorld, to game.Tick) {
	for slot := range l.history.slots {
		t, changed := &l.history.slots[slot], false
		for state := l.playhead.State(slot, to); state != nil; state = l.playhead.State(slot, to) {
			t.add(*state)
			changed = true
		}
		if !changed {
			t.streak = 0
		}
	}
	for e, at, ok := l.playhead.Event(to); ok; e, at, ok = l.playhead.Event(to) {
		for _, p := range r.peers {
			if at > l.at && p.feed.history == &l.history && !p.feed.events.push(&e) {
				r.drops.Events++
			}
		}
	}
	l.at = to
}
