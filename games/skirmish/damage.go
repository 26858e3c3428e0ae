package skirmish

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	pointsKill = 100
	// pointsAssist goes to each team mate of a killer who had hurt the victim.
	pointsAssist = 50
)

// blow is damage on its way to a player or a sentry.
type blow struct {
	by     game.Player
	cause  cause
	from   geom.Vec
	struck struck
	damage float64
}

// land settles a blow on what is in a slot. Nothing else does damage.
func (m *Match) land(slot int, b *blow) {
	damage := int(math.Round(b.damage))
	switch {
	case m.Over():
	case slot >= slotSentries:
		wrecked := m.hurtSentry(game.Player(slot-slotSentries), damage)
		m.Emit(hitTable.Event(hitRow{Player: b.by, Damage: damage, Struck: struckSentry, Cause: b.cause, Lethal: wrecked}).To(b.by))
	case m.Players[slot].Shield > 0:
		m.Emit(hitTable.Event(hitRow{Player: b.by, Struck: b.struck, Cause: b.cause}).To(b.by))
	default:
		m.hurt(game.Player(slot), damage, b)
	}
}

func (m *Match) hurt(p game.Player, damage int, b *blow) {
	s := &m.Players[p]
	if s.Fresh > 0 && b.cause != byKnife {
		damage = (damage + 1) / 2
	}
	absorbed := min(damage, int(s.Armour))
	wound := min(damage-absorbed, int(s.Health))
	s.Armour, s.Health, s.HealIn = s.Armour-uint8(absorbed), s.Health-uint8(wound), uint16(healDelay)
	bearing := b.from.Sub(s.Avatar.Body.Feet).Yaw()
	m.Emit(hurtTable.Event(hurtRow{Player: p, Damage: absorbed + wound, Bearing: bearing}).To(p))
	if b.by != p {
		m.Emit(hitTable.Event(hitRow{
			Player: b.by, Damage: absorbed + wound, Struck: b.struck, Cause: b.cause, Lethal: s.Health == 0, Armoured: absorbed > 0 || s.Fresh > 0,
		}).To(b.by))
		m.Players[b.by].Tally.Add(countDamage, absorbed+wound)
		s.Attackers |= 1 << b.by
		s.Bot.noteHit(b.from)
	}
	if s.Health == 0 {
		m.kill(p, b, bearing+geom.HalfTurn)
	}
}

func (m *Match) kill(p game.Player, b *blow, fall geom.Angle) {
	s, killer := &m.Players[p], &m.Players[b.by]
	s.Avatar.fall()
	s.Death = death{Killer: b.by, Cause: b.cause, KillerHealth: killer.Health, Fall: fall}
	s.Deaths++
	s.Tally.Add(countDeaths, 1)
	s.Streak, s.Blind = 0, 0
	if b.by != p {
		m.payFor(s, b)
		m.extendStreak(b.by, b.cause)
	}
	m.Emit(killTable.Event(killRow{Victim: p, Killer: b.by, Cause: b.cause, Headshot: b.struck == struckHead, Streak: killer.Streak}))
	m.Highlight(m.highlightOf(p, b))
	if b.by != p {
		m.countKill(b.by)
	}
}

// highlightOf rates a kill. One by a sentry, a mortar or a hidden thrower has no kill cam, which would give away where they are.
func (m *Match) highlightOf(victim game.Player, b *blow) game.Highlight {
	h := game.Highlight{Kind: game.Kill, By: b.by, Victim: victim, Worth: pointsKill, Respawn: downTime}
	switch {
	case b.by == victim:
		h.Worth, h.Respawn = 0, 0
	case b.cause == bySentry || b.cause == byMortar:
		h.Worth, h.Respawn = pointsAssist, 0
	case b.cause == byFrag && !m.reveals(victim, int(b.by)):
		h.Respawn = 0
	case b.cause == byKnife || b.struck == struckHead:
		h.Worth += pointsAssist
	}
	return h
}

// payFor gives out the points for a kill, and adds it to the killer's statistics.
func (m *Match) payFor(victim *playerState, b *blow) {
	killer := &m.Players[b.by]
	killer.Earn(pointsKill)
	for p := range game.Player(maxPlayers) {
		if mate := &m.Players[p]; p != b.by && mate.Team > 0 && mate.Team == killer.Team && victim.Attackers&(1<<p) != 0 {
			mate.Earn(pointsAssist)
			mate.Tally.Add(countAssists, 1)
		}
	}
	t := &killer.Tally
	t.Add(countKills, 1)
	switch {
	case b.cause == byKnife:
		t.Add(countKnifings, 1)
	case b.cause == byFrag || b.cause == byMortar:
		t.Add(countBlasts, 1)
	case b.cause < byKnife:
		t.Best(countBestRange, int(b.from.Distance(victim.Avatar.eye())))
		if b.struck == struckHead {
			t.Add(countHeadshots, 1)
		}
	}
}
