package sums

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

func sweepSize(short, long int) int {
	if os.Getenv("VOLLEY_LONG") == "1" {
		return long
	}
	return short
}

// botMatch is so many people who stand still, and then bots.
type botMatch struct {
	*match
	people int
	skills []int
}

func newBotMatch(seed uint64, people int, skills ...int) *botMatch {
	setup := setupWith(map[int]int32{optionMinutes: 0})
	setup.Seed = seed
	m := &botMatch{newMatch(setup, people+len(skills)), people, skills}
	for p := range game.Player(len(m.players)) {
		m.Join(p, game.Standing{})
		m.SetPresent(p, true)
	}
	return m
}

func (m *botMatch) run(ticks int) {
	for range ticks {
		m.Step()
		for p := range game.Player(len(m.players)) {
			var controls game.Controls
			if int(p) >= m.people {
				controls = m.Think(p, m.skills[int(p)-m.people])
			}
			m.Move(p, game.Input{Controls: controls, Tick: m.Tick, Seen: game.Moment(m.Tick)})
		}
		m.TakeEvents()
	}
}

func TestEveryOpenSpotOfTheTownIsOnTheBotsGraph(t *testing.T) {
	m := newMatch(setupWith(nil), 1)
	free := 0
	for z := -townHalf + 0.5; z < townHalf; z++ {
		for x := -townHalf + 0.5; x < townHalf; x++ {
			if m.world.Obstructs(gait.Box(geom.V(x, 0, z)))&move.Players == 0 {
				free++
			}
		}
	}
	require.Equal(t, free, len(m.ways.Nodes())) //nolint:testifylint // Len would print every node.
}

func TestBotsReachAnyReachablePoint(t *testing.T) {
	m := newBotMatch(1, 0, 4)
	s, nodes, random := &m.players[0], m.ways.Nodes(), geom.Random{State: 9}
	const edge = townHalf - 0.5
	goals := []geom.Vec{geom.V(-edge, 0, -edge), geom.V(edge, 0, edge), geom.V(-edge, 0, edge), geom.V(edge, 0, -edge)}
	// Most spots are in the open, and the hard ones are against something.
	for len(goals) < sweepSize(100, 3000) {
		if at := nodes[random.Below(len(nodes))].Feet; m.world.Obstructs(geom.Standing(at, 1, 1))&move.Players != 0 {
			goals = append(goals, at)
		}
	}
	for _, goal := range goals {
		from := s.feet()
		allowed := m.Tick + game.Tick(1.3*from.Distance(goal)/walkSpeed+4)*game.Second
		for s.feet().Distance(goal) > 0.5 {
			m.Tick++
			if m.Tick > allowed {
				require.FailNow(t, "lost", "from %v to %v, at %v", from, goal, s.feet())
			}
			controls := game.Controls{Yaw: s.Facing}
			m.travel(&controls, s, goal)
			m.Move(0, game.Input{Controls: controls, Tick: m.Tick})
		}
	}
}

func TestBotsStartNearAPersonAndFollowOneWhoWandersOff(t *testing.T) {
	for seed := range uint64(sweepSize(5, 50)) {
		m := newBotMatch(seed, 1, slices.Repeat([]int{4}, 7)...)
		for p := range m.players {
			assert.Less(t, m.players[p].feet().Distance(m.players[0].feet()), 45.0)
		}
		m.run(companyEvery)
		assert.Positive(t, m.players[0].Company)

		m.players[0].Person.Body.Feet = geom.V(-120, 0, 120)
		for m.players[0].Joy >= startJoy {
			require.Less(t, m.Tick, 75*game.Second, "170 m away, with seed %d", seed)
			m.run(second)
		}
	}
}

func TestIdlePersonIsNotMobbed(t *testing.T) {
	var lasted []float64
	for seed := range uint64(sweepSize(9, 99)) {
		m := newBotMatch(seed, 1, slices.Repeat([]int{4}, 7)...)
		m.players[0].Person.Guard = 0
		for !m.Standing(0).Down && m.Tick < 300*game.Second {
			m.run(second)
		}
		lasted = append(lasted, m.Tick.Seconds())
	}
	slices.Sort(lasted)
	t.Logf("seconds: %v", lasted)
	assert.Greater(t, lasted[0], 10.0)
	assert.InDelta(t, 40, lasted[len(lasted)/2], 20)
}

func TestBotsAnswerAtAHumanPaceWithMistakes(t *testing.T) {
	for skill, want := range map[int]struct{ seconds, accuracy float64 }{0: {8.5, 0.72}, 4: {4.5, 0.85}, 7: {2.2, 0.95}} {
		m := newBotMatch(1, 0, slices.Repeat([]int{skill}, 8)...)
		m.run(300 * second)
		var all marks
		for p := range m.players {
			for _, k := range m.players[p].Tally.Marks {
				all = marks{all.Right + k.Right, all.Wrong + k.Wrong, all.Ticks + k.Ticks}
			}
		}
		accuracy := float64(all.Right) / float64(all.Right+all.Wrong)
		t.Logf("skill %d: %d right, %.2f, %.1f s", skill, all.Right, accuracy, all.meanSeconds())
		assert.InEpsilon(t, want.seconds, all.meanSeconds(), 0.25, "skill %d", skill)
		assert.InDelta(t, want.accuracy, accuracy, 0.07, "skill %d", skill)
	}
}

func TestNoCharacterRunsAwayWithTheScore(t *testing.T) {
	var score, outs [characters]float64
	for seed := range uint64(sweepSize(4, 60)) {
		m := newBotMatch(seed, 0, slices.Repeat([]int{4}, 8)...)
		m.run(300 * second)
		for p := range m.players {
			s := &m.players[p]
			score[s.Person.Character] += float64(s.Tally.Score)
			outs[s.Person.Character] += float64(s.Tally.Deaths)
		}
	}
	t.Logf("score %v, outs %v", score, outs)
	assert.Less(t, slices.Max(score[:])/slices.Min(score[:]), 1.3)
}

func TestFullRoomStartsSpreadOutAndOnOpenGround(t *testing.T) {
	m := newBotMatch(1, maxPlayers)
	m.run(companyEvery)
	var company []uint16
	for p := range m.players {
		assert.Zero(t, m.world.Obstructs(gait.Box(m.players[p].feet()))&move.Players)
		company = append(company, m.players[p].Company)
	}
	slices.Sort(company)
	assert.Positive(t, company[5], "nearly all have someone to answer")
	assert.LessOrEqual(t, int(company[maxPlayers/2]), 6)
}

func TestHundredBotsDoNotEndInACrush(t *testing.T) {
	m := newBotMatch(1, 1, slices.Repeat([]int{4}, maxPlayers-1)...)
	m.run(60 * second)
	company := 0
	for p := range m.players {
		company += int(m.players[p].Company)
	}
	assert.Less(t, company/maxPlayers, 7, "others within a shot of each")
}
