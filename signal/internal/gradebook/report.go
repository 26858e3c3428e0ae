// Package gradebook adds a class's marks up into a report. It does no I/O, and of signal's parts it may import only archive.
package gradebook

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/signal/internal/archive"
)

// Report is what docs/server/api.md describes.
type Report struct {
	Figures
	// Rounds has the oldest first, and Pupils are in order of name.
	Rounds []Round `json:"rounds"`
	Pupils []Pupil `json:"pupils"`
	// Missed has the most missed first.
	Missed []Fact `json:"missed"`
	// Unattributed counts the wrong answers that might have been meant for any of several questions.
	Unattributed int    `json:"unattributed"`
	Tables       []Cell `json:"tables"`
}

// Figures sum up some answers.
type Figures struct {
	Attempts int `json:"attempts"`
	Right    int `json:"right"`
	// Accuracy is in whole per cent. It is 100 only without a wrong answer.
	Accuracy int `json:"accuracy"`
	// Seconds is the mean time of a right answer, or 0 without one.
	Seconds float64 `json:"seconds"`
	tookMs  int
}

// Add counts an answer.
func (f *Figures) Add(a *wire.Answer) {
	f.Attempts++
	if a.Right {
		f.Right, f.tookMs = f.Right+1, f.tookMs+int(a.TookMs)
		f.Seconds = math.Round(float64(f.tookMs)/10/float64(f.Right)) / 100
	}
	f.Accuracy = int(math.Round(100 * float64(f.Right) / float64(f.Attempts)))
	if f.Wrong() > 0 {
		f.Accuracy = min(f.Accuracy, 99)
	}
}

// Wrong counts the wrong answers.
func (f *Figures) Wrong() int { return f.Attempts - f.Right }

// Round is one in which somebody has answered, whether or not it was finished.
type Round struct {
	ID        string    `json:"id"`
	StartedAt time.Time `json:"startedAt"`
	Figures
}

// Pupil is one person's row.
type Pupil struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Place goes by right answers. Equal numbers share one, and the next is skipped.
	Place  int `json:"place,omitempty"`
	Rounds int `json:"rounds"`
	Figures
}

// Builder takes sheets in any order.
type Builder struct {
	all          Figures
	unattributed int
	rounds       map[string]*Round
	pupils       map[string]*Pupil
	facts        facts
	counted      map[participation]bool
}

type participation struct {
	round *Round
	pupil *Pupil
}

// NewBuilder starts an empty report.
func NewBuilder() *Builder {
	return &Builder{rounds: map[string]*Round{}, pupils: map[string]*Pupil{}, facts: newFacts(), counted: map[participation]bool{}}
}

// Add counts a sheet.
func (b *Builder) Add(sheet *archive.Sheet) {
	round, pupil := entry(b.rounds, sheet.Round), entry(b.pupils, sheet.Pupil)
	round.ID, pupil.ID, pupil.Name = sheet.Round, sheet.Pupil, sheet.Name
	if part := (participation{round, pupil}); !b.counted[part] {
		b.counted[part], pupil.Rounds = true, pupil.Rounds+1
	}
	// A sheet that was held up on its way, or by a pause, makes its round seem later.
	if started := time.UnixMilli(sheet.StartedAt).UTC().Truncate(time.Second); round.StartedAt.IsZero() || started.Before(round.StartedAt) {
		round.StartedAt = started
	}
	for i := range sheet.Answers {
		a := &sheet.Answers[i]
		b.all.Add(a)
		round.Add(a)
		pupil.Add(a)
		if a.Asked.Text != "" {
			b.facts.add(a)
		} else if !a.Right {
			b.unattributed++
		}
	}
}

// Report is of all that has been added.
func (b *Builder) Report() *Report {
	r := &Report{
		Figures: b.all, Rounds: values(b.rounds), Pupils: values(b.pupils),
		Missed: b.facts.missed(), Unattributed: b.unattributed, Tables: b.facts.tables(),
	}
	slices.SortFunc(r.Rounds, func(x, y Round) int { return cmp.Or(x.StartedAt.Compare(y.StartedAt), cmp.Compare(x.ID, y.ID)) })
	slices.SortFunc(r.Pupils, func(x, y Pupil) int { return cmp.Compare(y.Right, x.Right) })
	for i := range r.Pupils {
		p := &r.Pupils[i]
		p.Place = i + 1
		if i > 0 && p.Right == r.Pupils[i-1].Right {
			p.Place = r.Pupils[i-1].Place
		}
	}
	slices.SortFunc(r.Pupils, func(x, y Pupil) int {
		return cmp.Or(cmp.Compare(strings.ToLower(x.Name), strings.ToLower(y.Name)), cmp.Compare(x.ID, y.ID))
	})
	return r
}

func entry[K comparable, V any](m map[K]*V, key K) *V {
	if m[key] == nil {
		m[key] = new(V)
	}
	return m[key]
}

// values is never nil, so that JSON has a list.
func values[K comparable, V any](m map[K]*V) []V {
	all := make([]V, 0, len(m))
	for _, v := range m {
		all = append(all, *v)
	}
	return all
}
