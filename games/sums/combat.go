package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
)

const (
	startJoy = 100
	maxJoy   = 200
	// bounceJoy is what a wrong answer costs its shooter, if it hits them.
	bounceJoy = 10
	maxScore  = 1<<24 - 1
)

// stakes is the joy that a right answer takes.
var stakes = [operations]int{addition: 10, subtraction: 12, multiplication: 15}

// maxShots is more than can be in the air, out and back, at one shot a reload.
const maxShots = 5

// hitMargin is how much wider the host takes a target to be than it is drawn. It covers
// the tick between a frame and its input, so that a graze that was seen counts.
const hitMargin = 0.125

// strayRange is the farthest that someone whom a shot meets can be from it now: they
// have had the longest rewind to walk and dash in.
const strayRange = 10

// flyShots advances a player's shots by one input. They fly on their shooter's timeline,
// among the others as the shooter saw them.
func (m *match) flyShots(p game.Player, in game.Input) {
	for i := range m.Players[p].Shots {
		switch s := &m.Players[p].Shots[i]; {
		case s.Left <= 0:
		case s.Bounced:
			m.flyBack(p, s)
		default:
			m.flyOut(p, s, in)
		}
	}
}

func (m *match) flyOut(p game.Player, s *shot, in game.Input) {
	target, stride := game.Nobody, s.stride(1)
	var seenAs stance
	for q := range m.index.near(s.At, strayRange) {
		other := &m.Players[q]
		if q == p || !other.playing() {
			continue
		}
		drawn, ok := m.histories[q].Rewind(m.world, other.sample(), in)
		if !ok || !tangible(other.Person.Character, stance(drawn.Stance)) {
			continue
		}
		if distance, ok := s.meets(drawn.Feet, hitMargin, stride); ok && !m.passesBy(p, q, s, in) {
			target, stride, seenAs = q, distance, stance(drawn.Stance)
		}
	}
	s.fly(stride)
	if target == game.Nobody {
		return
	}
	o := absorbed
	if !absorbs(m.Players[target].Person.Character, seenAs) {
		o = m.mark(p, target, int(s.Answer), in.Seen)
	}
	m.Emit(judgedTable.Event(judgedRow{Shooter: p, Target: target, Shot: s.Number, Outcome: o}).To(p))
	s.Left = 0
	if o == wrong {
		s.bounce(m.world, m.Players[p].feet())
	}
}

// passesBy reports whether a shot that has met someone is meant for another.
func (m *match) passesBy(p, met game.Player, s *shot, in game.Input) bool {
	if m.Players[met].Sheet.accepts(&m.lesson, int(s.Answer), in.Seen) {
		return false
	}
	for q := range m.index.near(s.At, shotRange+strayRange) {
		if other := &m.Players[q]; q != p && other.playing() && other.Sheet.accepts(&m.lesson, int(s.Answer), in.Seen) {
			if drawn, ok := m.histories[q].Rewind(m.world, other.sample(), in); ok && s.headsFor(drawn.Feet) {
				return true
			}
		}
	}
	return false
}

// flyBack lets a bounce hit its own shooter and nobody else.
func (m *match) flyBack(p game.Player, s *shot) {
	shooter, stride := &m.Players[p], s.stride(1)
	if _, hits := s.meets(shooter.feet(), 0, stride); hits && shooter.Person.exposed() {
		s.Left = 0
		m.take(p, p, bounceJoy, false)
		return
	}
	s.fly(stride)
}

// mark judges an answer that has reached its target.
func (m *match) mark(p, target game.Player, answer int, seen game.Moment) outcome {
	shooter, sheet := &m.Players[p], &m.Players[target].Sheet
	o, place, stale := sheet.judge(&m.lesson, answer, p, seen)
	op := m.lesson.operations[place]
	if o == wrong {
		shooter.Marks[op].miss()
		shooter.countWrong()
	}
	if o != right {
		return o
	}
	took := game.Tick(shooter.Thinking)
	if !stale {
		took = min(took, m.Tick-sheet.SolvedAt[place])
		sheet.replace(place, sheet.fresh(&m.lesson, place, &m.Random), p, m.Tick)
	}
	shooter.Marks[op].solve(took)
	shooter.countRight()
	shooter.Thinking = 0
	m.take(target, p, stakes[op]+inspiredJoy*int(game.OneIf(shooter.Person.inspired())), false)
	if shooter.Person.using(Scientist) {
		m.spark(p, target, stakes[op]/2)
	}
	return right
}

// take moves joy from one player to another. What they take from themselves is lost.
func (m *match) take(from, by game.Player, joy int, spark bool) {
	loser, winner := &m.Players[from], &m.Players[by]
	if loser.Person.using(Executive) {
		joy *= 2
	}
	if by != from && winner.Person.using(Executive) {
		joy *= 2
	}
	joy = min(joy, int(loser.Joy))
	loser.Joy -= uint8(joy)
	if by != from {
		winner.addJoy(joy)
		winner.credit(joy)
		winner.Tally.Add(countWon, joy)
	}
	m.Emit(takenTable.Event(takenRow{From: from, By: by, Joy: joy, Spark: spark}).ToBoth(from, by))
	if loser.Joy == 0 {
		loser.putOut()
		loser.Deaths++
		loser.Tally.Add(countFalls, 1)
		if by != from {
			winner.Kills++
			winner.Tally.Add(countOuts, 1)
		}
		m.Emit(outTable.Event(outRow{Player: from, By: by}).ToBoth(from, by))
	}
}

func (m *match) spark(p, target game.Player, joy int) {
	sparks := 0
	for q := range m.index.near(m.Players[target].feet(), sparkRadius) {
		if other := &m.Players[q]; q != p && q != target && other.playing() && other.Person.exposed() && sparks < maxSparks {
			m.take(q, p, joy, true)
			sparks++
		}
	}
}

// spreadCalm is one beat of a therapist's calm. The joy that guests gain is the therapist's score.
func (m *match) spreadCalm(p game.Player) {
	therapist, guests := &m.Players[p], 0
	therapist.addJoy(calmJoy)
	for q := range m.index.near(therapist.feet(), calmRadius) {
		if guest := &m.Players[q]; q != p && guest.playing() && guest.Joy < maxJoy && guests < maxGuests {
			therapist.credit(guest.addJoy(calmJoy))
			guests++
		}
	}
}

func (s *playerState) sample() combat.Sample {
	return combat.Sample{Feet: s.feet(), Generation: s.Person.Life, Stance: uint8(s.Person.stance())}
}
