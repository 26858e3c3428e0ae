package kit

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
)

type Walker struct{ Body }

type Yard struct {
	Crates [2]struct {
		Thing
		Back Timer
	}
}

type YardMatch = Match[Walker, Yard]

func walkOn(_ *Walker, in Input) Intent {
	return Intent{Velocity: in.Stick.Scale(6), Jump: in.Held != 0}
}

// begin starts a match with two players in it.
func begin(rules Rules[Walker, Yard]) *host[Walker, Yard] {
	rules.Name, rules.Move = "yard", walkOn
	g := New(rules)
	h := g.NewMatch(g.Info().DefaultSetup(1)).(*host[Walker, Yard])
	for p := range game.Player(2) {
		h.Join(p, game.Standing{})
		h.SetPresent(p, true)
	}
	return h
}

func (h *host[P, W]) play(p game.Player, controls game.Controls, ticks game.Tick) {
	for range ticks {
		h.Step()
		h.Move(p, game.Input{Controls: controls, Tick: h.Tick, Seen: game.Moment(h.Tick)})
	}
}

func TestFirstPersonTeamsAndSeveralMapsConform(t *testing.T) {
	gametest.Run(t, New(Rules[Walker, Yard]{
		Name: "yard", FirstPerson: true, Teams: 3, Players: 32, Bots: 4, Move: walkOn,
		Maps: []Map{{}, {Width: 9.3, Depth: 7.1, Blocks: []Block{{X: 0.1, Width: 1.3, Depth: 2.7, Height: 0.9}}}},
		Bot:  func(m *YardMatch, p *Walker) Input { return Input{Stick: m.FreeSpot().Sub(p.Feet)} },
		Act: func(m *YardMatch, p *Walker, in Input) {
			if in.Pressed.Has(1) {
				m.Respawn(p)
			}
		},
		Update: func(m *YardMatch) {
			for _, p := range m.Players() {
				m.Score(p, 1)
				m.ScoreTeam(p.Team, 1)
			}
		},
	}))
}

func TestForwardIsUpTheScreenFromAboveAndAheadInFirstPerson(t *testing.T) {
	for firstPerson, want := range map[bool]geom.Vec{false: geom.V(0, 0, -1), true: geom.V(-1, 0, 0)} {
		h := begin(Rules[Walker, Yard]{FirstPerson: firstPerson})
		from := h.players[0].Feet
		h.play(0, game.Controls{Forward: game.FullTilt, Yaw: geom.V(-1, 0, 0).Yaw()}, 20)
		assert.InDelta(t, 1, h.players[0].Feet.Sub(from).Unit().Dot(want), 0.001)
	}
}

func TestFirstPersonViewTurnsToTheSpawnsYawThoughInputsHaveRun(t *testing.T) {
	h := begin(Rules[Walker, Yard]{FirstPerson: true, Spawn: func(_ *YardMatch, p *Walker) { p.Yaw = 1234 }})
	h.play(0, game.Controls{}, 3)
	mirror, self := h.game.NewMirror(h.game.info.DefaultSetup(1)), make([]int32, len(h.game.info.Self.Fields))
	h.Self(0, self)
	mirror.Adopt(self)
	frame := game.Frame{Poses: []game.Pose{mirror.Body()}}
	mirror.Draw(&frame)
	assert.True(t, frame.Facing)
	assert.Equal(t, geom.Angle(1234), frame.FacingYaw)
}

func TestNobodyJumpsTheWall(t *testing.T) {
	h := begin(Rules[Walker, Yard]{})
	for n := range 40 {
		h.play(0, game.Controls{Right: game.FullTilt, Buttons: game.Buttons(n % 2)}, 15)
	}
	assert.InDelta(t, 16-gait.HalfWidth, h.players[0].Feet.X, 0)
}

func TestBotGoesRoundABlock(t *testing.T) {
	goal := geom.V(6, 0, 0)
	h := begin(Rules[Walker, Yard]{
		Maps:  []Map{{Blocks: []Block{{Width: 2, Depth: 8, Height: 2}}}},
		Spawn: func(_ *YardMatch, p *Walker) { p.Feet = goal.Scale(-1) },
		Bot:   func(_ *YardMatch, p *Walker) Input { return Input{Stick: goal.Sub(p.Feet)} },
	})
	for range 8 * game.Second {
		h.play(0, h.Think(0, 3), 1)
	}
	assert.Less(t, h.players[0].Feet.Distance(goal), 0.5)
}

