package paintball

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Players.
const (
	ana game.Player = iota
	ben
	cat
)

const exactly = 0

// sweep is the size of a sweep over seeds: long when VOLLEY_LONG is set.
func sweep(short, long uint64) uint64 {
	if os.Getenv("VOLLEY_LONG") == "1" {
		return long
	}
	return short
}

// options are a setup's. Left out, each is off.
type options struct{ wanderers, targets, hunters, perkSeconds, minutes int32 }

func (o options) setup(seed uint64) game.Setup {
	return game.Setup{Seed: seed, Start: 1000, Options: []int32{o.wanderers, o.targets, o.hunters, o.perkSeconds, o.minutes}}
}

// stage is a real match whose players hold whatever controls a test gives them.
type stage struct {
	*Match
	t     *testing.T
	setup game.Setup
	held  [maxPlayers]game.Controls
	// skills makes bots of some players.
	skills map[game.Player]int
	// lag is how far in the past every player sees the others.
	lag    game.Moment
	events []game.Event
}

// newStage puts players 6 m apart across the plaza, which is open in every
// arena, with their bubbles gone.
func newStage(t *testing.T, o options, players int) *stage {
	t.Helper()
	s := stageOf(t, o.setup(1), players)
	for p := range game.Player(players) {
		s.put(p, geom.V(6*float64(p)-6, 0, 0))
		s.Players[p].Bubble, s.Players[p].Fresh = 0, 0
	}
	return s
}

// stageOf spawns players as a room does.
func stageOf(t *testing.T, setup game.Setup, players int) *stage {
	t.Helper()
	s := &stage{Match: newMatch(setup), t: t, setup: setup, skills: map[game.Player]int{}}
	for p := range game.Player(players) {
		s.Join(p, game.Standing{})
		s.SetPresent(p, true)
	}
	return s
}

// botStage is a match of bots at the default skill.
func botStage(t *testing.T, setup game.Setup, bots int) *stage {
	t.Helper()
	s := stageOf(t, setup, bots)
	for p := range game.Player(bots) {
		s.skills[p] = 4
	}
	return s
}

func (s *stage) put(p game.Player, feet geom.Vec) {
	s.Players[p].Avatar.Body = move.Body{Feet: feet.Snapped(move.Grid), Grounded: true}
}

func (s *stage) input(p game.Player) game.Input {
	return game.Input{Controls: s.held[p], Tick: s.Tick, Seen: game.Moment(s.Tick) - s.lag}
}

func (s *stage) run(ticks game.Tick) {
	for range ticks {
		s.Step()
		for p := range game.Player(maxPlayers) {
			if !s.Players[p].Present {
				continue
			}
			if skill, isBot := s.skills[p]; isBot {
				s.held[p] = s.Think(p, skill)
			}
			s.Move(p, s.input(p))
		}
		s.events = append(s.events, s.TakeEvents()...)
	}
}

// until runs until something is so, and returns how long that took.
func (s *stage) until(limit game.Tick, done func() bool) game.Tick {
	s.t.Helper()
	start := s.Tick
	for !done() {
		if s.Tick-start >= limit {
			require.Failf(s.t, "it never happened", "within %d ticks, on seed %d", limit, s.setup.Seed)
		}
		s.run(1)
	}
	return s.Tick - start
}

func (s *stage) aim(p game.Player, at geom.Vec) {
	line := at.Sub(s.playerFeet(p).Raised(eyeHeight))
	s.held[p].Yaw, s.held[p].Pitch = line.Yaw(), line.Pitch()
}

// walk holds the stick towards a point.
func (s *stage) walk(p game.Player, to geom.Vec) {
	s.aim(p, to)
	s.held[p].Forward = game.FullTilt
}

// press holds some buttons for one tick.
func (s *stage) press(p game.Player, buttons game.Buttons) {
	s.held[p].Buttons |= buttons
	s.run(1)
	s.held[p].Buttons &^= buttons
}

// fire sends one round at a point in the next tick, whatever the gun was doing.
func (s *stage) fire(p game.Player, at geom.Vec) {
	a := &s.Players[p].Avatar
	a.Ammo, a.Cooldown, a.Reloading = magazine, 0, 0
	s.aim(p, at)
	s.press(p, Fire)
}

func (s *stage) chest(p game.Player) geom.Vec { return s.playerFeet(p).Raised(chestHeight) }

func (s *stage) hit(p, victim game.Player, times int) {
	for range times {
		s.fire(p, s.chest(victim))
	}
}

// fireAtSlot steps up to an NPC or a target, and sends one round at it.
func (s *stage) fireAtSlot(p game.Player, slot int) {
	at, _ := s.mark(p, slot)
	for _, spot := range s.ground.spots {
		if d := spot.Flat().Distance(at.Flat()); d > 1 && d < 8 && s.inView(spot.Raised(eyeHeight), at) {
			s.put(p, spot)
			break
		}
	}
	s.Players[p].Health = maxHealth
	s.fire(p, at)
}

// clear shoots down everything in some slots.
func (s *stage) clear(p game.Player, from, to int) {
	s.t.Helper()
	for slot := from; slot < to; slot++ {
		for tries := 0; s.stands(p, slot); tries++ {
			require.Less(s.t, tries, 600, "slot %d cannot be shot", slot)
			s.fireAtSlot(p, slot)
		}
	}
}

func (s *stage) stands(p game.Player, slot int) bool {
	_, ok := s.mark(p, slot)
	return ok
}

// fields is an entity or an event as the page reads it.
type fields map[string]float64

func fieldsOf(kind game.Kind, values [game.MaxFields]float64) fields {
	named := fields{}
	for i, f := range kinds[kind].Fields {
		named[f.Name] = values[i]
	}
	return named
}

func (f fields) point() geom.Vec { return geom.V(f["x"], f["y"], f["z"]) }

// heard is the events of a kind that have reached a viewer.
func (s *stage) heard(viewer game.Player, kind game.Kind) []fields {
	var heard []fields
	for i := range s.events {
		if e := &s.events[i]; e.Kind == kind && e.Reaches(viewer) {
			heard = append(heard, fieldsOf(kind, kinds[kind].Unpack(&e.Values)))
		}
	}
	return heard
}

func (s *stage) entities() []game.Entity {
	entities := make([]game.Entity, slots)
	s.Entities(entities)
	return entities
}

// poses is all that is sent to a viewer.
func (s *stage) poses(viewer game.Player) []game.Pose {
	var poses []game.Pose
	for slot, e := range s.entities() {
		if e.Kind != game.Empty && s.Priority(viewer, slot) != game.Hidden {
			poses = append(poses, game.Pose{Kind: e.Kind, Slot: slot, Generation: e.Generation, Values: kinds[e.Kind].Unpack(&e.Values)})
		}
	}
	return poses
}

// shown is the entities of a kind that are sent to a viewer.
func (s *stage) shown(viewer game.Player, kind game.Kind) []fields {
	return only(s.poses(viewer), kind)
}

func only(poses []game.Pose, kind game.Kind) []fields {
	var found []fields
	for _, pose := range poses {
		if pose.Kind == kind {
			found = append(found, fieldsOf(kind, pose.Values))
		}
	}
	return found
}

func (a *arena) withRole(role string) []game.Piece {
	var found []game.Piece
	for _, piece := range a.pieces {
		if piece.Role == role {
			found = append(found, piece)
		}
	}
	return found
}

func bounds(p game.Piece) geom.Box { return geom.Box{Min: p.Min, Max: p.Max} }

// ahead is the direction that a piece faces.
func ahead(p game.Piece) geom.Vec { return geom.V(0, 0, -1).Turned(p.Turns) }
