package room

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/volley-game/volley/game"
)

// strength is how many play for a team, and how many of them are people.
type strength struct{ players, people int }

func (r *Room) strengthOf(team uint8) (sum strength) {
	for _, s := range r.seats {
		if r.plays(s) && r.standing(s).Team == team {
			sum.players++
			if !s.bot {
				sum.people++
			}
		}
	}
	return sum
}

// teamFor is the team that a newcomer joins, or 0 in a game without teams. People are
// spread evenly among themselves, since bots can make up any difference.
func (r *Room) teamFor(s *seat) (best uint8) {
	var least strength
	for team := uint8(1); int(team) <= r.round.format.Teams; team++ {
		has := r.strengthOf(team)
		if s.bot {
			has.people = 0
		}
		if best == 0 || cmp.Or(has.people-least.people, has.players-least.players) < 0 {
			best, least = team, has
		}
	}
	return best
}

// spareBot is the newest bot of the largest team that has one, or nil.
func (r *Room) spareBot() (spare *seat) {
	sizes := make([]int, r.round.format.Teams+1)
	for team := range sizes {
		sizes[team] = r.strengthOf(uint8(team)).players
	}
	most := 0
	for _, s := range r.seats {
		if team := int(r.standing(s).Team); s.bot && team < len(sizes) && sizes[team] >= most {
			spare, most = s, sizes[team]
		}
	}
	return spare
}

// evenTeams moves one bot to a team that is two short.
func (r *Room) evenTeams() {
	if r.round.format.Teams == 0 {
		return
	}
	if s := r.spareBot(); s != nil {
		if short := r.teamFor(s); r.strengthOf(r.standing(s).Team).players > r.strengthOf(short).players+1 {
			r.setTeam(s, short)
		}
	}
}

// keepTeams keeps everyone's team for another match of the same game.
func (r *Room) keepTeams(next *round) {
	for _, s := range r.seats {
		s.lastTeam = 0
		if r.round.info.Name == next.info.Name {
			s.lastTeam = r.standing(s).Team
		}
	}
}

// dealByPoints makes teams that are even in people, and as even as it can in the evening's points.
// People keep the teams that they have chosen before anybody has points, and in a plain room that only changes map.
func (r *Room) dealByPoints(next *round) {
	r.keepTeams(next)
	e := &r.evening
	if next.format.Teams == 0 || e.Played == 0 || !e.Fixed && !e.Voted && next.info.Name == r.round.info.Name {
		return
	}
	type side struct{ people, points int32 }
	sides := make([]side, next.format.Teams)
	for _, s := range slices.SortedStableFunc(slices.Values(r.seats), func(a, b *seat) int { return cmp.Compare(b.record.Points, a.record.Points) }) {
		if s.lastTeam = 0; s.bot || s.watcher || s.awayFor(r.now) >= reloadGrace {
			continue
		}
		weakest := slices.Index(sides, slices.MinFunc(sides, func(a, b side) int { return int(cmp.Or(a.people-b.people, a.points-b.points)) }))
		sides[weakest].people++
		sides[weakest].points += s.record.Points
		s.lastTeam = uint8(weakest + 1)
	}
}

var errNoTeams = errors.New("this game has no teams")

// joinTeam moves a player, and a bot of that team the other way if there is one.
func (r *Room) joinTeam(s *seat, team int) error {
	if r.round.format.Teams == 0 {
		return errNoTeams
	}
	if s.player == game.Nobody {
		return errWatching
	}
	if err := checkRange("the team", team, 1, r.round.format.Teams); err != nil {
		return err
	}
	former := r.standing(s).Team
	if former == uint8(team) {
		return nil
	}
	if i := slices.IndexFunc(r.seats, func(b *seat) bool { return b.bot && r.standing(b).Team == uint8(team) }); i >= 0 {
		r.setTeam(r.seats[i], former)
	}
	r.setTeam(s, uint8(team))
	return nil
}

// shuffleTeams deals the people at random and then the bots, so that both are
// spread evenly.
func (r *Room) shuffleTeams() error {
	if r.round.format.Teams == 0 {
		return errNoTeams
	}
	order, dealt := rand.New(rand.NewPCG(r.random.Next(), 0)).Perm(len(r.seats)), 0
	for _, bots := range []bool{false, true} {
		for _, i := range order {
			if s := r.seats[i]; s.player != game.Nobody && s.bot == bots {
				r.setTeam(s, uint8(1+dealt%r.round.format.Teams))
				dealt++
			}
		}
	}
	return nil
}

func (r *Room) setTeam(s *seat, team uint8) {
	if r.standing(s).Team != team {
		r.round.match.SetTeam(s.player, team)
		r.board.rosterChanged = true
	}
}
