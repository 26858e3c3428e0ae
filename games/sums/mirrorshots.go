package sums

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// maxFlights is how many shots are drawn at once.
const maxFlights = 256

// Another player saw their target some way behind where it is drawn here. So a problem
// that is solved within solverRange of a shot with its answer was solved by that shot,
// and so was one that went less than solverLag before the shot got there.
const (
	solverRange = 4
	solverLag   = 15
)

// flights is the shots that a client draws. None is sent: each starts from a change in its
// shooter's count, and flies by the match's own rules among the people who are drawn.
type flights struct {
	list []flight
	// serial numbers them for the page.
	serial uint16
	// predicted is how each of the player's own shots was drawn to end, by its number.
	predicted [1 << numberBits]outcome
	// own is the last of each, for when the host says otherwise.
	own [1 << numberBits]shot
}

type flight struct {
	shot
	shooter game.Player
	serial  uint16
	// moment is what it has flown up to.
	moment game.Moment
}

func (f *flights) add(s shot, shooter game.Player, moment game.Moment) {
	f.serial++
	if len(f.list) < maxFlights {
		f.list = append(f.list, flight{s, shooter, f.serial, moment})
	}
}

// launch starts the shot that a person has just fired.
func (m *mirror) launch(frame *game.Frame, pose *game.Pose) {
	p, v := game.Player(pose.Slot), &pose.Values
	now := game.Tick(timeOf(frame, p))
	firedAt := now - (now-game.Tick(v[personFiredAt]))&(1<<firedAtBits-1)
	l := launch{Number: uint8(v[personShots]), From: pose.Point(), Aim: geom.FromRadians(v[personAim]), Answer: uint16(v[personAnswer])}
	if p == frame.You && m.person.Last.Number == l.Number {
		l = m.person.Last
	}
	s := l.shot(m.world)
	if number := l.Number % (1 << numberBits); p == frame.You {
		m.flights.predicted[number], m.flights.own[number] = missed, s
	}
	m.flights.add(s, p, game.Moment(firedAt-1))
	frame.Cues = append(frame.Cues, game.Pose{Kind: kindFired, Values: game.Row(l.From, l.Aim.Radians(), float64(p), float64(l.Answer))})
}

func (m *mirror) flyShots(frame *game.Frame) {
	for i := range m.flights.list {
		f := &m.flights.list[i]
		now := timeOf(frame, f.shooter)
		stride := f.stride(max(0, float64(now-f.moment)))
		f.moment = now
		switch {
		case f.Left <= 0:
		case !m.shows(f.shooter) && f.Bounced, m.shows(f.shooter) && m.figures[f.shooter].stance == out:
			f.Left = 0
		default:
			m.fly(frame, f, stride)
		}
		if f.Left > 0 {
			frame.Poses = append(frame.Poses, game.Pose{Kind: kindShot, Slot: int(f.serial), Values: game.Row(
				f.At, f.Along.Yaw().Radians(), float64(f.shooter), float64(f.Answer), game.OneIf(f.Bounced))})
		}
	}
	m.flights.list = slices.DeleteFunc(m.flights.list, func(f flight) bool { return f.Left <= 0 })
}

func (m *mirror) fly(frame *game.Frame, f *flight, stride float64) {
	target := game.Nobody
	for _, p := range m.inView {
		other := &m.figures[p]
		if (p == f.shooter) != f.Bounced || !tangible(other.character, other.stance) {
			continue
		}
		if distance, ok := f.meets(other.at, 0, stride); ok && (f.Bounced || !m.passesBy(frame, f, other)) {
			target, stride = p, distance
		}
	}
	f.fly(stride)
	if target != game.Nobody {
		o, place := m.predictOutcome(frame, f, &m.figures[target])
		m.land(frame, f, target, o, place)
	} else if f.Left <= 0 {
		m.land(frame, f, game.Nobody, missed, 0)
	}
}

func (m *mirror) passesBy(frame *game.Frame, f *flight, met *figure) bool {
	return !met.sheet.accepts(&m.lesson, int(f.Answer), frame.Seen) && slices.ContainsFunc(m.inView, func(p game.Player) bool {
		other := &m.figures[p]
		return p != f.shooter && other.stance != out && other.sheet.accepts(&m.lesson, int(f.Answer), frame.Seen) && f.headsFor(other.at)
	})
}

// predictOutcome is what the host will make of a shot that has met someone.
func (m *mirror) predictOutcome(frame *game.Frame, f *flight, target *figure) (o outcome, place int) {
	switch {
	case absorbs(target.character, target.stance):
		return absorbed, 0
	case f.Bounced:
		return returned, 0
	}
	seen := frame.Seen - solverLag
	if f.shooter == frame.You {
		seen = frame.Seen + snapshotEvery
	}
	o, place, _ = target.sheet.judge(&m.lesson, int(f.Answer), f.shooter, seen)
	return o, place
}

func (m *mirror) land(frame *game.Frame, f *flight, target game.Player, o outcome, place int) {
	frame.Cues = append(frame.Cues, game.Pose{Kind: kindLanded, Values: game.Row(f.At, float64(f.shooter), float64(target), float64(o), float64(place))})
	if f.shooter == frame.You && !f.Bounced {
		m.flights.predicted[f.Number%(1<<numberBits)] = o
	}
	f.Left = 0
	if o == wrong && m.shows(f.shooter) {
		f.bounce(m.world, m.figures[f.shooter].at)
	}
}

// landSolver ends the shot of another player that has solved a problem, though it may
// have been about to pass by.
func (m *mirror) landSolver(frame *game.Frame, target game.Player, place int) {
	owner := &m.figures[target]
	answer := m.lesson.answer(place, owner.sheet.Former[place])
	for i := range m.flights.list {
		f := &m.flights.list[i]
		if f.Left > 0 && !f.Bounced && f.shooter != frame.You && int(f.Answer) == answer && f.At.Distance(owner.at) < solverRange {
			f.At = owner.at
			m.land(frame, f, target, right, place)
			return
		}
	}
}

// correctOwnShots mends the player's own shots where the host has judged otherwise.
func (m *mirror) correctOwnShots(frame *game.Frame) {
	for i := range len(frame.Cues) {
		cue := frame.Cues[i]
		target, number, o := game.Player(cue.Values[1]), uint8(cue.Values[2])%(1<<numberBits), outcome(cue.Values[3])
		if cue.Kind != kindJudged || m.flights.predicted[number] == o || !m.shows(target) {
			continue
		}
		m.flights.list = slices.DeleteFunc(m.flights.list, func(f flight) bool { return f.shooter == frame.You && f.Number == number })
		f := flight{shot: m.flights.own[number], shooter: frame.You}
		f.At = m.figures[target].at
		_, place, _ := m.figures[target].sheet.judge(&m.lesson, int(f.Answer), frame.You, frame.Seen)
		m.land(frame, &f, target, o, place)
		if f.Left > 0 {
			m.flights.add(f.shot, frame.You, frame.Now)
		}
	}
}
