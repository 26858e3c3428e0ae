package signal

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
)

// maxInvites is how many of a room's replaced codes still lead its owner and its players to it.
const maxInvites = 16

// bearer is a request's bearer token. It is empty for another scheme, such as that of a proxy's own login.
func bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// ownerURL has the key in its fragment, which a browser sends to no server.
func ownerURL(invite, key string) string { return invite + "#owner=" + key }

func notOwner() error {
	return &denial{string(signalling.NotOwner), http.StatusUnauthorized, signalling.NotOwner.Because("Only the room's owner can do that. It takes the owner's key.")}
}

// asOwner lets through only the requests that have the key of the room in their path.
func (s *Server) asOwner(handle func(http.ResponseWriter, *http.Request, *found) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		key := bearer(r)
		if key == "" {
			return notOwner()
		}
		f := s.lookUp(r.Context(), codeIn(r))
		if f.isOwner(key) {
			return handle(w, r, &f)
		}
		// The answer tells whether there is such a room.
		f.invited = f.invited || f.stored && !f.Alive()
		if err := s.checkCode(r.Context(), &f, s.visitor(r).Client); err != nil {
			return err
		}
		return notOwner()
	}
}

// ownerView is a room as its owner sees it.
type ownerView struct {
	listing
	URL    string `json:"url"`
	Public bool   `json:"public"`
	// Ended says that only the room's results are left.
	Ended   bool `json:"ended,omitempty"`
	Results int  `json:"results"`
	// Marks counts the stored answers of a quiz.
	Marks int `json:"marks,omitempty"`
	// ExpiresAt is when the room and its results are deleted, if nobody plays in it again.
	ExpiresAt time.Time `json:"expiresAt"`
	Warning   string    `json:"warning,omitempty"`
	// These come only with a new key.
	OwnerKey string `json:"ownerKey,omitempty"`
	OwnerURL string `json:"ownerUrl,omitempty"`
}

func (s *Server) ownerViewOf(r *http.Request, f *found) ownerView {
	// The warning tells of a store that is away.
	usage, _ := s.archive.Usage(r.Context(), f.Spec.Code)
	if f.Awake() {
		usage.Visited = s.now()
	}
	return ownerView{
		listing: listingWithNames(&f.Record), URL: s.visitor(r).Invite(s.url.Load(), f.Spec.InviteCode()), Public: f.Spec.Public, Ended: !f.Alive(),
		Results: usage.Results, Marks: usage.Marks, ExpiresAt: usage.Expires(f.Spec.Keep).UTC().Truncate(time.Second),
		Warning: strings.TrimSpace(s.marksWarning(&usage) + " " + s.storageWarning(&f.Spec)),
	}
}

func (s *Server) describeToOwner(w http.ResponseWriter, r *http.Request, f *found) error {
	writeJSON(w, http.StatusOK, s.ownerViewOf(r, f))
	return nil
}

// roomChange is the body of PATCH /api/rooms/CODE. What it leaves out stays as it is.
type roomChange struct {
	Title    *string `json:"title"`
	Password *string `json:"password"`
	Public   *bool   `json:"public"`
	Keep     *bool   `json:"keep"`
	// NewInvite gives the room another code, and NewKey its owner another key.
	NewInvite bool `json:"newInvite"`
	NewKey    bool `json:"newKey"`
}

func setIfGiven[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func (s *Server) changeRoom(w http.ResponseWriter, r *http.Request, f *found) error {
	var change roomChange
	if err := readBody(w, r, maxBody, &change); err != nil {
		return err
	}
	if err := checkTexts(change.Title, change.Password); err != nil {
		return err
	}
	if !s.quotas.creations.Allow(s.visitor(r).Client, s.now()) {
		return overLimit("creation_rate", "Your network is changing rooms too often. Try again in a moment.")
	}
	var invite, key string
	if change.NewInvite {
		invite = s.archive.NewInvite(r.Context(), &f.Spec)
	}
	if change.NewKey {
		key = rand.Text()
	}
	spec, err := s.archive.Change(r.Context(), &f.Spec, func(spec *record.Spec) error {
		// Another request may have replaced the key since this one was let through.
		if !spec.IsOwner(bearer(r)) {
			return notOwner()
		}
		return s.applyChange(spec, &change, invite, key)
	})
	if err != nil {
		if invite != "" {
			s.archive.DropInvite(invite)
		}
		return unsaved(err)
	}
	s.directory.Revise(&spec)
	s.directory.Backplane.Flush(r.Context(), spec.Code)
	changed := s.lookUp(r.Context(), spec.Code)
	view := s.ownerViewOf(r, &changed)
	if key != "" {
		view.OwnerKey, view.OwnerURL = key, ownerURL(view.URL, key)
	}
	writeJSON(w, http.StatusOK, view)
	return nil
}

// applyChange takes a new invitation's code and a new key, which are empty unless they were asked for.
func (s *Server) applyChange(spec *record.Spec, change *roomChange, invite, key string) error {
	if change.Keep != nil && *change.Keep && !spec.Keep {
		if err := s.checkKeep(spec); err != nil {
			return err
		}
	}
	setIfGiven(&spec.Title, change.Title)
	setIfGiven(&spec.Public, change.Public)
	setIfGiven(&spec.Keep, change.Keep)
	if change.Password != nil {
		s.issuer.SetPassword(spec, *change.Password)
	}
	if invite != "" {
		spec.Invites = append(spec.Invites[max(len(spec.Invites)+1-maxInvites, 0):], invite)
	}
	if key != "" {
		spec.Owner = record.OwnerHash(key)
	}
	return nil
}

func (s *Server) deleteRoom(w http.ResponseWriter, r *http.Request, f *found) error {
	if err := s.archive.Delete(r.Context(), &f.Spec); err != nil {
		return unsaved(err)
	}
	s.directory.Delete(&f.Spec)
	s.flush(r.Context(), f.Spec.Code)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// unsaved refuses a change that the store has not taken.
func unsaved(err error) error {
	switch {
	case errors.Is(err, archive.ErrDeleted):
		return directory.UnknownRoom()
	case denialOf(err) != nil:
		return err
	}
	text := "Nothing has changed, because this server cannot save at the moment: its disk may be full or read-only. Try again, or tell whoever runs it."
	return &denial{string(signalling.Unsaved), http.StatusServiceUnavailable, signalling.Unsaved.Because(text)}
}
