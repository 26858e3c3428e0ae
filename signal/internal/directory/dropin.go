package directory

import (
	"cmp"

	"github.com/volley-game/volley/signal/internal/record"
)

// OpenRoom is the code of the fullest public room of a game that anyone can join now, or empty.
func (d *Directory) OpenRoom(game string) string {
	d.mu.RLock()
	defer d.mu.RUnlock()
	var best *record.Record
	for _, r := range d.rooms {
		if !r.Spec.Public || r.Spec.Password != "" || !d.ready(r) {
			continue
		}
		if s := r.Status; s.Game != game || s.Locked || s.Seats >= s.Capacity {
			continue
		}
		if best == nil || cmp.Or(cmp.Compare(best.Status.Attending(), r.Status.Attending()), cmp.Compare(r.Spec.Code, best.Spec.Code)) < 0 {
			best = &r.Record
		}
	}
	if best == nil {
		return ""
	}
	return best.Spec.InviteCode()
}
