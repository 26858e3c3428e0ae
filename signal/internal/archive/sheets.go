package archive

import (
	"context"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxMerges is how many times one pupil's marks can be passed on to another. It also ends a loop that a host has made up.
const maxMerges = 64

// pupil is what is stored of a person besides their marks.
type pupil struct {
	Name string `json:"name"`
	// SameAs is the pupil whose marks these count as, since a teacher has said that the two are one.
	SameAs string `json:"sameAs,omitempty"`
	// size is that of its stored value.
	size int
}

// Pupils are a room's, by ID.
type Pupils map[string]pupil

// Pupils reads those of a room.
func (a *Archive) Pupils(ctx context.Context, code string) (Pupils, error) {
	pupils, prefix := Pupils{}, pupilPrefix+code+"."
	return pupils, a.Store.Each(ctx, prefix, func(key string, value []byte) {
		if p := decode[pupil](a, key, value); p != nil {
			p.size = len(value)
			pupils[strings.TrimPrefix(key, prefix)] = *p
		}
	})
}

// Resolve is the ID of the pupil whose marks those of an ID count as.
func (p Pupils) Resolve(id string) string {
	for range maxMerges {
		if _, stored := p[p[id].SameAs]; !stored {
			break
		}
		id = p[id].SameAs
	}
	return id
}

// sameAs is all the stored IDs of one pupil.
func (p Pupils) sameAs(id string) (ids []string) {
	for other := range p {
		if p.Resolve(other) == p.Resolve(id) {
			ids = append(ids, other)
		}
	}
	return ids
}

// Sheet is a stored sheet, and whose it is. A pupil who has been two may have two in one round.
type Sheet struct {
	wire.Sheet
	Round, Pupil, Name string
}

// Scope chooses among a room's sheets. An empty field leaves nothing out.
type Scope struct {
	Round, Pupil string
	// From leaves out the rounds that began before it.
	From time.Time
}

// EachSheet visits some of a room's sheets, in any order. Visit must not wait.
func (a *Archive) EachSheet(ctx context.Context, code string, scope Scope, visit func(*Sheet)) error {
	pupils, err := a.Pupils(ctx, code)
	if err != nil {
		return err
	}
	room := marksPrefix + code + "."
	prefixes := []string{room}
	if scope.Pupil != "" {
		prefixes = nil
		for _, id := range pupils.sameAs(scope.Pupil) {
			prefixes = append(prefixes, room+id+".")
		}
	}
	read := func(key string, value []byte) {
		id, round, _ := strings.Cut(strings.TrimPrefix(key, room), ".")
		id = pupils.Resolve(id)
		// A pupil whose first mark has been stored since they were read is left for the next time.
		who, known := pupils[id]
		if !known || scope.Round != "" && round != scope.Round {
			return
		}
		if sheet, ok := a.decodeSheet(key, value); ok && !time.UnixMilli(sheet.StartedAt).Before(scope.From) {
			visit(&Sheet{sheet, round, id, who.Name})
		}
	}
	for _, prefix := range prefixes {
		if err := a.Store.Each(ctx, prefix, read); err != nil {
			return err
		}
	}
	return nil
}
