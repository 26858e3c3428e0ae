package game

import (
	"cmp"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
)

// Match is the host's half of a game: its [Rules], and the methods of [BaseMatch], where they
// are described. Each tick the room calls Step, then Move for every input that is due, and then
// reads the entities and events.
type Match interface {
	Rules

	Join(p Player, from Standing)
	Leave(p Player)
	SetPresent(p Player, present bool)
	SetTeam(p Player, team uint8)
	StateOf(p Player) PlayerState
	Standing(p Player) Standing

	Now() Tick
	Step()
	Move(p Player, in Input)
	Entities(dst []Entity)
	TakeEvents() []Event
	TakeDropped() uint64
	TakeHighlights() []Highlight

	Progress() Course
	Endless() bool
	WarmUp()
	Start()
	EndWithin(limit Tick)
	PlayOn()
	Extend(by Tick)
	Finish()
	HoldResult()
	CloseResult()
	Restart()

	Save(dst []byte) []byte
	Load(saved []byte) error
}

// BaseMatch is the part of a [Match] that games share: the players' places and scores, the
// course of the match, its events and its checkpoints. A game embeds it and calls Init. To add
// to one of its methods, a game declares its own and calls this one from there.
type BaseMatch struct {
	shared
	Log

	rules      Rules
	config     MatchConfig
	highlights []Highlight
}

// shared is what a BaseMatch saves of its own.
type shared struct {
	// Tick is that of the last Step, or Setup.Start before the first.
	Tick Tick
	// Random is the match's only source of chance. A map made from the seed has a stream of its own.
	Random geom.Random
	Course
}

// MatchConfig is what a [BaseMatch] needs to know of a game.
type MatchConfig struct {
	Setup Setup
	// State is all that the game saves, its players included: pointers to structs, or slices of
	// them, made of exported numbers, flags, arrays and structs.
	State   []any
	Players Roster
	// Teams is 0 when all play for themselves, and at most MaxTeams.
	Teams int
	// Colors are 0xRRGGBB: one for each team or, without teams, for the players in turn.
	Colors []uint32
	// Length is how long a match is played for, or 0 for one without an end. Setup.Length goes before it.
	Length Tick
}

// Init starts a match with nobody in it. The rules are the struct that embeds m.
func (m *BaseMatch) Init(rules Rules, config MatchConfig) {
	config.State = append([]any{&m.shared}, config.State...)
	config.Length = cmp.Or(config.Setup.Length, config.Length)
	m.rules, m.config = rules, config
	m.Tick, m.Random = config.Setup.Start, geom.Random{State: ^config.Setup.Seed}
	m.Course = Course{Phase: Playing, TimeLeft: uint32(config.Length), Began: m.Tick}
}

// Now is the tick of the last Step, or Setup.Start before the first.
func (m *BaseMatch) Now() Tick { return m.Tick }

// Step begins the next tick: it runs the clock, and then the rules' Update.
func (m *BaseMatch) Step() {
	m.Tick++
	for _, s := range m.config.Players.states {
		CountDown(&s.Held)
	}
	m.runClock()
	m.rules.Update()
}

// Move runs one input of a present player.
func (m *BaseMatch) Move(p Player, in Input) {
	m.player(p).Moved = in.Tick
	m.rules.Apply(p, in)
}

// Entities writes every one of the Info.Slots slots, empty ones included.
func (m *BaseMatch) Entities(dst []Entity) {
	clear(dst)
	m.rules.Show(dst)
	for p, s := range m.config.Players.states {
		if s.Present {
			dst[p].Age = AgeOf(s.Moved, m.Tick)
		}
	}
}

// Save appends the whole state. Equal states give equal bytes, so they also serve as its hash.
func (m *BaseMatch) Save(dst []byte) []byte { return save.Append(dst, m.config.State...) }

// SavedParts is what Save writes, in order, by which a test names the field behind a byte.
func (m *BaseMatch) SavedParts() []any { return m.config.State }

// Load replaces the state with what a match of the same Setup saved. The bytes are
// untrusted, and on an error the match is unchanged.
func (m *BaseMatch) Load(saved []byte) error {
	if err := save.Load(saved, m.valid, m.config.State...); err != nil {
		return err
	}
	m.TakeEvents()
	m.TakeHighlights()
	m.rules.OnLoad()
	return nil
}

func (m *BaseMatch) valid() bool {
	for _, s := range m.config.Players.states {
		if !s.Joined && s.Present || s.Moved < 0 || s.Moved > m.Tick || s.Score < 0 || s.Score > MaxScore ||
			s.Team != m.teamFor(s.Team) && (s.Joined || s.Team != 0) {
			return false
		}
	}
	return m.Tick >= 0 && m.Tick < LastTick && m.Phase <= Over && m.rules.Valid()
}
