package flags

import "github.com/volley-game/volley/game"

// Self writes a present player's exact state.
func (m *Match) Self(p game.Player, dst []int32) { m.Players[p].Avatar.pack(dst) }

// Entities writes every slot.
func (m *Match) Entities(dst []game.Entity) {
	clear(dst[:slots])
	for p := range game.Player(maxPlayers) {
		if m.Players[p].Present {
			dst[p], dst[slotCards+p] = m.body(p), m.card(p)
		}
	}
	c, timed := &m.Contest, m.place.Timed()
	dst[slotContest] = kinds.Entity(kindContest, 0, float64(c.Round), game.OneIf(timed), game.OneIf(c.Over), game.OneIf(!c.Over && m.waiting()),
		game.WholeSeconds(c.Left), float64(m.goal), float64(c.Captures[0]), float64(c.Captures[1]), float64(c.leader()))
	if !timed {
		dst[slotFlags], dst[slotFlags+1] = m.flagEntity(red), m.flagEntity(blue)
	}
	for i, p := range m.place.Pickups {
		dst[slotPickups+i] = kinds.EntityAt(kindPickup, 0, p.At, float64(p.Item), game.OneIf(m.Restock[i] == 0))
	}
	for i, box := range m.place.Doors {
		size, sill := box.Size(), box.Centre()
		sill.Y = box.Min.Y
		dst[slotDoors+i] = kinds.EntityAt(kindDoor, 0, sill, size.X, size.Y, m.Doors[i].share())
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
	e := kinds.EntityAt(kindRover, v.Parkings, v.At, v.Yaw.Radians(), v.Pitch, v.Roll, float64(driver), float64(passenger), float64(team))
	if driver != game.Nobody {
		e.Age = game.AgeOf(v.Moved, m.Tick)
	}
	return e
}

func (m *Match) body(p game.Player) game.Entity {
	s := &m.Players[p]
	v := s.Avatar.pose()
	if s.Avatar.Runner.Move.Seated() {
		clear(v[:playerYaw]) // mirrors put it in its seat
	}
	body := kinds.Entity(kindPlayer, s.Avatar.generation(), v[:playerFields]...)
	body.Age = game.AgeOf(s.Moved, m.Tick)
	return body
}

func (m *Match) card(p game.Player) game.Entity {
	s := &m.Players[p]
	return kinds.Entity(kindCard, 0, float64(s.team()), float64(s.Character), float64(s.Health),
		game.OneIf(s.Avatar.Slowed), game.OneIf(s.Avatar.Arms.Overheated), game.OneIf(m.carries(p)), float64(s.Lock.Lead),
		float64(s.Death.Cause), float64(s.Death.Limb), s.Death.Fall.Radians(),
		float64(s.Captures), float64(s.Returns), float64(s.Kills), float64(s.Deaths), game.Tick(s.Best).Seconds())
}

// flagEntity is a team's flag. A carried one costs nothing on the wire: mirrors put it on its carrier.
func (m *Match) flagEntity(team uint8) game.Entity {
	f, home, carrier := m.flagOf(team), m.homeOf(team), game.Nobody
	if f.State == carried {
		carrier = f.Holder
	}
	return kinds.EntityAt(kindFlag, f.Changes, f.At, float64(team), float64(f.State), float64(carrier),
		game.WholeSeconds(f.Left), game.OneIf(f.Guarded > 0), home.X, home.Y, home.Z)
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

// Reaches reports whether the viewer learns of an event.
func (m *Match) Reaches(viewer game.Player, e *game.Event) bool {
	switch to := game.Player(e.Values[addressee]); e.Kind {
	case kindHit, kindHurt:
		return to == viewer
	case kindCall:
		return to == viewer || to == game.Nobody
	default:
		return true
	}
}
