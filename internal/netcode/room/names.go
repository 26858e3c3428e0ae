package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// nameless is the name of someone who gives none.
const nameless = "Player"

// maxKeptName is the most bytes kept of the name of someone who has no seat, so that a stream of
// visitors cannot swell a checkpoint. It holds any name that is not made of long clusters.
const maxKeptName = 4 * wire.MaxName

// maxPupilNameBytes bounds a name in a class in the same way.
const maxPupilNameBytes = 4 * wire.MaxPupilName

// nameLooks is what a name looks like, as two skeletons of UTS #39, section 4. It takes two
// because a change of case changes what a letter resembles: "Ian" is "ian" in another case, and
// looks like "lan" as it is written.
type nameLooks struct{ caseless, written string }

func looksOf(name string) nameLooks {
	name = norm.NFKD.String(strings.Map(dropIgnorable, name))
	name = strings.Join(strings.Fields(name), " ")
	return nameLooks{
		caseless: confusables.Skeleton(strings.ToLower(strings.ToUpper(name))),
		written:  confusables.Skeleton(strings.ToLower(confusables.Skeleton(name))),
	}
}

func (l nameLooks) like(other nameLooks) bool {
	return l.caseless == other.caseless || l.written == other.written
}

func dropIgnorable(c rune) rune {
	if ignorable(c) {
		return -1
	}
	return c
}

// uniqueName cleans a name, and numbers it if it looks like that of a member or a bot other
// than s, which may be nil.
func (r *Room) uniqueName(s *seat, wanted string) string {
	wanted = r.cleanName(wanted)
	name := wanted
	for n := 2; r.nameTaken(s, looksOf(name)); n++ {
		suffix := " " + strconv.Itoa(n)
		name = r.cutName(wanted, suffix) + suffix
	}
	return name
}

func (r *Room) nameTaken(s *seat, looks nameLooks) bool {
	return slices.ContainsFunc(r.seats, func(other *seat) bool { return other != s && other.looks.like(looks) }) ||
		slices.ContainsFunc(r.absentees, func(a absentee) bool { return a.looks.like(looks) })
}

func (s *seat) setName(name string) { s.name, s.looks = name, looksOf(name) }

func (r *Room) cleanName(name string) string { return cmp.Or(r.cutName(name, ""), nameless) }

// cutName cleans a name, and cuts it so that it fits with a suffix.
func (r *Room) cutName(name, suffix string) string {
	if r.class == nil {
		return clean(name, wire.MaxName-len(suffix))
	}
	return cutBytes(clean(name, wire.MaxPupilName-len(suffix)), maxPupilNameBytes-len(suffix))
}

// keptName is what is kept of the name of someone who has no seat. In a class that is all of it.
func (r *Room) keptName(name string) string {
	if r.class != nil {
		return name
	}
	return shorten(name)
}

func shorten(name string) string { return cutBytes(name, maxKeptName) }

// cutBytes cuts a name between two code points.
func cutBytes(name string, end int) string {
	if len(name) <= end {
		return name
	}
	for !utf8.RuneStart(name[end]) {
		end--
	}
	return strings.TrimSpace(name[:end])
}

// AppendNames appends the names of the first few people who are connected, a line each.
func (r *Room) AppendNames(dst []byte, most int) []byte {
	separator := ""
	for _, s := range r.seats {
		if s.peer != nil && !s.watcher && !r.teaches(s) && most > 0 {
			dst = append(append(dst, separator...), shorten(s.name)...)
			separator, most = "\n", most-1
		}
	}
	return dst
}
