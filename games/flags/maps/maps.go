// Package maps is the places where flags is played: their pieces, their ground and gravity,
// what stands where, and the lanes that bots run. It imports only the shared parts under
// game, parkour and lane.
package maps

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags/parkour"
)

// The maps, as game.Setup numbers them.
const (
	Skyline = iota
	Course
	Crater
)

// Names names the maps.
func Names() []string { return []string{Skyline: "skyline", Course: "course", Crater: "crater"} }

// Map is one place to play.
type Map struct {
	parkour.Ground
	Pieces []game.Piece
	// Bounds holds everywhere that a player can be. Whoever leaves it has fallen.
	Bounds geom.Box
	// Bases is each team's, from team 1.
	Bases   [2]Base
	Pickups []Pickup
	// Gates makes the map a timed run, which has no flags and no fighting.
	Gates []Gate
	// Doors is the space that each fills when shut. They are thin along Z.
	Doors []geom.Box
	Bays  []Bay
}

// The most that a map has.
const (
	MaxPickups = 40
	MaxDoors   = 6
	MaxRovers  = 4
)

// Bay is where a rover is parked.
type Bay struct {
	At     geom.Vec
	Facing geom.Angle
}

// SpawnsEach is how many spawns a base has.
const SpawnsEach = 8

// Base is a team's home.
type Base struct {
	Flag   geom.Vec
	Spawns [SpawnsEach]geom.Vec
	// Facing is the yaw of a player who spawns there.
	Facing geom.Angle
}

// Pickup is a weapon on its rack, or a pack. At is on the floor beneath it.
type Pickup struct {
	At   geom.Vec
	Item Item
}

// Item is what a pickup gives. A weapon has the number that it has in arms.
type Item uint8

// Items.
const (
	PlasmaRack Item = iota + 1
	KatanaRack
	RailRack
	RifleRack
	HealthPack
	AmmoPack
	CellPack
)

// Gate is one of a timed run's, which count only in order. The first starts the clock and
// the last, which has to be tackled, stops it.
type Gate struct {
	// At is the middle of its threshold, where a runner who falls after it starts again.
	At     geom.Vec
	Facing geom.Angle
	// Lesson is the move that it takes to get there from the gate before.
	Lesson Lesson
	// Zone is what a runner has to touch.
	Zone geom.Box
}

// Lesson is a move that a timed run teaches.
type Lesson uint8

// Lessons.
const (
	SprintLesson Lesson = iota
	JumpLesson
	DoubleJumpLesson
	SlideLesson
	LedgeLesson
	DashLesson
	WallRunLesson
	KickLesson
	TackleLesson
)

// Build makes a map.
func Build(index int) *Map {
	m, p := new(Map), new(layout.Plan)
	switch index {
	case Course:
		buildCourse(m, p)
	case Crater:
		buildCrater(m, p)
	default:
		buildSkyline(m, p)
	}
	m.Pieces, m.World = p.Pieces, move.NewWorld(p.Solids, nil)
	return m
}

// Share is the same map for another goroutine.
func (m *Map) Share() *Map {
	own := *m
	own.World = m.World.Share()
	return &own
}

// Timed reports whether the map is a timed run.
func (m *Map) Timed() bool { return len(m.Gates) > 0 }
