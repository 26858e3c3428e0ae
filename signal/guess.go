package signal

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/issuer"
	"github.com/volley-game/volley/signal/internal/record"
)

// guesser is an address, and the room if what it guesses is a room's password.
type guesser struct {
	client ipclass.Client
	room   string
}

type guessLimiter = quota.RateLimiter[guesser]

// awaitGuess reports whether a guess may have its answer. Once an address has made many wrong ones, all of its
// guesses wait their turn: a right one then gets its answer, and a wrong one only hears that there are too many.
func (s *Server) awaitGuess(ctx context.Context, guesses *guessLimiter, who guesser, right bool) bool {
	wait, ok := guesses.Guess(who, right, s.now(), s.limits.longestGuessWait)
	return ok && (wait == 0 || async.Sleep(ctx, wait) && right)
}

// findRoom looks up a code that may be a guess.
func (s *Server) findRoom(ctx context.Context, code string, client ipclass.Client) (found, error) {
	f := s.lookUp(ctx, code)
	return f, s.checkCode(ctx, &f, client)
}

// checkCode returns nil if a code is a room's invitation. An address that has a player in the room is not guessing.
func (s *Server) checkCode(ctx context.Context, f *found, client ipclass.Client) error {
	switch {
	case f.invited && s.directory.HasPlayerFrom(f.Spec.Code, client):
	case !s.awaitGuess(ctx, s.quotas.codes, guesser{client: client}, f.invited):
		return tooManyGuesses("code_guesses", "room codes")
	case !f.invited:
		return f.notFound()
	}
	return nil
}

// checkRoomPassword does not count a missing password as a guess: that is how a page learns that it needs one.
func (s *Server) checkRoomPassword(ctx context.Context, spec *record.Spec, given string, client ipclass.Client) error {
	switch {
	case spec.Password == "":
		return nil
	case given == "":
		return signalling.WrongPassword.Because("This room needs a password.")
	}
	wrong := signalling.WrongPassword.Because("That is not this room's password.")
	return s.checkPassword(ctx, guesser{client, spec.Code}, s.issuer.IsPassword(spec, given), wrong)
}

func (s *Server) checkCreatePassword(ctx context.Context, given string, client ipclass.Client) error {
	switch {
	case s.config.CreatePassword == "":
		return nil
	case given == "":
		return signalling.CreatePassword.Because("This server needs a password to make a room.")
	}
	right := sameSecret(issuer.CanonicalPassword(s.config.CreatePassword), issuer.CanonicalPassword(given))
	return s.checkPassword(ctx, guesser{client: client}, right, signalling.CreatePassword.Because("That is not this server's password for making rooms."))
}

func (s *Server) checkPassword(ctx context.Context, who guesser, right bool, wrong *signalling.Refusal) error {
	switch {
	case !s.awaitGuess(ctx, s.quotas.passwords, who, right):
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
