package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const notLeader = "only the room's leader can do that"

func TestLongestPresentPlayerLeads(t *testing.T) {
	w, p := gather(t, room.Config{Bots: new(4)}, "Ana", "Bo", "Cy")
	assert.True(t, member(t, p[2], p[0].ID).Leader)

	ask(w, p[0], wire.Request{Verb: wire.Leave})
	assert.True(t, member(t, p[2], p[1].ID).Leader)

	p[1].Drop()
	w.Run(5 * time.Second)
	assert.True(t, member(t, p[2], p[1].ID).Leader, "a reload keeps the lead")
	w.Run(15 * time.Second)
	assert.True(t, member(t, p[2], p[2].ID).Leader)
}

func TestLeadPassesOnAfterTwoIdleMinutes(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo", "Cy")
	p[2].Play = netsim.Roam(1, 0, 0)
	// A respawn turns a player who is not there.
	p[0].Play = func() game.Controls { return game.Controls{Yaw: geom.Angle(w.Now / (10 * time.Second))} }
	w.Run(time.Minute)
	ask(w, p[0], wire.Request{Verb: wire.ReportFPS, Value: 60})
	w.Run(55 * time.Second)
	assert.True(t, member(t, p[0], p[0].ID).Leader)

	w.Run(5 * time.Second)
	assert.True(t, member(t, p[0], p[2].ID).Leader, "Bo is idle too")
	w.Run(3 * time.Minute)
	assert.True(t, member(t, p[0], p[2].ID).Leader, "playing keeps the lead")
}

func TestLeaderWhoHasTurnedTheChatOffMayOnlyWatch(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	p[1].Play = netsim.Roam(1, 0, 0)
	ask(w, p[0], wire.Request{Verb: wire.Chat})
	w.Run(3 * time.Minute)
	assert.True(t, member(t, p[1], p[0].ID).Leader)

	p[0].Drop()
	w.Run(20 * time.Second)
	assert.True(t, member(t, p[1], p[1].ID).Leader)
}

func TestHostRefusesEveryLeadersRequestFromOthers(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	for _, verb := range wire.Verbs()[wire.Kick:] {
		assert.Equal(t, notLeader, ask(w, p[1], wire.Request{Verb: verb, Value: 1}), verb.String())
	}
	assert.Equal(t, notLeader, ask(w, p[1], wire.Request{Verb: wire.Command, Text: "award", Value: 1}))
	assert.Empty(t, ask(w, p[1], wire.Request{Verb: wire.Command, Text: "shove", Value: 1}))
	assert.Equal(t, "shove must be from 1 to 10", ask(w, p[1], wire.Request{Verb: wire.Command, Text: "shove", Value: 11}))

	assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Lead, Value: int32(p[1].ID)}))
	assert.Empty(t, ask(w, p[1], wire.Request{Verb: wire.SetSkill, Value: 7}))
	assert.Equal(t, notLeader, ask(w, p[0], wire.Request{Verb: wire.SetSkill, Value: 1}))
	assert.Equal(t, 7, last[*wire.Settings](t, p[0]).BotSkill)
}

func TestKickedPlayerCannotReturn(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	assert.NotEmpty(t, ask(w, p[0], wire.Request{Verb: wire.Kick, Value: int32(p[0].ID)}))
	assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Kick, Value: int32(p[1].ID)}))

	assert.Equal(t, wire.CloseKicked, last[*wire.Closed](t, p[1]).Reason)
	assert.Len(t, p[0].Client.Members(), 1)
	_, err := w.JoinWith(p[1].Token, "Bo", link)
	assert.ErrorIs(t, err, room.ErrKicked)
}

func TestLockAndLimitShutOutNewcomersOnly(t *testing.T) {
	for want, request := range map[error]wire.Request{
		room.ErrLocked: {Verb: wire.Lock, Value: 1},
		room.ErrFull:   {Verb: wire.SetLimit, Value: 1},
	} {
		w, p := gather(t, room.Config{}, "Ana", "Bo")
		require.Empty(t, ask(w, p[0], request))
		p[1].Drop()
		_, err := w.JoinWith(w.NewToken(), "Cy", link)
		require.ErrorIs(t, err, want)
		_, err = w.JoinWith(p[1].Token, "Bo", link)
		require.NoError(t, err)
	}
}

func TestSwitchKeepsPeopleAndQueuesThoseBeyondTheGamesSize(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo", "Cy", "Di")
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "duel", Map: "plain"}))

	assert.Equal(t, "plain", w.Room.Status().Map)
	for i, player := range p {
		assert.Equal(t, "duel", player.Client.Info().Name)
		assert.Equal(t, i < 2, player.Body() != nil)
		assert.Len(t, player.Frame.Poses, 2, "everyone sees the match")
	}
	assert.Equal(t, game.Nobody, member(t, p[0], p[2].ID).Player)
	ask(w, p[3], wire.Request{Verb: wire.Say, Text: "my turn"})
	assert.Equal(t, "Di", last[*wire.Line](t, p[0]).Name)

	ask(w, p[1], wire.Request{Verb: wire.Leave})
	assert.NotNil(t, p[2].Body(), "the first in the queue plays")
	assert.Nil(t, p[3].Body())

	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "teams"}))
	assert.NotNil(t, p[3].Body())
	assert.Equal(t, 8, w.Room.Status().Capacity)
	assert.Zero(t, p[0].Stats().Malformed+p[0].Stats().Mispredictions)
}

func TestRestartKeepsTheSeedAndTakesUpNewOptions(t *testing.T) {
	w, p := gather(t, room.Config{Seed: 77}, "Ana")
	ask(w, p[0], wire.Request{Verb: wire.Command, Text: "award", Value: 5})
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.SetOption, Text: "motes", Value: 3}))
	assert.Len(t, p[0].Frame.Poses, 1)

	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Restart}))
	assert.Len(t, p[0].Frame.Poses, 4)
	assert.EqualValues(t, 77, last[*wire.Start](t, p[0]).Setup.Seed)
	assert.Zero(t, member(t, p[0], p[0].ID).Score.Score)
}

func TestTeamsStayEvenThroughJoinsSwapsAndShuffles(t *testing.T) {
	w, p := gather(t, room.Config{Game: "teams", Bots: new(6)}, "Ana", "Bo")
	onTeamOne := func() int { return count(p[0], func(m client.Member) bool { return m.Team == 1 }) }
	assert.Equal(t, 3, onTeamOne())
	assert.NotEqual(t, member(t, p[0], p[0].ID).Team, member(t, p[0], p[1].ID).Team, "people are spread")

	wanted := member(t, p[0], p[0].ID).Team
	require.Empty(t, ask(w, p[1], wire.Request{Verb: wire.JoinTeam, Value: int32(wanted)}))
	assert.Equal(t, wanted, member(t, p[0], p[1].ID).Team)
	assert.Equal(t, 3, onTeamOne(), "a bot has gone the other way")

	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Shuffle}))
	assert.Equal(t, 3, onTeamOne())
	assert.NotEqual(t, member(t, p[0], p[0].ID).Team, member(t, p[0], p[1].ID).Team)
	assert.NotEmpty(t, ask(w, p[1], wire.Request{Verb: wire.JoinTeam, Value: 3}))
}

func TestGameWithoutTeamsSaysSo(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	assert.Equal(t, "this game has no teams", ask(w, p[0], wire.Request{Verb: wire.Shuffle}))
	assert.Equal(t, "this game has no teams", ask(w, p[0], wire.Request{Verb: wire.JoinTeam, Value: 1}))
}
