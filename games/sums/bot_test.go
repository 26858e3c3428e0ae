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

// botMatch is so many people, and then bots.
type botMatch struct {
	*match
	people int
	skills []int
	// person plays for the people, who otherwise stand still.
	person func(game.Player) game.Controls
}

func newBotMatch(seed uint64, people int, skills ...int) *botMatch {
	setup := setupWith(map[int]int32{optionMinutes: 0})
	setup.Seed = seed
	return newBotMatchOf(setup, people, skills...)
}

func newBotMatchOf(setup game.Setup, people int, skills ...int) *botMatch {
	m := &botMatch{match: newMatch(sized(setup, people+len(skills))), people: people, skills: skills}
	for p := range game.Player(len(m.Players)) {
		m.Join(p, game.Standing{Human: int(p) < people})
		m.SetPresent(p, true)
	}
	return m
}

func (m *botMatch) run(ticks int) {
	for range ticks {
		m.Step()
		for p := range game.Player(len(m.Players)) {
			var controls game.Controls
			if int(p) >= m.people {
				controls = m.Think(p, m.skills[int(p)-m.people])
			} else if m.person != nil {
				controls = m.person(p)
			}
			m.Move(p, game.Input{Controls: controls, Tick: m.Tick, Seen: game.Moment(m.Tick)})
		}
		m.TakeEvents()
	}
}

func TestEveryOpenSpotOfTheTownIsOnTheBotsGraph(t *testing.T) {
	m := newMatch(sized(setupWith(nil), 1))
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
	s, nodes, random := &m.Players[0], m.ways.Nodes(), geom.Random{State: 9}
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

// A line of bots that leads away from the person is rare, so this takes many starts.
func TestNoBotOfASmallRoomStartsFarFromThePerson(t *testing.T) {
	for seed := range uint64(5000) {
		m := newBotMatch(seed, 1, slices.Repeat([]int{4}, 7)...)
		for p := range m.Players {
			require.Less(t, m.Players[p].feet().Distance(m.Players[0].feet()), 45.0, "seed %d", seed)
		}
	}
}

func TestBotsStartNearAPersonAndFollowOneWhoWandersOff(t *testing.T) {
	for seed := range uint64(sweepSize(5, 50)) {
		m := newBotMatch(seed, 1, slices.Repeat([]int{4}, 7)...)
		for p := range m.Players {
			assert.Less(t, m.Players[p].feet().Distance(m.Players[0].feet()), 45.0)
		}
		m.run(companyEvery)
		assert.Positive(t, m.Players[0].Company)

		m.Players[0].Person.Body.Feet = geom.V(-120, 0, 120)
		for m.run(second); m.Players[0].Company == 0; {
			require.Less(t, m.Tick, 75*game.Second, "170 m away, with seed %d", seed)
			m.run(second)
		}
	}
}

func TestBeginnersInAQuickClassAreSeldomPutOut(t *testing.T) {
	for seed := range uint64(sweepSize(1, 20)) {
		// One never gets an answer right, and one gets one every fifteen seconds and hits nobody.
		m := newBotMatch(seed, 2, slices.Repeat([]int{game.MaxSkill}, 12)...)
		m.person = func(p game.Player) game.Controls {
			c := game.Controls{Right: int8(60 - m.Tick/60%2*120), Yaw: geom.Angle(m.Tick * 99)}
			if m.Tick%(15*game.Second) == 0 {
				c.Buttons, c.Choice = Shoot|Ability, Choice(m.lesson.answer(m.Players[p].Person.Card.Problem)+1-int(p), Scientist)
			}
			return c
		}
		m.run(300 * second)
		assert.EqualValues(t, startJoy, min(startJoy, m.Players[0].Joy))
		assert.Zero(t, m.Standing(0).Deaths)
		assert.Positive(t, m.Standing(1).Score)
		assert.LessOrEqual(t, m.Standing(1).Deaths, int32(2))
	}
}

func TestBotsAnswerAtAHumanPaceWithMistakes(t *testing.T) {
	for skill, want := range map[int]struct{ seconds, accuracy float64 }{0: {5.8, 0.72}, 4: {3.5, 0.85}, 7: {1.8, 0.95}} {
		m := newBotMatch(1, 0, slices.Repeat([]int{skill}, 8)...)
		m.run(300 * second)
		var right, wrong, ticks float64
		for p := range m.Players {
			k := m.Players[p].Marks
			right, wrong, ticks = right+float64(k.Right), wrong+float64(k.Wrong), ticks+float64(k.Ticks)
		}
		accuracy, seconds := right/(right+wrong), ticks/right*game.TickSeconds
		t.Logf("skill %d: %v right, %.2f, %.1f s", skill, right, accuracy, seconds)
		assert.Empty(t, m.TakeMarks(), "bots have no marks")
		assert.InEpsilon(t, want.seconds, seconds, 0.25, "skill %d", skill)
		assert.InDelta(t, want.accuracy, accuracy, 0.07, "skill %d", skill)
	}
}

func TestNoCharacterRunsAwayWithTheScore(t *testing.T) {
	var score, outs [characters]float64
	for seed := range uint64(sweepSize(4, 60)) {
		m := newBotMatch(seed, 0, slices.Repeat([]int{4}, 8)...)
		m.run(300 * second)
		for p := range m.Players {
			s := &m.Players[p]
			score[s.Person.Character] += float64(s.Score)
			outs[s.Person.Character] += float64(s.Deaths)
		}
	}
	t.Logf("score %v, outs %v", score, outs)
	assert.Less(t, slices.Max(score[:])/slices.Min(score[:]), 1.3)
}

func TestFullRoomStartsSpreadOutAndOnOpenGround(t *testing.T) {
	m := newBotMatch(1, maxPlayers)
	m.run(companyEvery)
	var company []uint16
	for p := range m.Players {
		assert.Zero(t, m.world.Obstructs(gait.Box(m.Players[p].feet()))&move.Players)
		company = append(company, m.Players[p].Company)
	}
	slices.Sort(company)
	assert.Positive(t, company[5], "nearly all have someone to answer")
	assert.LessOrEqual(t, int(company[maxPlayers/2]), 6)
}

func TestHundredBotsDoNotEndInACrush(t *testing.T) {
	m := newBotMatch(1, 1, slices.Repeat([]int{4}, maxPlayers-1)...)
	m.run(60 * second)
	company := 0
	for p := range m.Players {
		company += int(m.Players[p].Company)
	}
	assert.Less(t, company/maxPlayers, 7, "others within a shot of each")
}
