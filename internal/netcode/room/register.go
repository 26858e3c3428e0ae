package room

import (
	"math/bits"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// When a teacher's attention is drawn to a pupil.
const (
	// idleAfter is without touching a control, and stuckAfter without answering.
	idleAfter  = 30 * time.Second
	stuckAfter = 60 * game.Second
	// A pupil struggles with strugglingSlips wrong among their last strugglingOf answers.
	strugglingSlips, strugglingOf = 3, 5
)

// publishClass tells everyone what has changed in the class, and the teachers how it is getting on.
func (r *Room) publishClass(withRegister bool) {
	c := r.class
	if c == nil {
		return
	}
	changed := c.changed || r.board.rosterChanged
	if changed {
		r.sendClass(r.peers...)
	}
	registerChanged := (withRegister || changed) && r.takeRegister()
	for _, p := range r.peers {
		leads := r.leads(p.seat)
		if leads && (c.lessonChanged || !p.hasLesson) {
			r.tell(&c.Lesson, p)
		}
		if leads && (registerChanged || !p.hasLesson) {
			r.tell(&c.register, p)
		}
		p.hasLesson = leads
	}
	c.changed, c.lessonChanged = false, false
}

func (r *Room) sendClass(peers ...*Peer) {
	c := r.class
	if c == nil {
		return
	}
	m := wire.Class{Paused: r.classPaused(), Saving: r.marks.saving, Practising: c.Practising, Naming: c.Naming}
	for i, name := range c.Names {
		if c.Naming == wire.ListedNames && !r.nameTaken(nil, c.listed[i]) {
			m.Free = append(m.Free, name)
		}
	}
	for p := range r.pupils() {
		if !p.connected() && (p.seat == nil || p.seat.arrived) {
			m.Absent = append(m.Absent, p.Name)
		}
	}
	for _, p := range peers {
		if p.seat.watcher {
			// Who is on the class list, and who is absent, is only for those who may be one of them.
			r.tell(&wire.Class{Paused: m.Paused, Practising: c.Practising}, p)
			continue
		}
		claimed, _ := r.claimed(p.seat)
		m.MustPick, m.MayRename, m.Claim = r.mustPick(p.seat), r.mayRename(p.seat), claimed.Name
		r.tell(&m, p)
	}
}

// takeRegister brings the register up to date, and reports whether that has changed it.
func (r *Room) takeRegister() bool {
	next := wire.Register{SecondsLeft: int(r.round.match.Progress().Clock())}
	for p := range r.pupils() {
		marks := r.round.summaries[p.ID]
		row := wire.RegisterRow{Person: p.Person, Right: marks.right, Wrong: marks.wrong}
		if s := p.seat; s != nil {
			if !s.member {
				continue
			}
			r.keepLevel(s)
			claimed, _ := r.claimed(s)
			row.State, row.Claim = r.stateOf(s), claimed.ID
		}
		row.Level = p.Level
		next.Rows = append(next.Rows, row)
	}
	last := r.class.register
	r.class.register = next
	return next.SecondsLeft != last.SecondsLeft || !slices.Equal(next.Rows, last.Rows)
}

func (r *Room) stateOf(s *seat) wire.PupilState {
	marks := r.marksOf(s)
	quietSince := max(marks.lastAt, r.round.match.Progress().Began, r.tallyOf(s).Since)
	switch {
	case s.peer == nil:
		return wire.Disconnected
	case r.unnamed(s):
		return wire.Unnamed
	case !r.inPlay():
		return wire.Connected
	case !r.paused() && r.now-max(s.activeAt, r.dueAt(quietSince)) >= idleAfter:
		return wire.Idle
	case bits.OnesCount8(marks.slips%(1<<strugglingOf)) >= strugglingSlips, r.tick-quietSince >= stuckAfter:
		return wire.Struggling
	}
	return wire.Connected
}
