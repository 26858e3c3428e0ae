package room

import (
	"slices"

	"github.com/volley-game/volley/game"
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
			r.givePlace(s, r.formerStanding(s))
		} else if !r.removeBot() && !r.reclaimSeat(func(s *seat) bool { return s.player != game.Nobody }) {
			break
		}
	}
	playing := r.count(r.plays)
	for playing > r.settings.Bots && r.removeBot() {
		playing--
	}
	for ; playing < r.settings.Bots && r.freePlace() != game.Nobody; playing++ {
		r.addBot()
	}
	r.evenTeams()
}

// plays reports whether a seat fills a place. One that has been away for a while does not.
func (r *Room) plays(s *seat) bool { return s.player != game.Nobody && s.awayFor(r.now) < reloadGrace }

// nextInQueue is who gets the next place. The connected go before the away.
func (r *Room) nextInQueue() *seat {
	var away *seat
	for _, s := range r.seats {
		switch {
		case !r.takesPlace(s):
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
		r.noteLeaver(s)
		r.keepLevel(s)
		r.endTally(s)
		r.round.match.Leave(s.player)
		r.round.places[s.player] = nil
		s.player, s.present = game.Nobody, false
		r.followCourse() // a game may start again when someone leaves
	}
}

func (r *Room) freePlace() game.Player {
	return game.Player(slices.Index(r.round.places, nil))
}

// givePlace puts a seat into the match. Without a team that the game has, it joins the
// one that needs it.
func (r *Room) givePlace(s *seat, from game.Standing) {
	if from.Team == 0 || int(from.Team) > r.round.format.Teams {
		from.Team = r.teamFor(s)
	}
	from.Human = !s.bot
	s.player, s.lastTeam, s.pupil.Played = r.freePlace(), 0, true
	r.round.places[s.player] = s
	r.round.match.Join(s.player, from)
	r.giveLevel(s)
	r.resumeFigures(s)
	r.board.rosterChanged = true
}

func (r *Room) addBot() {
	bots := r.count(func(s *seat) bool { return s.bot })
	s := r.addSeat(r.nextID(), botNames[bots%len(botNames)])
	s.bot, s.arrived = true, true
	r.givePlace(s, game.Standing{})
}

// removeBot removes the bot that is least needed, if there is one.
func (r *Room) removeBot() bool {
	s := r.spareBot()
	if s != nil {
		r.removeSeat(s)
	}
	return s != nil
}

func (r *Room) standing(s *seat) game.Standing {
	if s.player == game.Nobody {
		return game.Standing{}
	}
	return r.round.match.Standing(s.player)
}
