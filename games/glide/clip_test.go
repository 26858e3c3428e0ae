package glide

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// chase has a victim with a whole trail flying along -Z, and clippers who wait.
type chase struct {
	*sky
	victim   *pilot
	clippers []*pilot
}

const victimEnergy = 20

func newChase(t *testing.T, clippers int) chase {
	t.Helper()
	s := newSky(t, 0)
	pilots := s.arrive(1+clippers, farLink)
	pilots[0].Energy = victimEnergy
	pilots[0].launch(geom.V(0, openAir+6, 200), 0)
	for _, p := range pilots[1:] {
		p.Craft.At = geom.V(100, openAir, 0)
	}
	s.Run((game.Tick(reachFor(victimEnergy)) + game.Second).Duration())
	return chase{s, pilots[0], pilots[1:]}
}

// cross sends a clipper level through a point, which it reaches in about a second. The
// point is given from the victim's trail as the clipper draws it now: a share of the way
// from head to tip, moved on by that second, and then by an offset.
func (c chase) cross(p *pilot, share float64, offset geom.Vec, yaw geom.Angle) {
	line := p.ribbon(c.victim.Frame.You)
	at := line[0].Lerp(line[len(line)-1], share).Add(geom.V(0, 0, -cruiseSpeed)).Add(offset)
	p.launch(at.Sub(geom.Heading(yaw).Scale(cruiseSpeed)), yaw)
}

func TestStagedTailCrossings(t *testing.T) {
	const across, oblique = geom.QuarterTurn, geom.QuarterTurn / 2 * 3
	for name, staged := range map[string]struct {
		share     float64
		yaw       geom.Angle
		hit, miss geom.Vec
		// lost is the least and the most that the hit costs.
		lost [2]int32
	}{
		"SquareThroughTheMiddleOrJustOver": {0.5, across, geom.V(0, clipRadius-0.3, 0), geom.V(0, clipRadius+0.3, 0), [2]int32{9, 12}},
		"ObliqueOrJustUnder":               {0.25, oblique, geom.V(0, 0.3-clipRadius, 0), geom.V(0, -0.5-clipRadius, 0), [2]int32{14, 17}},
		"HeadOnAlongItOrJustBeside":        {-0.1, geom.HalfTurn, geom.V(clipRadius-0.1, 0, 0), geom.V(clipRadius+0.1, 0, 0), [2]int32{20, 20}},
		// By the host's own clock the tip has moved on by 6 m, and this hit would miss.
		"ThroughTheTipAsItWasSeenOrJustBehind": {1, across, geom.V(0, 0, 2), geom.V(0, 0, 7), [2]int32{0, 1}},
		// By the host's own clock the victim is already there, and this miss would hit.
		"BehindTheNoseOrJustAheadAsItWasSeen": {0, across, geom.V(0, 0, -2), geom.V(0, 0, -7), [2]int32{19, 20}},
	} {
		t.Run(name, func(t *testing.T) {
			for _, hits := range []bool{true, false} {
				c, offset := newChase(t, 1), map[bool]geom.Vec{true: staged.hit, false: staged.miss}[hits]
				clipper := c.clippers[0]
				c.cross(clipper, staged.share, offset, staged.yaw)
				c.victim.Guard, clipper.Guard = 0, uint16(guardTime)
				c.Run(2 * time.Second)

				want := int(game.OneIf(hits))
				assert.Len(t, clipper.cues[grazeTable.Kind], want, "what the clipper saw")
				assert.Len(t, clipper.cues[clipTable.Kind], want, "what the host judged")
				assert.Len(t, c.victim.cues[clipTable.Kind], want)
				assert.EqualValues(t, want, c.match.Standing(clipper.Frame.You).Kills)
				lost := victimEnergy - c.victim.Energy
				assert.Equal(t, lost, c.looseEnergy()+clipper.Energy, "the cut part is all left as cores")
				assert.True(t, hits && lost >= staged.lost[0] && lost <= staged.lost[1] || !hits && lost == 0, "lost %d", lost)
			}
		})
	}
}

func TestCraftWhoseInputsAreLateIsClippedWhereItWasDrawn(t *testing.T) {
	// The victim's inputs stop, so the clipper draws it beyond the last of them.
	c := newChase(t, 1)
	clipper, victim := c.clippers[0], c.victim.Frame.You
	c.victim.Up.Loss = 1
	c.Until(time.Second, "the guess is four ticks long", func() bool { return clipper.Frame.Seen > game.Moment(c.victim.Moved+4) })

	drawn := clipper.ribbon(victim)
	in := game.Input{Tick: c.match.Tick, Seen: clipper.Frame.Seen, Snapshot: clipper.Stats().Tick}
	judged := c.match.histories[victim].rewind(nil, c.victim.playerState, in)
	require.Greater(t, drawn[0].Distance(c.victim.Craft.At), 1.0, "the head that is drawn is a guess")
	require.Greater(t, len(judged), 2)
	assert.Less(t, judged[0].at.Distance(drawn[0]), 0.2)
	assert.Less(t, judged[len(judged)-1].at.Distance(drawn[len(drawn)-1]), 0.5)
}

func TestATrailIsNotCutTwiceBeforeEveryoneHasSeenTheFirstCut(t *testing.T) {
	c := newChase(t, 2)
	c.cross(c.clippers[0], 0.4, geom.Vec{}, geom.QuarterTurn)
	c.Run(100 * time.Millisecond)
	c.cross(c.clippers[1], 0.8, geom.Vec{}, geom.QuarterTurn)
	c.Run(2 * time.Second)

	require.Len(t, c.clippers[1].cues[grazeTable.Kind], 1, "the second still saw the trail")
	assert.EqualValues(t, 1, c.victim.Deaths)
}

func TestYourOwnTrailIsHarmless(t *testing.T) {
	s := newSky(t, 0)
	p := s.arrive(1, farLink)[0]
	p.Energy, p.controls = 60, game.Controls{Right: 127, Forward: 12}
	p.launch(geom.V(0, openAir, 0), 0)
	s.Until(8*time.Second, "the craft comes round onto its trail", func() bool {
		line := p.ribbon(p.Frame.You)
		return len(line) > 20 && line[0].Distance(line[len(line)-1]) < clipRadius
	})
	s.Run(time.Second)
	assert.EqualValues(t, 60, p.Energy)
}

func TestBotsFlyCollectAndClip(t *testing.T) {
	m := newMatch(info.DefaultSetup(3))
	var sum struct{ Clips, Crashes int32 }
	for p := range game.Player(info.DefaultBots) {
		m.Join(p, game.Standing{})
		m.SetPresent(p, true)
	}
	for range 90 * game.Second {
		m.Step()
		for p := range game.Player(info.DefaultBots) {
			m.Move(p, game.Input{Controls: m.Think(p, int(p)%(game.MaxSkill+1)), Tick: m.Tick, Seen: game.Moment(m.Tick)})
		}
		m.TakeEvents()
	}
	for _, s := range m.Players[:info.DefaultBots] {
		assert.Greater(t, s.Tally.Of(countCores), uint32(8))
		assert.Equal(t, []uint32{uint32(s.Kills), uint32(s.Deaths)}, []uint32{s.Tally.Of(countClips), s.Tally.Of(countClipped)})
		sum.Clips, sum.Crashes = sum.Clips+s.Kills, sum.Crashes+int32(s.Tally.Of(countCrashes))
	}
	assert.Greater(t, sum.Clips, int32(10))
	assert.Less(t, sum.Crashes, int32(info.DefaultBots))
}
