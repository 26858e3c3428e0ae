package wire

// EmoteKind is one of the few things that a person can say without typing.
type EmoteKind uint8

var emoteNames = [...]string{"hello", "nice", "haha", "oops", "help", "goodGame"}

// EmoteKinds is how many emotes there are.
const EmoteKinds = EmoteKind(len(emoteNames))

// String is the emote's name in the page's API.
func (k EmoteKind) String() string { return emoteNames[k] }

// Emoted tells everyone of an [Emote].
type Emoted struct {
	ID   MemberID
	Kind EmoteKind
}

// Spot is a point of the world: X, Y and Z in centimetres.
type Spot [3]int32

// Pinged tells a team of a [Ping].
type Pinged struct {
	ID MemberID
	At Spot
}

func (*Emoted) tag() uint8 { return emotedTag }
func (*Pinged) tag() uint8 { return pingedTag }

func (m *Emoted) code(c codec) {
	number(c, &m.ID)
	enum(c, &m.Kind, EmoteKinds)
}

func (m *Pinged) code(c codec) {
	number(c, &m.ID)
	c.spot(&m.At)
}

func (c codec) spot(s *Spot) {
	for axis := range s {
		number(c, &s[axis])
	}
}