func TestThingSlidesWhenItMovesALittleAndIsReplacedWhenItJumps(t *testing.T) {
	h := begin(Rules[Walker, Yard]{Update: func(m *YardMatch) {
		m.World.Crates[0].At.X += 0.5
		m.World.Crates[1].At.X += 5
	}})
	h.match.World.Crates[1].Back = 2
	h.Step()
	entities := make([]game.Entity, h.game.info.Slots)
	h.Entities(entities)
	crates := entities[len(entities)-2:]
	assert.Equal(t, []uint8{0, 1}, []uint8{crates[0].Generation, crates[1].Generation})
	assert.Equal(t, Timer(1), h.match.World.Crates[1].Back, "a timer runs down wherever it is")
}

func TestActSeesOthersWhereItsPlayerSawThem(t *testing.T) {
	var seen geom.Vec
	h := begin(Rules[Walker, Yard]{
		Spawn: func(_ *YardMatch, p *Walker) { p.Feet = geom.Vec{} },
		Act:   func(m *YardMatch, _ *Walker, _ Input) { seen = m.Seen(m.Player(1)) },
	})
	h.play(1, game.Controls{Right: game.FullTilt}, 30)
	then := h.players[1].Feet
	h.play(1, game.Controls{Right: game.FullTilt}, 10)
	h.Move(0, game.Input{Tick: h.Tick, Seen: game.Moment(h.Tick - 10), Snapshot: h.Tick - 8})
	assert.Equal(t, then, seen)
	assert.Greater(t, h.players[1].Feet.X, then.X+0.9)
}

func TestScoresStandOnceTheResultIsUp(t *testing.T) {
	h := begin(Rules[Walker, Yard]{Teams: 2, Update: func(m *YardMatch) {
		m.Score(m.Player(0), 1)
		m.ScoreTeam(1, 1)
		m.Finish()
	}})
	h.play(0, game.Controls{}, 5)
	assert.Equal(t, []int32{1, 1}, []int32{h.Standing(0).Score, h.TeamScores[0]})
}

// web/src/sdk/kit/news.test.ts reads the same columns.
func TestNewsIsCutAtTheEndOfACharacter(t *testing.T) {
	assert.Equal(t, [15]uint32{0xa9c34f, 0x21}, newsOf(0, "Oé!").Text)
	assert.Equal(t, newsOf(0, strings.Repeat("é", 22)), newsOf(0, strings.Repeat("é", 30)))
}

func TestVersionFollowsTheShapeOfTheState(t *testing.T) {
	assert.NotEqual(t, versionOf[Walker, struct{ A, B int32 }](8), versionOf[Walker, struct{ B, A int32 }](8))
	assert.NotEqual(t, versionOf[Walker, Yard](8), versionOf[Walker, Yard](9))
}

func refusal[P comparable, W any](t *testing.T) (text string) {
	t.Helper()
	defer func() { text, _ = recover().(string) }()
	New(Rules[P, W]{Name: "x", Move: func(*P, Input) Intent { return Intent{} }})
	require.Fail(t, "New has accepted it")
	return ""
}

func TestStateThatCannotWorkIsRefusedByName(t *testing.T) {
	type Counted struct{ Coins [2]struct{ Worth int } }
	type Private struct{ coins int32 } //nolint:unused // It is there to be refused.
	type Listed struct{ Coins []Thing }
	type Bodiless struct{ Coins int32 }
	assert.Contains(t, refusal[Walker, Counted](t), "Counted.Coins.Worth is an int")
	assert.Contains(t, refusal[Walker, Private](t), "Private.coins cannot be saved: begin its name with a capital")
	assert.Contains(t, refusal[Walker, Listed](t), "Listed.Coins is a slice")
	assert.Contains(t, refusal[Bodiless, Yard](t), "Bodiless must embed kit.Body")
}
