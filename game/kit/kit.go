// Package kit is the short way to make a game of people on foot. You write two plain structs, a
// function that moves a player, and the rules. [New] makes the rest of a [game.Game]: prediction,
// snapshots, checkpoints, controls for every device, and a view.
//
// One struct is a player, and embeds [Body]. The other is the world: every [Thing] in it is drawn,
// and the rest of it stays on the host. Both are made of exported fields of a fixed size: bool,
// float64, integers such as int32, arrays and structs. Keep all that affects play in them.
//
// The same code runs on the host and in each browser, and must give the same bits in both. So read
// no clock, take chance from [Match.Random], never range over a map, and multiply floats through
// package geom. gametest.Run finds each of those mistakes.
//
// Lengths are in metres. X is to the right, Y is up, and Z is down the screen. A game that outgrows
// the kit implements [game.Game] itself.
package kit

import (
	"cmp"
	"slices"

	"github.com/volley-game/volley/game"
)

// Rules is a game whose players are each a P, in a world W. Only Name and Move are needed.
type Rules[P comparable, W any] struct {
	// Name is the game's name in links: letters, digits, - and _. Title is what people see, and is made from Name if it is empty.
	Name, Title string
	// Goal says what to do, in a sentence.
	Goal string
	// Players is the most who play at once, up to 32. 0 stands for 8.
	Players int
	// Bots is the size that bots fill a room to.
	Bots int
	// Teams is 0 when all play for themselves, and at most 4.
	Teams int
	// Length is that of a match, which has no end if it is 0.
	Length game.Tick
	// FirstPerson shows the game through each player's eyes, and not from above.
	FirstPerson bool
	// Maps are those that a room's leader chooses from. Without any there is one bare field.
	Maps []Map
	// Looks is indexed by the Look of a [Body] or a [Thing].
	Looks []Look
	// Buttons has up to six, for the bits of game.Buttons from the lowest.
	Buttons []Button
	// Awards are shown with a result. [Match.Count] counts towards them.
	Awards []Award

	// Move runs one tick of a player's input, and says where they try to go. It runs in their own
	// browser too, ahead of the host, so it sees and changes that player alone.
	Move func(p *P, in Input) Intent
	// Act follows each Move, on the host. It is for what a player does to others: a tag, a kick, a shot.
	// What it or Update changes in a player reaches their browser late, as a correction.
	Act func(m *Match[P, W], p *P, in Input)
	// Update runs once a tick on the host, 60 times a second.
	Update func(m *Match[P, W])
	// Start sets up the world, which is zero, for each match.
	Start func(m *Match[P, W])
	// Spawn sets up a player who enters the match. They are zero, but for their team and a free spot.
	Spawn func(m *Match[P, W], p *P)
	// Bot chooses a bot's input for one tick. Its Stick is then steered round blocks, and eased for a
	// weaker bot. With no Yaw it looks where it goes.
	Bot func(m *Match[P, W], p *P) Input
	// Valid checks a saved match, which may be damaged. It is needed only if a field is used as an index or a divisor.
	Valid func(m *Match[P, W]) bool
}

// Button is something that a player can press. A gamepad and a touch screen get one each too.
type Button struct {
	// Label says what it does: "Dash".
	Label string `json:"label"`
	// Key is a KeyboardEvent.code such as "Space", "ShiftLeft" or "KeyE", or "Mouse0" for a click.
	Key string `json:"key"`
}

// Award honours whoever has the most of something in a match: Title "Quickest hands", For "tags".
type Award struct {
	Title string `json:"title"`
	For   string `json:"for"`
	// ForOne is the singular of For: "tag". Without it, a count of 1 is shown with no word.
	ForOne string `json:"-"`
}

const (
	maxPlayers = 32
	maxButtons = 6
)

// New makes a game. It panics at rules or structs that cannot work, saying what to change, so call it as the program starts.
func New[P comparable, W any](rules Rules[P, W]) game.Game {
	rules.Players = cmp.Or(rules.Players, 8)
	rules.Maps = withDefaults(rules.Maps)
	rules.check()
	g := &made[P, W]{rules: rules, self: game.NewTable[P]()}
	g.info = game.Info{
		Name: rules.Name, Version: versionOf[P, W](rules.Players), MaxPlayers: rules.Players, Teams: rules.Teams,
		DefaultBots: min(rules.Bots, rules.Players), SnapshotEvery: 1,
		Slots: rules.Players + 1 + len(find[Thing](new(W))), Self: g.self.Layout, Kinds: kinds,
	}
	for _, m := range rules.Maps {
		g.info.Maps = append(g.info.Maps, m.Name)
		if rules.Length > 0 {
			g.info.Presets = append(g.info.Presets, game.Preset{Map: m.Name, Minutes: int((rules.Length + game.Minute - 1) / game.Minute)})
		}
	}
	for _, button := range rules.Buttons {
		g.info.Buttons = append(g.info.Buttons, button.Label)
	}
	for n, award := range rules.Awards {
		g.info.Counts = append(g.info.Counts, game.Counter{Name: award.For})
		g.info.Awards = append(g.info.Awards, game.Award{Title: award.Title, Unit: award.For, UnitOfOne: award.ForOne, Count: game.Count(n)})
	}
	return g
}

func (r *Rules[P, W]) check() {
	for _, rule := range []struct {
		holds bool
		fault string
	}{
		{r.Name != "", "Rules needs a Name"},
		{r.Move != nil, "Rules needs a Move"},
		{r.Players > 0 && r.Players <= maxPlayers, "Rules.Players must be from 1 to 32"},
		{r.Bots == 0 || r.Bots > 0 && r.Bot != nil, "Rules.Bots needs a Bot function"},
		{r.Teams >= 0 && r.Teams <= game.MaxTeams, "Rules.Teams must be from 0 to 4"},
		{r.Length >= 0 && r.Length <= game.MaxLength, "Rules.Length must be at most 120 * game.Minute"},
		{len(r.Buttons) <= maxButtons, "Rules.Buttons may have six at most"},
		{!slices.ContainsFunc(r.Buttons, func(b Button) bool { return b.Label == "" || b.Key == "" }), "each Button needs a Label and a Key"},
		{len(r.Awards) <= game.MaxCounts, "Rules.Awards may have sixteen at most"},
		{!slices.ContainsFunc(r.Maps, Map.outOfRange), "a Map's Width and Depth must be from 4 to 400"},
	} {
		if !rule.holds {
			panic("kit: " + rule.fault)
		}
	}
	checkState[P, W]()
}

// made is the game that New returns.
type made[P comparable, W any] struct {
	rules Rules[P, W]
	info  game.Info
	self  *game.Table[P]
}

func (g *made[P, W]) Info() *game.Info                       { return &g.info }
func (g *made[P, W]) NewMatch(setup game.Setup) game.Match   { return newHost(g, setup) }
func (g *made[P, W]) NewMirror(setup game.Setup) game.Mirror { return newMirror(g, setup) }

// Sheets tells the view how the game looks: see web/src/sdk/kit/sheet.ts.
func (g *made[P, W]) Sheets() []game.Sheet {
	r := &g.rules
	return []game.Sheet{{Name: "Kit", Rows: map[string]any{
		"name": r.Name, "title": r.Title, "goal": r.Goal, "players": r.Players, "things": g.info.Slots - r.Players - 1,
		"teams": r.Teams, "firstPerson": r.FirstPerson, "maps": r.Maps,
		"looks": append([]Look{}, r.Looks...), "buttons": append([]Button{}, r.Buttons...), "awards": append([]Award{}, r.Awards...),
	}}}
}
