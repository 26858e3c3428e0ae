package room_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// move gives a world's room to a new host, whose clock has another origin.
func move(t *testing.T, checkpoint []byte, catalog game.Catalog) *netsim.World {
	t.Helper()
	w := netsim.New(t, room.Config{Games: catalog})
	w.Now = 7 * time.Hour
	var err error
	w.Room, err = room.Restore(catalog, checkpoint, room.Reopening{}, w.Now)
	require.NoError(t, err)
	return w
}

func follow(t *testing.T, w *netsim.World, p *netsim.Player) *netsim.Player {
	t.Helper()
	again, err := w.JoinWith(p.Token, "Somebody else", link)
	require.NoError(t, err)
	return again
}

// lively is a room of two teams in which much has been set: Bo leads with 3 points, Ana
// has 1, Cy has been kicked, and a newcomer is locked out.
func lively(t *testing.T) (*netsim.World, []*netsim.Player) {
	t.Helper()
	w, p := gather(t, room.Config{Game: "teams", Map: "plain", Bots: new(4), Options: map[string]int{"motes": 3}}, "Ana", "Bo", "Cy")
	for i, rings := range []int{1, 3} {
		ring(w, p[i], rings)
	}
	for _, request := range []wire.Request{
		{Verb: wire.Kick, Value: int32(p[2].ID)}, {Verb: wire.SetSkill, Value: 7}, {Verb: wire.Assist}, {Verb: wire.Lock, Value: 1},
		{Verb: wire.Chat}, {Verb: wire.SetOption, Text: "motes", Value: 9}, {Verb: wire.Lead, Value: int32(p[1].ID)},
	} {
		require.Empty(t, ask(w, p[0], request))
	}
	w.Run(time.Second)
	return w, p
}

func ring(w *netsim.World, p *netsim.Player, times int) {
	p.Play = func() game.Controls {
		times--
		if times >= 0 {
			return game.Controls{Buttons: toy.Ring, Forward: game.FullTilt, Yaw: 9000}
		}
		return game.Controls{Yaw: 9000}
	}
	w.Run(time.Second)
}

// standings is a scoreboard without what describes the connections.
func standings(p *netsim.Player) []client.Member {
	members := slices.Clone(p.Client.Members())
	for i := range members {
		members[i].Score.RTTMs = 0
	}
	return members
}

func TestMovedRoomKeepsSeatsTeamsScoresAndSettings(t *testing.T) {
	old, p := lively(t)
	require.Positive(t, member(t, p[0], p[1].ID).Score.Score)

	w := move(t, old.Room.Checkpoint(nil), games())
	ana, bo := follow(t, w, p[0]), follow(t, w, p[1])
	w.Run(time.Second)

	assert.Equal(t, standings(p[0]), standings(ana))
	assert.Equal(t, last[*wire.Settings](t, p[0]), last[*wire.Settings](t, ana))
	assert.Equal(t, last[*wire.Start](t, p[0]).Setup, last[*wire.Start](t, ana).Setup)
	assert.Equal(t, p[1].Body().Values[:3], bo.Body().Values[:3])
	assert.Empty(t, netsim.Received[*wire.Line](ana), "a move is no news for the chat")
	_, err := w.JoinWith(p[2].Token, "Cy", link)
	require.ErrorIs(t, err, room.ErrKicked)
}

func TestBodyWaitsInPlaceForAPersonWhoIsSlowToFollow(t *testing.T) {
	old, p := lively(t)
	w := move(t, old.Room.Checkpoint(nil), games())
	w.Run(time.Minute)
	ana := follow(t, w, p[0])
	w.Run(time.Second)
	require.NotNil(t, ana.Sees(p[1]))
	assert.Equal(t, p[0].Sees(p[1]).Values, ana.Sees(p[1]).Values)
	assert.False(t, member(t, ana, p[1].ID).Away)

	w.Run(5 * time.Second)
	assert.Nil(t, ana.Sees(p[1]))
	assert.True(t, member(t, ana, p[1].ID).Away)
	assert.Equal(t, p[1].ID, follow(t, w, p[1]).ID)
}

func TestSeatsGoOnExpiringAcrossAMove(t *testing.T) {
	old, p := gather(t, room.Config{}, "Ana")
	p[0].Drop()
	old.Run(9 * time.Minute)
	w := move(t, old.Room.Checkpoint(nil), games())
	w.Run(50 * time.Second)
	assert.Equal(t, 1, w.Room.Status().Seats)
	w.Run(30 * time.Second)
	assert.Zero(t, w.Room.Status().Seats)
}

