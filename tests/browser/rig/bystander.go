package rig

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/pupil"
)

// CreateOccupiedRoom makes a room with a headless leader who stands still, as only a room with somebody in it is
// listed. It returns the code once the server counts that player.
func (s *Server) CreateOccupiedRoom(room Room) (string, *headless.Player) {
	s.owner.Helper()
	code := s.CreateRoom(room)
	leader := s.seat(headless.Config{Room: code, Name: "Bystander", Password: room.Password})
	Until(s.owner, "the server counts the room's player", func() bool {
		response, err := http.Get(s.URL + "/api/rooms/" + code)
		Check(s.owner, "looking the room up", err)
		defer response.Body.Close()
		var listing struct{ Players int }
		Check(s.owner, "reading the room's listing", json.NewDecoder(response.Body).Decode(&listing))
		return listing.Players > 0
	})
	return code, leader
}

// seat joins a headless player, who stays until the server's owner ends.
func (s *Server) seat(config headless.Config) *headless.Player {
	s.owner.Helper()
	server, err := signalling.ParseServer(s.URL)
	Check(s.owner, "reading the server's address", err)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	config.Server, config.Games = server, catalog.Games()
	player, err := headless.Join(ctx, config)
	Check(s.owner, "seating "+config.Name, err)
	s.owner.Cleanup(player.Drop)
	return player
}

// SeatScript joins a headless pupil who plays a script.
func (s *Server) SeatScript(code, name string, script *pupil.Script) {
	s.owner.Helper()
	s.seat(headless.Config{Room: code, Name: name, Transport: headless.WebSocket, Controls: script.Controls, FrameEvery: 50 * time.Millisecond})
}

// SeatRoamer joins a headless player who runs about and presses every button.
func (s *Server) SeatRoamer(code, name string, seed uint64) {
	s.owner.Helper()
	s.seat(headless.Config{Room: code, Name: name, Controls: headless.Roam(seed)})
}
