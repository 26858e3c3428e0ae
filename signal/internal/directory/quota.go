package directory

import (
	"cmp"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/signal/internal/record"
)

// OverQuota refuses a room that its address, or the server, has no place for.
type OverQuota struct{ Verdict quota.Verdict }

func (*OverQuota) Error() string { return "there are too many rooms" }

// holder is an address, or with no creator everybody, as the holder of rooms on nodes or in tabs.
type holder struct {
	creator string
	tabs    bool
}

// count adds a record to the tables that follow from the records, or with -1 takes it out.
func (d *Directory) count(r *record.Record, by int) {
	if r.Phase.Hosted() {
		add(d.placed, r.Host.ID, by)
	}
	if r.Awake() {
		add(d.held, holder{r.Spec.Creator, r.Spec.TabHosted}, by)
		add(d.held, holder{tabs: r.Spec.TabHosted}, by)
	}
	for _, code := range r.Spec.Invites {
		if by > 0 && r.Alive() {
			d.invites[code] = r.Spec.Code
		} else {
			delete(d.invites, code)
		}
	}
}

func add[K comparable](counts map[K]int, key K, by int) {
	counts[key] += by
	if counts[key] == 0 {
		delete(counts, key)
	}
}

// checkQuota returns nil if there may be one more room like this. On a full server it evicts one, if it can.
func (d *Directory) checkQuota(spec *record.Spec) error {
	limit := d.Limits.Rooms
	if spec.TabHosted {
		limit = d.Limits.TabRooms
	}
	limit.Total *= 1 + len(d.peers)
	verdict := limit.Check(d.held[holder{spec.Creator, spec.TabHosted}], d.held[holder{tabs: spec.TabHosted}])
	sameKind := func(r *room) bool { return r.Spec.TabHosted == spec.TabHosted }
	if verdict == quota.Granted || verdict == quota.AllFull && d.evict(spec.Creator, sameKind) != nil {
		return nil
	}
	return &OverQuota{verdict}
}

// evictFromNodes frees a place on the named node, or on any if the name is empty, and returns that node or nil.
func (d *Directory) evictFromNodes(creator, name string) *Node {
	open := d.openNodes(name)
	if evicted := d.evict(creator, func(r *room) bool { return r.Phase == record.Running && open[r.Host.ID] != nil }); evicted != nil {
		return open[evicted.Host.ID]
	}
	return nil
}

func (d *Directory) openNodes(name string) map[string]*Node {
	open := map[string]*Node{}
	for n := range d.nodes() {
		if !n.Closed && (name == "" || n.Name == name) {
			open[n.ID] = n
		}
	}
	return open
}

// evict retires a room to make way for another, so that a few addresses cannot fill the server. It takes only from an
// address that has at least two more rooms than the creator, and never a room in which people play together.
func (d *Directory) evict(creator string, eligible func(*room) bool) (victim *room) {
	held := func(creator string) int { return d.held[holder{creator, false}] + d.held[holder{creator, true}] }
	for _, r := range d.rooms {
		if !r.Awake() || r.Status == nil || r.people() > 1 || held(r.Spec.Creator) < held(creator)+2 || !eligible(r) {
			continue
		}
		if victim == nil || cmp.Or(
			cmp.Compare(r.people(), victim.people()), cmp.Compare(held(victim.Spec.Creator), held(r.Spec.Creator)),
			cmp.Compare(r.keepPriority(), victim.keepPriority()), r.emptySince.Compare(victim.emptySince),
		) < 0 {
			victim = r
		}
	}
	if victim != nil {
		d.Log.Info("room evicted", "room", victim.Spec.Code, "people", victim.people())
		d.Refused("evicted")
		for p := range victim.players {
			d.dismissPlayer(p, madeWay().Message())
		}
		d.retire(victim)
	}
	return victim
}

// people is how many are in a room or on their way in. Watchers count as one between them, and only in an empty room.
func (r *room) people() int {
	if r.Status.Attending() == 0 {
		return min(len(r.players), 1)
	}
	return r.Status.Attending()
}
