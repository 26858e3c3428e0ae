package paintball

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	// botSight is short of the arena's width, which leaves people the long shots.
	botSight = 26
	botCone  = 1.05 // radians to either side
	// earshot is how near something is noticed from any side.
	earshot = 5
	// lookEvery is the ticks between a bot's looks round.
	lookEvery = 6
	// botMemory is how long it stays on something that it cannot see.
	botMemory = game.Second
	// graceTime is how long bots leave a player alone after the bubble has gone.
	graceTime = 3 * game.Second
	// gangLimit is the most bots that go for one player.
	gangLimit = 2
)

// mark is the point to aim at on what is in a slot, if a player can hurt that now.
func (m *Match) mark(p game.Player, slot int) (geom.Vec, bool) {
	switch {
	case slot >= slotTargets:
		if t := &m.Targets[slot-slotTargets]; t.Floating {
			return t.centre(game.Moment(m.Tick)), true
		}
	case slot >= slotHunters:
		if n, _ := m.npcIn(slot); n.standing() {
			return m.npcFeet(n).Raised(chestHeight), true
		}
	case slot >= 0 && slot < maxPlayers && slot != int(p):
		if s := &m.Players[slot]; s.standing() && s.Bubble == 0 && s.Mode.fights(m.Players[p].Mode) {
			return m.playerFeet(game.Player(slot)).Raised(chestHeight), true
		}
	}
	return geom.Vec{}, false
}

func (b *brain) updateFocus() {
	game.CountDown(&b.Alarm)
	game.CountDown(&b.React)
	at, ok := b.match.mark(b.player, int(b.Focus))
	switch {
	case !ok || game.Tick(b.Hidden) > botMemory:
		b.Focus = noFocus
	case b.match.inView(b.eye(), at):
		b.Hidden, b.Believed = 0, b.Believed.Lerp(at, b.difficulty.Follow)
	default:
		b.Hidden++
	}
	if (b.match.Tick+game.Tick(b.player))%lookEvery == 0 {
		b.lookRound()
	}
}

// lookRound focuses on the most pressing thing in sight, if that is much more so
// than what the bot is on.
func (b *brain) lookRound() {
	least := math.Inf(1)
	if b.Focus != noFocus {
		least = geom.Mul(b.remoteness(int(b.Focus), b.Believed), 0.5)
	}
	for slot := range slots {
		at, ok := b.match.mark(b.player, slot)
		if !ok || slot == int(b.Focus) {
			continue
		}
		if remoteness := b.remoteness(slot, at); remoteness < least && b.fairGame(slot, at) && b.notices(at) {
			least = remoteness
			b.Focus = int16(slot)
			b.Notice(at, b.difficulty, &b.Random)
		}
	}
}

// remoteness is a distance, shortened for what shoots back and for what just has.
func (b *brain) remoteness(slot int, at geom.Vec) float64 {
	distance := b.eye().Distance(at)
	switch {
	case b.provokedBy(at):
		return geom.Mul(distance, 0.2)
	case slot < slotWanderers:
		return geom.Mul(distance, 0.6)
	default:
		return distance
	}
}

func (b *brain) provokedBy(at geom.Vec) bool { return b.Alarm > 0 && at.Distance(b.Threat) < 3 }

// fairGame spares a player who has just arrived or already has enough bots on
// them, unless they started it.
func (b *brain) fairGame(slot int, at geom.Vec) bool {
	if slot >= maxPlayers || b.provokedBy(at) {
		return true
	}
	players := b.match.Players[:]
	gang := count(players, func(s *playerState) bool { return s.standing() && int(s.Bot.Focus) == slot })
	return players[slot].Fresh == 0 && gang < gangLimit
}

func (b *brain) notices(at geom.Vec) bool {
	line := at.Sub(b.eye())
	if line.Len() > botSight && !b.provokedBy(at) {
		return false
	}
	ahead := (line.Yaw() - b.self.Avatar.Yaw).Size() <= botCone
	return (ahead || line.Len() <= earshot) && b.match.inView(b.eye(), at)
}
