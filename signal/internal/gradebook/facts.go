package gradebook

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// maxFacts bounds the memory of one report. Only sums of large numbers come to more, and those hardly repeat.
	maxFacts = 100_000
	// maxGiven is how many different wrong answers to one fact are told apart.
	maxGiven = 64
	// maxMissed is as many as a round can be set.
	maxMissed = wire.MaxQuestions
	// lastTable is the greatest factor in the grid.
	lastTable = 20
	// The least accuracy of a fact that is secure, and of one that is only shaky.
	secureFrom, shakyFrom = 90, 70
)

// Fact is a question that somebody has got wrong.
type Fact struct {
	Text   string `json:"text"`
	Answer int32  `json:"answer"`
	Topic  string `json:"topic,omitempty"`
	Figures
	// Given are the wrong answers, the commonest first.
	Given []Given `json:"given"`
	// cell is nil unless the fact is in the times tables.
	cell *Cell
}

// Given is a wrong answer, and how often it came.
type Given struct {
	Answer int32 `json:"answer"`
	Times  int   `json:"times"`
}

// Cell is a product in the times tables, asked either way round or with a factor missing. A is at most B.
type Cell struct {
	A int `json:"a"`
	B int `json:"b"`
	Figures
	// Grade is secure, shaky or weak.
	Grade string `json:"grade"`
}

type question struct {
	Text   string
	Answer int32
}

type facts struct {
	asked map[question]*Fact
	cells map[[2]int]*Cell
}

func newFacts() facts { return facts{map[question]*Fact{}, map[[2]int]*Cell{}} }

func (f facts) add(a *wire.Answer) {
	q := question(a.Asked)
	fact := f.asked[q]
	if fact == nil {
		fact = &Fact{Text: q.Text, Answer: q.Answer, Topic: a.Topic, cell: f.cellOf(q)}
		if len(f.asked) < maxFacts {
			f.asked[q] = fact
		}
	}
	// The same question may have been asked under two topics, and sheets come in any order.
	fact.Topic = max(fact.Topic, a.Topic)
	fact.Add(a)
	if fact.cell != nil {
		fact.cell.Add(a)
	}
	if a.Right {
		return
	}
	if i := slices.IndexFunc(fact.Given, func(g Given) bool { return g.Answer == a.Given }); i >= 0 {
		fact.Given[i].Times++
	} else if len(fact.Given) < maxGiven {
		fact.Given = append(fact.Given, Given{a.Given, 1})
	}
}

// product is "7 × 8" or "7 × ? = 56", as a game or a teacher may write it.
var product = regexp.MustCompile(`^(\d{1,2}|\?) *[×xX*] *(\d{1,2}|\?)(?: *= *(\d{1,3}|\?)?)?$`)

func (f facts) cellOf(q question) *Cell {
	parts := product.FindStringSubmatch(q.Text)
	if parts == nil {
		return nil
	}
	// Whichever number is not written is the answer.
	number := func(text string) int {
		if n, err := strconv.Atoi(text); err == nil {
			return n
		}
		return int(q.Answer)
	}
	a, b := min(number(parts[1]), number(parts[2])), max(number(parts[1]), number(parts[2]))
	if a < 1 || b > lastTable || a*b != number(parts[3]) {
		return nil
	}
	cell := entry(f.cells, [2]int{a, b})
	cell.A, cell.B = a, b
	return cell
}

func (f facts) missed() []Fact {
	missed := slices.DeleteFunc(values(f.asked), func(fact Fact) bool { return fact.Wrong() == 0 })
	slices.SortFunc(missed, func(x, y Fact) int {
		return cmp.Or(cmp.Compare(y.Wrong(), x.Wrong()), cmp.Compare(x.Attempts, y.Attempts), cmp.Compare(x.Text, y.Text), cmp.Compare(x.Answer, y.Answer))
	})
	missed = missed[:min(len(missed), maxMissed)]
	for i := range missed {
		slices.SortFunc(missed[i].Given, func(x, y Given) int { return cmp.Or(cmp.Compare(y.Times, x.Times), cmp.Compare(x.Answer, y.Answer)) })
	}
	return missed
}

func (f facts) tables() []Cell {
	cells := values(f.cells)
	for i := range cells {
		switch c := &cells[i]; {
		case c.Accuracy >= secureFrom:
			c.Grade = "secure"
		case c.Accuracy >= shakyFrom:
			c.Grade = "shaky"
		default:
			c.Grade = "weak"
		}
	}
	slices.SortFunc(cells, func(x, y Cell) int { return cmp.Or(cmp.Compare(x.A, y.A), cmp.Compare(x.B, y.B)) })
	return cells
}
