package signal

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/volley-game/volley/internal/broker"
)

const (
	maxBody = 4 << 10
	// openTimeout is how long a host has to open a room.
	openTimeout = 20 * time.Second
)

func (s *Server) routes() http.Handler {
	page := page{s.config.Page}
	router := chi.NewRouter()
	router.Use(middleware.GetHead, middleware.SetHeader("X-Content-Type-Options", "nosniff"))
	router.Get("/", page.index)
	router.Get("/r/{code}", page.index)
	router.Get("/r/{code}/", page.index)
	router.Get("/*", page.file)
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	router.Get("/api/rooms", s.listRooms)
	router.Post("/api/rooms", s.createRoom)
	router.Get("/api/rooms/{code}", s.describeRoom)
	router.Get("/api/rooms/{code}/socket", s.playerSocket)
	router.Get(broker.HostPath, s.hostSocket)
	router.NotFound(notFound)
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		writeProblem(w, http.StatusMethodNotAllowed, "This address does not take "+r.Method+".")
	})
	return router
}

func (s *Server) listRooms(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, s.directory.public())
}

func (s *Server) describeRoom(w http.ResponseWriter, r *http.Request) {
	room, refusal := s.directory.find(chi.URLParam(r, "code"))
	if refusal != nil {
		writeProblem(w, http.StatusNotFound, refusal.Text)
		return
	}
	writeJSON(w, http.StatusOK, s.directory.describe(room))
}

func (s *Server) createRoom(w http.ResponseWriter, r *http.Request) {
	request, err := decodeRoomRequest(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		writeProblem(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("The request is longer than %d bytes.", maxBody))
		return
	}
	if err != nil {
		writeProblem(w, http.StatusBadRequest, err.Error())
		return
	}
	room := &room{public: request.Public}
	if request.Password != "" {
		room.password = newSecret(request.Password)
	}
	switch refusal := s.open(r.Context(), room, request.Settings); {
	case refusal == nil:
		w.Header().Set("Location", "/api/rooms/"+room.code)
		writeJSON(w, http.StatusCreated, broker.RoomCreated{Code: room.code, URL: invite(r, s.url, room.code)})
	case refusal.Code == broker.Invalid:
		writeProblem(w, http.StatusBadRequest, refusal.Text)
	default:
		writeProblem(w, http.StatusServiceUnavailable, refusal.Text)
	}
}

// open places a room and waits for its host's verdict.
func (s *Server) open(ctx context.Context, r *room, settings broker.Settings) *broker.Refusal {
	hostCame, refusal := s.directory.place(r, settings, s.now())
	if hostCame != nil {
		// A host that starts with this server, or is reconnecting, is a moment away.
		select {
		case <-hostCame:
			_, refusal = s.directory.place(r, settings, s.now())
		case <-time.After(s.hostWait):
		case <-ctx.Done():
		}
	}
	if refusal != nil {
		return refusal
	}
	select {
	case refusal = <-r.placed:
		return refusal
	case <-time.After(openTimeout):
	case <-ctx.Done():
	}
	s.directory.withdraw(r)
	return hostAway()
}

// decodeRoomRequest takes an empty body for a room with every default.
func decodeRoomRequest(body io.Reader) (request broker.RoomRequest, err error) {
	data, err := io.ReadAll(body)
	if err != nil || len(bytes.TrimSpace(data)) == 0 {
		return request, err
	}
	if !json.Valid(data) {
		return request, broker.Invalid.Because("The request is not valid JSON.")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&request)
	switch mismatch, _ := errors.AsType[*json.UnmarshalTypeError](err); {
	case mismatch != nil && mismatch.Field == "":
		err = broker.Invalid.Because("The request must be a JSON object.")
	case mismatch != nil:
		err = broker.Invalid.Because(fmt.Sprintf("The field %q cannot be that %s.", strings.TrimPrefix(mismatch.Field, "Settings."), mismatch.Value))
	case err != nil:
		err = broker.Invalid.Because("The request has an " + strings.TrimPrefix(err.Error(), "json: ") + ".")
	case len(request.Password) > broker.MaxPassword:
		err = broker.Invalid.Because(fmt.Sprintf("A password has at most %d bytes.", broker.MaxPassword))
	}
	return request, err
}

func notFound(w http.ResponseWriter, _ *http.Request) {
	writeProblem(w, http.StatusNotFound, "There is nothing at this address.")
}

func writeProblem(w http.ResponseWriter, status int, text string) {
	writeJSON(w, status, broker.Problem{Error: text})
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// The only failure is a client that has gone.
	_ = json.NewEncoder(w).Encode(body)
}
