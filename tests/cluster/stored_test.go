package cluster

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func startServe(t *testing.T, flags ...string) *server {
	t.Helper()
	return startServer(t, append([]string{"serve", "--single-port"}, flags...)...)
}

// keptRoom makes a room whose password is changed from plum to fig.
func (s *server) keptRoom(t *testing.T) signalling.RoomCreated {
	t.Helper()
	room, err := signalling.CreateRoom(t.Context(), s.site.URL, signalling.RoomRequest{Keep: true, Title: "Fridays", Password: "plum"})
	require.NoError(t, err)
	reply := s.site.Call(t, http.MethodPatch, "/api/rooms/"+room.Code, `{"password":"fig"}`, "Authorization", "Bearer "+room.OwnerKey)
	require.Equal(t, http.StatusOK, reply.Status, reply.Body)
	return room
}

func (s *server) assertHas(t *testing.T, room signalling.RoomCreated) {
	t.Helper()
	assert.Contains(t, s.site.Call(t, http.MethodGet, "/api/rooms/"+room.Code, "", "Authorization", "Bearer "+room.OwnerKey).Body, `"title":"Fridays"`)
	_, err := s.site.TryJoin(t, headless.Config{Room: room.Code, Password: "plum"})
	require.ErrorContains(t, err, "not this room's password")
	testkit.PlaysOn(t, s.join(t, headless.Config{Room: room.Code, Password: "fig", Transport: headless.WebSocket}).Player)
}

func TestNewRoomAndItsPasswordSurviveAKillAndTheLossOfTheKey(t *testing.T) {
	s := startServe(t)
	room := s.keptRoom(t)
	s.Stop()
	require.NoError(t, os.Remove(filepath.Join(s.stateDir(), "key")))
	s.start(t)
	s.assertHas(t, room)
}

func TestBackupOfARunningServerRestoresToAFolderAndToNATS(t *testing.T) {
	run := func(want int, args ...string) string {
		command := volley(t, args...)
		require.Equal(t, want, command.ExitCode(), command.Output())
		return command.Output()
	}
	s, backup := startServe(t), filepath.Join(t.TempDir(), "volley.backup")
	room := s.keptRoom(t)
	run(0, "backup", backup, "--state-dir", s.stateDir())
	assert.Contains(t, run(1, "backup", filepath.Join(s.stateDir(), "key"), "--state-dir", s.stateDir()), "choose another name")
	assert.Contains(t, run(1, "restore", backup, "--state-dir", s.stateDir()), "stop it first")

	bus := nats.Start(t, t.TempDir())
	run(0, "restore", backup, "--nats", bus.URL)
	startServe(t, "--nats", bus.URL).assertHas(t, room)
	assert.Contains(t, run(1, "restore", backup, "--nats", bus.URL), "has rooms already")
	run(0, "backup", backup, "--nats", bus.URL)

	other := startServe(t)
	require.Zero(t, other.Terminate())
	assert.Contains(t, run(0, "restore", backup, "--state-dir", other.stateDir()), "rooms.db.replaced")
	other.start(t)
	other.assertHas(t, room)
}
