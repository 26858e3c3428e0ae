package signal

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
)

// adminRoutes are those under /api/admin.
func (s *Server) adminRoutes(router chi.Router) {
	router.Use(s.asOperator)
	router.Get("/overview", s.handler(s.overview))
	router.Post("/rooms/{code}/close", s.handler(s.closeRoom))
	router.Delete("/rooms/{code}", s.handler(s.eraseRoom))
	router.Delete("/rooms/{code}/players/{id}", s.handler(s.removePlayer))
	router.Post("/bans", s.handler(s.ban))
	router.Delete("/bans", s.handler(s.unban))
	router.Put("/hosts/{id}/drain", s.handler(s.drainHost))
	router.Delete("/hosts/{id}/drain", s.handler(s.resumeHost))
	router.Put("/restart", s.handler(s.announceRestart))
	router.Delete("/restart", s.handler(s.cancelRestart))
}

// asOperator lets through only the requests that have the token. Where one comes from counts for nothing: behind
// a proxy, everybody comes from loopback.
func (s *Server) asOperator(next http.Handler) http.Handler {
	return s.handler(func(w http.ResponseWriter, r *http.Request) error {
		token := bearer(r)
		right := sameSecret(s.config.AdminToken, token)
		switch {
		case s.config.AdminToken == "":
			return notOperator("This server has no operator's token. Start it with a --state-dir that it can write, or with --admin-token.")
		case token == "":
			return notOperator("This takes the operator's token.")
		case !s.awaitGuess(r.Context(), s.quotas.adminTokens, guesser{client: s.visitor(r).Client}, right):
			return tooManyGuesses("admin_token_guesses", "tokens")
		case !right:
			return notOperator("That is not this server's token.")
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

func notOperator(text string) error {
	return &denial{string(signalling.NotOperator), http.StatusUnauthorized, signalling.NotOperator.Because(text)}
}

// absent refuses an act on something that is not there.
func absent(text string) error {
	return &denial{string(signalling.Invalid), http.StatusNotFound, signalling.Invalid.Because(text)}
}

func (s *Server) logAct(r *http.Request, act string, attributes ...any) {
	s.log.Info("operator "+act, append(attributes, "from", admin.FormatAddress(s.visitor(r).Client))...)
}

// order carries an act out, logs it and answers.
func (s *Server) order(w http.ResponseWriter, r *http.Request, o directory.Order, act string, attributes ...any) error {
	s.logAct(r, act, attributes...)
	s.directory.Issue(&o)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) survey(ctx context.Context, code string) []admin.Room {
	ctx, cancel := context.WithTimeout(ctx, s.limits.surveyTimeout)
	defer cancel()
	return s.directory.Survey(ctx, code)
}

func (s *Server) overview(w http.ResponseWriter, r *http.Request) error {
	rooms := s.survey(r.Context(), record.CanonicalCode(r.URL.Query().Get("room")))
	now := s.directory.Sample()
	writeJSON(w, http.StatusOK, admin.Overview{
		Time: now.Time, RoomCount: now.Rooms, PlayerCount: now.Players, Rooms: rooms,
		Hosts: s.directory.Hosts(), Bans: s.directory.Bans(), Restart: s.directory.Restart(), History: s.history.add(now),
	})
	return nil
}

func (s *Server) closeRoom(w http.ResponseWriter, r *http.Request) error {
	f := s.lookUp(r.Context(), codeIn(r))
	if !f.Alive() {
		return f.notFound()
	}
	return s.order(w, r, directory.Order{Verb: directory.CloseRoom, Room: f.Spec.Code}, "closed a room", "room", f.Spec.Code)
}

func (s *Server) eraseRoom(w http.ResponseWriter, r *http.Request) error {
	f := s.lookUp(r.Context(), codeIn(r))
	if !f.Alive() && !f.stored {
		return f.notFound()
	}
	if err := s.archive.Delete(r.Context(), &f.Spec); err != nil {
		return unsaved(err)
	}
	s.logAct(r, "deleted a room", "room", f.Spec.Code)
	s.directory.Issue(&directory.Order{Verb: directory.ClearRoom, Room: f.Spec.Code})
	s.directory.Delete(&f.Spec)
	s.flush(r.Context(), f.Spec.Code)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) removePlayer(w http.ResponseWriter, r *http.Request) error {
	code, id := s.directory.Find(codeIn(r)).Spec.Code, chi.URLParam(r, "id")
	if code == "" {
		return directory.UnknownRoom()
	}
	for _, room := range s.survey(r.Context(), code) {
		if slices.ContainsFunc(room.Players, func(p admin.Player) bool { return p.ID == id }) {
			return s.order(w, r, directory.Order{Verb: directory.RemovePlayer, Room: code, Player: id}, "removed a player", "room", code, "player", id)
		}
	}
	return absent("That player is not in the room.")
}

// hostIn finds the host in a request's path, and says whether any other takes rooms.
func (s *Server) hostIn(r *http.Request) (host admin.Host, replaceable bool, _ error) {
	for _, h := range s.directory.Hosts() {
		if h.ID == chi.URLParam(r, "id") {
			host = h
		} else if h.State == admin.Ready {
			replaceable = true
		}
	}
	if host.ID == "" {
		return host, false, absent("That host is not connected.")
	}
	return host, replaceable, nil
}

func (s *Server) drainHost(w http.ResponseWriter, r *http.Request) error {
	host, replaceable, err := s.hostIn(r)
	switch {
	case err != nil:
		return err
	case !replaceable:
		return signalling.Invalid.Because("No other host takes rooms, so every match would stop. Start another host first.")
	}
	return s.order(w, r, directory.Order{Verb: directory.DrainHost, Host: host.ID}, "drained a host", "host", host.Name)
}

func (s *Server) resumeHost(w http.ResponseWriter, r *http.Request) error {
	host, _, err := s.hostIn(r)
	if err != nil {
		return err
	}
	return s.order(w, r, directory.Order{Verb: directory.ResumeHost, Host: host.ID}, "resumed a host", "host", host.Name)
}

func (s *Server) announceRestart(w http.ResponseWriter, r *http.Request) error {
	var request admin.RestartRequest
	if err := readBody(w, r, maxBody, &request); err != nil {
		return err
	}
	switch {
	case request.Minutes < 1 || request.Minutes > admin.MaxRestartMinutes:
		return signalling.Invalid.Because("A restart is from 1 minute to 12 hours away.")
	case utf8.RuneCountInString(request.Text) > admin.MaxText:
		return signalling.Invalid.Because(fmt.Sprintf("The message has at most %d characters.", admin.MaxText))
	}
	restart := admin.Restart{At: s.now().Add(time.Duration(request.Minutes) * time.Minute), Text: admin.Plain(request.Text)}
	return s.order(w, r, directory.Order{Verb: directory.AnnounceRestart, Restart: restart}, "announced a restart", "at", restart.At, "text", restart.Text)
}

func (s *Server) cancelRestart(w http.ResponseWriter, r *http.Request) error {
	return s.order(w, r, directory.Order{Verb: directory.AnnounceRestart}, "cancelled a restart")
}
