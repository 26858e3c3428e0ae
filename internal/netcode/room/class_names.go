package room

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// teacherName is that of each of the owner's seats in a class, so that none takes a pupil's.
const teacherName = "Teacher"

// NameWords is the two lists of words, of which a generated name has one each.
func NameWords() (moods, animals []string) {
	return strings.Fields("Brave Swift Lucky Sneaky Jolly Mighty Zippy Clever Dizzy Fuzzy Sunny Rowdy Nimble Cosmic Plucky Turbo"),
		strings.Fields("Otter Falcon Panda Gecko Badger Llama Puffin Walrus Lynx Koala Mantis Toucan Wombat Yak Ferret Moose")
}

// FilterNames gives a class its test for the names that pupils type. The host brings it, so that
// no word list is in a page's download. Call it before anybody is admitted.
func (r *Room) FilterNames(rude func(name string) bool) { r.rude = rude }

// isRude passes over any word that is in a name of the class list.
func (r *Room) isRude(name string) bool {
	words := slices.DeleteFunc(strings.Fields(strings.Map(dropIgnorable, name)), func(word string) bool {
		return slices.ContainsFunc(r.class.Names, func(listed string) bool {
			return slices.ContainsFunc(strings.Fields(listed), func(w string) bool { return strings.EqualFold(w, word) })
		})
	})
	return r.rude != nil && r.rude(strings.Join(words, " "))
}

// generateName is one that nobody has, if there is any.
func (r *Room) generateName() (name string) {
	moods, animals := NameWords()
	all := len(moods) * len(animals)
	first := int(r.random.Next() % uint64(all))
	for n := range all {
		at := (first + n) % all
		if name = moods[at%len(moods)] + " " + animals[at/len(moods)]; !r.nameTaken(nil, looksOf(name)) {
			break
		}
	}
	return name
}

// listedAs is the spelling that the class list has for a name, or empty.
func (c *class) listedAs(looks nameLooks) string {
	if i := slices.IndexFunc(c.listed, looks.like); i >= 0 {
		return c.Names[i]
	}
	return ""
}

// nameOnArrival is the name that a newcomer gets for the one that they offer, before any number is added.
func (r *Room) nameOnArrival(a *Applicant) string {
	if a.Watch && (r.class != nil || r.cutName(a.Name, "") == "") {
		return watcherName
	}
	if r.class == nil {
		return a.Name
	}
	name := r.cutName(a.Name, "")
	switch listed := r.class.listedAs(looksOf(name)); {
	case a.Owner:
		return teacherName
	case r.class.Naming == wire.TypedNames && name != "" && !r.isRude(name):
		return name
	case r.class.Naming == wire.ListedNames && listed != "":
		return listed
	}
	return r.generateName()
}

// enterClass starts a newcomer at the class's level. One who brings the name of a pupil who is not there asks to be them.
func (r *Room) enterClass(s *seat, name string) {
	s.pupil.Level = r.class.Level
	if other, ok := r.pupilNamed(name); ok && other.seat != s && !other.connected() {
		s.pupil.Claim = other.ID
	}
}

// mustPick reports whether a pupil has yet to pick their name from the class list.
func (r *Room) mustPick(s *seat) bool {
	return r.class.Naming == wire.ListedNames && r.isPupil(s) && !s.pupil.Named && r.class.listedAs(s.looks) == ""
}

// mayRename is false once a pupil has marks, or the next child at a shared device would take those over by typing a name.
func (r *Room) mayRename(s *seat) bool {
	return r.class.Naming == wire.TypedNames && !s.pupil.Named && r.PupilIDOf(s.id) == 0
}

func (r *Room) unnamed(s *seat) bool {
	_, claims := r.claimed(s)
	return claims || r.mustPick(s)
}

// vetName is the name that a pupil gets for the one that they ask for, or why they may not have it.
func (r *Room) vetName(s *seat, wanted string) (string, error) {
	wanted = r.cleanName(wanted)
	looks := looksOf(wanted)
	switch {
	case r.mustPick(s):
		if wanted = r.class.listedAs(looks); wanted == "" {
			return "", errors.New("pick your name from the class list")
		}
	case !r.mayRename(s):
		return "", errors.New("only your teacher can change your name")
	case r.isRude(wanted):
		return "", errors.New("that name cannot be used here: try another, or ask your teacher")
	}
	if r.nameTaken(s, looks) {
		return "", errors.New("somebody in the class has that name already")
	}
	return wanted, nil
}

// namePupil is a teacher's renaming, which no filter or list holds back.
func (r *Room) namePupil(id SeatID, wanted string) error {
	p, ok := r.pupilOf(id)
	if !ok {
		return errNoPupil
	}
	name, err := r.wholeName(wanted)
	if err != nil {
		return errors.New("the name " + err.Error())
	}
	looks := looksOf(name)
	if !looks.like(p.looks) && r.nameTaken(p.seat, looks) {
		return errors.New("somebody in the class has that name already: if they are the same pupil, merge the two")
	}
	if p.Named, p.Claim = true, 0; p.seat != nil {
		p.seat.setName(name)
	} else {
		p.absentee.Name, p.absentee.looks = name, looks
	}
	r.board.rosterChanged = true
	return nil
}

// wholeName cleans a name, and refuses one that would be cut.
func (r *Room) wholeName(wanted string) (string, error) {
	name := clean(wanted, wire.MaxText)
	switch {
	case name == "":
		return "", errors.New("is empty")
	case name != r.cleanName(name):
		return "", errors.New("is too long: it may have " + strconv.Itoa(wire.MaxPupilName) + " characters")
	}
	return name, nil
}

func (r *Room) setNaming(naming int) error {
	if err := checkRange("the naming", naming, 0, int(wire.ListedNames)); err != nil {
		return err
	}
	if wire.Naming(naming) == wire.ListedNames && len(r.class.Names) == 0 {
		return errors.New("give the class list first")
	}
	r.class.Naming, r.class.lessonChanged = wire.Naming(naming), true
	return nil
}

// setClassList reads a name from each line.
func (r *Room) setClassList(text string) error {
	return r.keepClassList(slices.Collect(strings.Lines(text)))
}

func (r *Room) keepClassList(wanted []string) error {
	if len(wanted) > wire.MaxClassList {
		return errors.New("a class list has at most " + strconv.Itoa(wire.MaxClassList) + " names")
	}
	var next class
	for i := range wanted {
		name, err := r.wholeName(wanted[i])
		if err != nil {
			return errors.New("name " + strconv.Itoa(i+1) + " " + err.Error())
		}
		looks := looksOf(name)
		if earlier := next.listedAs(looks); earlier != "" {
			return errors.New(`"` + earlier + `" and "` + name + `" read alike: add an initial to one of them`)
		}
		next.Names, next.listed = append(next.Names, name), append(next.listed, looks)
	}
	c := r.class
	c.Names, c.listed, c.lessonChanged = next.Names, next.listed, true
	if len(c.Names) == 0 && c.Naming == wire.ListedNames {
		c.Naming = wire.TypedNames
	}
	return nil
}
