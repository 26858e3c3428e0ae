package glide

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

// piecesSent counts the pieces of one trail that a viewer is being sent.
func (s *sky) piecesSent(viewer, owner *pilot) (count int) {
	entities := make([]game.Entity, slots)
	s.match.Entities(entities)
	for n := range trailPieces {
		slot := slotPieces + int(owner.Frame.You)*trailPieces + n
		if entities[slot].Kind == pieceTable.Kind && s.match.Priority(viewer.Frame.You, slot) != game.Hidden {
			count++
		}
	}
	return count
}

// assertSameTrail holds every knot that a viewer draws to the host's.
func assertSameTrail(t *testing.T, viewer, owner *pilot, within float64) {
	t.Helper()
	line, newest := viewer.ribbon(owner.Frame.You), knotBefore(viewer.Frame.Seen-1e-9)
	require.InDelta(t, int(owner.Reach)/knotEvery+2, len(line), 1, "the trail is whole")
	for i, drawn := range line[1 : len(line)-1] {
		knot, tied := owner.Trail.knot(newest - int64(i))
		require.True(t, tied)
		require.InDelta(t, 0, knot.Distance(drawn), within, "knot %d", i)
	}
}

func TestATrailIsSentOnlyAsItComesIntoViewAndIsThenRebuilt(t *testing.T) {
	s := newSky(t, 0)
	pilots := s.arrive(3, netsim.Conditions{Delay: farLink.Delay, Loss: 0.05})
	viewer, owner, leader := pilots[0], pilots[1], pilots[2]
	viewer.Craft.At = geom.V(-500, openAir, 0)
	owner.Human, leader.Human = false, false // or they would be seen as companions
	owner.Score, owner.Energy, owner.controls.Right = 40, 40, 90
	owner.launch(geom.V(300, openAir, 0), 0)
	leader.Score, leader.Energy, leader.controls.Right = 99, 99, 127
	leader.launch(geom.V(500, openAir, 0), 0)
	s.Run(10 * time.Second)
	assert.Nil(t, viewer.Sees(owner.Player))
	assert.Zero(t, s.piecesSent(viewer, owner))
	assert.NotNil(t, viewer.Sees(leader.Player), "the leader is seen from everywhere")

	viewer.Craft.At = geom.V(250, openAir, 0)
	s.Run(time.Second)
	assert.Greater(t, s.piecesSent(viewer, owner), 6)
	assertSameTrail(t, viewer, owner, 0.1)

	// A knot that is tied during a run of lost snapshots is off by as much as the craft was drawn.
	s.Run(11 * time.Second)
	assert.Zero(t, s.piecesSent(viewer, owner), "the viewer has tied every knot itself")
	assertSameTrail(t, viewer, owner, clipRadius/10)

	viewer.Down.Loss = 0
	s.Run(11 * time.Second)
	assert.Zero(t, s.piecesSent(viewer, owner))
	assertSameTrail(t, viewer, owner, 0.1)
	viewer.Down.Loss = 0.05

	viewer.Frozen = true
	s.Run(3 * time.Second)
	viewer.Frozen = false
	s.Run(2 * time.Second)
	assertSameTrail(t, viewer, owner, 0.1)
}

func TestTwentyFourClientsAreEachToldApartWithinTheBudget(t *testing.T) {
	s := newSky(t, 0)
	pilots := s.arrive(maxPlayers, farLink)
	for i, p := range pilots {
		p.launch(geom.V(float64(12*i), openAir, 200), 0)
	}
	s.Run(2 * time.Second)

	for _, viewer := range pilots {
		colors, names := map[uint32]bool{}, map[string]bool{}
		for _, member := range viewer.Client.Members() {
			colors[member.Color], names[member.Name] = true, true
		}
		require.Len(t, colors, maxPlayers)
		require.Len(t, names, maxPlayers)
		for i, other := range pilots {
			require.InDelta(t, 12*i, viewer.Sees(other.Player).Point().X, 0.1)
			require.InDelta(t, 12*i, viewer.ribbon(other.Frame.You)[5].X, 0.1)
		}
	}

	// All are close and all are turning, which is the most that a room has to send.
	for i, p := range pilots {
		p.Play, p.Sent = netsim.Roam(uint64(i), 0, Boost), 0
	}
	s.Run(3 * time.Second)
	for _, p := range pilots {
		assert.LessOrEqual(t, p.Sent/3, 8500, "bytes a second")
	}
}

func TestAnAbandonedTabStopsBeingAPlayer(t *testing.T) {
	for name, abandon := range map[string]struct {
		leave  func(*pilot)
		within time.Duration
	}{
		"Closed":   {func(p *pilot) { p.Drop() }, time.Second},
		"Frozen":   {func(p *pilot) { p.Frozen = true }, 20 * time.Second},
		"LeftOpen": {func(*pilot) {}, dozeTime.Duration() + time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSky(t, 0)
			pilots := s.arrive(2, farLink)
			viewer, gone := pilots[0], pilots[1]
			viewer.Play = func() game.Controls { return game.Controls{Right: int8(100 + s.Now/time.Second%2)} }
			gone.Score = 500 // so that nobody loses sight of it by distance
			gone.launch(geom.V(0, openAir, 300), 0)
			s.Run(time.Second)
			require.NotNil(t, viewer.Sees(gone.Player))

			abandon.leave(gone)
			s.Until(abandon.within, "the craft goes", func() bool { return viewer.Sees(gone.Player) == nil })
			assert.False(t, gone.aloft())
			assert.Empty(t, viewer.ribbon(gone.Frame.You))
			assert.Equal(t, 1, s.match.rank(viewer.Frame.You))
			s.Run(2 * time.Second)
			for _, member := range viewer.Client.Members() {
				assert.Equal(t, !member.You, member.Away || member.Score.Down)
			}
		})
	}
}

func TestATouchOfTheStickWakesADozingPlayer(t *testing.T) {
	s := newSky(t, 0)
	p := s.arrive(1, farLink)[0]
	p.controls.Choice, p.Still = 0, uint16(dozeTime)
	s.Until(time.Second, "the player dozes", func() bool { return craftTable.Read(p.Body()).Phase == dozing })
	p.controls.Right = 1
	s.Until(time.Second, "the player flies", func() bool { return craftTable.Read(p.Body()).Phase == flying })
}

func TestSteadyFlightAllocatesNothingOnHostOrClient(t *testing.T) {
	s := newSky(t, maxPlayers)
	p := s.arrive(1, netsim.Conditions{})[0]
	p.controls.Choice = 0
	s.Run(5 * time.Second)
	m, mirror, entities := s.match, newMirror(s.match.world), make([]game.Entity, slots)
	frame := game.Frame{Poses: make([]game.Pose, 0, 2*slots), Cues: make([]game.Pose, 0, slots)}

	assert.Empty(t, allocs.Of(120, func() {
		m.Step()
		for p := range game.Player(maxPlayers) {
			m.Move(p, game.Input{Controls: m.Think(p, 3), Tick: m.Tick, Seen: game.Moment(m.Tick)})
		}
		m.TakeEvents()
		m.Entities(entities)
		frame.Now, frame.Seen, frame.Poses, frame.Cues = game.Moment(m.Tick), game.Moment(m.Tick), frame.Poses[:0], frame.Cues[:0]
		for slot, e := range entities {
			frame.Poses = append(frame.Poses, game.Pose{Kind: e.Kind, Slot: slot, Generation: e.Generation, Values: kinds[e.Kind].Unpack(&e.Values)})
		}
		mirror.Draw(&frame)
	}))
	assert.NotNil(t, frame.Find(ribbonTable.Kind, 1))
}
