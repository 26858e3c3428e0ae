package gametest

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
)

// Script plays a match without a room, the same way every time: every second player
// roams with all buttons in use, and the rest are bots.
type Script struct {
	Match game.Match
	Tick  game.Tick
	// Lag is how far behind the roaming players see the others.
	Lag   game.Moment
	roams []func() game.Controls
	// direct has them see the match itself, so that no rewind history counts.
	direct bool
}

// NewScript starts a match with so many players, or as many as it has places for.
func NewScript(g game.Game, setup game.Setup, players int) *Script {
	s := &Script{Match: g.NewMatch(setup), Tick: setup.Start}
	format := g.Info().Format(setup)
	for p := range game.Player(min(players, format.Places)) {
		s.Match.Join(p, game.Standing{Team: teamOf(format, p)})
		s.Match.SetPresent(p, true)
		s.roams = append(s.roams, netsim.Roam(uint64(p), 0, ^game.Buttons(0)))
	}
	return s
}

// Run plays some ticks, and calls after, if it is set, at the end of each.
func (s *Script) Run(ticks game.Tick, after func()) {
	for range ticks {
		s.step()
		for p := range game.Player(len(s.roams)) {
			s.Match.Move(p, s.input(p))
		}
		if after != nil {
			after()
		}
		s.Match.TakeEvents()
	}
}

func (s *Script) step() {
	s.Tick++
	s.Match.Step()
}

func (s *Script) input(p game.Player) game.Input {
	if p%2 == 1 {
		return game.Input{Controls: s.Match.Think(p, int(p)%(game.MaxSkill+1)), Tick: s.Tick, Seen: game.Moment(s.Tick)}
	}
	if s.direct {
		return game.Input{Controls: s.roams[p](), Tick: s.Tick, Seen: game.Moment(s.Tick)}
	}
	// Their newest snapshot is at times older than what they see, so that they see a guess.
	seen := game.Moment(s.Tick) - s.Lag
	return game.Input{Controls: s.roams[p](), Tick: s.Tick, Seen: seen, Snapshot: max(0, game.Tick(seen)+2-s.Tick%5)}
}

func teamOf(format game.Format, p game.Player) uint8 {
	if format.Teams == 0 {
		return 0
	}
	return uint8(1 + int(p)%format.Teams)
}

// script is a lively match of a size that is quick to run.
func (s suite) script() *Script { return NewScript(s.game, s.setup, 6) }
