// Package toy is the smallest whole game: dots on a plane that walk and ring a bell,
// among motes that drift by a formula. It is as unlike paintball as it can be, with
// teams, a limited view and more entities than fit a packet.
//
// The netcode's tests play it, and it shows what a new game has to write. It is in no
// catalog, and must not import wire, room or client.
package toy

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Ring is the one button. Each tick that it is down scores a point and sends a Bell.
const Ring game.Buttons = 1

// Speed is how fast a dot walks, in metres a second.
const Speed = 7.5

// The tables of the rows.
var (
	Dots  = game.NewTable[dot]()
	Motes = game.NewTable[MoteRow]()
	Bells = game.NewTable[BellRow]()
	kinds = game.NewKinds(Dots, Motes, Bells)
)

// MoteRow is a mote, which is at MoteAt.
type MoteRow struct {
	X, Z   float64 `wire:"measure 16 /256"`
	Number int     `wire:"count 10"`
}

// BellRow is the event of a ring, numbered by its player's score.
type BellRow struct {
	Player game.Player `wire:"count 5"`
	Number int32       `wire:"counter 20"`
}

const (
	maxPlayers = 32
	maxMotes   = 1000

	motesOption, sightOption   = 0, 1
	shoveCommand, awardCommand = 0, 1
	ringsCount                 = 0
)

// dot is a player's predicted state.
type dot struct {
	At  geom.Vec `wire:"point 24 8 /1024"`
	Yaw geom.Angle
}

// move is the one movement function, which both halves call.
func (d *dot) move(in game.Input) {
	d.At = d.At.Add(geom.V(float64(in.Right), 0, -float64(in.Forward)).Scale(Speed * game.TickSeconds / game.FullTilt))
	d.Yaw = in.Yaw
	Dots.Snap(d)
}

// MoteAt is where a mote is at a tick. Each rests for one second in three.
func MoteAt(mote int, tick game.Tick) geom.Vec {
	tick += game.Tick(7 * mote)
	moved := tick/(3*game.Second)*2*game.Second + min(tick%(3*game.Second), 2*game.Second)
	return geom.Heading(geom.Angle(100 * moved)).Scale(3).Add(geom.V(float64(mote%40-20), 0, float64(mote/40-12)))
}

// Game is the toy under a name.
type Game struct {
	// Length is that of its matches, which have no end while it is 0.
	Length game.Tick
	info   game.Info
}

// New makes a toy for up to 32 players, with or without teams.
func New(name string, players, teams int) *Game {
	return &Game{info: game.Info{
		Name: name, Version: 2, MaxPlayers: players, Teams: teams, SnapshotEvery: 1,
		Maps:    []string{"plane", "plain"},
		Options: []game.Option{motesOption: {Name: "motes", Max: maxMotes}, sightOption: {Name: "sight", Min: 1, Max: 9999, Default: 9999}},
		Commands: []game.Command{
			shoveCommand: {Name: "shove", Min: 1, Max: 10},
			awardCommand: {Name: "award", Min: 1, Max: 100, LeaderOnly: true},
		},
		Buttons: []string{"ring"},
		Slots:   maxPlayers + maxMotes,
		Self:    Dots.Layout,
		Kinds:   kinds,
		Figures: Dots.Layout,
		Counts:  []game.Counter{ringsCount: {Name: "rings"}},
		Awards:  []game.Award{{Title: "Bell ringer", Unit: "rings", Count: ringsCount, AtLeast: 2}},
	}}
}

// Info implements game.Game.
func (g *Game) Info() *game.Info { return &g.info }

// NewMatch implements game.Game.
func (g *Game) NewMatch(setup game.Setup) game.Match {
	m := &match{options: setup.Options}
	m.Init(m, game.MatchConfig{
		Setup: setup, State: []any{&m.players}, Players: game.RosterOf(m.players[:]), Teams: g.info.Teams,
		Length: g.Length,
	})
	return m
}

// NewMirror implements game.Game.
func (*Game) NewMirror(game.Setup) game.Mirror { return &mirror{game.NewBaseMirror(Dots, nil)} }

type mirror struct{ game.BaseMirror[dot] }

func (m *mirror) Move(in game.Input) { m.Avatar.move(in) }
func (m *mirror) Body() game.Pose    { return Dots.Pose(m.Avatar) }
