package gametest

import (
	"cmp"
	"os"
	"slices"

	"github.com/volley-game/volley/game"
)

// Long reports whether the run has time for long sweeps, as `make test-long` does.
func Long() bool { return os.Getenv("VOLLEY_LONG") == "1" }

// Bots is a match of bots alone, played without a room. It is for measuring a game's balance:
// how long its matches take, and what wins them.
type Bots struct {
	Match game.Match
	// Skills has one for each player, and may be changed at any time.
	Skills []int
}

// NewBots starts a match with so many bots of one skill, or as many as it has places for.
func NewBots(g game.Game, setup game.Setup, players, skill int) *Bots {
	script := NewScript(g, setup, players)
	return &Bots{Match: script.Match, Skills: slices.Repeat([]int{skill}, len(script.roams))}
}

// Play runs the match to its result, and returns how long it took. It calls watch, if that is set,
// with the events of each tick. A match with no end of its own needs a Setup.Length.
func (b *Bots) Play(watch func(events []game.Event)) game.Tick {
	m := b.Match
	for start := m.Now(); !m.Progress().Over(); {
		if m.Now()-start > 2*game.MaxLength {
			panic("gametest: the match does not end: give it a Setup.Length")
		}
		m.Step()
		for p, skill := range b.Skills {
			m.Move(game.Player(p), game.Input{Controls: m.Think(game.Player(p), skill), Tick: m.Now(), Seen: game.Moment(m.Now())})
		}
		events := m.TakeEvents()
		if watch != nil {
			watch(events)
		}
	}
	return m.Progress().Ended - m.Progress().Began
}

// Unearned is the titles of the game's awards that nobody has done enough for.
func (b *Bots) Unearned(info *game.Info) (titles []string) {
	for _, award := range info.Awards {
		var best int32
		for p := range b.Skills {
			tally := b.Match.StateOf(game.Player(p)).Tally
			best = max(best, tally.Report(info.Counts)[award.Count])
		}
		if best < max(award.AtLeast, 1) {
			titles = append(titles, award.Title)
		}
	}
	return titles
}

// Rows is the row of each event that is of a table's kind.
func Rows[T comparable](table *game.Table[T], events []game.Event) (rows []T) {
	for i := range events {
		if e := &events[i]; e.Kind == table.Kind {
			var row T
			table.Unpack(&row, e.Values[:])
			rows = append(rows, row)
		}
	}
	return rows
}

// Median is the middle one of some figures, or the greater of the middle two.
func Median[T cmp.Ordered](figures []T) T {
	return slices.Sorted(slices.Values(figures))[len(figures)/2]
}
