package sums

import (
	"slices"

	"github.com/volley-game/volley/game"
)

// maxFlights is how many shots are drawn at once.
const maxFlights = 256

// flights is the shots that a client draws. None is sent: each starts from a change in its
// shooter's count, and flies by the match's own rules among the people who are drawn.
type flights struct {
	list []flight
	// serial numbers them for the page.
	serial uint16
	// predicted is how each of the player's own shots was drawn to end, by its number.
	predicted [1 << numberBits]outcome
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
func (m *mirror) launch(frame *game.Frame, p game.Player, row *personRow) {
	now := game.Tick(timeOf(frame, p))
	firedAt := now - (now-game.Tick(row.FiredAt))&(1<<firedAtBits-1)
	l := launch{Number: row.Shots, From: row.At, Aim: row.Aim, Answer: row.Answer}
	if p == frame.You && m.Avatar.Last.Number == l.Number {
		l = m.Avatar.Last
	}
	if p == frame.You {
		m.flights.predicted[l.Number%(1<<numberBits)] = missed
	}
	m.flights.add(l.shot(m.world), p, game.Moment(firedAt-1))
	frame.Cue(firedTable.Pose(firedRow{At: l.From, Yaw: l.Aim, Shooter: p, Answer: l.Answer}))
}

func (m *mirror) flyShots(frame *game.Frame) {
	for i := range m.flights.list {
		f := &m.flights.list[i]
		now := timeOf(frame, f.shooter)
		stride := f.stride(max(0, float64(now-f.moment)))
		f.moment = now
		if m.shows(f.shooter) && m.figures[f.shooter].stance == out {
			f.Left = 0
		} else {
			m.fly(frame, f, stride)
		}
		if f.Left > 0 {
			fired := firedRow{At: f.At, Yaw: f.Along.Yaw(), Shooter: f.shooter, Answer: f.Answer}
			frame.Add(shotTable.Pose(shotRow{fired}).In(int(f.serial), 0))
		}
	}
	m.flights.list = slices.DeleteFunc(m.flights.list, func(f flight) bool { return f.Left <= 0 })
}

func (m *mirror) fly(frame *game.Frame, f *flight, stride float64) {
	target := game.Nobody
	for _, p := range m.inView {
		other := &m.figures[p]
		if p == f.shooter || !tangible(other.character, other.stance) {
			continue
		}
		if distance, ok := f.meets(other.At, 0, stride); ok {
			target, stride = p, distance
		}
	}
	f.fly(stride)
	if target != game.Nobody {
		m.land(frame, f, target, outcomeAt(m.figures[target].character, m.figures[target].stance))
	} else if f.Left <= 0 {
		m.land(frame, f, game.Nobody, missed)
	}
}

func (m *mirror) land(frame *game.Frame, f *flight, target game.Player, o outcome) {
	frame.Cue(landedTable.Pose(landedRow{At: f.At, Shooter: f.shooter, Target: target, Outcome: o}))
	if f.shooter == frame.You {
		m.flights.predicted[f.Number%(1<<numberBits)] = o
	}
	f.Left = 0
}

// correctOwnShots mends the player's own shots where the host has judged otherwise.
func (m *mirror) correctOwnShots(frame *game.Frame) {
	for i := range len(frame.Cues) {
		if frame.Cues[i].Kind != judgedTable.Kind {
			continue
		}
		verdict := judgedTable.Read(&frame.Cues[i])
		target, number, o := verdict.Target, verdict.Shot%(1<<numberBits), verdict.Outcome
		if m.flights.predicted[number] == o || !m.shows(target) {
			continue
		}
		m.flights.list = slices.DeleteFunc(m.flights.list, func(f flight) bool {
			return f.shooter == frame.You && f.Number%(1<<numberBits) == number
		})
		m.land(frame, &flight{shot: shot{At: m.figures[target].At, Number: number}, shooter: frame.You}, target, o)
	}
}
