package wire

// People is one of the lists that only leaders are sent: all of them on taking the lead or
// connecting, and then each when it changes.
type People struct {
	List   List
	People []Person
}

// Person is one line of [People]. Requests name them by the ID.
type Person struct {
	ID   MemberID
	Name string
}

// List says who is in [People].
type List uint8

// The lists.
const (
	// KnockingList is those who ask to be let into a locked room.
	KnockingList List = iota
	// KickedList is those whose kicks hold.
	KickedList
	// HelperList is the owner's helpers, with or without a seat.
	HelperList
	// Lists is how many lists there are.
	Lists
)

// String is the list's name in the page's API.
func (l List) String() string { return [Lists]string{"knocking", "kicked", "helpers"}[l] }

func (*People) tag() uint8 { return peopleTag }

func (m *People) code(c codec) {
	enum(c, &m.List, Lists)
	list(c, &m.People, MaxMembers, codec.person)
}

func (c codec) person(p *Person) {
	number(c, &p.ID)
	c.text(&p.Name)
}
