package wire

import "github.com/volley-game/volley/game"

// Limits on what messages hold.
const (
	// MaxMembers is the most people and bots in a room.
	MaxMembers = 512
	// MaxName and MaxChat count characters as a reader sees them.
	MaxName = 16
	MaxChat = 120

	maxOptions = 32
)

// MemberID names a bot for as long as it is in the room, and a person for as long as the room remembers them.
type MemberID uint32

// Message is what the host sends on the reliable channel.
type Message interface {
	tag() uint8
	code(c codec)
}

// Start begins a match. Snapshots of its round follow, and they and their events
// are numbered on from Tick.
type Start struct {
	Round uint8
	Tick  game.Tick
	You   MemberID
	Game  string
	// LayoutHash is the host's game.Info.LayoutHash. With another, a client would misread every snapshot.
	LayoutHash uint32
	Setup      game.Setup
}

// Roster says who is in the room. It is sent when that changes.
type Roster struct{ Members []Member }

// Member is one line of a [Roster].
type Member struct {
	ID MemberID
	// Player is Nobody for someone who watches.
	Player            game.Player
	Name              string
	Team              uint8
	Color             uint32
	Bot, Leader, Away bool
	// An Owner who is connected is a Leader, on each of their devices.
	Owner, Helper bool
	// A Teacher is the owner or a helper of a class, and never plays.
	Teacher bool
	// A Watcher has not come to play, and is in no queue.
	Watcher bool
}

// Scores is the scoreboard, best first.
type Scores struct{ Rows []Score }

// Score is one line of [Scores].
type Score struct {
	ID                   MemberID
	Score, Kills, Deaths int32
	Down                 bool
	FPS, RTTMs           uint16
	// Place is that of one of a class's best few, and 0 for anybody else.
	Place uint8
	// Figures has the first game.Info.ScoreboardFigures of the player's own columns.
	Figures game.Values
}

// Tally is a person's statistics in the match, which go to nobody else.
type Tally struct {
	// Since is as in game.Tally, or -1 for someone who watches.
	Since game.Tick
	// Counts follows game.Info.Counts.
	Counts [game.MaxCounts]int32
}

// Settings is what the leader has set.
type Settings struct {
	Locked bool
	// AimAssist lets the page help those who aim by touch or gamepad.
	AimAssist bool
	// ChatOff keeps the chat for the leader.
	ChatOff               bool
	Bots, BotSkill, Limit int
	// Endless says that the match has no end of its own, so that a next game gives it one last minute.
	Endless bool
	// Options are those that the next restart uses.
	Options []int32
}

// Line is one line of the chat.
type Line struct {
	Kind       LineKind
	ID         MemberID
	Name, Text string
	// Number is the Value of the [Say], or 0. A sender that has had no answer repeats the
	// line, perhaps to another host, and readers tell the repeat by its ID and Number.
	Number int32
}

// LineKind is what a [Line] tells.
type LineKind uint8

// Kinds of line. Text is the words for Said, and the former name for Renamed.
const (
	Said LineKind = iota
	Joined
	Left
	Dropped
	Returned
	Renamed
	Kicked
	Leads
	lineKinds
)

func (k LineKind) String() string {
	return [lineKinds]string{"said", "joined", "left", "dropped", "returned", "renamed", "kicked", "leads"}[k]
}

// Refused turns a request down, in words for the player.
type Refused struct {
	Text string
	// Line is the Value of a [Say] that is refused, or 0.
	Line int32
	// Passing says that the same line will be taken a moment later.
	Passing bool
}

// Closed is the last message of a connection.
type Closed struct{ Reason CloseReason }

// CloseReason is why the host ends a connection.
type CloseReason uint8

// Reasons to close.
const (
	// CloseLeft answers a request to leave.
	CloseLeft CloseReason = iota
	CloseKicked
	// CloseReplaced means that the seat's token has opened another connection.
	CloseReplaced
	// CloseSilent means that nothing has arrived for too long.
	CloseSilent
	// CloseInvalid means that the client sends what the host cannot read.
	CloseInvalid
	// CloseEnded means that the room has been shut.
	CloseEnded
	// CloseFailed means that the room has hit a fault.
	CloseFailed
	// CloseMoved means that the room goes on under another host.
	CloseMoved
	closeReasons
)

func (r CloseReason) String() string {
	return [closeReasons]string{"left", "kicked", "replaced", "silent", "invalid", "ended", "failed", "moved"}[r]
}

