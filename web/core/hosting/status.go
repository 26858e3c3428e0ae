package hosting

import (
	"strconv"

	"github.com/volley-game/volley/internal/room"
)

// status is what a host tells of its room, as in docs/signalling.md.
type status struct {
	game, mapName            string
	players, seats, capacity int
	locked                   bool
}

func statusOf(r *room.Room) status {
	s := r.Status()
	return status{s.Game, s.Map, s.People, s.Seats, s.Capacity, s.Locked}
}

// json quotes the names as they are, for they are the catalog's own plain words.
func (s status) json() string {
	return `{"game":"` + s.game + `","map":"` + s.mapName + `","players":` + strconv.Itoa(s.players) +
		`,"seats":` + strconv.Itoa(s.seats) + `,"capacity":` + strconv.Itoa(s.capacity) +
		`,"locked":` + strconv.FormatBool(s.locked) + `}`
}
