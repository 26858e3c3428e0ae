package signal

import (
	"net/http"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// dropIn answers with an open public room of a game, which it makes if there is none. Requests
// take turns from looking until their room runs, so those that come together get the same one.
// Each that waits holds a connection, and those are limited.
func (s *Server) dropIn(w http.ResponseWriter, r *http.Request, request *signalling.RoomRequest) error {
	if request.Game == "" || !request.Public || request.Password != "" || request.Tab || request.Keep {
		return signalling.Invalid.Because(`A request with "dropIn" needs "game" and "public", and cannot have "password", "tab" or "keep".`)
	}
	v := s.visitor(r)
	if err := s.checkListingRate(r, 1); err != nil {
		return err
	}
	select {
	case s.dropInTurn <- struct{}{}:
		defer func() { <-s.dropInTurn }()
	case <-r.Context().Done():
		return signalling.Busy.Because("This server is busy. Try again in a moment.")
	}
	if code := s.directory.OpenRoom(request.Game); code != "" {
		writeJSON(w, http.StatusOK, signalling.RoomCreated{Code: code, URL: v.Invite(s.url.Load(), code)})
		return nil
	}
	return s.answerWithNewRoom(w, r, request)
}