const (
	startTag uint8 = iota
	rosterTag
	scoresTag
	settingsTag
	lineTag
	refusedTag
	closedTag
	tallyTag
	peopleTag
	eveningTag
	pollTag
	tableTag
	resultTag
	emotedTag
	pingedTag
	classTag
	lessonTag
	registerTag
	passTag
	pieceTag
	replayTag
	footageTag
	killCamTag
	spotlightTag
	tags
)

func (*Start) tag() uint8    { return startTag }
func (*Roster) tag() uint8   { return rosterTag }
func (*Scores) tag() uint8   { return scoresTag }
func (*Settings) tag() uint8 { return settingsTag }
func (*Line) tag() uint8     { return lineTag }
func (*Refused) tag() uint8  { return refusedTag }
func (*Closed) tag() uint8   { return closedTag }
func (*Tally) tag() uint8    { return tallyTag }

func (m *Start) code(c codec) {
	enum(c, &m.Round, Rounds)
	wide(c, &m.Tick)
	number(c, &m.You)
	c.text(&m.Game)
	number(c, &m.LayoutHash)
	number(c, &m.Setup.Map)
	wide(c, &m.Setup.Seed)
	wide(c, &m.Setup.Start)
	number(c, &m.Setup.Places)
	list(c, &m.Setup.Options, maxOptions, number)
	wide(c, &m.Setup.Length)
	list(c, &m.Setup.Questions, game.MaxQuestions, codec.question)
}

func (c codec) question(q *game.Question) {
	c.text(&q.Text)
	number(c, &q.Answer)
}

func (m *Roster) code(c codec) {
	list(c, &m.Members, MaxMembers, func(c codec, m *Member) {
		number(c, &m.ID)
		number(c, &m.Player)
		c.text(&m.Name)
		number(c, &m.Team)
		number(c, &m.Color)
		c.flag(&m.Bot)
		c.flag(&m.Leader)
		c.flag(&m.Away)
		c.flag(&m.Owner)
		c.flag(&m.Helper)
		c.flag(&m.Teacher)
		c.flag(&m.Watcher)
	})
}

func (m *Scores) code(c codec) {
	list(c, &m.Rows, MaxMembers, func(c codec, s *Score) {
		number(c, &s.ID)
		number(c, &s.Score)
		number(c, &s.Kills)
		number(c, &s.Deaths)
		c.flag(&s.Down)
		number(c, &s.FPS)
		number(c, &s.RTTMs)
		number(c, &s.Place)
		c.trimmed(s.Figures[:])
	})
}

func (m *Tally) code(c codec) {
	wide(c, &m.Since)
	c.trimmed(m.Counts[:])
}

func (m *Settings) code(c codec) {
	c.flag(&m.Locked)
	c.flag(&m.AimAssist)
	c.flag(&m.ChatOff)
	number(c, &m.Bots)
	number(c, &m.BotSkill)
	number(c, &m.Limit)
	c.flag(&m.Endless)
	list(c, &m.Options, maxOptions, number)
}

func (m *Line) code(c codec) {
	enum(c, &m.Kind, lineKinds)
	number(c, &m.ID)
	c.text(&m.Name)
	c.text(&m.Text)
	number(c, &m.Number)
}

func (m *Refused) code(c codec) {
	c.text(&m.Text)
	number(c, &m.Line)
	c.flag(&m.Passing)
}

func (m *Closed) code(c codec) { enum(c, &m.Reason, closeReasons) }

func (w *writer) writeMessage(m Message) []byte {
	w.write(uint32(m.tag()), 8)
	m.code(codec{w: w})
	return w.finish()
}

func decodeMessage(data []byte) (Message, error) {
	r := reader{bytes: data}
	tag := uint8(r.read(8))
	if tag >= tags {
		return nil, ErrMalformed
	}
	m := [tags]Message{
		startTag: &Start{}, rosterTag: &Roster{}, scoresTag: &Scores{}, settingsTag: &Settings{}, lineTag: &Line{},
		refusedTag: &Refused{}, closedTag: &Closed{}, tallyTag: &Tally{}, peopleTag: &People{},
		eveningTag: &Evening{}, pollTag: &Poll{}, tableTag: &Table{}, resultTag: &Result{},
		emotedTag: &Emoted{}, pingedTag: &Pinged{},
		classTag: &Class{}, lessonTag: &Lesson{}, registerTag: &Register{},
		passTag:  &Pass{},
		pieceTag: &Piece{}, replayTag: &Replay{}, footageTag: &Footage{}, killCamTag: &KillCam{}, spotlightTag: &Spotlight{},
	}[tag]
	m.code(codec{r: &r})
	if err := r.finish(); err != nil {
		return nil, err
	}
	return m, nil
}
