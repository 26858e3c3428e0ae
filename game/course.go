package game

// Phase is how far a match has got.
type Phase uint8

// The phases, in order. A match begins at Playing, unless it is given a warm-up, and after
// Over it is Playing again as a rematch.
const (
	// WarmUp has no clock, and its scores are thrown away.
	WarmUp Phase = iota
	// Countdown is the last few seconds of a warm-up.
	Countdown
	Playing
	// Overtime is sudden death. It ends as soon as the rules say that the match is no longer tied, and
	// at the latest after half the match's length.
	Overtime
	// Over is the time for which the result is up.
	Over
)

const (
	// CountdownTime is how long a Countdown lasts.
	CountdownTime = 3 * Second
	// ResultTime is how long a result is up before the rematch.
	ResultTime = 15 * Second
	// MaxLength is the most time that a match's clock can be given.
	MaxLength = 120 * Minute
	// leastOvertime gives sudden death a chance in the shortest match.
	leastOvertime = 30 * Second
)

// MaxTeams is the most teams in a match.
const MaxTeams = 4

// TeamScores is what each team has scored towards winning, team 1 first.
type TeamScores [MaxTeams]int32

// Leader is the team that is ahead of all others, or 0.
func (s TeamScores) Leader() (team uint8) {
	var best int32
	for i, score := range s {
		if score > best {
			team, best = uint8(i+1), score
		} else if score == best {
			team = 0
		}
	}
	return team
}

// Course is where a match stands.
type Course struct {
	// Round counts the times that play has started again, and wraps.
	Round uint8
	Phase Phase
	// TimeLeft is the ticks left of the phase, or 0 if no clock will end it.
	TimeLeft uint32
	// Began and Ended are the ticks at which play did. Ended is 0 until the match is Over.
	Began, Ended Tick
	TeamScores   TeamScores
}

// Over reports whether the result is up.
func (c Course) Over() bool { return c.Phase == Over }

// Clock is the whole seconds left to play, for a HUD. It is 0 outside play, and in a match that no clock will end.
func (c Course) Clock() float64 {
	if c.Phase != Playing && c.Phase != Overtime {
		return 0
	}
	return WholeSeconds(c.TimeLeft)
}

// Progress is where the match stands.
func (m *BaseMatch) Progress() Course { return m.Course }

// Endless reports whether the match has no length of its own.
func (m *BaseMatch) Endless() bool { return m.config.Length == 0 }

// Waiting reports whether the clock has stopped for want of an opponent.
func (m *BaseMatch) Waiting() bool {
	return m.Phase == Playing && m.config.Setup.Length == 0 && !m.rules.Contested()
}

// WarmUp stops the clock until Start. Players move about, but no result comes of it.
func (m *BaseMatch) WarmUp() { m.Phase, m.TimeLeft = WarmUp, 0 }

// Start ends a warm-up with a countdown, after which play begins afresh.
func (m *BaseMatch) Start() {
	if m.Phase == WarmUp {
		m.Phase, m.TimeLeft = Countdown, uint32(CountdownTime)
	}
}

// EndWithin leaves at most so long on the clock of a match in play, even an endless one.
func (m *BaseMatch) EndWithin(limit Tick) {
	if m.Phase == Playing && (m.TimeLeft == 0 || Tick(m.TimeLeft) > limit) {
		m.TimeLeft = uint32(max(limit, 1))
	}
}

// PlayOn takes away the clock that EndWithin has given an endless match.
func (m *BaseMatch) PlayOn() {
	if m.Phase == Playing && m.Endless() {
		m.TimeLeft = 0
	}
}

// Extend adds time to a match in play that has a clock. It calls off sudden death.
func (m *BaseMatch) Extend(by Tick) {
	if m.Phase == Overtime {
		m.Phase, m.TimeLeft = Playing, uint32(by)
	} else if m.Phase == Playing && m.TimeLeft > 0 {
		m.TimeLeft = uint32(min(Tick(m.TimeLeft)+by, MaxLength))
	}
}

// Finish ends a match that is in play, and puts its result up.
func (m *BaseMatch) Finish() {
	if m.Phase == Playing || m.Phase == Overtime {
		m.Phase, m.TimeLeft, m.Ended = Over, uint32(ResultTime), m.Tick
		m.rules.OnFinish()
	}
}

// HoldResult keeps a result up until CloseResult or Restart.
func (m *BaseMatch) HoldResult() {
	if m.Over() {
		m.TimeLeft = 0
	}
}

// CloseResult makes the next tick the last of a result.
func (m *BaseMatch) CloseResult() {
	if m.Over() {
		m.TimeLeft = 2
	}
}

// Restart begins play again with the same players and teams, and no scores or tallies.
func (m *BaseMatch) Restart() {
	m.Course = Course{Round: m.Round + 1, Phase: Playing, TimeLeft: uint32(m.config.Length), Began: m.Tick}
	for _, s := range m.config.Players.states {
		s.Score, s.Kills, s.Deaths, s.Held, s.Played = 0, 0, 0, 0, s.Present
		s.Tally = Tally{Since: m.Tick}
	}
	m.rules.OnRestart()
	for p, s := range m.config.Players.states {
		if s.Present {
			m.rules.Spawn(Player(p))
		}
	}
}

// Tied reports whether the lead is shared: between teams or, without teams, between a person and
// anybody else. A match in which nobody has scored at all is not worth settling.
func (m *BaseMatch) Tied() bool {
	var best int32
	var leaders, people int
	for _, s := range m.config.Players.states {
		if s.Score > best {
			best, leaders, people = s.Score, 0, 0
		}
		if s.Score == best && s.Present {
			leaders++
			if s.Human {
				people++
			}
		}
	}
	if m.config.Teams > 0 {
		return m.TeamScores.Leader() == 0 && (best > 0 || m.TeamScores != TeamScores{})
	}
	return best > 0 && leaders > 1 && people > 0
}

func (m *BaseMatch) runClock() {
	if m.Waiting() {
		return
	}
	ranOut := CountDown(&m.TimeLeft)
	switch {
	case m.Phase == Overtime:
		if ranOut || !m.rules.Tied() {
			m.Finish()
		}
	case !ranOut:
	case m.Phase != Playing:
		m.Restart()
	case m.rules.Tied():
		m.Phase, m.TimeLeft = Overtime, uint32(max(m.config.Length/2, leastOvertime))
	default:
		m.Finish()
	}
}
