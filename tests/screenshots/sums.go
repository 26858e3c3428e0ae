package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/sums"
	"github.com/volley-game/volley/tests/browser/rig"
)

// plaza photographs the first spawn of sums, a fight, a full room and the end screen.
func (s *shoot) plaza() {
	s.enterTown(0, 1)
	s.save("sums-first-spawn")
	s.fightFor("sums-plaza", 8)
	s.fightFor("sums-crowd", 100)
	s.endRound()
	s.save("sums-end")
}

// quarters photographs a fight in each corner of the town, as the character who is at home there.
func (s *shoot) quarters() {
	for character, quarter := range []struct {
		name        string
		east, south float64
	}{{"laboratory", -1, -1}, {"downtown", 1, -1}, {"studios", -1, 1}, {"gardens", 1, 1}} {
		s.enterTown(0, character)
		// Out along an avenue, and then by a lane between the lots to the side of the quarter's landmark.
		for _, corner := range [][2]float64{{4.5, 4.5}, {50, 2}, {50, 64}, {54, 64}} {
			s.walkTo(geom.V(corner[0]*quarter.east, 0, corner[1]*quarter.south))
		}
		s.fightFor("sums-"+quarter.name, 9)
	}
}

// keypad photographs sums on a phone.
func (s *shoot) keypad() {
	b := s.browser
	s.enterTown(8, 2)
	s.onPhones(func(name string) {
		s.shootAnswer("sums-"+name, func() {
			b.Press("Space")
			b.Touch(0, 1, 200).Lift() // which brings the touch controls back
		})
	})
}

func (s *shoot) enterTown(bots, character int) {
	b := s.browser
	b.Open(s.server.Link(s.server.CreateRoom(rig.Room{Game: "sums", Seed: s.seed, Bots: bots}), "name=Ana", "quality=high"))
	b.Click(rig.ID(fmt.Sprint("character-", character)))
	b.PlugInGamepad()
}

func (s *shoot) onPhones(take func(name string)) {
	b := s.browser
	for name, phone := range map[string]rig.Phone{"phone": {Window: rig.Window{Width: 360, Height: 740}}, "sideways": rig.Sideways()} {
		b.BecomePhone(phone)
		b.Touch(0, 1, 200).Lift()
		take(name)
		for _, misfit := range b.Misfits() {
			fmt.Printf("  %s\n", misfit)
		}
	}
	b.BecomeDesktop(desktop())
}

func (s *shoot) walkTo(point geom.Vec) {
	rig.Until(s.owner, fmt.Sprint("the player is at ", point), func() bool { return s.browser.PointStick(point, 1) < 1.2 })
	s.browser.Sticks(0, 0, 0, 0)
}

// fightFor has the leader fill the room with bots, who start near her, and photographs a shot of hers.
func (s *shoot) fightFor(name string, players int) {
	b := s.browser
	rig.Until(s.owner, "the welcome is over", func() bool { return !b.Has(rig.ID("welcome")) })
	b.FillWithBots(players)
	b.AwaitTicks(4 * int(game.Second))
	b.Press("KeyF")
	s.shootAnswer(name, func() { b.Press("Space") })
}

// shootAnswer faces the nearest player who is not too near, until an answer is caught on its way there.
func (s *shoot) shootAnswer(name string, shoot func()) {
	b := s.browser
	shot := slices.IndexFunc(sums.Game{}.Info().Kinds, func(kind game.Layout) bool { return kind.Name == "Shot" })
	flying := func() bool {
		you := b.You().Feet()
		return slices.ContainsFunc(b.Poses(), func(p rig.Pose) bool { return p.Kind == shot && p.At().Distance(you) < 6 })
	}
	// A busy machine may never catch a shot, and then makes do with a target.
	choosyUntil := time.Now().Add(30 * time.Second)
	rig.Until(s.owner, name+" is in view", func() bool {
		if b.Has(rig.ID("out")) {
			b.Press("KeyR")
			return false
		}
		answer, asked := b.Answer()
		if !s.faceRival() || !asked {
			return false
		}
		b.Sticks(0, 0, 0, 0)
		b.Press("Backspace")
		b.TypeNumber("Digit", answer)
		shoot()
		rig.Within(time.Second, flying)
		return s.saveIf(name, func() bool { return flying() || time.Now().After(choosyUntil) })
	})
}

// faceRival pushes the stick towards someone, and reports whether they are ahead and in range.
func (s *shoot) faceRival() bool {
	const tooNear, inRange = 4.5, 9
	you, rival, least := s.browser.You(), geom.Vec{}, math.Inf(1)
	for _, p := range s.browser.Players() {
		if p.Down || p.Position == nil {
			continue
		}
		if distance := p.Feet().Distance(you.Feet()); distance > tooNear && distance < least {
			rival, least = p.Feet(), distance
		}
	}
	s.browser.PointStick(rival, geom.Clamp(0.4+least-inRange, 0.4, 1))
	return least < inRange && math.Abs(rig.Turn(you.Yaw, rig.YawTowards(you.Feet(), rival))) < 0.3
}

func (s *shoot) endRound() {
	b := s.browser
	b.AwaitTicks(15 * int(game.Second))
	b.EndMatch()
	b.AwaitTicks(90)
}
