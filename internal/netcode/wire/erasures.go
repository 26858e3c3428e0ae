package wire

import "slices"

// Everybody stands for all pupils in [Erasures].
const Everybody = "*"

// maxErasures is how many a room's host may be behind: more than a class.
const maxErasures = 128

// Erasures are the times that a room's owner has deleted a pupil. Hosts count those that they have obeyed, so the
// server can tell a mark that was on its way at the time from one made since. The JSON names are stored.
type Erasures struct {
	Count int `json:"count"`
	// Pupils are the last few, the newest last: each a [PupilID] or Everybody.
	Pupils []string `json:"pupils"`
}

// With is the erasures after one more.
func (e Erasures) With(pupil string) Erasures {
	kept := e.Pupils[max(0, len(e.Pupils)+1-maxErasures):]
	if pupil == Everybody {
		kept = nil
	}
	return Erasures{e.Count + 1, append(slices.Clone(kept), pupil)}
}

// Since is those after the first so many.
func (e Erasures) Since(count int) []string {
	return e.Pupils[len(e.Pupils)-max(0, min(e.Count-count, len(e.Pupils))):]
}

// Erases reports whether any after the first so many is of a pupil.
func (e Erasures) Erases(pupil PupilID, since int) bool {
	return slices.ContainsFunc(e.Since(since), func(p string) bool { return p == Everybody || ParsePupilID(p) == pupil })
}
