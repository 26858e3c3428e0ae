package archive

import (
	"context"
	"errors"
	"slices"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

var errBacklog = errors.New("too much is waiting for the store")

// Erase deletes a pupil's marks, name and lines in the results. For [wire.Everybody] it deletes all results too.
// Add the pupil to the room's erasures first, so that no mark on its way brings them back. After an error it may be
// called again.
func (a *Archive) Erase(ctx context.Context, code, pupil string) error {
	outcome := make(chan error, 1)
	queued := a.queueJob(func(ctx context.Context) error {
		outcome <- a.erasePupil(ctx, code, pupil)
		return nil
	})
	if !queued {
		return errBacklog
	}
	select {
	case err := <-outcome:
		if err != nil {
			return err
		}
		return a.Store.Flush(ctx)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *Archive) erasePupil(ctx context.Context, code, id string) error {
	usage, err := a.Usage(ctx, code)
	if err != nil {
		return err
	}
	defer a.putUsage(code, &usage)
	if id == wire.Everybody {
		if err = a.dropRecords(ctx, code); err == nil {
			usage = Usage{Visited: usage.Visited, Epoch: usage.Epoch}
		}
		return err
	}
	pupils, err := a.Pupils(ctx, code)
	who, stored := pupils[id]
	if err != nil || !stored {
		return err
	}
	ids := pupils.sameAs(id)
	if err := a.eraseLines(ctx, code, ids, who.Name, &usage); err != nil {
		return err
	}
	for _, id := range ids {
		err := a.Store.Each(ctx, marksPrefix+code+"."+id+".", func(key string, value []byte) {
			sheet, _ := a.decodeSheet(key, value)
			usage.Marks, usage.MarkBytes = usage.Marks-len(sheet.Answers), usage.MarkBytes-charge(value)
			a.Store.Queue(key, nil)
		})
		if err != nil {
			return err
		}
	}
	// The names go last, so that another try finds whatever this one has left.
	for _, id := range ids {
		a.Store.Queue(pupilPrefix+code+"."+id, nil)
		usage.Pupils, usage.MarkBytes = usage.Pupils-1, usage.MarkBytes-keyCharge-pupils[id].size
	}
	return nil
}

// eraseLines goes by name in the results from before a pupil's first mark, which have no ID.
func (a *Archive) eraseLines(ctx context.Context, code string, ids []string, name string, usage *Usage) error {
	results, err := a.Results(ctx, code)
	theirs := func(p signalling.PlayerResult) bool {
		return slices.Contains(ids, p.Pupil) || p.Pupil == "" && !p.Bot && p.Name == name
	}
	for i := range results {
		if r := &results[i]; slices.ContainsFunc(r.Players, theirs) {
			r.Players = slices.DeleteFunc(r.Players, theirs)
			value := encode(r)
			usage.ResultBytes += len(value) - r.size
			a.Store.Queue(resultPrefix+code+"."+r.ID, value)
		}
	}
	return err
}
