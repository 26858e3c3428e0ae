package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

// Heights of cover. A standing jump clears the low, and the tall hides a player.
const (
	lowCover  = 1.125
	tallCover = 2.0
)

const (
	bigCrateHeight = 3
	sliderTravel   = 9
)

// bigCrate is as large as a secret room, or size would give those away.
func (s site) bigCrate() { s.Block(roleCrate, layout.Span(-2, 2, 0, bigCrateHeight, -2, 2)) }

// secretRoom looks like a big crate, and stops a round or an NPC like one, but a
// player walks through its front.
func (s site) secretRoom() {
	const thick = 0.125
	const in, lid = 2 - thick, bigCrateHeight - thick
	whole := layout.Span(-2, 2, 0, bigCrateHeight, -2, 2)
	s.Decoration(roleCrate, whole)
	s.Decoration(roleLining, layout.Span(-in, in, 0, lid, -in, in))
	side := layout.Span(-2, 2, 0, lid, -2, -in)
	s.Add(roleUnseen, game.BoxShape, move.NPCs|move.Shots, side)
	for turns := uint8(1); turns < 4; turns++ {
		s.at(0, 0, turns).Block(roleUnseen, side)
	}
	s.Block(roleUnseen, layout.Span(-2, 2, lid, bigCrateHeight, -2, 2))
	s.shelter(whole)
	s.secrets = append(s.secrets, s.Point(0, 0))
}

// slider is low cover that glides along a track. Its plot is wider than the
// track, so it never carries or pushes a body into anything.
func (s site) slider() {
	box := layout.Span(-6, -3, 0, lowCover, -1, 1)
	period := game.Second * game.Tick(s.random.Within(8, 11))
	s.movers = append(s.movers, move.Mover{
		Box:    s.Place(box),
		Travel: s.Point(sliderTravel, 0).Sub(s.Point(0, 0)),
		Period: period,
		Phase:  game.Tick(s.random.Below(int(period))),
	})
	s.Decoration(roleTrack, layout.Span(-6, 6, 0, flat, -1, 1))
	s.Decoration(roleSlider, box)
	piece := &s.plan.Pieces[len(s.plan.Pieces)-1]
	piece.Mover, piece.Solid = uint8(len(s.movers)), true
}

// room has two or three doorways and no lid, so the balcony can shoot into it.
func (s site) room() {
	const height, thick = 2.5, 0.5
	whole := layout.Span(-4, 4-thick, 0, height, -4, thick-4)
	doorways := uint8(s.random.Within(2, 3))
	for turns := range uint8(4) {
		left := float64(s.random.Within(-2, 0))
		hole := layout.Opening{Left: left, Right: left + 2, Head: height}
		if turns >= doorways {
			hole.Sill, hole.Head = lowCover, tallCover // a slot to shoot through
		}
		s.at(0, 0, turns).Wall(roleRoomWall, whole, hole)
	}
	s.shelter(layout.Span(-4, 4, 0, height, -4, 4))
}

// lookout is a ramp up to a platform that sees over most cover.
func (s site) lookout() {
	s.Wedge(roleRamp, layout.Span(-2, 2, 0, tallCover, -1, 4))
	s.Block(rolePlatform, layout.Span(-2, 2, 0, tallCover, -4, -1))
	s.crate(float64(s.random.Within(-1, 0)*3)+1.5, tallCover, -3.5, 1)
}

// ramp is a slope from one side and cover from the other.
func (s site) ramp() { s.Wedge(roleRamp, layout.Span(-2, 2, 0, 1.75, -2, 2)) }

func (s site) arch() {
	const headroom = 3
	s.Block(rolePost, layout.Span(-3, -2, 0, headroom, 0, 1))
	s.Block(rolePost, layout.Span(2, 3, 0, headroom, 0, 1))
	s.Block(roleLintel, layout.Span(-3, 3, headroom, headroom+0.75, 0, 1))
}

// pile is crates that can be climbed, one jump at a time.
func (s site) pile() {
	s.crate(-1, 0, -1, 2)
	s.crate(-1.5, 0, 0.5, 1)
	if s.random.OneIn(2) {
		s.crate(1, 0, -1, 2)
		s.crate(0.25, 2, -1, 1.5)
		return
	}
	s.crate(0.75, 0, -1.25, 1.5)
	s.crate(-1.5, 2, -1.5, 1)
	s.crate(1.5, 0, 1.5, 1)
}

// corner is a tall wall and a low one, which meet.
func (s site) corner() {
	s.Block(roleBunker, layout.Span(-2, 2, 0, tallCover, -2, -1.5))
	s.Block(roleBunker, layout.Span(-2, -1.5, 0, lowCover, -1.5, 2))
}

func (s site) bunker() {
	height := lowCover
	if s.random.OneIn(3) {
		height = tallCover
	}
	s.Block(roleBunker, layout.Span(-2, 2, 0, height, 0, 0.5))
}

func (s site) cratePair() {
	s.crate(-1, 0, 0, 2)
	s.crate(0.625, 0, 0.375, 1.25)
}

func (s site) loneCrate() {
	sizes := [...]float64{1.25, 1.25, 1.5, 2}
	size := sizes[s.random.Below(len(sizes))]
	s.crate(0, 0, 0, size)
	if size == 2 && s.random.OneIn(2) {
		s.crate(0.25, size, -0.25, 1)
	}
}
