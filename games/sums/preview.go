package sums

import (
	"slices"
	"strconv"
	"strings"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const samplesShown = 6

// preview describes a lesson as it will be asked, which may be wider than it was set.
func preview(setup game.Setup) game.Preview {
	l := lessonOf(setup)
	return game.Preview{Words: l.describe(), Samples: l.samples()}
}

func (l *lesson) samples() (texts []string) {
	var random geom.Random
	for try := 0; try < 10*samplesShown && len(texts) < samplesShown; try++ {
		// The operations take turns, so that each is seen.
		one := *l
		one.operations = l.operations[len(texts)%len(l.operations):][:1]
		if text := l.question(one.draw(0, &random)).Text; !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

func (l *lesson) describe() (words []string) {
	if len(l.list) > 0 && l.padding == 0 {
		return []string{"The questions of your list."}
	}
	if len(l.list) > 0 {
		words = append(words, "Your list has so few different answers that it could be guessed, so these are mixed in.")
	}
	terms, factors := l.spans(0)
	widened := false
	if names := l.named(addition, subtraction); names != "" {
		words, widened = append(words, names+" with "+terms.inWords()+"."), terms != l.terms
	}
	if names := l.named(multiplication, division); names != "" {
		words, widened = append(words, names+l.tablesInWords()+" with "+factors.inWords()+"."), widened || factors != l.factors
	}
	switch l.missing {
	case someMissing:
		words = append(words, "One problem in three has a missing number.")
	case allMissing:
		words = append(words, "Every problem has a missing number.")
	}
	if widened && len(l.list) == 0 {
		words = append(words, "That is more numbers than you chose, since so few could be guessed.")
	}
	return words
}

// named starts a sentence with those of two operations that the lesson has.
func (l *lesson) named(first, second operation) string {
	names := topicsOf(slices.DeleteFunc([]operation{first, second}, func(op operation) bool { return !slices.Contains(l.operations, op) }))
	if names == "" {
		return ""
	}
	return string(names[0]-'a'+'A') + names[1:]
}

func (l *lesson) tablesInWords() string {
	var names []string
	for _, table := range l.tables {
		names = append(names, strconv.Itoa(table))
	}
	switch len(names) {
	case 0:
		return ""
	case 1:
		return " in the " + names[0] + " times table,"
	default:
		return " in the " + enumerate(names) + " times tables,"
	}
}

func (s span) inWords() string {
	return "numbers from " + strconv.Itoa(s.lo) + " to " + strconv.Itoa(s.hi)
}

// syllabusNames is the choices of the option for operations.
func syllabusNames() []string {
	names := []string{"all three"}
	for _, syllabus := range syllabuses[1:] {
		names = append(names, topicsOf(syllabus))
	}
	return names
}

func topicsOf(operations []operation) string {
	var names []string
	for _, op := range operations {
		names = append(names, topics[op])
	}
	return enumerate(names)
}

// enumerate writes "6, 7 and 8".
func enumerate(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
