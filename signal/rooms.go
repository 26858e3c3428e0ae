package signal

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

func (s *Server) createRoom(w http.ResponseWriter, r *http.Request) error {
	request, err := decodeRoomRequest(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		text := fmt.Sprintf("The request is longer than %d bytes.", maxBody)
		return &denial{"body_size", http.StatusRequestEntityTooLarge, signalling.Invalid.Because(text)}
	}
	if err != nil {
		return err
	}
	if request.DropIn {
		return s.dropIn(w, r, &request)
	}
	return s.answerWithNewRoom(w, r, &request)
}

func (s *Server) answerWithNewRoom(w http.ResponseWriter, r *http.Request, request *signalling.RoomRequest) error {
	v := s.visitor(r)
	g, err := s.newRoom(r.Context(), request, v.Client)
	if err != nil {
		return err
	}
	created := signalling.RoomCreated{Code: g.Spec.Code, URL: v.Invite(s.url, g.Spec.Code)}
	if request.Tab {
		created.Secret = s.issuer.Key.Seal(issuer.ForTab, g)
	}
	w.Header().Set("Location", s.prefix+"/api/rooms/"+created.Code)
	writeJSON(w, http.StatusCreated, created)
	return nil
}

// decodeRoomRequest takes an empty body for a room with every default.
func decodeRoomRequest(body io.Reader) (request signalling.RoomRequest, err error) {
	data, err := io.ReadAll(body)
	if err != nil || len(bytes.TrimSpace(data)) == 0 {
		return request, err
	}
	if !json.Valid(data) {
		return request, signalling.Invalid.Because("The request is not valid JSON.")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&request)
	switch mismatch, _ := errors.AsType[*json.UnmarshalTypeError](err); {
	case mismatch != nil && mismatch.Field == "":
		err = signalling.Invalid.Because("The request must be a JSON object.")
	case mismatch != nil:
		err = signalling.Invalid.Because(fmt.Sprintf("The field %q cannot be that %s.", strings.TrimPrefix(mismatch.Field, "Settings."), mismatch.Value))
	case err != nil:
		err = signalling.Invalid.Because("The request has an " + strings.TrimPrefix(err.Error(), "json: ") + ".")
	case request.Tab && request.Host != "":
		err = signalling.Invalid.Because(`A room cannot have both "tab" and "host".`)
	case len(request.Password) > signalling.MaxPassword:
		err = signalling.Invalid.Because(fmt.Sprintf("A password has at most %d bytes.", signalling.MaxPassword))
	}
	return request, err
}

// newRoom makes a room, and returns once it runs or waits for its creator's tab.
func (s *Server) newRoom(ctx context.Context, request *signalling.RoomRequest, creator ipclass.Client) (g record.Grant, err error) {
	if err := s.checkCreatePassword(request.CreatePassword, creator); err != nil {
		return g, err
	}
	if !s.quotas.creations.Allow(creator, s.now()) {
		return g, overLimit("creation_rate", "Your network is making rooms too often. Try again in a moment.")
	}
	spec := s.issuer.NewSpec(request, creator)
	if s.roomQuota(&spec).Check(creator) == quota.AllFull {
		s.directory.EvictFor(&spec)
	}
	release, err := s.acquireRoom(&spec, creator)
	if err != nil {
		return g, err
	}
	return s.directory.Create(ctx, spec, request.Host, release)
}

func (s *Server) roomQuota(spec *record.Spec) *semaphore {
	if spec.TabHosted {
		return s.quotas.tabRooms
	}
	return s.quotas.rooms
}

func (s *Server) acquireRoom(spec *record.Spec, creator ipclass.Client) (release func(), _ error) {
	release, verdict := s.roomQuota(spec).Acquire(creator)
	return release, quotaError(verdict, "rooms")
}

func (s *Server) describeRoom(w http.ResponseWriter, r *http.Request) error {
	room, err := s.findRoom(r.Context(), codeIn(r), s.visitor(r).Client)
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, listingOf(&room))
	return nil
}

func (s *Server) listRooms(w http.ResponseWriter, r *http.Request) error {
	if !s.quotas.listings.Allow(s.visitor(r).Client, s.now()) {
		return overLimit("listing_rate", "Your network is asking for the list of rooms too often. Try again in a moment.")
	}
	listings := []listing{}
	s.directory.EachPublic(func(room *record.Record) {
		if l := listingOf(room); l.Players > 0 {
			listings = append(listings, l)
		}
	})
	slices.SortFunc(listings, func(a, b listing) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(a.Code, b.Code))
	})
	writeJSON(w, http.StatusOK, listings[:min(len(listings), maxListed)])
	return nil
}

// listing is a room as the HTTP API shows it.
type listing struct {
	Code         string           `json:"code"`
	Game         string           `json:"game"`
	Map          string           `json:"map"`
	Players      int              `json:"players"`
	Capacity     int              `json:"capacity"`
	Locked       bool             `json:"locked"`
	Password     bool             `json:"password"`
	Host         string           `json:"host"`
	PlayerHosted bool             `json:"playerHosted"`
	Epoch        signalling.Epoch `json:"epoch"`
}

func listingOf(r *record.Record) listing {
	status := cmp.Or(r.Status, &signalling.Status{})
	l := listing{
		Code: r.Spec.Code, Game: status.Game, Map: status.Map, Capacity: status.Capacity, Locked: status.Locked,
		Password: r.Spec.Password != "", PlayerHosted: r.Host.Tab, Epoch: r.Epoch,
	}
	// A room between hosts has neither host nor players.
	if r.Phase == record.Running {
		l.Host, l.Players = r.Host.Name, status.Players
	}
	return l
}
