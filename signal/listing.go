package signal

import (
	"cmp"
	"slices"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// listing is a room as the HTTP API shows it.
type listing struct {
	Code         string           `json:"code"`
	Game         string           `json:"game"`
	Map          string           `json:"map"`
	Players      int              `json:"players"`
	Capacity     int              `json:"capacity"`
	Locked       bool             `json:"locked"`
	Password     bool             `json:"password"`
	Host         string           `json:"host"`
	PlayerHosted bool             `json:"playerHosted"`
	Epoch        signalling.Epoch `json:"epoch"`
}

func (r *record) listing() listing {
	status := cmp.Or(r.Status, &signalling.Status{})
	l := listing{
		Code: r.Spec.Code, Game: status.Game, Map: status.Map, Capacity: status.Capacity, Locked: status.Locked,
		Password: r.Spec.Password != "", PlayerHosted: r.Host.Tab, Epoch: r.Epoch,
	}
	// A room between hosts has neither host nor players.
	if r.Phase == running {
		l.Host, l.Players = r.Host.Name, status.Players
	}
	return l
}

// publicRooms lists the public rooms that have a host, the liveliest first.
func (d *directory) publicRooms() []listing {
	listings := []listing{}
	d.mu.RLock()
	for _, r := range d.rooms {
		if r.Spec.Public && d.ready(r) {
			listings = append(listings, r.listing())
		}
	}
	d.mu.RUnlock()
	slices.SortFunc(listings, func(a, b listing) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(a.Code, b.Code))
	})
	return listings[:min(len(listings), maxListed)]
}
