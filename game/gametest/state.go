package gametest

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/save"
)

// sameInputsGiveSameState plays two matches a second at a time, so that they do not share the very same moment.
func (s suite) sameInputsGiveSameState(t *testing.T) {
	watched, unwatched := s.script(), s.script()
	watched.Lag, unwatched.Lag = 7.25, 7.25
	start, entities := watched.Match.Save(nil), make([]game.Entity, s.info.Slots)
	for range 30 {
		one := watched.trace(game.Second, func() { s.look(watched.Match, len(watched.roams), entities) })
		if d := s.firstDifference(one, unwatched.trace(game.Second, nil)); d != nil {
			t.Fatalf("Two matches that were given the same inputs differ.\n%s\n%s", d.between("in one", "in the other"),
				s.source.causes("a method that only reports, such as Show, changes the state; or state is kept outside the saved structs",
					clock, chance, mapOrder, global))
		}
	}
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
	touched, tolerated := game.Tick(0), ticks/60
	// The rules of a game of the kit act on a player after the move, in ways that are not meant to be predicted.
	kit, isKit := script.Match.(interface{ SelfAsMoved(dst []int32) })
	if isKit {
		tolerated = ticks / 10
	}
	var lastTouch *difference
	for range ticks {
		script.step()
		for p := game.Player(1); int(p) < len(script.roams); p++ {
			script.Match.Move(p, script.input(p))
		}
		in := script.input(0)
		script.Match.Self(0, host)
		if !agrees(steady) {
			lastTouch = s.selfDifference(in.Tick, host, mirrored)
			steady.Adopt(host)
			touched++
		}
		shaken.Adopt(host)
		shaken.Move(game.Input{Controls: game.Controls{Buttons: ^in.Buttons, Right: -in.Forward, Yaw: -in.Yaw}, Tick: in.Tick})
		shaken.Adopt(host)

		wasDown := script.Match.Standing(0).Down
		script.Match.Move(0, in)
		script.Match.Self(0, host)
		if isKit {
			kit.SelfAsMoved(host)
		}
		script.Match.TakeEvents()
		if wasDown && !script.Match.Standing(0).Down {
			continue // where a player respawns is the host's secret until it happens
		}
		for _, mirror := range []game.Mirror{steady, shaken} {
			mirror.Move(in)
			if !agrees(mirror) {
				t.Fatalf("A player's browser predicts a move differently from the host.\n%s\n%s",
					s.selfDifference(in.Tick, host, mirrored).between("on the host", "in the browser"),
					s.source.causes("moving depends on something outside the player's own struct, or the host's Apply changes the player in a way that the mirror's Move does not",
						clock, chance, mapOrder, global))
			}
		}
	}
	if touched >= tolerated {
		t.Errorf("The host changed a player by something other than their own input in %d of %d ticks, and their browser must correct itself each time.\n"+
			"The last time:\n%s\nLikely cause: it is changed tick by tick in Update or Act. Change it in the move function, or keep it in the world's state.",
			touched, ticks, lastTouch.between("on the host", "in the browser"))
	}
}

func (s suite) checkpointRunsOn(t *testing.T) {
	unbroken, restored := s.script(), s.script()
	unbroken.direct, restored.direct = true, true
	for round := range 6 {
		d := s.firstDifference(unbroken.trace(5*game.Second+7, nil), restored.trace(5*game.Second+7, nil))
		if d != nil && round == 0 {
			t.Fatal("Two matches differ before either is restored: mend SameInputsGiveSameStateWatchedOrNot first.")
		} else if d != nil {
			t.Fatalf("A match that was restored from a checkpoint, as after a change of host, goes on differently.\n%s\n%s",
				d.between("if it never stopped", "after the restore"),
				s.source.causes("state outside the saved structs, which a new host lacks: move it into them", global))
		}
		saved := restored.Match.Save(nil)
		restored.Match = s.game.NewMatch(s.setup)
		require.NoError(t, restored.Match.Load(saved), "the game refuses its own state: see its Valid, and keep floats below %g", save.Largest)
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
		assert.Equal(t, want, match.Standing(0))
		match.Step()
		match.Entities(entities)
		want.Score = match.Standing(0).Score // a game may give points for a tick of play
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
