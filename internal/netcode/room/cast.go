package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// cast is who has had each place in a recording, so that a replay names those who have since left.
type cast struct {
	// past has the oldest first, and now has each place's newest.
	past, now []role
}

type role struct {
	seat   *seat
	from   game.Tick
	player game.Player
	team   uint8
	color  uint32
}

func newCast(round *round) cast { return cast{now: make([]role, round.format.Places)} }

func (c *cast) note(tick game.Tick, s *seat, standing game.Standing) {
	now := &c.now[s.player]
	if now.seat == s && now.team == standing.Team {
		return
	}
	if now.seat != nil {
		if len(c.past) > 0 && len(c.past)+len(c.now) >= wire.MaxRoles {
			c.past = slices.Delete(c.past, 0, 1)
		}
		c.past = append(c.past, *now)
	}
	*now = role{s, tick, s.player, standing.Team, standing.Color}
}

// roles gives each person's newest name, since a teacher may have changed an earlier one.
func (c *cast) roles() (roles []wire.Role) {
	for _, r := range slices.Concat(c.past, c.now) {
		if r.seat != nil && len(roles) < wire.MaxRoles {
			roles = append(roles, wire.Role{From: r.from, Player: r.player, ID: r.seat.id, Name: r.seat.name, Team: r.team, Color: r.color, Bot: r.seat.bot})
		}
	}
	return roles
}
