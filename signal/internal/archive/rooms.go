package archive

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// ErrDeleted says that the room has been deleted.
var ErrDeleted = errors.New("the room has been deleted")

// entry is what a code stands for: a room, or else the code of the room whose invitation it has replaced.
type entry struct {
	Room
	InviteTo string `json:"inviteTo,omitempty"`
}

// Room is the stored settings of a room. They outrank the copy that its host or its record has.
type Room struct {
	Spec record.Spec `json:"spec,omitzero"`
	// Deleted is set for a while after the room's deletion, so that no host or server brings it back.
	Deleted time.Time `json:"deleted,omitzero"`
}

// Add queues a new room to be stored.
func (a *Archive) Add(spec *record.Spec) {
	usage := Usage{Visited: a.Now()}
	a.Store.Queue(roomPrefix+spec.Code, encode(entry{Room: Room{Spec: *spec}}))
	a.index.setRoom(spec)
	a.putUsage(spec.Code, &usage)
}

// Find returns the room that has or has had a code, or nil.
func (a *Archive) Find(ctx context.Context, code string) (*Room, error) {
	if !record.IsCode(code) {
		return nil, nil
	}
	e, err := get[entry](ctx, a, roomPrefix+code)
	if e != nil && record.IsCode(e.InviteTo) {
		e, err = get[entry](ctx, a, roomPrefix+e.InviteTo)
		if e != nil && !slices.Contains(e.Spec.Invites, code) {
			return nil, nil
		}
	}
	if e == nil {
		return nil, err
	}
	return &e.Room, nil
}

// FreeCode makes a code that no stored room has. If the store is away, chance alone sees to that.
func (a *Archive) FreeCode(ctx context.Context) string {
	for {
		code := record.NewCode()
		if taken, _ := a.Store.Get(ctx, roomPrefix+code); taken == nil {
			return code
		}
	}
}

// Change stores a change to a room's settings, or changes nothing. It starts from known if the room is not stored.
func (a *Archive) Change(ctx context.Context, known *record.Spec, change func(*record.Spec) error) (changed record.Spec, _ error) {
	// The visit is stored first, so that a room which is no longer kept has its week from now.
	usage, err := a.Usage(ctx, known.Code)
	if err != nil {
		return changed, err
	}
	if a.Now().Sub(usage.Visited) > time.Hour {
		usage.Visited = a.Now()
		a.putUsage(known.Code, &usage)
	}
	var before []string
	err = a.update(ctx, known, func(r *Room) error {
		before, r.Spec.Invites = r.Spec.Invites, slices.Clone(r.Spec.Invites)
		err := change(&r.Spec)
		r.Spec.Revision++
		changed = r.Spec
		return err
	})
	if err != nil {
		return changed, err
	}
	a.index.setRoom(&changed)
	for _, code := range before {
		if !slices.Contains(changed.Invites, code) {
			a.Store.Queue(roomPrefix+code, nil)
		}
	}
	return changed, nil
}

// NewInvite returns a code that leads to a room once a [Archive.Change] has added it to the room's invitations.
func (a *Archive) NewInvite(ctx context.Context, spec *record.Spec) string {
	code := a.FreeCode(ctx)
	a.Store.Queue(roomPrefix+code, encode(entry{InviteTo: spec.Code}))
	return code
}

// DropInvite forgets a code of [Archive.NewInvite] that has come to nothing.
func (a *Archive) DropInvite(code string) { a.Store.Queue(roomPrefix+code, nil) }

func (a *Archive) update(ctx context.Context, known *record.Spec, change func(*Room) error) error {
	key := roomPrefix + known.Code
	return a.Store.Update(ctx, key, func(old []byte) ([]byte, error) {
		e := cmp.Or(decode[entry](a, key, old), &entry{Room: Room{Spec: *known}})
		if !e.Deleted.IsZero() || e.Spec.ID != known.ID {
			return nil, ErrDeleted
		}
		err := change(&e.Room)
		return encode(e), err
	})
}

