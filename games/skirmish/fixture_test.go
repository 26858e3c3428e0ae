package skirmish

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
)

const harbour, bazaar = 0, 1

// lane is a line along the harbour's quay that is clear for 22 m to either side of x = 0.
const lane = -17.5

func onLane(x float64) geom.Vec { return geom.V(x, 0, lane) }

// Yaws.
const (
	eastwards = -geom.QuarterTurn
	westwards = geom.QuarterTurn
)

// sweep is how many seeds to try: few, unless the run is a long one.
func sweep(few, many uint64) uint64 {
	if gametest.Long() {
		return many
	}
	return few
}

func setupOf(arena int, m mode, seed uint64) game.Setup {
	setup := info.DefaultSetup(seed)
	setup.Map, setup.Options[optionMode] = arena, int32(m)
	return setup
}

// stage is a match without a room, whose players hold what a test gives them.
type stage struct {
	*Match
	t        testing.TB
	controls [maxPlayers]game.Controls
	// skills has the players who are bots.
	skills map[game.Player]int
	events []game.Event
	// onSpawn is called as a player respawns, before anyone else has moved.
	onSpawn func(game.Player)
}

func stageOf(tb testing.TB, setup game.Setup, players int) *stage {
	tb.Helper()
	s := &stage{Match: newMatch(setup), t: tb, skills: map[game.Player]int{}}
	for p := range game.Player(players) {
		s.Join(p, game.Standing{Team: uint8(1 + p%2)})
		s.SetPresent(p, true)
	}
	return s
}

// newStage has players at these places in the harbour, facing east. With teams, they take turns.
func newStage(t *testing.T, m mode, places ...geom.Vec) *stage {
	t.Helper()
	s := stageOf(t, setupOf(harbour, m, 1), len(places))
	for p, feet := range places {
		s.put(game.Player(p), feet)
	}
	return s
}

// playTo replaces the goal, as the option does.
func (m *Match) playTo(kills int32) { m.chosenGoal, m.Goal = kills, kills }

// put stands a player somewhere, whole and open to harm.
func (m *Match) put(p game.Player, feet geom.Vec) {
	s := &m.Players[p]
	s.Avatar.spawn(feet, eastwards)
	s.Avatar.Hands, s.Avatar.Busy, s.Health, s.Shield, s.Fresh = handsReady, 0, maxHealth, 0, 0
}

func (s *stage) put(p game.Player, feet geom.Vec) {
	s.Match.put(p, feet)
	s.controls[p] = game.Controls{Yaw: eastwards}
}

// loadoutWith is the first preset with one weapon changed.
func loadoutWith(w weapon) loadout {
	return presets[0] - presets[0].weapon(w.holster()).code() + w.code()
}

// arm puts a weapon in a player's hands, ready to fire.
func (s *stage) arm(p game.Player, w weapon) {
	a := s.avatar(p)
	a.equip(loadoutWith(w))
	a.Drawn, a.Hands, a.Busy = w.holster(), handsReady, 0
	s.Players[p].Bot.Loadout, s.Players[p].Bot.Undecided = a.Loadout, false
}

func (s *stage) avatar(p game.Player) *avatar { return &s.Players[p].Avatar }

func (s *stage) health(p game.Player) int { return int(s.Players[p].Health) }

func (s *stage) run(ticks game.Tick) {
	for range ticks {
		s.Step()
		for p := range game.Player(maxPlayers) {
			if !s.Players[p].Present {
				continue
			}
			if skill, brain := s.skills[p]; brain {
				s.controls[p] = s.Think(p, skill)
			}
			life := s.avatar(p).Spawns
			s.Move(p, game.Input{Controls: s.controls[p], Tick: s.Tick, Seen: game.Moment(s.Tick)})
			if s.onSpawn != nil && s.avatar(p).Spawns != life {
				s.onSpawn(p)
			}
		}
		s.events = append(s.events, s.TakeEvents()...)
	}
}

// until runs until something is true, and returns how long that took.
func (s *stage) until(limit game.Tick, done func() bool) game.Tick {
	s.t.Helper()
	start := s.Tick
	for ; !done(); s.run(1) {
		if s.Tick-start >= limit {
			require.FailNow(s.t, "it did not happen in time", "within %d ticks", limit)
		}
	}
	return s.Tick - start
}

// tap presses buttons for one tick, and lets them go for one.
func (s *stage) tap(p game.Player, buttons game.Buttons) {
	s.controls[p].Buttons |= buttons
	s.run(1)
	s.controls[p].Buttons &^= buttons
	s.run(1)
}

func (s *stage) aimAt(p game.Player, point geom.Vec) {
	a := s.avatar(p)
	line := point.Sub(a.eye())
	s.controls[p].Yaw, s.controls[p].Pitch = line.Yaw()-a.RecoilYaw, line.Pitch()-a.RecoilPitch
}

// snipe fires one steady, aimed shot at a point.
func (s *stage) snipe(p game.Player, point geom.Vec) {
	s.controls[p].Buttons |= Sights
	s.run(30)
	s.aimAt(p, point)
	s.tap(p, Fire)
}

// slay has one player put another down, wherever they are.
func (s *stage) slay(by, victim game.Player, how cause) {
	s.until(10*game.Second, s.Players[victim].standing)
	s.Players[victim].Shield, s.Players[victim].Fresh = 0, 0
	s.land(int(victim), &blow{by: by, cause: how, struck: struckBody, damage: 999})
	s.run(1)
}

// named is the values of an entity or an event, by the names of its fields.
type named map[string]float64

func name(kind game.Kind, values [game.MaxFields]float64) named {
	fields := named{}
	for i, f := range kinds[kind].Fields {
		fields[f.Name] = values[i]
	}
	return fields
}

// told is the events of a kind that have reached a viewer.
func (s *stage) told(viewer game.Player, kind game.Kind) []named {
	var all []named
	for i := range s.events {
		if e := &s.events[i]; e.Kind == kind && e.Reaches(viewer) {
			all = append(all, name(kind, kinds[kind].Unpack(&e.Values)))
		}
	}
	return all
}

// shown is what a viewer would be sent of a slot, or nil.
func (s *stage) shown(viewer game.Player, slot int) named {
	var entities [slots]game.Entity
	s.Entities(entities[:])
	e := &entities[slot]
	if e.Kind == game.Empty || s.Priority(viewer, slot) == game.Hidden {
		return nil
	}
	return name(e.Kind, kinds[e.Kind].Unpack(&e.Values))
}

func cues(frame *game.Frame, kind game.Kind) []named {
	var all []named
	for i := range frame.Cues {
		if cue := &frame.Cues[i]; cue.Kind == kind {
			all = append(all, name(kind, cue.Values))
		}
	}
	return all
}

var defaultLength = game.Tick(info.Options[optionMinutes].Default) * game.Minute
