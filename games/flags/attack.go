package flags

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/parkour"
)

const (
	waveDamage = 2
	// An arc takes a health at once and one each burnEvery, until burnTime after it has left.
	burnEvery, burnTime = uint8(game.Second), 3 * uint8(game.Second)
)

// targetsOf is a player's enemies as that player saw them at an input. Nobody is there who
// is down, or has since been warped.
func (m *Match) targetsOf(p game.Player, in game.Input) (t targets) {
	for q := range m.Players {
		if s := &m.Players[q]; s.standing() && s.team() != m.Players[p].team() {
			drawn, ok := m.history[q].Rewind(m.place.World, s.sample(), in)
			t.there[q], t.boxes[q] = ok, hitBox(drawn.Feet, parkour.Move(drawn.Stance))
		}
	}
	t.shut = m.shutDoors()
	return t
}

// attack settles what a player's weapons and tackle do with one input.
func (m *Match) attack(p game.Player, did *actions, in game.Input) {
	s := &m.Players[p]
	held, tackles := &s.Avatar.Arms, s.Avatar.Runner.Move == parkour.Tackle
	if held.Hands != arms.Striking && !tackles {
		s.Struck = 0
	}
	if did.armed == arms.Pressed {
		m.press(p)
	}
	if !did.fired() && held.Hands != arms.Arcing && held.Hands != arms.Striking && !tackles && !s.Avatar.drives() && !s.hasFlights() {
		return
	}
	seen := m.targetsOf(p, in)
	if did.fired() {
		m.fire(p, did, &seen)
	}
	switch {
	case s.Avatar.drives():
		m.ram(p, &seen)
	case tackles:
		m.tackle(p, &seen)
	case held.Hands == arms.Striking:
		m.cut(p, did.aim, &seen)
	case held.Hands == arms.Arcing:
		m.arc(p, did.aim, &seen)
	}
	m.flyAll(p, &seen)
}

func (m *Match) fire(p game.Player, did *actions, seen *targets) {
	s := &m.Players[p]
	switch held := &s.Avatar.Arms; s.Avatar.weapon() {
	case arms.Rifle:
		m.graze(p, arms.Rifle, round(did.aim, held.Shots), seen)
	case arms.Lasers:
		for _, bolt := range salvo(&did.from, did.aim.Along) {
			m.graze(p, arms.Lasers, bolt, seen)
		}
	default:
		s.launch(flight{Weapon: held.Weapon, Power: held.Power, Ray: did.aim})
	}
}

// graze settles a round or a bolt, two of which take a health.
func (m *Match) graze(p game.Player, weapon arms.Weapon, line geom.Ray, seen *targets) {
	t := seen.trace(m.place, line, weapon.Gun().Range, thickness(weapon))
	if t.Slot == combat.NoSlot {
		return
	}
	victim, b := &m.Players[t.Slot], blow{by: p, cause: cause(weapon), along: line.Along}
	victim.Grazed = !victim.Grazed
	if !victim.Grazed {
		b.damage = 1
	}
	m.hurt(game.Player(t.Slot), b)
}

func (s *playerState) hasFlights() bool {
	return slices.ContainsFunc(s.Flights[:], func(f flight) bool { return f.Weapon != arms.Unarmed })
}

func (s *playerState) launch(f flight) {
	for i := range s.Flights {
		if s.Flights[i].Weapon == arms.Unarmed {
			s.Flights[i] = f
			return
		}
	}
}

// flyAll takes a player's flights on by one of that player's own inputs. Each stretch is thus
// judged against the very moment in which its shooter watched it.
func (m *Match) flyAll(p game.Player, seen *targets) {
	s := &m.Players[p]
	for i := range s.Flights {
		f := &s.Flights[i]
		if f.Weapon == arms.Unarmed {
			continue
		}
		if stretch, ends := f.fly(m.place, seen, 1); ends {
			m.burst(p, f, stretch.Slot)
			*f = flight{}
		}
	}
}

// burst ends a flight on the body in a slot, or on none.
func (m *Match) burst(p game.Player, f *flight, slot int) {
	hit := slot != combat.NoSlot
	switch victim := game.Player(slot); {
	case f.Weapon == arms.Plasma:
		m.noteAim(p, hit)
		if hit {
			m.hurt(victim, blow{by: p, cause: byPlasma, damage: f.Power, along: f.Ray.Along})
		}
	case hit:
		m.hurt(victim, blow{by: p, cause: byWave, damage: waveDamage, along: f.Ray.Along})
		m.floor(p, victim, f.Ray.Along)
	}
}

// burn is what the rail gun's arc leaves on a player.
type burn struct {
	By    game.Player
	Along geom.Vec
	// Left is the ticks that it lingers, and Next those until it takes another health.
	Left, Next uint8
}

func (m *Match) arc(p game.Player, aim geom.Ray, seen *targets) {
	t := seen.trace(m.place, aim, arms.Rail.Gun().Range, arcRadius)
	if t.Slot == combat.NoSlot {
		return
	}
	victim := &m.Players[t.Slot]
	if !victim.standing() {
		return
	}
	b, fresh := &victim.Burn, victim.Burn.Left == 0
	b.By, b.Along, b.Left, victim.Avatar.Slowed = p, aim.Along, burnTime, true
	if fresh {
		m.applyBurn(game.Player(t.Slot))
	}
}

// updateBurn runs a player's burn for a tick. One whose maker has left or changed sides goes out.
func (m *Match) updateBurn(p game.Player) {
	s := &m.Players[p]
	b := &s.Burn
	if b.Left == 0 {
		return
	}
	if by := &m.Players[b.By]; !by.Joined || by.team() == s.team() || m.Over() {
		b.Left, b.Next = 1, 0
	}
	if game.CountDown(&b.Next) {
		m.applyBurn(p)
	}
	if game.CountDown(&b.Left) {
		s.Burn, s.Avatar.Slowed = burn{}, false
	}
}

func (m *Match) applyBurn(p game.Player) {
	b := &m.Players[p].Burn
	b.Next = burnEvery
	m.hurt(p, blow{by: b.By, cause: byRail, damage: 1, along: b.Along})
}
