package game

import "github.com/volley-game/volley/game/geom"

// Info is the fixed description of a game.
type Info struct {
	// Name is the game's name in URLs and requests.
	Name string
	// Version must rise whenever the saved state changes shape. A room that was saved under
	// another version keeps its players, teams and scores, in a new match.
	Version uint16

	// MaxPlayers and Teams are the most that any match has. What one match has is
	// its [Info.Format].
	MaxPlayers, Teams int
	// FormatOf is nil in a game whose every match has MaxPlayers and Teams.
	FormatOf func(Setup) Format
	// DefaultBots is the size that bots fill a room to when nobody asks for one.
	DefaultBots int
	// SnapshotEvery is the number of ticks between snapshots.
	SnapshotEvery Tick
	// Withholds says that players are not sent the enemies whom they cannot see. Watchers then see
	// the match WatchDelay late, and a kill cam shows nobody new but the killer.
	Withholds bool

	// Maps names the maps. The first is the default.
	Maps     []string
	Options  []Option
	Commands []Command
	// Preview is nil in a game that asks no questions.
	Preview func(Setup) Preview
	// Buttons names the bits of Controls.Buttons, lowest first.
	Buttons []string

	// Slots is how many entities can exist at once, the players' bodies included.
	Slots int
	// Self lays out the exact state that a player predicts.
	Self Layout
	// Kinds lays out every entity, event, and pose that the mirror adds, indexed
	// by Kind, from Empty and Body on.
	Kinds []Layout
	// Figures lays out the game's own columns of a [Result].
	Figures Layout
	// ScoreboardFigures is how many of those, from the first, everyone is sent with the scores during play.
	ScoreboardFigures int
	// Counts describes a player's [Tally], and is indexed by Count.
	Counts []Counter
	// Awards are made from the counts. A result shows up to three, and prefers the earlier ones.
	Awards []Award
	// Presets are the game's matches for an evening. Without any, each map is one, of five minutes.
	Presets []Preset
}

// Option is a number that whoever makes or leads a room may set for a match.
type Option struct {
	Name              string
	Min, Max, Default int32
	// Choices names the values from zero, in an option that is no quantity.
	Choices []string
}

// Format is who plays one match.
type Format struct {
	// Places is how many play at once. The rest of a room watches, and queues.
	Places int
	// Teams is 0 when all play for themselves.
	Teams int
}

// Format is that of a match with this setup.
func (i *Info) Format(setup Setup) Format {
	if i.FormatOf == nil {
		return Format{Places: i.MaxPlayers, Teams: i.Teams}
	}
	return i.FormatOf(setup)
}

// Command is something that a player asks of a match outside the controls.
type Command struct {
	Name       string
	Min, Max   int32
	LeaderOnly bool
}

// Sheet is a table that the page needs and the simulation does not, such as a game's
// constants or the figures of every gun. Rows is anything that can be written as JSON.
type Sheet struct {
	Name string
	Rows any
}

// BoxCell is a box as a [Sheet] gives it to the page.
func BoxCell(b geom.Box) map[string][3]float64 {
	return map[string][3]float64{"min": {b.Min.X, b.Min.Y, b.Min.Z}, "max": {b.Max.X, b.Max.Y, b.Max.Z}}
}

// Publisher is a [Game] that has sheets. They go into the page's generated source,
// and the code that makes them is in neither core.
type Publisher interface {
	Sheets() []Sheet
}

// DefaultSetup is the first map with every option at its default.
func (i *Info) DefaultSetup(seed uint64) Setup {
	setup := Setup{Seed: seed, Places: i.MaxPlayers, Options: make([]int32, len(i.Options))}
	for n, option := range i.Options {
		setup.Options[n] = option.Default
	}
	return setup
}

// Allows reports whether a setup is one that the game can be started with.
func (i *Info) Allows(setup Setup) bool {
	if setup.Map < 0 || setup.Map >= len(i.Maps) || len(setup.Options) != len(i.Options) || setup.Start < 0 || setup.Places != i.MaxPlayers {
		return false
	}
	if setup.Length < 0 || setup.Length > MaxLength || len(setup.Questions) > MaxQuestions {
		return false
	}
	for n, option := range i.Options {
		if setup.Options[n] < option.Min || setup.Options[n] > option.Max {
			return false
		}
	}
	return true
}

// Catalog is the games that a build knows. The first is the default.
type Catalog []Game

// Find returns the game of that name.
func (c Catalog) Find(name string) (Game, bool) {
	for _, g := range c {
		if g.Info().Name == name {
			return g, true
		}
	}
	return nil, false
}
