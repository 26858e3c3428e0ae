package archive

import (
	"context"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// How long things last unvisited.
const (
	KeptLife = 400 * 24 * time.Hour
	// ResultsLife is for the results of a room that is not kept.
	ResultsLife = 7 * 24 * time.Hour
	// deletedLife outlasts the copies of a room that NATS and its hosts may have.
	deletedLife = 2 * time.Hour
)

// Usage is what changes of a stored room as it is played in.
type Usage struct {
	Visited time.Time `json:"visited"`
	// Epoch is the room's last, when it fell asleep or ended.
	Epoch       signalling.Epoch `json:"epoch,omitempty"`
	Results     int              `json:"results,omitempty"`
	ResultBytes int              `json:"resultBytes,omitempty"`
	Marks       int              `json:"marks,omitempty"`
	MarkBytes   int              `json:"markBytes,omitempty"`
	Pupils      int              `json:"pupils,omitempty"`
	// LostMarks counts those that there was no space for.
	LostMarks int `json:"lostMarks,omitempty"`
}

// Expires is when a room that nobody visits again is deleted.
func (u *Usage) Expires(kept bool) time.Time {
	if kept {
		return u.Visited.Add(KeptLife)
	}
	return u.Visited.Add(ResultsLife)
}

// Usage returns that of a room. One that has none counts as visited now.
func (a *Archive) Usage(ctx context.Context, code string) (Usage, error) {
	usage, err := get[Usage](ctx, a, usagePrefix+code)
	if usage == nil {
		return Usage{Visited: a.Now()}, err
	}
	return *usage, nil
}

func (a *Archive) putUsage(code string, usage *Usage) {
	a.Store.Queue(usagePrefix+code, encode(usage))
	a.index.setBytes(code, usage.ResultBytes+usage.MarkBytes)
}

// Sweep counts what is stored, which other servers may have changed, and deletes what has expired.
func (a *Archive) Sweep(ctx context.Context) error {
	finishCount := a.index.recount()
	usages, now := map[string]Usage{}, a.Now()
	err := a.Store.Each(ctx, usagePrefix, func(key string, value []byte) {
		if usage := decode[Usage](a, key, value); usage != nil {
			usages[strings.TrimPrefix(key, usagePrefix)] = *usage
		}
	})
	if err != nil {
		return err
	}
	var expired []record.Spec
	err = a.Store.Each(ctx, roomPrefix, func(key string, value []byte) {
		e := decode[entry](a, key, value)
		if e == nil || e.InviteTo != "" {
			return
		}
		usage, counted := usages[e.Spec.Code]
		if e.Deleted.IsZero() {
			a.index.setRoom(&e.Spec)
			a.index.setBytes(e.Spec.Code, usage.ResultBytes+usage.MarkBytes)
		}
		if counted && now.After(usage.Expires(e.Spec.Keep)) || !e.Deleted.IsZero() && now.Sub(e.Deleted) > deletedLife {
			expired = append(expired, e.Spec)
		}
	})
	if err != nil {
		return err
	}
	finishCount()
	for i := range expired {
		if a.Awake(expired[i].Code) {
			continue
		}
		a.Log.Info("stored room expired", "room", expired[i].Code)
		if err := a.erase(ctx, &expired[i]); err != nil {
			return err
		}
	}
	return nil
}
