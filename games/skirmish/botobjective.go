package skirmish

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// waryFrom is how near to its clue a bot stops running and watches for it, in metres.
	waryFrom = 14
	// lowHealth is where it waits to heal before it goes looking for trouble.
	lowHealth = 45
)

// wayToGoal is the direction of the bot's next step: to its clue, or else to a post.
func (b *brain) wayToGoal() geom.Vec {
	feet := b.avatar.Body.Feet
	if !b.Posted {
		b.choosePost()
	}
	if b.ClueLeft > 0 && feet.Distance(b.Clue) < waryFrom {
		b.Flanking = false
	}
	goal, hunts := b.Post, b.Engaged || b.ClueLeft > 0 && !b.gun.scope && !b.Flanking
	if hunts {
		goal = b.Clue.Raised(-0.75)
	}
	if goal.Distance(b.Goal) > 3 {
		b.Route.Fresh = 0
	}
	if b.Route.Fresh == 0 {
		b.Goal = goal
	}
	way := b.match.ways.Follow(&b.Route, feet, b.Goal, move.Players)
	switch arrived := way == (geom.Vec{}); {
	case arrived && hunts:
		b.ClueLeft = min(b.ClueLeft, 20)
	case arrived:
		game.CountDown(&b.Stay)
		b.Posted = b.Stay > 0
	case !b.Engaged && b.self.Health < lowHealth && b.difficulty.tricks > 3:
		return geom.Vec{}
	}
	return way
}

// choosePost picks among a few the post that lies at its gun's best range from an enemy.
// This is the only thing that a bot knows and a person would not. It keeps a small match moving.
// Half the time it takes any post instead, which brings every lane into play.
func (b *brain) choosePost() {
	const leastWalk = 5
	posts, least, picks := b.match.arena.posts, math.Inf(1), 3
	b.Flanking = b.random.OneIn(2)
	if b.Flanking {
		picks = 1
	}
	for range picks {
		post, misfit := posts[b.random.Below(len(posts))], float64(shotRange)
		for _, enemy := range b.match.enemies(b.match.side(b.player)) {
			misfit = min(misfit, math.Abs(post.Distance(enemy.Avatar.Body.Feet)-geom.Mul(b.gun.best, 0.7)))
		}
		if post.Distance(b.avatar.Body.Feet) < leastWalk {
			misfit += shotRange
		}
		if misfit < least {
			b.Post, least = post, misfit
		}
	}
	// The longer its gun, the longer it stays.
	b.Posted, b.Stay, b.Route.Fresh = true, uint16(b.random.Within(1, int(b.gun.best)*8)), 0
}

// travel sets the controls of a bot that has nothing to shoot at.
func (b *brain) travel(way geom.Vec) {
	a := b.avatar
	toClue := b.Clue.Sub(a.eye())
	wary := b.ClueLeft > 0 && toClue.Len() > 1.5 && (toClue.Len() < waryFrom || way == geom.Vec{})
	switch flash := &b.self.Grenades[1]; {
	case flash.Burst == flashBurst && flash.Fuse > 0 && flash.Fuse < 40:
		b.look(a.eye().Sub(flash.At).Flat())
	case b.Alarm > 0 || wary:
		b.look(toClue)
	case way != geom.Vec{}:
		b.look(way)
		b.hold(Sprint)
	default:
		// At a post it scans the middle of the map.
		sweep, _ := geom.Angle(b.match.Tick * 200).SinCos()
		b.look(geom.Heading(a.Body.Feet.Scale(-1).Yaw() + geom.FromRadians(geom.Mul(sweep, 0.8))))
	}
	// A scope is slow to raise, so it is up before there is anything to see.
	if b.gun.scope && (b.Engaged || wary || way == geom.Vec{}) {
		b.hold(Sights)
	}
	switch {
	case b.Engaged || a.Busy > 0:
	case a.Ammo[a.Drawn] <= b.gun.magazine/2:
		b.hold(Reload)
	case a.Drawn == sidearm:
		b.tap(Swap)
	}
}
