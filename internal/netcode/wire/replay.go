package wire

import "github.com/volley-game/volley/game"

// Limits on what a [Replay] lists, and on the segments of a [KillCam].
const (
	MaxMoments     = 512
	MaxRoles       = 512
	MaxCamSegments = 4
)

// Replay offers the recording of the match that has just ended. One with no length takes the offer
// back, as play begins again.
type Replay struct {
	From, To game.Tick
	// OwnViews says that it has each player's own view.
	OwnViews bool
	// Best is the play of the match, if it has a length.
	Best Play
	// Moments are the highlights for the timeline, oldest first.
	Moments []game.Highlight
	// Roles say who had each place, oldest first.
	Roles []Role
}

// Play is some seconds of one player's.
type Play struct {
	Player   game.Player
	From, To game.Tick
}

// Role says who has a place from a tick on.
type Role struct {
	From   game.Tick
	Player game.Player
	ID     MemberID
	Name   string
	Team   uint8
	Color  uint32
	Bot    bool
}

// Footage answers a [Fetch]: one segment's world, or one player's own tracks in it. Its tape is empty if
// the host no longer has that.
type Footage struct {
	Start game.Tick
	Owner game.Player
	Tape  Tape
}

// KillCam is the seconds before a player's death. Its tapes have both the world and the killer's own tracks.
type KillCam struct {
	// Play ends at the killer's input that did it. Died is the tick at which that ran.
	Play
	Died, Respawn game.Tick
	// Tapes begin with the segment that holds Play.From.
	Tapes []Tape
}

// Spotlight tells a watcher whom to follow.
type Spotlight struct{ Player game.Player }

func (*Replay) tag() uint8    { return replayTag }
func (*Footage) tag() uint8   { return footageTag }
func (*KillCam) tag() uint8   { return killCamTag }
func (*Spotlight) tag() uint8 { return spotlightTag }

func (m *Replay) code(c codec) {
	wide(c, &m.From)
	wide(c, &m.To)
	c.flag(&m.OwnViews)
	c.play(&m.Best)
	list(c, &m.Moments, MaxMoments, func(c codec, h *game.Highlight) {
		enum(c, &h.Kind, game.HighlightKinds)
		number(c, &h.By)
		number(c, &h.Victim)
		wide(c, &h.At)
	})
	list(c, &m.Roles, MaxRoles, func(c codec, r *Role) {
		wide(c, &r.From)
		number(c, &r.Player)
		number(c, &r.ID)
		c.text(&r.Name)
		number(c, &r.Team)
		number(c, &r.Color)
		c.flag(&r.Bot)
	})
}

func (c codec) play(p *Play) {
	number(c, &p.Player)
	wide(c, &p.From)
	wide(c, &p.To)
}

func (c codec) tape(t *Tape) { list(c, (*[]byte)(t), MaxBulk, codec.octet) }

func (m *Footage) code(c codec) {
	wide(c, &m.Start)
	number(c, &m.Owner)
	c.tape(&m.Tape)
}

func (m *KillCam) code(c codec) {
	c.play(&m.Play)
	wide(c, &m.Died)
	wide(c, &m.Respawn)
	list(c, &m.Tapes, MaxCamSegments, codec.tape)
}

func (m *Spotlight) code(c codec) { number(c, &m.Player) }
