package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

const (
	// A door opens for a player within doorRange metres, and for a driver within twice that.
	doorRange = 5
	// doorTicks is how long it takes to slide, and doorWait how long it stays open for nobody.
	doorTicks, doorWait = 15, uint8(game.Second)
)

// door stops shots and sight until it is half open. It never stops a body, so nothing that a
// player predicts depends on it.
type door struct {
	// Open counts up to doorTicks, and Wait down from when somebody was last near.
	Open, Wait uint8
}

func (d door) share() float64 { return float64(d.Open) / doorTicks }

func isShut(open float64) bool { return open < 0.5 }

func (m *Match) workDoors() {
	for i, box := range m.place.Doors {
		d := &m.Doors[i]
		game.CountDown(&d.Wait)
		if m.approached(box) {
			d.Wait = doorWait
		}
		if d.Wait > 0 {
			d.Open = min(d.Open, doorTicks-1) + 1
		} else {
			game.CountDown(&d.Open)
		}
	}
}

func (m *Match) approached(door geom.Box) bool {
	for p := range m.Players {
		s, within := &m.Players[p], float64(doorRange)
		if s.Avatar.Runner.Move == parkour.Drive {
			within += doorRange
		}
		if feet := s.Avatar.Runner.Feet; s.standing() && door.Nearest(feet).Distance(feet) < within {
			return true
		}
	}
	return false
}

func (m *Match) shutDoors() (shut [maps.MaxDoors]bool) {
	for i := range m.place.Doors {
		shut[i] = isShut(m.Doors[i].share())
	}
	return shut
}

// visible reports whether a shot could pass between two points.
func (m *Match) visible(from, to geom.Vec) bool {
	nobody, line := targets{shut: m.shutDoors()}, to.Sub(from)
	return !nobody.trace(m.place, geom.Ray{From: from, Along: line.Unit()}, line.Len(), 0).Solid
}
