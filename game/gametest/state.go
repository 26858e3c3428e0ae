package gametest

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
)

func (s suite) sameInputsGiveSameState(t *testing.T) {
	watched, unwatched := s.script(), s.script()
	watched.Lag, unwatched.Lag = 7.25, 7.25
	start, entities := watched.Match.Save(nil), make([]game.Entity, s.info.Slots)
	watched.Run(30*game.Second, func() { s.look(watched.Match, len(watched.roams), entities) })
	unwatched.Run(30*game.Second, nil)

	assert.True(t, bytes.Equal(watched.Match.Save(nil), unwatched.Match.Save(nil)), "the states differ")
	assert.False(t, bytes.Equal(start, watched.Match.Save(nil)), "nothing happened")
}

// predictionIsExact follows the first player of a lively match with two mirrors. One
// adopts the host's state only when others have changed it. The other adopts it before
// every input, after a wrong move, so it fails if any state hides outside Self.
func (s suite) predictionIsExact(t *testing.T) {
	script := s.script()
	steady, shaken := s.game.NewMirror(s.setup), s.game.NewMirror(s.setup)
	host, mirrored := make([]int32, len(s.info.Self.Fields)), make([]int32, len(s.info.Self.Fields))
	agrees := func(m game.Mirror) bool {
		m.Self(mirrored)
		return slices.Equal(host, mirrored)
	}
	const ticks = 60 * game.Second
	touched := game.Tick(0)
	for range ticks {
		script.step()
		for p := game.Player(1); int(p) < len(script.roams); p++ {
			script.Match.Move(p, script.input(p))
		}
		in := script.input(0)
		script.Match.Self(0, host)
		if !agrees(steady) {
			steady.Adopt(host)
			touched++
		}
		shaken.Adopt(host)
		shaken.Move(game.Input{Controls: game.Controls{Buttons: ^in.Buttons, Right: -in.Forward, Yaw: -in.Yaw}, Tick: in.Tick})
		shaken.Adopt(host)

		wasDown := script.Match.Standing(0).Down
		script.Match.Move(0, in)
		script.Match.Self(0, host)
		script.Match.TakeEvents()
		if wasDown && !script.Match.Standing(0).Down {
			continue // where a player respawns is the host's secret until it happens
		}
		for _, mirror := range []game.Mirror{steady, shaken} {
			mirror.Move(in)
			if !agrees(mirror) {
				require.Equal(t, host, mirrored, "at tick %d", in.Tick)
			}
		}
	}
	assert.Less(t, touched, ticks/60, "Self changes too often by anything but the player's own input")
}

func (s suite) checkpointRunsOn(t *testing.T) {
	unbroken, restored := s.script(), s.script()
	for range 6 {
		unbroken.Run(5*game.Second+7, nil)
		restored.Run(5*game.Second+7, nil)
		saved := restored.Match.Save(nil)
		require.True(t, bytes.Equal(unbroken.Match.Save(nil), saved), "the states differ by tick %d", unbroken.Tick)

		restored.Match = s.game.NewMatch(s.setup)
		require.NoError(t, restored.Match.Load(saved))
		require.True(t, bytes.Equal(saved, restored.Match.Save(nil)), "loading changed the state")
	}
}

func (s suite) damagedCheckpointIsHarmless(t *testing.T) {
	script := s.script()
	script.Run(10*game.Second, nil)
	good, match := script.Match.Save(nil), script.Match
	for _, cut := range [][]byte{nil, good[:len(good)/2], good[:len(good)-1], append(slices.Clone(good), 0)} {
		require.Error(t, match.Load(cut))
	}

	random, entities := rand.New(rand.NewPCG(1, 2)), make([]game.Entity, s.info.Slots)
	for range 300 {
		damaged := slices.Clone(good)
		for range 1 + random.IntN(3) {
			// Most of a state is unused zeros, so aim near what is in use.
			at := random.IntN(len(good))
			for tries := 0; good[at] == 0 && tries < 8; tries++ {
				at = random.IntN(len(good))
			}
			damaged[min(at+random.IntN(4), len(good)-1)] = byte(random.Uint32())
		}
		require.NoError(t, match.Load(good))
		if match.Load(damaged) != nil {
			require.True(t, bytes.Equal(good, match.Save(nil)), "a refused checkpoint changed the match")
			continue
		}
		script.Tick = s.setup.Start + 10*game.Second
		script.Run(5, func() { s.look(match, len(script.roams), entities) })
	}
}

func (s suite) standingSurvives(t *testing.T) {
	match := s.game.NewMatch(s.setup)
	want := game.Standing{Team: teamOf(s.info.Format(s.setup), 1), Score: 1250, Kills: 3, Deaths: 2}
	match.Join(0, want)
	assert.Empty(t, Counted(s.game, match, 0), "what a player brings has been counted already")
	want.Color = match.Standing(0).Color
	entities := make([]game.Entity, s.info.Slots)
	for _, present := range []bool{true, false, true} {
		match.SetPresent(0, present)
		match.Step()
		match.Entities(entities)
		assert.Equal(t, want, match.Standing(0))
		assert.True(t, match.StateOf(0).Joined)
		assert.Equal(t, present, match.StateOf(0).Present)
		assert.Equal(t, present, entities[0].Kind != game.Empty, "a body is in the world only while present")
	}
	assert.Equal(t, s.setup.Start+3, match.Now())
	match.Leave(0)
	assert.False(t, match.StateOf(0).Joined)
	match.Join(0, game.Standing{Team: want.Team})
	assert.Zero(t, match.Standing(0).Score, "a newcomer inherits nothing")
}

// runsItsCourse takes a lively match through every phase that the room can ask for.
func (s suite) runsItsCourse(t *testing.T) {
	script := s.script()
	match := script.Match
	reach := func(phase game.Phase) {
		t.Helper()
		for limit := script.Tick + game.MaxLength; match.Progress().Phase != phase; script.Run(1, nil) {
			require.Less(t, script.Tick, limit, "the match never reaches phase %d", phase)
		}
		require.NoError(t, s.game.NewMatch(s.setup).Load(match.Save(nil)), "in phase %d", phase)
	}
	match.WarmUp()
	script.Run(10*game.Second, nil)
	match.Start()
	reach(game.Playing)
	assert.Equal(t, script.Tick, match.Progress().Began)
	for p := range game.Player(len(script.roams)) {
		assert.Zero(t, match.Standing(p).Deaths, "the warm-up counts for player %d", p)
	}
	match.EndWithin(5 * game.Second)
	reach(game.Over)
	reach(game.Playing)
}
