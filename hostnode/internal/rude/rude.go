// Package rude tells whether a name that a pupil has typed is rude, in English. It knows no room.
package rude

import (
	"slices"
	"strings"

	goaway "github.com/TwiN/go-away"
	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// realNames are parts of real names that have one of the library's words inside them.
const realNames = "anali analu anush anusk assa assi assel assu asso asser babcock hancock hitchcock alcock woodcock cummin " +
	"dicke dicki dickson dickm kshit harshit ashit ishit nikshit nazir nazim nazia nazif " +
	"cooney cooner coonan draper sexton essex sturd jerker hoek hoef wankh"

var (
	within = goaway.NewProfanityDetector().WithSanitizeSpaces(false).WithCustomDictionary(
		goaway.DefaultProfanities, slices.Concat(goaway.DefaultFalsePositives, strings.Fields(realNames)), goaway.DefaultFalseNegatives)
	whole = goaway.NewProfanityDetector().WithExactWord(true).WithSanitizeSpaces(true)
)

// Name reports whether a name is rude, as it is written or as it looks.
func Name(name string) bool {
	return spells(name) || spells(confusables.Skeleton(norm.NFKC.String(name)))
}

// spells finds a rude word inside one of a name's words, or spread over several whole ones. It
// does not look across the gap between two, where "Josh Ito" has one.
func spells(name string) bool {
	words := strings.Fields(name)
	for from := range words {
		for to := from + 1; to <= len(words); to++ {
			// Ana L is a first name and an initial.
			if run := strings.Join(words[from:to], " "); !strings.EqualFold(strings.TrimSuffix(run, "."), "Ana L") && whole.IsProfane(run) {
				return true
			}
		}
	}
	return within.IsProfane(name)
}
