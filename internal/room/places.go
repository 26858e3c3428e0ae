package room

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/volley-game/volley/internal/game"
)

var botNames = [...]string{
	"Biscuit", "Comet", "Pickle", "Turbo", "Noodle", "Gizmo", "Waffle", "Rocket",
	"Pebble", "Zigzag", "Muffin", "Sprocket", "Doodle", "Fizz", "Nugget", "Widget",
}

// fillPlaces gives places to the people who wait for one, in order of arrival,
// and then brings the bots to their number. Bots always give way to people.
func (r *Room) fillPlaces() {
	r.endTurn()
	for s := r.nextInQueue(); s != nil; s = r.nextInQueue() {
		if r.freePlace() != game.Nobody {
			r.givePlace(s, game.Standing{})
		} else if !r.removeBot() && !r.reclaimSeat(func(s *seat) bool { return s.player != game.Nobody }) {
			break
		}
	}
	playing := r.count(func(s *seat) bool { return s.player != game.Nobody && s.awayFor(r.now) < reloadGrace })
	for playing > r.settings.Bots && r.removeBot() {
		playing--
	}
	for ; playing < r.settings.Bots && r.freePlace() != game.Nobody; playing++ {
		r.addBot()
	}
}

// nextInQueue is who gets the next place. The connected go before the away.
func (r *Room) nextInQueue() *seat {
	var away *seat
	for _, s := range r.seats {
		switch {
		case !s.arrived || s.onlooker || s.player != game.Nobody:
		case s.peer != nil:
			return s
		case away == nil && r.freePlace() != game.Nobody:
			away = s
		}
	}
	return away
}

// endTurn sends someone whose turn is over to the back of the queue, if anybody waits.
func (r *Room) endTurn() {
	if r.freePlace() != game.Nobody || r.nextInQueue() == nil {
		return
	}
	if i := slices.IndexFunc(r.seats, func(s *seat) bool { return !s.bot && r.standing(s).Yields }); i >= 0 {
		s := r.seats[i]
		r.vacate(s)
		r.seats = append(slices.Delete(r.seats, i, i+1), s)
	}
}

// vacate frees a seat's place, if it has one.
func (r *Room) vacate(s *seat) {
	if s.player != game.Nobody {
		r.round.match.Leave(s.player)
		r.round.places[s.player] = nil
		s.player, s.present = game.Nobody, false
	}
}

func (r *Room) freePlace() game.Player {
	return game.Player(slices.Index(r.round.places, nil))
}

// givePlace puts a seat into the match. Without a team that the game has, it joins the
// smallest.
func (r *Room) givePlace(s *seat, from game.Standing) {
	if from.Team == 0 || int(from.Team) > r.round.format.Teams {
		from.Team = r.smallestTeam()
	}
	s.player = r.freePlace()
	r.round.places[s.player] = s
	r.round.match.Join(s.player, from)
	r.board.rosterChanged = true
}

func (r *Room) addBot() {
	bots := r.count(func(s *seat) bool { return s.bot })
	s := r.addSeat(botNames[bots%len(botNames)])
	s.bot, s.arrived = true, true
	r.givePlace(s, game.Standing{})
}

// removeBot removes the newest bot, if there is one.
func (r *Room) removeBot() bool {
	for _, s := range slices.Backward(r.seats) {
		if s.bot {
			r.removeSeat(s)
			return true
		}
	}
	return false
}

func (r *Room) standing(s *seat) game.Standing {
	if s.player == game.Nobody {
		return game.Standing{}
	}
	return r.round.match.Standing(s.player)
}

// smallestTeam is the team that a newcomer joins, or 0 in a game without teams.
func (r *Room) smallestTeam() uint8 {
	smallest, least := uint8(0), len(r.seats)+1
	for team := uint8(1); int(team) <= r.round.format.Teams; team++ {
		if size := r.count(func(s *seat) bool { return r.standing(s).Team == team }); size < least {
			smallest, least = team, size
		}
	}
	return smallest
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
