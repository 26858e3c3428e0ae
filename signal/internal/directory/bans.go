package directory

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// CheckBan refuses an address that is banned.
func (d *Directory) CheckBan(client ipclass.Client) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if refusal := d.banOf(client); refusal != nil {
		return refusal
	}
	return nil
}

func (d *Directory) banOf(client ipclass.Client) *signalling.Refusal {
	left := d.bans[client].Sub(d.Now())
	if left <= 0 {
		return nil
	}
	return signalling.Operator.Because("Your network is banned from this server for " + roughly(left) + ".")
}

func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d <= time.Minute:
		return "another minute"
	case d < 2*time.Hour:
		return fmt.Sprintf("%.0f more minutes", math.Ceil(d.Minutes()))
	case d < 2*day:
		return fmt.Sprintf("%.0f more hours", math.Ceil(d.Hours()))
	}
	return fmt.Sprintf("%.0f more days", math.Ceil(float64(d)/float64(day)))
}

// Bans lists those in force, the first to end first.
func (d *Directory) Bans() []admin.Ban {
	d.mu.RLock()
	defer d.mu.RUnlock()
	bans := []admin.Ban{}
	for client, until := range d.bans {
		if until.After(d.Now()) {
			bans = append(bans, admin.Ban{Address: admin.FormatAddress(client), Until: until})
		}
	}
	slices.SortFunc(bans, func(a, b admin.Ban) int { return cmp.Or(a.Until.Compare(b.Until), cmp.Compare(a.Address, b.Address)) })
	return bans
}

// LoadBans takes the stored list, which this server may have missed an order of.
func (d *Directory) LoadBans(bans []admin.Ban) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.setBans(bans)
}

// setBans replaces the list, and sends away everybody at an address that is new to it.
func (d *Directory) setBans(bans []admin.Ban) {
	before := d.bans
	d.bans = map[ipclass.Client]time.Time{}
	expel := signalling.Message{Type: signalling.Expel}
	for _, ban := range bans {
		client, err := admin.ParseAddress(ban.Address)
		if err != nil {
			continue
		}
		d.bans[client] = ban.Until
		if !before[client].Equal(ban.Until) {
			expel.Visitors = append(expel.Visitors, d.Issuer.VisitorID(client))
		}
	}
	if len(expel.Visitors) == 0 {
		return
	}
	for _, r := range d.rooms {
		for p := range r.players {
			if refusal := d.banOf(p.Client); refusal != nil {
				d.dismissPlayer(p, refusal.Message())
			}
		}
		if r.host != nil && r.host.isTab && d.banOf(r.host.client) != nil {
			d.takeFromTab(r)
		}
	}
	for _, h := range d.hosts {
		h.socket.Send(expel)
	}
}
