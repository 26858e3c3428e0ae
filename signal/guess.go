package signal

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
)

// codeIn is the code in a request's path.
func codeIn(request *http.Request) string { return record.CanonicalCode(chi.URLParam(request, "code")) }

// findRoom looks up a code that may be a guess. An address that is out of guesses still finds the rooms that it
// has a player in, so that one prankster does not lock a class out of its own game.
func (s *Server) findRoom(ctx context.Context, code string, client ipclass.Client) (record.Record, error) {
	if s.quotas.codes.AllowGuess(client, true, s.now()) {
		s.directory.Backplane.LookUp(ctx, code)
	}
	r := s.directory.Find(code)
	switch allowed := s.quotas.codes.AllowGuess(client, r.Alive(), s.now()); {
	case r.Alive() && (allowed || s.directory.HasPlayerFrom(code, client)):
		return r, nil
	case allowed:
		return r, notFoundError(&r)
	}
	return r, tooManyGuesses("code_guesses", "room codes")
}

// notFoundError says whether a room has ended or never was, for as long as its record is kept.
func notFoundError(r *record.Record) error {
	if r.Phase == record.Ended && r.Status != nil {
		return &denial{string(signalling.Ended), http.StatusNotFound, directory.RoomEnded()}
	}
	return directory.UnknownRoom()
}

// checkRoomPassword does not count a missing password as a guess: that is how a page learns that it needs one.
func (s *Server) checkRoomPassword(spec *record.Spec, given string, client ipclass.Client) error {
	switch {
	case spec.Password == "":
		return nil
	case given == "":
		return signalling.WrongPassword.Because("This room needs a password.")
	}
	wrong := signalling.WrongPassword.Because("That is not this room's password.")
	return s.checkGuess(s.quotas.roomPasswords, client, s.issuer.IsPassword(spec, given), wrong)
}

func (s *Server) checkCreatePassword(given string, client ipclass.Client) error {
	switch {
	case s.config.CreatePassword == "":
		return nil
	case given == "":
		return signalling.CreatePassword.Because("This server needs a password to make a room.")
	}
	wrong := signalling.CreatePassword.Because("That is not this server's password for making rooms.")
	return s.checkGuess(s.quotas.createPasswords, client, sameSecret(s.config.CreatePassword, given), wrong)
}

func (s *Server) checkGuess(guesses *rateLimiter, client ipclass.Client, right bool, wrong *signalling.Refusal) error {
	switch {
	case !guesses.AllowGuess(client, right, s.now()):
		return tooManyGuesses(string(wrong.Code)+"_guesses", "passwords")
	case !right:
		return wrong
	}
	return nil
}

// sameSecret compares hashes, so that its timing gives away neither content nor length.
func sameSecret(a, b string) bool {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}
