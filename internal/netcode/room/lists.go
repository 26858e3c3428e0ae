package room

import (
	"slices"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// sendLists tells the leaders who knocks, who is kicked and who helps.
func (r *Room) sendLists() {
	for list := range wire.Lists {
		r.scratch.people = r.appendList(r.scratch.people[:0], list)
		sent := &r.lists[list]
		changed := !slices.Equal(sent.People, r.scratch.people)
		sent.List, sent.People = list, append(sent.People[:0], r.scratch.people...)
		for _, p := range r.peers {
			if r.leads(p.seat) && (changed || !p.hasLists) {
				r.tell(sent, p)
			}
		}
	}
	for _, p := range r.peers {
		p.hasLists = r.leads(p.seat)
	}
}

func (r *Room) appendList(dst []wire.Person, list wire.List) []wire.Person {
	switch list {
	case wire.KnockingList:
		for i := range r.knocks {
			if !r.knocks[i].declined {
				dst = append(dst, r.knocks[i].Person)
			}
		}
	case wire.KickedList:
		for i := range r.kicked {
			dst = append(dst, r.kicked[i].Person)
		}
	case wire.HelperList:
		dst = r.appendHelpers(dst)
	}
	return dst
}