// assertLively checks what lasts through any upgrade of the room that lively makes.
func assertLively(t *testing.T, checkpoint []byte, catalog game.Catalog) *netsim.Player {
	t.Helper()
	w := move(t, checkpoint, catalog)
	ana, err := w.JoinWith(w.NewToken(), "", link)
	require.NoError(t, err)
	w.Run(time.Second)
	type line struct {
		name        string
		team        uint8
		score       int32
		you, leader bool
	}
	var people []line
	for _, m := range ana.Client.Members() {
		if !m.Bot {
			people = append(people, line{m.Name, m.Team, m.Score.Score, m.You, m.Leader})
		}
	}
	assert.Equal(t, []line{{"Bo", 2, 3, false, true}, {"Ana", 1, 1, true, false}}, people)
	assert.True(t, w.Room.Status().Locked)
	assert.True(t, last[*wire.Settings](t, ana).ChatOff)
	assert.Equal(t, 7, last[*wire.Settings](t, ana).BotSkill)
	return ana
}

func TestNewVersionOfAGameKeepsTeamsAndScoresInANewMatch(t *testing.T) {
	old, p := lively(t)
	later := toy.New("teams", 3, 2)
	later.Info().Version++
	later.Info().Maps = []string{"field", "plane", "plain"}

	ana := assertLively(t, old.Room.Checkpoint(nil), game.Catalog{later})
	start := last[*wire.Start](t, ana)
	assert.Equal(t, 2, start.Setup.Map, "a map is known by its name")
	assert.Greater(t, start.Setup.Start, last[*wire.Start](t, p[0]).Setup.Start)
}

// The file is never written again: it stands for what users have stored.
func TestCheckpointOfFormatOneOpens(t *testing.T) {
	stored, err := os.ReadFile("testdata/format-1.checkpoint")
	require.NoError(t, err)
	later := toy.New("teams", 8, 2)
	later.Info().Version = 999
	assertLively(t, stored, game.Catalog{later})
}

func TestDamagedCheckpointIsRefused(t *testing.T) {
	w, _ := lively(t)
	whole := w.Room.Checkpoint(nil)
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1 << (i % 8)
		for _, damaged := range [][]byte{flipped, whole[:i]} {
			_, err := room.Restore(games(), damaged, room.Reopening{}, 0)
			require.ErrorIs(t, err, wire.ErrDamaged, "at byte %d", i)
		}
	}
}

func TestForgedCheckpointIsRefused(t *testing.T) {
	w, _ := lively(t)
	for name, forge := range map[string]func(*wire.Checkpoint){
		"unknown game":      func(k *wire.Checkpoint) { k.Game = "chess" },
		"ends before start": func(k *wire.Checkpoint) { k.Start = k.Tick + 1 },
		"end of time":       func(k *wire.Checkpoint) { k.Tick = 1 << 62 },
		"shared id":         func(k *wire.Checkpoint) { k.Seats[1].ID = k.Seats[0].ID },
		"id yet to come":    func(k *wire.Checkpoint) { k.LastID = 1 },
		"seated and kicked": func(k *wire.Checkpoint) { k.Kicked[0].ID = k.Seats[0].ID },
		"absent with no id": func(k *wire.Checkpoint) { k.Absentees = []wire.SavedMember{{}} },
		"shared place":      func(k *wire.Checkpoint) { k.Seats[1].Player = k.Seats[0].Player },
		"no such place":     func(k *wire.Checkpoint) { k.Seats[0].Player = 8 },
		"another time":      func(k *wire.Checkpoint) { k.Tick++ },
		"body with no seat": func(k *wire.Checkpoint) { k.Seats = k.Seats[1:] },
		"seat with no body": func(k *wire.Checkpoint) { k.Seats[0].Player = 7 },
		"short match":       func(k *wire.Checkpoint) { k.Match = k.Match[1:] },
	} {
		k, err := wire.DecodeCheckpoint(w.Room.Checkpoint(nil))
		require.NoError(t, err)
		forge(k)
		_, err = room.Restore(games(), k.Append(nil), room.Reopening{}, 0)
		assert.Error(t, err, name)
	}
}

func TestConstrainedRoomSendsLessAndTakesFewer(t *testing.T) {
	w, p := gather(t, room.Config{SnapshotEvery: 2, MaxPeople: 2}, "Ana", "Bo")
	_, err := w.JoinWith(w.NewToken(), "Cy", link)
	require.ErrorIs(t, err, room.ErrFull)
	assert.Equal(t, 2, last[*wire.Settings](t, p[0]).Limit)
	before := p[0].Stats().Snapshots
	w.Run(20 * time.Second)
	assert.InDelta(t, 20*30, p[0].Stats().Snapshots-before, 2)

	assert.Equal(t, 4, move(t, w.Room.Checkpoint(nil), games()).Room.Status().Capacity, "the limits stay with the host")
}
