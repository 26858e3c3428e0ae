// Package released opens what released versions have stored. The files in testdata/v1 were
// written by the release at commit b5e0e51, and must never be written again.
//
// In each room Ana and Бен have the seat tokens 1 and 2, and the password is plum. state.json and
// nats.json say what that release itself read back from its checkpoints.
package released

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/cluster"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/tests/browser/rig"
)

type storedRoom struct {
	Code, Game, Map string
	Seats           []seat
}

type seat struct {
	ID                   wire.MemberID
	Name                 string
	Bot                  bool
	Team                 uint8
	Score, Kills, Deaths int32
}

func read[T any](t *testing.T, name string) (value T) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata/v1", name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &value))
	return value
}

func TestCheckpointOfEachGameKeepsItsSeatsTeamsAndScores(t *testing.T) {
	for _, want := range read[[]storedRoom](t, "state.json") {
		data, err := os.ReadFile("testdata/v1/checkpoints/" + want.Game)
		require.NoError(t, err)
		restored, err := room.Restore(catalog.Games(), data, room.Reopening{}, 0)
		require.NoError(t, err, want.Game)
		saved, err := wire.DecodeCheckpoint(restored.Checkpoint(nil))
		require.NoError(t, err)

		got := storedRoom{Code: want.Code, Game: saved.Game, Map: saved.Map}
		for _, s := range saved.Seats {
			got.Seats = append(got.Seats, seat{s.ID, s.Name, s.Bot, s.Team, s.Score, s.Kills, s.Deaths})
		}
		assert.Equal(t, want, got)
		assert.Equal(t, wire.AdaptiveSkill, saved.BotSkill, "the skill that nobody chose")
	}
}

func TestStateFolderOpensWhole(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/v1/state")))
	assertRoomsOpen(t, serve(t, "--state-dir", folder), read[[]storedRoom](t, "state.json"))
}

func TestBucketsInNATSOpenWhole(t *testing.T) {
	bus := nats.Start(t, t.TempDir())
	session, err := cluster.Dial(bus.URL)
	require.NoError(t, err)
	defer session.Close()
	for name, values := range read[map[string]map[string][]byte](t, "buckets.json") {
		bucket, err := session.Bucket(t.Context(), name, 0)
		require.NoError(t, err)
		for key, value := range values {
			require.NoError(t, bucket.Put(t.Context(), key, value))
		}
	}
	const token = "a-token"
	signal := volley(t, "signal", "--listen", testkit.AnyPort, "--host-token", token, "--nats", bus.URL)
	site := testkit.SiteAt(signal.Await(`Local +http://(\S+)\n`))
	volley(t, "host", "--signal", site.URL.String(), "--host-token", token, "--udp-listen", testkit.AnyPort)
	assertRoomsOpen(t, site, read[[]storedRoom](t, "nats.json"))
}

func volley(t *testing.T, args ...string) *rig.Process {
	t.Helper()
	// Looking at the file also keeps go test from reusing the result of another build.
	require.FileExists(t, rig.Binary(t), "run make build first")
	return rig.Start(t, exec.Command(rig.Binary(t), args...))
}

func serve(t *testing.T, flags ...string) testkit.Site {
	t.Helper()
	args := []string{"serve", "--listen", testkit.AnyPort, "--udp-listen", testkit.AnyPort, "--turn-listen", testkit.AnyPort}
	return testkit.SiteAt(volley(t, append(args, flags...)...).Await(`Local +http://(\S+)\n`))
}

// assertRoomsOpen comes back to each room as Ana, and compares the scoreboard that greets her.
func assertRoomsOpen(t *testing.T, site testkit.Site, rooms []storedRoom) {
	t.Helper()
	require.NotEmpty(t, rooms)
	for _, want := range rooms {
		ana := headless.Config{Room: want.Code, Token: fmt.Sprintf("%032x", 1), Games: catalog.Games(), Transport: headless.WebSocket}
		_, err := site.TryJoin(t, ana)
		require.ErrorContains(t, err, "needs a password")

		var greeting scoreboard
		ana.Password, ana.Notify = "plum", greeting.note
		player, err := site.TryJoin(t, ana)
		require.NoError(t, err)
		assert.Equal(t, "Ana", testkit.Self(t, player).Name)
		listed := site.Room(t, want.Code)
		site.UntilPresent(t, want.Code, 1)
		assert.Contains(t, site.Call(t, http.MethodGet, "/api/rooms", "").Body, want.Code)
		player.Drop()
		assert.Equal(t, []any{want.Game, want.Map}, []any{listed["game"], listed["map"]})
		assert.ElementsMatch(t, want.Seats, greeting.seats, want.Game)
	}
}

// scoreboard is the first that a player is sent, before the match has moved.
type scoreboard struct {
	roster []wire.Member
	seats  []seat
}

func (b *scoreboard) note(message wire.Message) {
	switch m := message.(type) {
	case *wire.Roster:
		b.roster = m.Members
	case *wire.Scores:
		if b.seats != nil {
			return
		}
		for _, row := range m.Rows {
			who := b.roster[slices.IndexFunc(b.roster, func(member wire.Member) bool { return member.ID == row.ID })]
			b.seats = append(b.seats, seat{who.ID, who.Name, who.Bot, who.Team, row.Score, row.Kills, row.Deaths})
		}
	}
}
