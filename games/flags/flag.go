package flags

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// returnTime is how long a dropped flag lies before it goes home.
	returnTime = 10 * game.Second
	// guardTime is how long one that has been knocked loose cannot be sent home.
	guardTime = 2 * game.Second
)

type flag struct {
	State flagState
	// At is where it stands, or was taken from.
	At geom.Vec
	// Holder carries it, or last did.
	Holder game.Player
	// Left and Guarded are a dropped flag's ticks until it goes home, and until it can be sent.
	Left, Guarded uint16
	// Changes counts the changes of State, and wraps.
	Changes uint8
}

func (m *Match) flagOf(team uint8) *flag    { return &m.Flags[team-red] }
func (m *Match) homeOf(team uint8) geom.Vec { return m.place.Bases[team-red].Flag }

func (f *flag) become(state flagState, at geom.Vec, holder game.Player) {
	*f = flag{State: state, At: at, Holder: holder, Changes: f.Changes + 1}
}

func (m *Match) sendHome(team uint8) { m.flagOf(team).become(atHome, m.homeOf(team), game.Nobody) }

// flagAt is where a team's flag is now.
func (m *Match) flagAt(team uint8) geom.Vec {
	f := m.flagOf(team)
	if f.State == carried {
		return m.Players[f.Holder].Avatar.Runner.Feet
	}
	return f.At
}

func (m *Match) carries(p game.Player) bool {
	f := m.flagOf(other(m.Players[p].team()))
	return f.State == carried && f.Holder == p
}

func (m *Match) report(what news, team uint8, p game.Player) {
	m.Emit(newsTable.Event(newsRow{At: m.flagAt(team), News: what, Team: team, Player: p}))
}

// As a highlight, taking, returning or stopping a flag is worth a little less than a takedown, and a capture
// more than two. By its points, a capture would beat any fight.
const flagWorth, captureWorth = 8, 25

// Spotlight implements game.Director: watchers follow the carrier who is nearest to home.
func (m *Match) Spotlight() game.Player {
	carrier, nearest := game.Nobody, math.Inf(1)
	for team := red; team <= blue; team++ {
		if f := m.flagOf(team); f.State == carried {
			if left := m.flagAt(team).Distance(m.homeOf(other(team))); left < nearest {
				carrier, nearest = f.Holder, left
			}
		}
	}
	return carrier
}

// touchFlags returns, takes and captures, in that order, so that one touch can do all three.
func (m *Match) touchFlags(p game.Player) {
	s := &m.Players[p]
	us, them := s.team(), other(s.team())
	ours, theirs := m.flagOf(us), m.flagOf(them)
	if ours.State == dropped && ours.Guarded == 0 && m.touches(s, ours.At) {
		m.report(flagReturned, us, p)
		m.sendHome(us)
		s.Tally.Add(countReturns, 1)
		s.Earn(returnPoints)
		m.Highlight(game.Highlight{By: p, Worth: flagWorth})
	}
	// Whoever has had it knocked loose cannot just pick it up again.
	if theirs.State != carried && (theirs.Guarded == 0 || theirs.Holder != p) && m.touches(s, theirs.At) {
		// The fight for the base would otherwise leave too little health for the way home.
		if theirs.State == atHome {
			s.Health = maxHealth
		}
		theirs.become(carried, theirs.At, p)
		m.report(flagTaken, them, p)
		m.Highlight(game.Highlight{By: p, Worth: flagWorth})
	}
	if m.carries(p) && m.mayCapture(us) && m.touches(s, m.homeOf(us)) {
		m.report(flagCaptured, them, p)
		m.sendHome(them)
		s.Tally.Add(countCaptures, 1)
		s.Earn(capturePoints)
		m.Highlight(game.Highlight{Kind: game.Capture, By: p, Worth: captureWorth})
		m.countCapture(us)
	}
}

// mayCapture reports whether a team's base takes the other's flag. In sudden death it does so without
// its own, so that two carriers race and cannot wait each other out.
func (m *Match) mayCapture(team uint8) bool { return m.flagOf(team).State == atHome || m.SuddenDeath }

// touches reports whether a player can lay a hand on a flag that stands at a point.
func (m *Match) touches(s *playerState, at geom.Vec) bool {
	return s.able() && s.Avatar.reaches(at) && m.place.Clear(s.Avatar.chest(), at.Raised(lowEye), move.Players)
}

// dropFlag has a player put down the flag, if they carry it.
func (m *Match) dropFlag(p game.Player, at geom.Vec, guarded game.Tick) {
	if m.carries(p) {
		them := other(m.Players[p].team())
		f := m.flagOf(them)
		f.become(dropped, at, p)
		f.Left, f.Guarded = uint16(returnTime), uint16(guarded)
		m.report(flagDropped, them, p)
	}
}

// knockLoose has a player make another drop the flag, if they carry it.
func (m *Match) knockLoose(by, p game.Player, guarded game.Tick) {
	if m.carries(p) {
		m.Players[by].Tally.Add(countStops, 1)
		m.Highlight(game.Highlight{By: by, Worth: flagWorth})
		m.dropFlag(p, m.underfoot(&m.Players[p]), guarded)
	}
}

// underfoot is where a flag lands that a player lets go of: on the roof below them, or
// where they last stood if that is the street.
func (m *Match) underfoot(s *playerState) geom.Vec {
	from := s.Avatar.chest()
	if floor, found := m.place.Below(from, from.Y-m.place.Bounds.Min.Y); found && !s.Avatar.Runner.Grounded {
		return floor
	}
	return s.Stood
}

func (m *Match) updateFlags() {
	for team := red; team <= blue; team++ {
		f := m.flagOf(team)
		game.CountDown(&f.Guarded)
		if game.CountDown(&f.Left) {
			m.report(flagReturned, team, game.Nobody)
			m.sendHome(team)
		}
	}
}
