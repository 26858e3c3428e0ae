package signal

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
)

// How long a lookup waits for the store. A room that is awake can do without it.
const awakeLookupTimeout, lookupTimeout = 250 * time.Millisecond, 3 * time.Second

// codeIn is the code in a request's path.
func codeIn(request *http.Request) string { return record.CanonicalCode(chi.URLParam(request, "code")) }

// found is what a code leads to. If that is nothing, its phase is empty.
type found struct {
	record.Record
	// invited says that the code is that of the room's present invitation, and that the room can be joined.
	invited bool
	// stored says that the archive has the room, as it may for a week after the room has ended.
	stored, deleted bool
	// unsure says that the store did not answer, so that there may be a sleeping room.
	unsure bool
}

// lookUp finds a room wherever it is, and brings the directory up to date with what is stored of it. The caller
// must not reveal the answer to someone who may be guessing: see [Server.findRoom].
func (s *Server) lookUp(ctx context.Context, typed string) (f found) {
	d, timeout := s.directory, lookupTimeout
	if known := d.Find(typed); known.Awake() {
		timeout = awakeLookupTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	stored, err := s.archive.Find(ctx, typed)
	code := typed
	if stored != nil {
		code = stored.Spec.Code
	}
	d.Backplane.LookUp(ctx, code)
	switch {
	case stored == nil:
	case !stored.Deleted.IsZero():
		f.deleted = true
		d.Delete(&stored.Spec)
	default:
		f.stored, err = true, s.bringUpToDate(ctx, &stored.Spec)
	}
	f.Record, f.unsure = d.Find(code), err != nil
	if f.stored && f.Phase == "" {
		f.Spec = stored.Spec
	}
	f.invited = f.Alive() && typed == f.Spec.InviteCode()
	return f
}

func (s *Server) bringUpToDate(ctx context.Context, spec *record.Spec) error {
	s.directory.Revise(spec)
	if known := s.directory.Saved(spec.Code); !spec.Keep || known.Awake() || len(known.Checkpoints) > 0 {
		return nil
	}
	saved, err := s.archive.Asleep(ctx, spec)
	if err == nil {
		s.directory.AddAsleep(&saved)
	}
	return err
}

// isOwner reports whether a key owns a room that can be joined or still has its results.
func (f *found) isOwner(key string) bool { return (f.Alive() || f.stored) && f.Spec.IsOwner(key) }

// notFound says whether a room has ended or never was, for as long as its record is kept.
func (f *found) notFound() error {
	switch {
	case f.Phase == record.Ended && f.Status != nil:
		return &denial{string(signalling.Ended), http.StatusNotFound, directory.RoomEnded()}
	case f.unsure && !f.Alive():
		return storeAway()
	}
	return directory.UnknownRoom()
}

func storeAway() error {
	return signalling.NoHost.Because("This server cannot reach its stored rooms. Try again in a moment.")
}
