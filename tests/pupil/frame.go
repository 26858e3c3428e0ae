package pupil

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/sums"
)

var kinds = sums.Game{}.Info().Kinds

// Field is the named value of a pose.
func Field(pose *game.Pose, name string) float64 { return pose.Values[kinds[pose.Kind].Index(name)] }

// Find is the first of some poses that is of the named kind, or nil.
func Find(poses []game.Pose, kind string) *game.Pose {
	for i := range poses {
		if kinds[poses[i].Kind].Name == kind {
			return &poses[i]
		}
	}
	return nil
}

// Answer solves one of the problems that a frame shows by a player.
func Answer(f *game.Frame, owner, place int) (answer int, ok bool) {
	for i := range f.Poses {
		if p := &f.Poses[i]; kinds[p.Kind].Name == "Problem" && int(Field(p, "owner")) == owner && int(Field(p, "place")) == place {
			left, right := int(Field(p, "left")), int(Field(p, "right"))
			return [...]int{left + right, left - right, left * right}[int(Field(p, "operation"))], true
		}
	}
	return 0, false
}

// InView is how many others a frame shows.
func InView(f *game.Frame) (others int) {
	for i := range f.Poses {
		if pose := &f.Poses[i]; pose.Kind == game.Body && pose.Slot != int(f.You) {
			others++
		}
	}
	return others
}
