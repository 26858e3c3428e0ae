package flags

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// restTicks is how long a finished run's time stays up before the next run.
const restTicks = 3 * uint8(game.Second)

// lap is a timed run. It is predicted, so the clock is right to the tick on any link.
type lap struct {
	// Gate is how many gates have been passed, and Clock the ticks since the first.
	Gate  uint8 `wire:"count 5"`
	Clock uint16
	// Rest is the ticks left of a finished run.
	Rest uint8
}

func (a *avatar) runLap(place *maps.Map, again bool, did *actions) {
	l := &a.Lap
	if game.CountDown(&l.Rest) || again {
		a.spawn(place)
		did.own = ownSpawn
		return
	}
	if int(l.Gate) >= len(place.Gates) {
		return
	}
	if l.Gate > 0 {
		l.Clock = min(l.Clock, math.MaxUint16-1) + 1
	}
	gate := &place.Gates[l.Gate]
	if !gate.Zone.Overlaps(a.Runner.Box()) || gate.Lesson == maps.TackleLesson && a.Runner.Move != parkour.Tackle {
		return
	}
	did.own, did.value = ownGate, game.Tick(l.Clock).Seconds()
	l.Gate++
	if int(l.Gate) == len(place.Gates) {
		did.own, l.Rest = ownFinish, restTicks
	}
}

// pacePoints, divided by the seconds of a player's best run, is their score on the course.
const pacePoints = 100_000

// noteGate scores the gate, of so many, that the player has just passed. Until they have finished
// a run they have a point for each gate of their longest, which is less than the slowest finish earns.
func (s *playerState) noteGate(gates int) {
	l := &s.Avatar.Lap
	points := int32(l.Gate)
	if int(l.Gate) == gates {
		s.Tally.Add(countLaps, 1)
		if s.Best == 0 || l.Clock < s.Best {
			s.Best = l.Clock
		}
		points = int32(pacePoints * game.Second / game.Tick(max(l.Clock, 1)))
	}
	s.Earn(max(0, points-s.Score))
}
