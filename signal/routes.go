package signal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/volley-game/volley/internal/transport/signalling"
)

func (s *Server) routes() http.Handler {
	page := page{files: s.config.Page, prefix: s.prefix}
	router := chi.NewRouter()
	router.Use(middleware.GetHead, s.withSecurityHeaders)
	for _, path := range []string{"/", "/" + indexFile, "/r/*", "/check", "/check/"} {
		router.Get(path, page.index)
	}
	for _, name := range s.config.Entrances {
		router.Get("/"+name, page.index)
		router.Get("/"+name+"/", page.index)
	}
	router.Get("/*", page.file)
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	router.Get("/api/rooms", s.handler(s.listRooms))
	router.Post("/api/rooms", s.handler(s.createRoom))
	router.Get("/api/rooms/{code}", s.handler(s.describeRoom))
	router.Get("/api/rooms/{code}/socket", s.handler(s.playerSocket))
	router.Get("/api/rooms/{code}/host", s.handler(s.tabSocket))
	router.Get(signalling.HostPath, s.handler(s.hostSocket))
	router.NotFound(notFound)
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		writeProblem(w, http.StatusMethodNotAllowed, "This address does not take "+r.Method+".")
	})
	return underPrefix(s.prefix, router)
}

func (s *Server) hostRoutes() http.Handler {
	router := chi.NewRouter()
	router.Get(signalling.HostPath, s.handler(s.privateHostSocket))
	router.NotFound(notFound)
	return router
}

func (s *Server) listRooms(w http.ResponseWriter, r *http.Request) error {
	if !s.quotas.listings.Allow(s.visitor(r).client, s.now()) {
		return overLimit("listing_rate", "Your network is asking for the list of rooms too often. Try again in a moment.")
	}
	writeJSON(w, http.StatusOK, s.directory.publicRooms())
	return nil
}

func (s *Server) describeRoom(w http.ResponseWriter, r *http.Request) error {
	room, err := s.findRoom(r.Context(), codeIn(r), s.visitor(r).client)
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, room.listing())
	return nil
}

func (s *Server) createRoom(w http.ResponseWriter, r *http.Request) error {
	request, err := decodeRoomRequest(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		text := fmt.Sprintf("The request is longer than %d bytes.", maxBody)
		return &denial{"body_size", http.StatusRequestEntityTooLarge, signalling.Invalid.Because(text)}
	}
	if err != nil {
		return err
	}
	v := s.visitor(r)
	g, err := s.newRoom(r.Context(), &request, v.client)
	if err != nil {
		return err
	}
	created := signalling.RoomCreated{Code: g.Spec.Code, URL: invite(v.site, s.url, g.Spec.Code)}
	if request.Tab {
		created.Secret = s.directory.issuer.key.Seal(forTab, g)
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

func notFound(w http.ResponseWriter, _ *http.Request) {
	writeProblem(w, http.StatusNotFound, "There is nothing at this address.")
}

func writeProblem(w http.ResponseWriter, status int, text string) {
	writeJSON(w, status, signalling.Problem{Error: text})
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// The only failure is a client that has gone.
	_ = json.NewEncoder(w).Encode(body)
}
