package wire

import "github.com/volley-game/volley/game"

// Limits on an evening.
const (
	// MaxPlaylist is the most matches in a playlist.
	MaxPlaylist = 20
	// Choices is how many matches a vote is among.
	Choices = 3
)

// Entry is a match of a playlist or a vote. Its parts go by name, as it is also stored.
type Entry struct {
	Game, Map string
	// Title is that of the game.Preset which it came from, if any.
	Title string
	// Options has those that are not the game's defaults.
	Options []NamedOption
	// Minutes is 0 for the game's own length.
	Minutes int
}

// NamedOption is the value of one of a game's options.
type NamedOption struct {
	Name  string
	Value int
}

// Stage is what a room is doing, as its people see it.
type Stage uint8

// The stages. All but the last are the phases of the match.
const (
	WarmUp      = Stage(game.WarmUp)
	Countdown   = Stage(game.Countdown)
	Playing     = Stage(game.Playing)
	SuddenDeath = Stage(game.Overtime)
	ResultUp    = Stage(game.Over)
	Podium      = ResultUp + 1
	stages      = Podium + 1
)

// String is the stage's name in the page's API.
func (s Stage) String() string {
	return [stages]string{"warmUp", "countdown", "playing", "suddenDeath", "result", "podium"}[s]
}

// Evening says how far a room's series of matches has got. It is sent when that changes.
type Evening struct {
	Stage Stage
	// Until is the tick at which a countdown or a result ends, or 0 if it waits for the leader.
	Until game.Tick
	// Played counts the evening's finished matches.
	Played int
	// Queue is the matches that are to come. With Fixed, the podium follows the last.
	Queue []Entry
	Fixed bool
	// Plan is the length in minutes of a ready-made playlist that the leader has not edited, or 0.
	Plan int
	// Voted says that the leader has asked for a vote on every match.
	Voted bool
}

// Poll is the vote on the next match. It has no choices while there is none.
type Poll struct {
	Choices []Entry
	// Again says that the first choice is a rematch.
	Again bool
	Votes []Ballot
}

// Ballot is one person's vote.
type Ballot struct {
	ID     MemberID
	Choice uint8
}

func (*Evening) tag() uint8 { return eveningTag }
func (*Poll) tag() uint8    { return pollTag }

func (m *Evening) code(c codec) {
	enum(c, &m.Stage, stages)
	wide(c, &m.Until)
	number(c, &m.Played)
	list(c, &m.Queue, MaxPlaylist, codec.entry)
	c.flag(&m.Fixed)
	number(c, &m.Plan)
	c.flag(&m.Voted)
}

func (m *Poll) code(c codec) {
	list(c, &m.Choices, Choices, codec.entry)
	c.flag(&m.Again)
	list(c, &m.Votes, MaxMembers, func(c codec, b *Ballot) {
		number(c, &b.ID)
		enum(c, &b.Choice, Choices)
	})
}

func (c codec) entry(e *Entry) {
	c.text(&e.Game)
	c.text(&e.Map)
	c.text(&e.Title)
	list(c, &e.Options, maxOptions, func(c codec, o *NamedOption) {
		c.text(&o.Name)
		number(c, &o.Value)
	})
	number(c, &e.Minutes)
}

// SavedEvening is a room's series of matches in a [Checkpoint].
type SavedEvening struct {
	// Playlist has the matches that are over, and from At on those that are not. Current says
	// that the one at At is in play.
	Playlist []Entry
	At       int
	Current  bool
	// Fixed, Plan and Voted are as in [Evening].
	Fixed bool
	Plan  int
	Voted bool
	// Waits says that each evening begins with a warm-up, and Gathering that one is on.
	Waits, Gathering bool
	// Crowned says that the evening is over, and its podium up.
	Crowned bool
	Poll    Poll

	Played int
	// Pars has the mean of people's points in each of the last matches, oldest first.
	Pars []int32
	// Date is when its first match ended, in Unix seconds, or 0 if that is not known.
	Date int64
	Past []PastEvening
}

func (e *SavedEvening) code(c codec) {
	list(c, &e.Playlist, MaxPlaylist, codec.entry)
	number(c, &e.At)
	c.flag(&e.Current)
	c.flag(&e.Fixed)
	number(c, &e.Plan)
	c.flag(&e.Voted)
	c.flag(&e.Waits)
	c.flag(&e.Gathering)
	c.flag(&e.Crowned)
	e.Poll.code(c)
	number(c, &e.Played)
	list(c, &e.Pars, MaxPlaylist, number)
	wide(c, &e.Date)
	list(c, &e.Past, MaxPastEvenings, codec.pastEvening)
}
