package signal

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

// bansKey holds the list of bans, as JSON. Another format would take another key.
const bansKey = "bans.v1"

// decodeBans returns those that are still in force. A value that is damaged holds none.
func decodeBans(stored []byte, now time.Time) (bans []admin.Ban, expired bool) {
	var all []admin.Ban
	_ = json.Unmarshal(stored, &all)
	bans = slices.DeleteFunc(all, func(b admin.Ban) bool { return !b.Until.After(now) })
	return bans, len(bans) < len(all)
}

// changeBans stores a changed list, and then has every server apply it.
func (s *Server) changeBans(ctx context.Context, change func([]admin.Ban) ([]admin.Ban, error)) error {
	s.bansTurn.Lock()
	defer s.bansTurn.Unlock()
	ctx, cancel := context.WithTimeout(ctx, flushTimeout)
	defer cancel()
	var bans []admin.Ban
	err := s.storage.Update(ctx, bansKey, func(stored []byte) (_ []byte, err error) {
		bans, _ = decodeBans(stored, s.now())
		if bans, err = change(bans); err != nil {
			return nil, err
		}
		return json.Marshal(bans)
	})
	if err != nil {
		return unsaved(err)
	}
	s.directory.Issue(&directory.Order{Verb: directory.SetBans, Bans: bans})
	return nil
}

// loadBans catches up with the store, and erases the addresses whose bans are over.
func (s *Server) loadBans(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	s.bansTurn.Lock()
	stored, err := s.storage.Get(ctx, bansKey)
	bans, expired := decodeBans(stored, s.now())
	if err == nil {
		s.directory.LoadBans(bans)
	}
	s.bansTurn.Unlock()
	if expired {
		// After a failure, the next load tries again.
		_ = s.changeBans(ctx, func(bans []admin.Ban) ([]admin.Ban, error) { return bans, nil })
	}
}

// canonicalAddress spells an address as bans are stored.
func canonicalAddress(typed string) (string, error) {
	client, err := admin.ParseAddress(typed)
	if err != nil {
		return "", signalling.Invalid.Because(err.Error() + ".")
	}
	return admin.FormatAddress(client), nil
}

func withoutBan(bans []admin.Ban, address string) []admin.Ban {
	return slices.DeleteFunc(bans, func(b admin.Ban) bool { return b.Address == address })
}

func (s *Server) ban(w http.ResponseWriter, r *http.Request) error {
	var request admin.BanRequest
	if err := readBody(w, r, maxBody, &request); err != nil {
		return err
	}
	address, err := canonicalAddress(request.Address)
	switch {
	case err != nil:
		return err
	case request.Minutes < 1 || request.Minutes > admin.MaxBanMinutes:
		return signalling.Invalid.Because("A ban lasts from a minute to a year.")
	}
	ban := admin.Ban{Address: address, Until: s.now().Add(time.Duration(request.Minutes) * time.Minute)}
	err = s.changeBans(r.Context(), func(bans []admin.Ban) ([]admin.Ban, error) {
		if bans = withoutBan(bans, address); len(bans) >= admin.MaxBans {
			return nil, signalling.Invalid.Because(fmt.Sprintf("A server holds at most %d bans. Lift one first.", admin.MaxBans))
		}
		return append(bans, ban), nil
	})
	if err != nil {
		return err
	}
	s.logAct(r, "banned an address", "address", address, "until", ban.Until)
	writeJSON(w, http.StatusCreated, ban)
	return nil
}

func (s *Server) unban(w http.ResponseWriter, r *http.Request) error {
	address, err := canonicalAddress(r.URL.Query().Get("address"))
	if err != nil {
		return err
	}
	err = s.changeBans(r.Context(), func(bans []admin.Ban) ([]admin.Ban, error) {
		if left := withoutBan(bans, address); len(left) < len(bans) {
			return left, nil
		}
		return nil, absent("That address is not banned.")
	})
	if err != nil {
		return err
	}
	s.logAct(r, "lifted a ban", "address", address)
	w.WriteHeader(http.StatusNoContent)
	return nil
}
