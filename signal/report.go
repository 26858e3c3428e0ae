package signal

import (
	"fmt"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/gradebook"
	"github.com/volley-game/volley/signal/internal/record"
)

// markBytesPerToken prices the reading of a room's marks in the rate of listings. The most that a room may hold
// costs half of a burst.
const markBytesPerToken = 256 << 10

// scopeIn reads the parameters that narrow a report.
func scopeIn(r *http.Request) (scope archive.Scope, err error) {
	query := r.URL.Query()
	scope.Round, scope.Pupil = query.Get("round"), query.Get("pupil")
	if from := query.Get("from"); from != "" {
		if scope.From, err = time.Parse(time.RFC3339, from); err != nil {
			return scope, signalling.Invalid.Because("from must be a time such as 2027-01-04T00:00:00Z.")
		}
	}
	return scope, nil
}

func (s *Server) reportOf(r *http.Request, code string, scope archive.Scope) (*gradebook.Report, error) {
	usage, err := s.archive.Usage(r.Context(), code)
	if err != nil {
		return nil, storeAway()
	}
	bytes := usage.MarkBytes
	if scope.Pupil != "" {
		// A whole class behind one address may ask for their own at once.
		bytes /= max(1, usage.Pupils)
	}
	if err := s.checkListingRate(r, 1+bytes/markBytesPerToken); err != nil {
		return nil, err
	}
	builder := gradebook.NewBuilder()
	if s.archive.EachSheet(r.Context(), code, scope, builder.Add) != nil {
		return nil, storeAway()
	}
	built := builder.Report()
	if scope.Pupil != "" && len(built.Pupils) > 0 {
		// A place among one means nothing.
		built.Pupils[0].Place = 0
	}
	return built, nil
}

func (s *Server) reportAsJSON(w http.ResponseWriter, r *http.Request, f *found) error {
	scope, err := scopeIn(r)
	if err != nil {
		return err
	}
	return s.writeReport(w, r, f, scope)
}

// ownReport is for a pupil, whose pass alone says whose marks they get.
func (s *Server) ownReport(w http.ResponseWriter, r *http.Request) error {
	scope, err := scopeIn(r)
	if err != nil {
		return err
	}
	f := s.lookUp(r.Context(), codeIn(r))
	pupil := s.issuer.MarksKey(&f.Spec).OpenPass(bearer(r))
	if pupil == 0 {
		// The answer is the same whether or not there is such a room, so this is no way to guess codes.
		return &denial{"pupil_pass", http.StatusUnauthorized, signalling.WrongPassword.Because("That is no pupil's pass to this room.")}
	}
	scope.Pupil = pupil.String()
	return s.writeReport(w, r, &f, scope)
}

func (s *Server) writeReport(w http.ResponseWriter, r *http.Request, f *found, scope archive.Scope) error {
	built, err := s.reportOf(r, f.Spec.Code, scope)
	if err == nil {
		writeJSON(w, http.StatusOK, built)
	}
	return err
}

// erasePupils deletes the pupil in the path, or else everybody.
func (s *Server) erasePupils(w http.ResponseWriter, r *http.Request, f *found) error {
	pupil := chi.URLParam(r, "pupil")
	if pupil == "" {
		pupil = wire.Everybody
	} else if wire.ParsePupilID(pupil) == 0 {
		return signalling.Invalid.Because("That is not a pupil's id. The report lists them.")
	}
	if !s.quotas.creations.Allow(s.visitor(r).Client, s.now()) {
		return overLimit("creation_rate", "Your network is changing rooms too often. Try again in a moment.")
	}
	spec, err := s.archive.Change(r.Context(), &f.Spec, func(spec *record.Spec) error {
		spec.Erasures = spec.Erasures.With(pupil)
		return nil
	})
	if err != nil {
		return unsaved(err)
	}
	s.directory.Revise(&spec)
	s.directory.Backplane.Flush(r.Context(), spec.Code)
	if s.archive.Erase(r.Context(), spec.Code, pupil) != nil {
		text := "Some of it may be left, because this server cannot save at the moment. Try again, or tell whoever runs it."
		return &denial{string(signalling.Unsaved), http.StatusServiceUnavailable, signalling.Unsaved.Because(text)}
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// marksWarning tells an owner of answers that are not stored, or soon will not be. It is empty otherwise.
func (s *Server) marksWarning(usage *archive.Usage) string {
	const advice = " Download the report, and then delete some pupils or everything."
	switch limits := &s.limits.stored; {
	case usage.LostMarks > 0:
		return fmt.Sprintf("The report lacks %d of the answers, because there was no space for them.", usage.LostMarks) + advice
	case usage.MarkBytes > limits.RoomMarkBytes/10*9, usage.Pupils > limits.RoomPupils*9/10:
		return "This room has little space left for marks." + advice
	}
	return ""
}
