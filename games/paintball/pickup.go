package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	packReturn   = 25 * game.Second
	secretReturn = 40 * game.Second
	perkLife     = 30 * game.Second
	dropLife     = 12 * game.Second
	fadeTime     = 3 * game.Second
	dropOneIn    = 7
	// maxLoosePerks is how many may lie about before the arena stops adding its own.
	maxLoosePerks = 3
	// pickupReach is from a player's feet to a pickup's.
	pickupReach = 1.125
)

var (
	strongPerks = [...]perk{rapidFire, shield}
	weakPerks   = [...]perk{sprinter, bigClip, doubleJump}
)

// pickup is a perk in the world. The first slots are the secret rooms', one each.
type pickup struct {
	Waiting    bool
	Generation uint8
	Perk       perk
	At         geom.Vec
	// Timer runs while a loose perk waits, and while a secret one is gone.
	Timer uint16
}

func (p *pickup) put(k perk, at geom.Vec, life game.Tick) {
	*p = pickup{Waiting: true, Generation: p.Generation + 1, Perk: k, At: at, Timer: uint16(life)}
}

func (m *Match) perkInterval() uint16 {
	return uint16(game.Tick(m.options[optionPerkSeconds]) * game.Second)
}

// stockPerks fills the secret rooms and starts the arena's schedule.
func (m *Match) stockPerks() {
	m.NextPerkIn = m.perkInterval()
	if m.NextPerkIn > 0 {
		for room := range m.arena.secrets {
			m.restock(room)
		}
	}
}

func (m *Match) restock(room int) {
	m.Pickups[room].put(strongPerks[m.Random.Below(len(strongPerks))], m.arena.secrets[room], 0)
}

func (m *Match) updatePickups() {
	for i := range m.PacksBackIn {
		game.CountDown(&m.PacksBackIn[i])
	}
	for room := range m.arena.secrets {
		if game.CountDown(&m.Pickups[room].Timer) {
			m.restock(room)
		}
	}
	loose := m.Pickups[secretRooms:]
	for i := range loose {
		if game.CountDown(&loose[i].Timer) {
			loose[i].Waiting = false
		}
	}
	if game.CountDown(&m.NextPerkIn) {
		m.NextPerkIn = m.perkInterval()
		if count(loose, func(p *pickup) bool { return p.Waiting }) < maxLoosePerks {
			m.addPerk()
		}
	}
}

// addPerk puts a perk of either tier somewhere in the open.
func (m *Match) addPerk() {
	m.loosen(perk(m.Random.Below(int(perkKinds))), m.ground.anySpot(&m.Random), perkLife)
}

// maybeDrop sometimes leaves a weak perk on the ground under what has been shot.
func (m *Match) maybeDrop(above geom.Vec) {
	if m.perkInterval() > 0 && m.Random.OneIn(dropOneIn) {
		m.loosen(weakPerks[m.Random.Below(len(weakPerks))], m.ground.Nearest(above, move.NPCs), dropLife)
	}
}

// loosen puts a perk in the first free slot, if there is one.
func (m *Match) loosen(k perk, at geom.Vec, life game.Tick) {
	for i := secretRooms; i < maxPickups; i++ {
		if p := &m.Pickups[i]; !p.Waiting {
			p.put(k, at, life)
			return
		}
	}
}

// collectPickups runs on the match's clock, so that an input changes an avatar
// only in the ways that its mirror predicts.
func (m *Match) collectPickups() {
	for p := range game.Player(maxPlayers) {
		if m.Players[p].standing() {
			m.collect(p, m.playerFeet(p))
		}
	}
}

// collect gives a player whatever is at their feet.
func (m *Match) collect(p game.Player, feet geom.Vec) {
	s := &m.Players[p]
	for i, at := range m.arena.packs {
		if m.PacksBackIn[i] == 0 && s.Health < maxHealth && feet.Distance(at) <= pickupReach {
			s.Health, m.PacksBackIn[i] = maxHealth, uint16(packReturn)
			m.EmitAt(kindHealed, at, float64(p))
		}
	}
	for i := range m.Pickups {
		if item := &m.Pickups[i]; item.Waiting && feet.Distance(item.At) <= pickupReach {
			item.Waiting, item.Timer = false, 0
			if i < secretRooms {
				item.Timer = uint16(secretReturn)
			}
			s.grant(item.Perk)
			m.EmitAt(kindPerkTaken, item.At, float64(p), float64(item.Perk))
		}
	}
}

func (s *playerState) grant(k perk) {
	if k == shield {
		s.Shield = uint16(shieldTime)
		return
	}
	a := &s.Avatar
	a.Perks[k] = uint16(perkTime)
	if k == bigClip {
		a.Ammo, a.Reloading = a.magazine(), 0
	}
}
