package flags

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

const (
	// boardRange is how near a rover a player must be to get in, in metres.
	boardRange = 3.5
	// abandonTime is how long an empty rover is left before it goes back to its bay.
	abandonTime = 30 * game.Second
	// ramSpeed is the least that runs somebody over, in metres a second.
	ramSpeed = 9
)

// vehicle is a rover, and what the match knows of it. Who is in it, their avatars say.
type vehicle struct {
	rover.Rover
	// Moved is the tick of its state, which is that of its driver's last input.
	Moved game.Tick
	// Left is the ticks until it goes back, if it stays empty. At 0 it is parked.
	Left uint16
	// Parkings counts the times that it has gone back, and wraps.
	Parkings uint8
}

// crew is who is in a rover.
func (m *Match) crew(number int) (driver, passenger game.Player) {
	driver, passenger = game.Nobody, game.Nobody
	for p := range game.Player(maxPlayers) {
		switch a := &m.Players[p].Avatar; {
		case int(a.Rover) != number:
		case a.drives():
			driver = p
		case a.rides():
			passenger = p
		}
	}
	return driver, passenger
}

func (m *Match) park(number int) {
	v, bay := &m.Rovers[number], m.place.Bays[number]
	*v = vehicle{Moved: m.Tick, Parkings: v.Parkings + 1}
	v.At, v.Yaw = bay.At, bay.Facing
}

func (m *Match) parkAll() {
	for number := range m.place.Bays {
		m.park(number)
	}
}

// vacancy is the nearest rover that a player can get into, and whether they would drive it.
// The wheel goes first, but not to a carrier, and enemies do not share.
func (m *Match) vacancy(p game.Player, within float64) (number int, driver, found bool) {
	s := &m.Players[p]
	for n := range m.place.Bays {
		distance := m.Rovers[n].At.Distance(s.Avatar.Runner.Feet)
		if distance >= within {
			continue
		}
		atWheel, beside := m.crew(n)
		drives := atWheel == game.Nobody && !m.carries(p)
		if aboard := max(atWheel, beside); (aboard == game.Nobody || m.Players[aboard].team() == s.team()) && (drives || beside == game.Nobody) {
			number, driver, found, within = n, drives, true, distance
		}
	}
	return number, driver, found
}

// use gets a passenger out, or someone on foot in. Players are served one after another, so two who
// ask in one tick get a seat each.
func (m *Match) use(p game.Player) {
	s := &m.Players[p]
	if s.Avatar.rides() {
		m.unseat(p)
		return
	}
	number, driver, found := m.vacancy(p, boardRange)
	if found && s.Avatar.Runner.Move < parkour.Drive && s.Lock.Left == 0 && m.visible(s.Avatar.eye(), m.Rovers[number].Seat(driver)) {
		s.Avatar.board(number, &m.Rovers[number].Rover, driver)
		m.Rovers[number].Left = uint16(abandonTime)
	}
}

// unseat puts a player out of their rover, if they are in one.
func (m *Match) unseat(p game.Player) {
	if a := &m.Players[p].Avatar; a.Runner.Move.Seated() {
		a.alight(&m.Rovers[a.Rover].Rover)
	}
}

// roll puts a rover where one tick has taken it, and its passenger with it. That is on the
// rover's own timeline, which is the one that others draw the passenger on.
func (m *Match) roll(number int, to rover.Rover, tick game.Tick) {
	v := &m.Rovers[number]
	v.Rover, v.Moved = to, max(v.Moved, tick)
	if _, p := m.crew(number); p != game.Nobody {
		s := &m.Players[p]
		s.Avatar.Runner.Feet = v.Seat(false)
		avatarTable.Snap(&s.Avatar)
		m.history[p].Record(v.Moved, m.Tick, s.sample())
	}
}

// updateRovers brakes those that nobody drives, and parks the lost and the abandoned.
func (m *Match) updateRovers() {
	for number := range m.place.Bays {
		v := &m.Rovers[number]
		driver, passenger := m.crew(number)
		if driver != game.Nobody || passenger != game.Nobody {
			v.Left = uint16(abandonTime)
		}
		if driver != game.Nobody || v.Left == 0 {
			continue
		}
		next := v.Rover
		next.Step(&m.place.Ground, rover.Intent{Toward: v.Yaw, Handbrake: true})
		m.roll(number, next, m.Tick)
		if game.CountDown(&v.Left) || !m.place.Bounds.Contains(v.At) {
			if passenger != game.Nobody {
				m.unseat(passenger)
			}
			m.park(number)
		}
	}
}

// ram runs over the enemies on foot who are in a fast rover's way.
func (m *Match) ram(p game.Player, seen *targets) {
	const reach = rover.HalfWidth + parkour.HalfWidth
	r := m.Players[p].Avatar.vehicle()
	if r.Speed() < ramSpeed {
		return
	}
	for victim := range game.Player(maxPlayers) {
		off := seen.boxes[victim].Centre().Sub(r.At.Raised(rover.SeatHeight))
		if seen.there[victim] && !m.Players[victim].Avatar.Runner.Move.Seated() && off.Flat().Len() < reach && math.Abs(off.Y) < rover.Height {
			m.showBlow(roverLands, p, victim)
			m.hurt(victim, blow{by: p, cause: byRover, damage: maxHealth, along: geom.Heading(r.Velocity.Yaw())})
		}
	}
}
