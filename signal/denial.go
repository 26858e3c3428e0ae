package signal

import (
	"errors"
	"net/http"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

// denial is a refusal by one of this server's guards.
type denial struct {
	// reason labels its metric.
	reason string
	// status is for a request that is not a WebSocket.
	status  int
	refusal *signalling.Refusal
}

func (d *denial) Error() string { return d.refusal.Text }

func (d *denial) Unwrap() error { return d.refusal }

// overLimit refuses a client that has used up its quota.
func overLimit(reason, text string) error {
	return &denial{reason, http.StatusTooManyRequests, signalling.Busy.Because(text)}
}

func tooManyGuesses(reason, what string) error {
	return overLimit(reason, "Too many wrong "+what+" have come from your network. Wait a minute and try again.")
}

// quotaError is nil if the quota was granted.
func quotaError(verdict quota.Verdict, what string) error {
	switch verdict {
	case quota.ClientFull:
		return overLimit("address_"+what, "Your network has too many "+what+" open on this server. Try again in a few minutes.")
	case quota.AllFull:
		return &denial{what, http.StatusServiceUnavailable, signalling.Busy.Because("This server has too many " + what + " open. Try again in a few minutes.")}
	default:
		return nil
	}
}

// denialOf gives any refusal a reason and a status. It is nil for other errors.
func denialOf(err error) *denial {
	if d, ok := errors.AsType[*denial](err); ok {
		return d
	}
	if over, ok := errors.AsType[*directory.OverQuota](err); ok {
		return denialOf(quotaError(over.Verdict, "rooms"))
	}
	refusal, ok := errors.AsType[*signalling.Refusal](err)
	if !ok {
		return nil
	}
	switch refusal.Code {
	case signalling.Invalid, signalling.WrongVersion:
		return &denial{string(refusal.Code), http.StatusBadRequest, refusal}
	case signalling.UnknownRoom:
		return &denial{string(refusal.Code), http.StatusNotFound, refusal}
	case signalling.WrongPassword, signalling.CreatePassword, signalling.Operator:
		return &denial{string(refusal.Code), http.StatusForbidden, refusal}
	case signalling.NoHost:
		return &denial{string(refusal.Code), http.StatusServiceUnavailable, refusal}
	default:
		// The code may be a host's own text, which must not become a label.
		return &denial{string(signalling.Busy), http.StatusServiceUnavailable, refusal}
	}
}

// handler writes a handler's refusal as its response. Any other error is a failure to read the request.
func (s *Server) handler(handle func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := handle(w, r)
		if err == nil {
			return
		}
		d := denialOf(err)
		if d == nil {
			d = denialOf(signalling.Invalid.Because("The request did not arrive whole."))
		}
		s.metrics.refused(d.reason)
		switch d.status {
		case http.StatusTooManyRequests:
			w.Header().Set("Retry-After", "60")
		case http.StatusUnauthorized:
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		writeJSON(w, d.status, signalling.Problem{Error: d.refusal.Text, Code: d.refusal.Code})
	}
}
