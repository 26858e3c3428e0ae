package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
)

const (
	startJoy = 100
	maxJoy   = 200
	// stake is the joy that a right answer takes from whoever it hits.
	stake    = 10
	maxScore = 1<<24 - 1
)

// Nobody is picked on. Someone who has lost mercyJoy since their last right answer is guarded
// until their next, and someone who has been out keeps their last joy for sparedTime.
const (
	mercyJoy   = 2 * stake
	sparedTime = uint16(2 * game.Minute)
)

// maxShots is more than can be in the air at one shot a problem.
const maxShots = 2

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
		if s := &m.Players[p].Shots[i]; s.Left > 0 {
			m.fly(p, s, in)
		}
	}
}

func (m *match) fly(p game.Player, s *shot, in game.Input) {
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
		if distance, ok := s.meets(drawn.Feet, hitMargin, stride); ok {
			target, stride, seenAs = q, distance, stance(drawn.Stance)
		}
	}
	s.fly(stride)
	if target == game.Nobody {
		return
	}
	o := outcomeAt(m.Players[target].Person.Character, seenAs)
	m.Emit(judgedTable.Event(judgedRow{Shooter: p, Target: target, Shot: s.Number, Outcome: o}).To(p))
	s.Left = 0
	if o == struck && m.counts() {
		m.strike(p, target, int(s.Worth))
	}
}

func (m *match) strike(p, target game.Player, worth int) {
	shooter := &m.Players[p].Person
	joy := (stake + inspiredJoy*int(game.OneIf(shooter.inspired()))) * worth / 100
	m.take(target, p, joy, false)
	if shooter.using(Scientist) && joy > 1 {
		m.spark(p, target, joy/2)
	}
}

// take has one player win joy from another. They win it even from someone who is guarded and
// loses none, so nobody has to wait for a guard to end, or gains by hunting the weak.
func (m *match) take(from, by game.Player, joy int, spark bool) {
	loser, winner := &m.Players[from], &m.Players[by]
	if loser.Person.using(Executive) {
		joy *= 2
	}
	if winner.Person.using(Executive) {
		joy *= 2
	}
	winner.addJoy(joy)
	winner.credit(joy)
	m.Highlight(game.Highlight{By: by, Worth: int32(joy)})
	winner.Tally.Add(countWon, joy)
	lost := loser.loseJoy(joy)
	m.Emit(takenTable.Event(takenRow{From: from, By: by, Won: joy, Lost: lost, Spark: spark}).ToBoth(from, by))
	if loser.Joy == 0 {
		loser.putOut()
		loser.Spared = sparedTime
		loser.Deaths++
		loser.Tally.Add(countFalls, 1)
		winner.Kills++
		m.Highlight(game.Highlight{Kind: game.Kill, By: by, Victim: from, Worth: answerPoints})
		winner.Tally.Add(countOuts, 1)
		m.Emit(outTable.Event(outRow{Player: from, By: by}).ToBoth(from, by))
	}
}

// loseJoy is how much of some joy the player does lose.
func (s *playerState) loseJoy(joy int) int {
	if s.Person.Guard {
		return 0
	}
	joy = max(0, min(joy, int(s.Joy)-int(game.OneIf(s.Spared > 0))))
	s.Joy -= uint8(joy)
	s.Lost += uint8(joy)
	s.Person.Guard = s.Lost >= mercyJoy
	return joy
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

// spreadCalm is one beat of a therapist's calm. It scores nothing: only right answers do.
func (m *match) spreadCalm(p game.Player) {
	therapist, guests := &m.Players[p], 0
	therapist.addJoy(calmJoy)
	for q := range m.index.near(therapist.feet(), calmRadius) {
		if guest := &m.Players[q]; q != p && guest.playing() && guest.Joy < maxJoy && guests < maxGuests {
			guest.addJoy(calmJoy)
			guests++
		}
	}
}

func (s *playerState) sample() combat.Sample {
	return combat.Sample{Feet: s.feet(), Generation: s.Person.Life, Stance: uint8(s.Person.stance())}
}
