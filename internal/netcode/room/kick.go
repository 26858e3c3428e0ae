package room

import (
	"errors"
	"slices"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Kicked is those whom the room turns away, oldest first. The caller must not change it.
func (r *Room) Kicked() []wire.SavedKick { return r.kicked }

// kick frees a seat, and bars its token and its browser.
func (r *Room) kick(leader *seat, id SeatID) error {
	s := r.seatOf(id)
	switch {
	case s == nil && r.class != nil:
		return r.removeAbsentPupil(id)
	case s == nil:
		return errNoMember
	case s.bot:
		return errors.New("lower the number of bots to remove one")
	case s == leader:
		return errors.New("you cannot kick yourself: leave instead")
	case s.owner:
		return errors.New("the room's owner cannot be kicked")
	case s.helper && !leader.owner:
		return errors.New("only the room's owner can kick a helper")
	}
	kick := wire.SavedKick{Person: r.person(s), Token: s.hash.Fingerprint(), Record: s.record, Watcher: s.watcher}
	if s.browser != leader.browser {
		kick.Browser = s.browser
	}
	r.bar(kick)
	s.member, r.news.table = false, true
	r.dismiss(s, wire.CloseKicked, wire.Kicked)
	return nil
}

func (r *Room) bar(kick wire.SavedKick) {
	r.kicked, r.urgent = append(r.kicked, kick), true
	if len(r.kicked) > wire.MaxKicked {
		r.kicked = slices.Delete(r.kicked, 0, 1)
	}
}

// unkick makes someone a member again, so that a lock does not keep them out either.
func (r *Room) unkick(id SeatID) error {
	i := slices.IndexFunc(r.kicked, func(k wire.SavedKick) bool { return k.ID == id })
	if i < 0 {
		return errors.New("that player is not kicked")
	}
	r.undoKick(i)
	return nil
}

func (r *Room) undoKick(i int) {
	undone := r.kicked[i]
	r.kicked, r.urgent = slices.Delete(r.kicked, i, i+1), true
	// Another kick from the same browser would still keep them out. It goes on barring its token.
	for n := range r.kicked {
		if r.kicked[n].Browser == undone.Browser {
			r.kicked[n].Browser = wire.Fingerprint{}
		}
	}
	if !undone.Watcher {
		r.enrol(wire.SavedMember{Person: undone.Person, Token: undone.Token, Record: undone.Record})
		r.news.table = true
	}
}

// kickOf is the index of a token's kick, or -1.
func (r *Room) kickOf(token wire.Fingerprint) int {
	return slices.IndexFunc(r.kicked, func(k wire.SavedKick) bool { return k.Token == token })
}

func (r *Room) barsBrowser(browser wire.Fingerprint) bool {
	return browser != wire.Fingerprint{} && slices.ContainsFunc(r.kicked, func(k wire.SavedKick) bool { return k.Browser == browser })
}