// Delete marks a room as deleted, or changes nothing. It then queues the deletion of its data, which a sweep completes.
func (a *Archive) Delete(ctx context.Context, known *record.Spec) error {
	var last record.Spec
	err := a.update(ctx, known, func(r *Room) error {
		last = r.Spec
		*r = Room{Spec: record.Spec{Code: last.Code, ID: last.ID, Invites: last.Invites}, Deleted: a.Now()}
		return nil
	})
	if err == nil {
		_ = a.dropData(ctx, last.Code)
	}
	return err
}

func (a *Archive) dropData(ctx context.Context, code string) error {
	a.index.remove(code)
	a.Store.Queue(asleepPrefix+code, nil)
	a.Store.Queue(usagePrefix+code, nil)
	return a.dropRecords(ctx, code)
}

// dropRecords deletes a room's results, marks and pupils.
func (a *Archive) dropRecords(ctx context.Context, code string) error {
	for _, prefix := range []string{resultPrefix, marksPrefix, pupilPrefix} {
		if err := a.Store.Each(ctx, prefix+code+".", func(key string, _ []byte) { a.Store.Queue(key, nil) }); err != nil {
			return err
		}
	}
	return nil
}

// erase leaves no trace of a room. Its entry goes last, so that a sweep finds whatever a crash has left.
func (a *Archive) erase(ctx context.Context, spec *record.Spec) error {
	if err := a.dropData(ctx, spec.Code); err != nil {
		return err
	}
	for _, code := range append(slices.Clone(spec.Invites), spec.Code) {
		a.Store.Queue(roomPrefix+code, nil)
	}
	return nil
}

// Retire takes a room that has fallen asleep or ended. It does not block.
func (a *Archive) Retire(saved record.Saved) {
	code, now := saved.Spec.Code, a.Now()
	if saved.Phase == record.Asleep {
		a.Store.Queue(asleepPrefix+code, encode(saved))
	}
	a.queueJob(func(ctx context.Context) error {
		// A room that no host would open has never been stored.
		if room, err := a.Find(ctx, code); room == nil && saved.Status == nil {
			return err
		}
		room, usage, err := a.load(ctx, &saved.Spec)
		switch {
		case room == nil:
			return err
		case !room.Spec.Keep && usage.Results == 0 && usage.Marks == 0:
			return a.erase(ctx, &room.Spec)
		}
		if saved.Phase == record.Ended {
			a.Store.Queue(asleepPrefix+code, nil)
		}
		usage.Visited, usage.Epoch = now, max(saved.Epoch, saved.ReservedEpoch)
		a.putUsage(code, &usage)
		return nil
	})
}

// load returns a live room's settings and usage, or nil if it has been deleted. It stores the room again if the
// store has lost it.
func (a *Archive) load(ctx context.Context, spec *record.Spec) (*Room, Usage, error) {
	room, err := a.Find(ctx, spec.Code)
	switch {
	case err != nil, room != nil && (!room.Deleted.IsZero() || room.Spec.ID != spec.ID):
		return nil, Usage{}, err
	case room == nil:
		a.Add(spec)
		room = &Room{Spec: *spec}
	}
	usage, err := a.Usage(ctx, spec.Code)
	if err != nil {
		return nil, usage, err
	}
	a.index.setRoom(&room.Spec)
	return room, usage, nil
}

// Asleep returns a kept room as it last fell asleep. One that never has, starts from its settings.
func (a *Archive) Asleep(ctx context.Context, spec *record.Spec) (record.Saved, error) {
	usage, err := a.Usage(ctx, spec.Code)
	if err != nil {
		return record.Saved{}, err
	}
	saved, err := get[record.Saved](ctx, a, asleepPrefix+spec.Code)
	if err != nil {
		return record.Saved{}, err
	}
	if saved == nil || !saved.Valid() || saved.Spec.ID != spec.ID || !record.ValidCheckpoints(saved.Checkpoints) {
		saved = &record.Saved{Record: record.Record{Status: &signalling.Status{Game: spec.Settings.Game, Map: spec.Settings.Map}}}
	}
	saved.Spec, saved.Phase, saved.Epoch = *spec, record.Asleep, max(saved.Epoch, usage.Epoch, 1)
	return *saved, nil
}
