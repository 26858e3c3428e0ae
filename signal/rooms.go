package signal

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

// flushTimeout is how long an answer waits for the store.
const flushTimeout = 5 * time.Second

func (s *Server) createRoom(w http.ResponseWriter, r *http.Request) error {
	if err := s.directory.CheckBan(s.visitor(r).Client); err != nil {
		return err
	}
	var request signalling.RoomRequest
	if err := readBody(w, r, maxBody, &request); err != nil {
		return err
	}
	if err := checkTexts(&request.Title, &request.Password); err != nil {
		return err
	}
	if request.Tab && request.Host != "" {
		return signalling.Invalid.Because(`A room cannot have both "tab" and "host".`)
	}
	if request.Class && (request.Tab || request.DropIn) {
		return signalling.Invalid.Because(`A class runs on the server, and cannot have "tab" or "dropIn".`)
	}
	request.Keep = request.Keep || request.Class
	if request.DropIn {
		return s.dropIn(w, r, &request)
	}
	return s.answerWithNewRoom(w, r, &request)
}

func (s *Server) answerWithNewRoom(w http.ResponseWriter, r *http.Request, request *signalling.RoomRequest) error {
	v, key := s.visitor(r), rand.Text()
	g, err := s.newRoom(r.Context(), request, key, v.Client)
	if err != nil {
		return err
	}
	invite := v.Invite(s.url.Load(), g.Spec.Code)
	created := signalling.RoomCreated{Code: g.Spec.Code, URL: invite, Warning: s.storageWarning(&g.Spec)}
	if g.Spec.Owner != "" {
		created.OwnerKey, created.OwnerURL = key, ownerURL(invite, key)
	}
	if request.Tab {
		created.Secret = s.issuer.Key.Seal(issuer.ForTab, g)
	}
	w.Header().Set("Location", s.prefix+"/api/rooms/"+created.Code)
	writeJSON(w, http.StatusCreated, created)
	return nil
}

// newRoom makes a room, and returns once it is stored, and runs or waits for its creator's tab. People can play on a
// server that cannot save, so that is no error.
func (s *Server) newRoom(ctx context.Context, request *signalling.RoomRequest, ownerKey string, creator ipclass.Client) (g record.Grant, err error) {
	if err := s.checkCreatePassword(ctx, request.CreatePassword, creator); err != nil {
		return g, err
	}
	if !s.quotas.creations.Allow(creator, s.now()) {
		return g, overLimit("creation_rate", "Your network is making rooms too often. Try again in a moment.")
	}
	spec := s.issuer.NewSpec(request, creator)
	if err := s.checkKeep(&spec); spec.Keep && err != nil {
		return g, err
	}
	quick, cancel := context.WithTimeout(ctx, awakeLookupTimeout)
	defer cancel()
	spec.Code = s.archive.FreeCode(quick)
	// Strangers are sent to a drop-in room, so it does not belong to whoever came first.
	if !request.DropIn {
		spec.Owner = record.OwnerHash(ownerKey)
	}
	if g, err = s.directory.Create(ctx, spec, request.Host); err != nil {
		return g, err
	}
	s.storage.used.Store(true)
	s.archive.Add(&g.Spec)
	s.flush(ctx, g.Spec.Code)
	return g, nil
}

// flush waits a while for a room to be stored. After a failure, that is tried again in the background.
func (s *Server) flush(ctx context.Context, code string) {
	ctx, cancel := context.WithTimeout(ctx, flushTimeout)
	defer cancel()
	s.directory.Backplane.Flush(ctx, code)
	_ = s.storage.Flush(ctx)
}

func (s *Server) checkKeep(spec *record.Spec) error {
	switch s.archive.MayKeep(spec) {
	case quota.ClientFull:
		return overLimit("address_kept_rooms", "Your network keeps as many rooms on this server as it may. Delete one first.")
	case quota.AllFull:
		return &denial{"kept_rooms", http.StatusServiceUnavailable, signalling.Busy.Because("This server keeps as many rooms as it can.")}
	default:
		return nil
	}
}
