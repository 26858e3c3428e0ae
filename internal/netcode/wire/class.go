package wire

import "github.com/volley-game/volley/game"

// Limits on a class.
const (
	// MaxPupilName counts characters. It is above [MaxName], since a class list has whole names.
	MaxPupilName = 40
	// MaxClassList is the most names in a class list.
	MaxClassList = 100
	// MaxLongText is the most bytes in a text that comes in parts: see [Part].
	MaxLongText = 34 * MaxText
)

// Naming is how the pupils of a class come by their names.
type Naming uint8

// The ways of naming.
const (
	// TypedNames are the pupils' own choice, unless they are rude.
	TypedNames Naming = iota
	// GeneratedNames are made up by the room.
	GeneratedNames
	// ListedNames are picked from the class list, each by one pupil.
	ListedNames
	namings
)

// String is the naming's name in the page's API.
func (n Naming) String() string { return [namings]string{"typed", "generated", "listed"}[n] }

// Saving is how a room's marks are reaching the server's store.
type Saving uint8

// The ways of saving.
const (
	// SavingFirst stores each mark before its verdict is given.
	SavingFirst Saving = iota
	// SavingStalled has paused a class, since a mark has waited too long.
	SavingStalled
	// SavingLater gives verdicts at once, while their marks queue on the host.
	SavingLater
	savings
)

// String is the way's name in the page's API.
func (s Saving) String() string { return [savings]string{"first", "stalled", "later"}[s] }

// Class is what one person is told of the class that they are in. Other rooms never send it.
type Class struct {
	// Paused is by a teacher, or by [SavingStalled].
	Paused bool
	Saving Saving
	// Practising says that the round is on questions of its own, and not on the lesson as it is set.
	Practising bool
	Naming     Naming
	// Free is the names of the class list that nobody has, and Absent those of the pupils who are not connected.
	Free, Absent []string
	// MustPick says that this pupil has yet to pick a name from the list, and MayRename that they may type one.
	MustPick, MayRename bool
	// Claim is the pupil whom this one has asked to be, until a teacher answers.
	Claim string
}

// Lesson is what a class's teachers have set, beyond [Settings]. It goes only to them.
type Lesson struct {
	Naming Naming
	// Level is that of a newcomer.
	Level     game.Level
	Names     []string
	Questions []game.Question
}

// Register is how each pupil is getting on. It goes only to the teachers.
type Register struct {
	// SecondsLeft is 0 while no clock runs.
	SecondsLeft int
	Rows        []RegisterRow
}

// RegisterRow is one pupil, with or without a seat.
type RegisterRow struct {
	Person
	State PupilState
	Level game.Level
	// Right and Wrong count this round's answers.
	Right, Wrong int
	// Claim is the pupil whom this one asks to be, or 0.
	Claim MemberID
}

// PupilState is what a teacher sees of a pupil at a glance.
type PupilState uint8

// The states.
const (
	// Absent has no seat, and Disconnected one that is held.
	Absent PupilState = iota
	Disconnected
	// Unnamed has yet to pick a name, or waits for the answer to a claim.
	Unnamed
	Connected
	// Idle has touched no control for a while.
	Idle
	// Struggling gets most answers wrong, or tries and gives none.
	Struggling
	pupilStates
)

// String is the state's name in the page's API.
func (s PupilState) String() string {
	return [pupilStates]string{"absent", "disconnected", "unnamed", "connected", "idle", "struggling"}[s]
}

// SavedClass is a class in a [Checkpoint].
type SavedClass struct {
	Lesson
	Paused, Practising bool
}

// SavedSummary is how a pupil is doing in the round of a [Checkpoint].
type SavedSummary struct {
	ID           MemberID
	Right, Wrong int
	// Slips has a bit for each of their last answers, and LastAt is the tick of the newest.
	Slips  uint8
	LastAt game.Tick
	// Counted is the newest mark, from which the next host takes up: see [Recall].
	Counted MarkID
}

// PupilRecord is what a class remembers of a member.
type PupilRecord struct {
	Level game.Level
	// Named says that a teacher has given the name, which the pupil then cannot change.
	Named bool
	// Played says that they have had a place, and so may have marks.
	Played bool
	// Claim is as in [RegisterRow].
	Claim MemberID
}

func (*Class) tag() uint8    { return classTag }
func (*Lesson) tag() uint8   { return lessonTag }
func (*Register) tag() uint8 { return registerTag }

func (m *Class) code(c codec) {
	c.flag(&m.Paused)
	enum(c, &m.Saving, savings)
	c.flag(&m.Practising)
	enum(c, &m.Naming, namings)
	list(c, &m.Free, MaxClassList, codec.text)
	list(c, &m.Absent, MaxMembers, codec.text)
	c.flag(&m.MustPick)
	c.flag(&m.MayRename)
	c.text(&m.Claim)
}

func (m *Lesson) code(c codec) {
	enum(c, &m.Naming, namings)
	c.level(&m.Level)
	list(c, &m.Names, MaxClassList, codec.text)
	list(c, &m.Questions, game.MaxQuestions, codec.question)
}

func (m *Register) code(c codec) {
	number(c, &m.SecondsLeft)
	list(c, &m.Rows, MaxMembers, func(c codec, row *RegisterRow) {
		c.person(&row.Person)
		enum(c, &row.State, pupilStates)
		c.level(&row.Level)
		number(c, &row.Right)
		number(c, &row.Wrong)
		number(c, &row.Claim)
	})
}

func (c codec) level(l *game.Level) {
	enum(c, &l.Step, game.MaxLevel+1)
	c.flag(&l.Adapts)
}

func (c codec) pupilRecord(p *PupilRecord) {
	c.level(&p.Level)
	c.flag(&p.Named)
	c.flag(&p.Played)
	number(c, &p.Claim)
}

func (c codec) summary(s *SavedSummary) {
	number(c, &s.ID)
	number(c, &s.Right)
	number(c, &s.Wrong)
	number(c, &s.Slips)
	wide(c, &s.LastAt)
	c.markID(&s.Counted)
}

// class codes what only the checkpoint of a class has. It follows the seats and the absentees.
func (k *Checkpoint) class(c codec) {
	isClass := k.Class != nil
	if c.flag(&isClass); !isClass {
		return
	}
	if k.Class == nil {
		k.Class = new(SavedClass)
	}
	k.Class.code(c)
	c.flag(&k.Class.Paused)
	c.flag(&k.Class.Practising)
	list(c, &k.Questions, game.MaxQuestions, codec.question)
	for i := range k.Seats {
		c.pupilRecord(&k.Seats[i].Pupil)
		c.flag(&k.Seats[i].Teacher)
	}
	for i := range k.Absentees {
		c.pupilRecord(&k.Absentees[i].Pupil)
	}
}
