package directory

import (
	"cmp"
	"context"
	"fmt"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// Create makes a room, and returns once it runs or waits for its creator's tab. It calls
// release when the room ends, or cannot be made.
func (d *Directory) Create(ctx context.Context, spec record.Spec, hostName string, release func()) (g record.Grant, _ error) {
	var refusal *signalling.Refusal
	// A host that starts with this server, or is reconnecting, may be about to register.
	d.Await(ctx, d.Limits.HostWait, func() bool {
		g, refusal = d.placeNewRoom(spec, hostName, release)
		return refusal == nil || refusal.Code != signalling.NoHost
	})
	if refusal != nil {
		release()
		return g, refusal
	}
	if !spec.TabHosted {
		if err := d.awaitOpen(ctx, g.Spec.Code); err != nil {
			return g, err
		}
	}
	d.Backplane.Flush(ctx, g.Spec.Code)
	return g, nil
}

// awaitOpen returns nil once a host has opened a new room, and otherwise ends the room.
func (d *Directory) awaitOpen(ctx context.Context, code string) error {
	d.Await(ctx, d.Limits.OpenTimeout, func() bool { return d.Find(code).Phase != record.Opening })
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[code]
	switch {
	case r == nil:
		return HostAway()
	case r.Status != nil:
		return nil
	case r.Alive():
		d.end(r, HostAway())
	}
	return r.Refusal()
}

// placeNewRoom gives a new room a code, and a host: the creator's tab, the named node or the
// least loaded. It calls release when the room ends.
func (d *Directory) placeNewRoom(spec record.Spec, hostName string, release func()) (record.Grant, *signalling.Refusal) {
	d.mu.Lock()
	defer d.mu.Unlock()
	host := newTab()
	if !spec.TabHosted {
		n, refusal := d.nodeForNewRoom(spec.Creator, hostName)
		if refusal != nil {
			return record.Grant{}, refusal
		}
		host = n.ref()
	}
	for spec.Code == "" || d.rooms[spec.Code] != nil {
		spec.Code = record.NewCode()
	}
	r := d.getOrAddRoom(spec.Code)
	d.commit(r, record.Record{Grant: record.Grant{Spec: spec, Epoch: 1, Host: host}, Phase: record.Opening})
	r.release = release
	return r.Grant, nil
}

func (d *Directory) nodeForNewRoom(creator, name string) (*Node, *signalling.Refusal) {
	wanted := func(n *Node) bool { return name == "" || n.Name == name }
	if n := d.leastLoaded(wanted); n != nil {
		return n, nil
	}
	open := map[string]*Node{}
	for n := range d.nodes() {
		if wanted(n) && !n.Closed {
			open[n.ID] = n
		}
	}
	switch {
	case len(open) == 0 && name == "":
		return nil, signalling.NoHost.Because("No host is connected to this server. Start one with `volley host`.")
	case len(open) == 0:
		return nil, signalling.NoHost.Because(fmt.Sprintf("No host named %q is connected to this server.", name))
	}
	if evicted := d.evict(creator, func(r *room) bool { return r.Phase == record.Running && open[r.Host.ID] != nil }); evicted != nil {
		return open[evicted.Host.ID], nil
	}
	if name != "" {
		return nil, signalling.Busy.Because(fmt.Sprintf("The host %q has all the rooms that it can run. Try again in a few minutes.", name))
	}
	return nil, signalling.Busy.Because("This server has all the rooms that it can run. Try again in a few minutes.")
}

// EvictFor ends an empty room that counts against the same quota as a new one, if there is one to spare.
func (d *Directory) EvictFor(spec *record.Spec) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.evict(spec.Creator, func(r *room) bool { return r.Spec.TabHosted == spec.TabHosted })
}

// evict ends an empty room to make way for a new one, so that a few addresses cannot fill the server. It takes
// from the address with most rooms, if that has at least two more than the creator: a room that nobody has joined,
// or else the longest empty.
func (d *Directory) evict(creator string, eligible func(*room) bool) (victim *room) {
	held := map[string]int{}
	for _, r := range d.rooms {
		if r.Alive() {
			held[r.Spec.Creator]++
		}
	}
	for _, r := range d.rooms {
		if !r.Alive() || !r.Empty() || len(r.players) > 0 || held[r.Spec.Creator] < held[creator]+2 || !eligible(r) {
			continue
		}
		if victim == nil || cmp.Or(
			cmp.Compare(held[victim.Spec.Creator], held[r.Spec.Creator]), cmp.Compare(r.keepPriority(), victim.keepPriority()), r.emptySince.Compare(victim.emptySince),
		) < 0 {
			victim = r
		}
	}
	if victim != nil {
		d.Log.Info("empty room evicted", "room", victim.Spec.Code)
		d.Refused("evicted")
		d.end(victim, RoomEnded())
	}
	return victim
}
