package directory

import (
	"context"
	"errors"
	"fmt"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// Create makes a room, and returns once it runs or waits for its creator's tab. Its error is a refusal or an [*OverQuota].
func (d *Directory) Create(ctx context.Context, spec record.Spec, hostName string) (g record.Grant, err error) {
	// A host that starts with this server, or is reconnecting, may be about to register.
	d.Await(ctx, d.Limits.HostWait, func() bool {
		g, err = d.placeNewRoom(spec, hostName)
		refusal, _ := errors.AsType[*signalling.Refusal](err)
		return refusal == nil || refusal.Code != signalling.NoHost
	})
	if err == nil && !spec.TabHosted {
		err = d.awaitOpen(ctx, g.Spec.Code)
	}
	return g, err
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

// placeNewRoom gives a new room a host: the creator's tab, the named node or the least loaded.
func (d *Directory) placeNewRoom(spec record.Spec, hostName string) (record.Grant, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.checkQuota(&spec); err != nil {
		return record.Grant{}, err
	}
	host := newTab()
	if !spec.TabHosted {
		n, err := d.nodeForNewRoom(spec.Creator, hostName)
		if err != nil {
			return record.Grant{}, err
		}
		host = n.ref()
	}
	for d.rooms[spec.Code] != nil {
		spec.Code = record.NewCode()
	}
	r := d.getOrAddRoom(spec.Code)
	d.commit(r, record.Record{Grant: record.Grant{Spec: spec, Epoch: 1, Host: host}, Phase: record.Opening})
	return r.Grant, nil
}

func (d *Directory) nodeForNewRoom(creator, name string) (*Node, error) {
	if n := d.leastLoaded(func(n *Node) bool { return name == "" || n.Name == name }); n != nil {
		return n, nil
	}
	switch none := len(d.openNodes(name)) == 0; {
	case none && name == "":
		return nil, signalling.NoHost.Because("No host is connected to this server. Start one with `volley host`.")
	case none:
		return nil, signalling.NoHost.Because(fmt.Sprintf("No host named %q is connected to this server.", name))
	}
	if n := d.evictFromNodes(creator, name); n != nil {
		return n, nil
	}
	if name != "" {
		return nil, signalling.Busy.Because(fmt.Sprintf("The host %q has all the rooms that it can run. Try again in a few minutes.", name))
	}
	return nil, signalling.Busy.Because("This server has all the rooms that it can run. Try again in a few minutes.")
}
