package paintball

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

func TestMatchThatIsSavedAndLoadedRunsOnAsIfItNeverStopped(t *testing.T) {
	setup := options{6, 6, 2, 3, 0}.setup(4)
	straight, resumed := botStage(t, setup, 6), botStage(t, setup, 6)
	for range 20 {
		require.NoError(t, resumed.Load(straight.Save(nil)))
		straight.run(2 * game.Second)
		resumed.run(2 * game.Second)
		require.Equal(t, straight.Save(nil), resumed.Save(nil))
		resumed.run(7) // whatever it keeps outside its state is now of another future
	}
}

func TestLoadedMatchRewindsToThePresentAndNotToWhatCameBefore(t *testing.T) {
	s := newStage(t, options{}, 2)
	early, stood := s.Save(nil), s.playerFeet(ben)
	s.held[ben].Forward = game.FullTilt
	s.run(game.Second)
	require.NoError(t, s.Load(early))
	feet, ok := s.Rewound(ben, s.input(ana))
	assert.True(t, ok)
	assert.Equal(t, stood, feet)
}

func TestLoadRefusesImpossibleStatesAndLeavesTheMatchAlone(t *testing.T) {
	s := botStage(t, info.DefaultSetup(4), 2)
	s.run(game.Second)
	good := s.Save(nil)
	for name, damage := range map[string]func(*Match){
		"tick":      func(s *Match) { s.Tick = -1 },
		"mode":      func(s *Match) { s.Players[0].Mode = 3 },
		"health":    func(s *Match) { s.Players[0].Health = 11 },
		"killer":    func(s *Match) { s.Players[0].Killer = maxPlayers },
		"score":     func(s *Match) { s.Players[0].Score = -1 },
		"moved":     func(s *Match) { s.Players[0].Moved = s.Tick + 1 },
		"unjoined":  func(s *Match) { s.Players[0].Joined = false },
		"focus":     func(s *Match) { s.Players[0].Bot.Focus = slots },
		"carrier":   func(s *Match) { s.Players[0].Avatar.Body.Carrier = sliders + 1 },
		"off grid":  func(s *Match) { s.Players[0].Avatar.Body.Feet.X = 0.1 },
		"outside":   func(s *Match) { s.Wanderers[0].NPC.Body.Feet.Z = 41 },
		"too fast":  func(s *Match) { s.Hunters[0].NPC.Body.Velocity.X = 1000 },
		"quarry":    func(s *Match) { s.Hunters[0].Quarry = -2 },
		"perk":      func(s *Match) { s.Pickups[0].Perk = perkKinds },
		"no number": func(s *Match) { s.Players[1].Bot.Goal.Y = math.NaN() },
	} {
		bad := newMatch(info.DefaultSetup(4))
		require.NoError(t, bad.Load(good))
		damage(bad)
		require.Error(t, s.Load(bad.Save(nil)), name)
		require.Equal(t, good, s.Save(nil), name)
	}
}

func TestWhateverLoadAcceptsRuns(t *testing.T) {
	s := botStage(t, options{24, 24, 4, 1, 0}.setup(5), maxPlayers)
	s.run(5 * game.Second)
	good, random, accepted := s.Save(nil), geom.Random{State: 1}, 0
	for range sweep(150, 5000) {
		data := append([]byte(nil), good...)
		for range 12 {
			data[random.Below(len(data))] = byte(random.Next())
		}
		if s.Load(data) == nil {
			accepted++
			s.run(2 * lookEvery)
			s.poses(ana)
		}
	}
	assert.Greater(t, accepted, 10)
}

func TestBusyTickAllocatesNothing(t *testing.T) {
	s := botStage(t, options{12, 12, 4, 2, 0}.setup(6), maxPlayers)
	mirror, self, entities := Game{}.NewMirror(s.setup), s.self(), s.entities()
	frame := game.Frame{Poses: make([]game.Pose, 0, 2*slots), Cues: make([]game.Pose, 0, slots)}
	tick := func() {
		s.Step()
		for p := range game.Player(maxPlayers) {
			s.held[p] = s.Think(p, game.MaxSkill)
			s.Move(p, s.input(p))
		}
		s.Self(ana, self)
		s.Entities(entities)
		s.TakeEvents()
		frame.Poses, frame.Cues = frame.Poses[:0], frame.Cues[:0]
		for slot := range entities {
			if e := &entities[slot]; e.Kind != game.Empty && s.Priority(ana, slot) != game.Hidden {
				frame.Poses = append(frame.Poses, game.Pose{Kind: e.Kind, Slot: slot, Values: kinds[e.Kind].Unpack(&e.Values)})
			}
		}
		mirror.Adopt(self)
		mirror.Move(s.input(ana))
		mirror.Draw(&frame)
	}
	assert.Empty(t, allocs.Of(1, func() {
		for range 10 * game.Second {
			tick()
		}
	}))
	assert.Greater(t, s.Level.Number, uint16(1))
}

func BenchmarkTickOfSixteenBots(b *testing.B) {
	m, entities := newMatch(info.DefaultSetup(1)), make([]game.Entity, slots)
	for p := range game.Player(maxPlayers) {
		m.Join(p, game.Standing{})
		m.SetPresent(p, true)
	}
	for b.Loop() {
		m.Step()
		for p := range game.Player(maxPlayers) {
			m.Move(p, game.Input{Controls: m.Think(p, 4), Tick: m.Tick, Seen: game.Moment(m.Tick)})
		}
		m.Entities(entities)
		m.TakeEvents()
	}
}
