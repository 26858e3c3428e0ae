package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Self writes a present player's exact state.
func (m *Match) Self(p game.Player, dst []int32) { m.Players[p].Avatar.pack(dst) }

// Show writes what exists into its slots.
func (m *Match) Show(dst []game.Entity) {
	for p := range game.Player(maxPlayers) {
		if m.Players[p].Present {
			dst[p], dst[slotCards+p] = m.body(p), m.card(p)
		}
	}
	timed := m.place.Timed()
	dst[slotContest] = contestTable.Entity(0, contestRow{
		Timed: timed, Over: m.Over(), Waiting: m.Waiting(), Seconds: m.Clock(),
		WarmUp: m.Phase < game.Playing, SuddenDeath: m.Phase == game.Overtime,
		Goal: m.goal, Red: m.TeamScores[0], Blue: m.TeamScores[1], Leader: m.TeamScores.Leader(),
	})
	if !timed {
		dst[slotFlags], dst[slotFlags+1] = m.flagEntity(red), m.flagEntity(blue)
	}
	for i, p := range m.place.Pickups {
		dst[slotPickups+i] = pickupTable.Entity(0, pickupRow{At: p.At, Item: p.Item, Ready: m.Restock[i] == 0})
	}
	for i, box := range m.place.Doors {
		size, sill := box.Size(), box.Centre()
		sill.Y = box.Min.Y
		dst[slotDoors+i] = doorTable.Entity(0, doorRow{At: sill, Width: size.X, Height: size.Y, Open: m.Doors[i].share()})
	}
	for number := range m.place.Bays {
		dst[slotRovers+number] = m.rover(number)
	}
}

func (m *Match) rover(number int) game.Entity {
	v, team := &m.Rovers[number], red
	if m.place.Bays[number].Facing != m.place.Bases[0].Facing {
		team = blue
	}
	driver, passenger := m.crew(number)
	e := roverTable.Entity(v.Parkings, roverRow{At: v.At, Yaw: v.Yaw, Pitch: v.Pitch, Roll: v.Roll, Driver: driver, Passenger: passenger, Team: team})
	if driver != game.Nobody {
		e.Age = game.AgeOf(v.Moved, m.Tick)
	}
	return e
}

func (m *Match) body(p game.Player) game.Entity {
	s := &m.Players[p]
	row := s.Avatar.row()
	if s.Avatar.Runner.Move.Seated() {
		row.At = geom.Vec{} // mirrors put it in its seat
	}
	return playerTable.Entity(s.Avatar.generation(), row)
}

func (m *Match) card(p game.Player) game.Entity {
	s := &m.Players[p]
	return cardTable.Entity(0, cardRow{
		Team: s.team(), Character: s.Character, Health: s.Health,
		Slowed: s.Avatar.Slowed, Overheated: s.Avatar.Arms.Overheated, Carrying: m.carries(p), Lead: s.Lock.Lead,
		Cause: s.Death.Cause, Limb: s.Death.Limb, Fall: s.Death.Fall,
		Captures: s.Tally.Of(countCaptures), Returns: s.Tally.Of(countReturns),
		Kills: s.Kills, Deaths: s.Deaths, Best: game.Tick(s.Best).Seconds(),
	})
}

// flagEntity is a team's flag. A carried one costs nothing on the wire: mirrors put it on its carrier.
func (m *Match) flagEntity(team uint8) game.Entity {
	f, home, carrier := m.flagOf(team), m.homeOf(team), game.Nobody
	if f.State == carried {
		carrier = f.Holder
	}
	return flagTable.Entity(f.Changes, flagRow{
		At: f.At, Team: team, State: f.State, Carrier: carrier, Seconds: game.WholeSeconds(f.Left), Guarded: f.Guarded > 0, Home: home,
	})
}

// outOfRange is beyond the reach of any weapon, in metres.
const outOfRange = 100

// Priority says how much the viewer needs the entity in a slot. Everything is sent, for the
// maps are open, but a distant body only in every second snapshot.
func (m *Match) Priority(viewer game.Player, slot int) game.Priority {
	switch {
	case slot >= slotCards || viewer == game.Nobody:
		return game.EverySnapshot
	case slot == int(viewer):
		return game.Hidden
	case m.Players[slot].Avatar.Runner.Feet.Distance(m.Players[viewer].Avatar.Runner.Feet) > outOfRange:
		return game.EverySnapshot / 2
	default:
		return game.EverySnapshot
	}
}
