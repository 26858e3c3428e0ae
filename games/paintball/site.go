package paintball

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
)

// site is where one structure of the arena stands.
type site struct {
	*builder
	layout.Site
}

// site begins a new structure.
func (b *builder) site(origin geom.Vec, turns uint8) site { return site{b, b.plan.Site(origin, turns)} }

// edge is a site against an outer wall, facing the middle.
func (b *builder) edge(turns uint8, along float64) site {
	return b.site(geom.V(along, 0, arenaHalf).Turned(turns), turns)
}

// at is a site within this one, for a part of the same structure.
func (s site) at(x, z float64, turns uint8) site { return site{s.builder, s.At(x, z, turns)} }

func (s site) crate(x, y, z, size float64) { s.Cube(roleCrate, x, y, z, size) }

// reserve keeps scattered structures off some ground.
func (s site) reserve(local geom.Box) { s.plots = append(s.plots, s.Place(local)) }

func (s site) shelter(local geom.Box) { s.sheltered = append(s.sheltered, s.Place(local)) }
