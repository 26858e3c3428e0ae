package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
)

// toss is a bot's plan to throw a grenade at its clue, for the time that is Left.
type toss struct {
	Left     uint8
	Tactical bool
	// Tried is how many arcs it has thought through, and Found says that Pitch is a good one.
	Tried uint8
	Found bool
	Pitch geom.Angle
}

const (
	// A bot throws between these ranges, in metres, if the grenade would end within tossError.
	tossFrom, tossUntil, tossError = 8, 26, 3.5
	tossArcs                       = 12
)

// considerToss may plan a grenade for where the bot has just lost sight of someone: a frag,
// or else a flash to go in behind, or smoke to get away in.
func (b *brain) considerToss() {
	a := b.avatar
	tactical := a.Thrown[0]
	wanted := !tactical || !a.Thrown[1] && (a.Loadout.tactical() == flashBurst || b.self.Health < maxHealth)
	if distance := a.eye().Distance(b.Clue); wanted && distance > tossFrom && distance < tossUntil && !b.blind() && b.triesTrick() {
		b.Toss = toss{Left: uint8(2 * game.Second), Tactical: tactical}
	}
}

// toss carries out the plan, and reports whether the bot is busy with it. It stands still
// meanwhile, and thinks through one arc a tick.
func (b *brain) toss() bool {
	t, a := &b.Toss, b.avatar
	game.CountDown(&t.Left)
	if t.Left == 0 || b.Engaged {
		return false
	}
	button, which, yaw := Frag, 0, b.Clue.Sub(a.eye()).Yaw()
	if t.Tactical {
		button, which = Tactical, 1
	}
	switch {
	case a.Thrown[which] || t.Tried > tossArcs:
		t.Left = 0
	case !t.Found:
		t.Pitch = geom.QuarterTurn / 24 * (geom.Angle(t.Tried) - 3)
		t.Tried++
		t.Found = b.landsAtClue(yaw, t.Pitch)
	default:
		bot.Look(&b.controls, yaw, t.Pitch, b.difficulty.turn)
		if (b.controls.Yaw-yaw).Size()+(b.controls.Pitch-t.Pitch).Size() < 0.03 {
			b.tap(button)
		}
	}
	return true
}

func (b *brain) landsAtClue(yaw, pitch geom.Angle) bool {
	what := fragBurst
	if b.Toss.Tactical {
		what = b.avatar.Loadout.tactical()
	}
	g := throw(what, &salvo{eye: b.avatar.eye(), yaw: yaw, pitch: pitch})
	for g.Fuse > 0 {
		g.fly(b.match.arena.world)
	}
	return g.At.Distance(b.Clue) < tossError && g.At.Distance(b.avatar.eye()) > blastRadius
}
