package archive

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

const (
	maxResultBytes = 128 << 10
	maxFigures     = 32
	// longestMatch bounds the times that a host gives.
	longestMatch = 30 * 24 * time.Hour
)

// isWord is the form of a result's ID, which becomes part of a key, and of the names of its columns.
var isWord = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$`).MatchString

// Result is a finished match, dated by the server.
type Result struct {
	signalling.MatchResult
	EndedAt time.Time `json:"endedAt"`
	// size is that of its stored value.
	size int
}

// StartedAt leaves out any time for which the match was paused.
func (r *Result) StartedAt() time.Time {
	return r.EndedAt.Add(-time.Duration(r.LastedMs) * time.Millisecond)
}

// validResult checks what may come from a stranger's tab.
func validResult(r *signalling.MatchResult) bool {
	longest := longestMatch.Milliseconds()
	return isWord(r.ID) && r.LastedMs >= 0 && r.LastedMs <= longest && r.AgoMs >= 0 && r.AgoMs <= longest &&
		len(r.Figures) <= maxFigures && !slices.ContainsFunc(r.Figures, func(name string) bool { return !isWord(name) }) &&
		!slices.ContainsFunc(r.Players, func(p signalling.PlayerResult) bool { return len(p.Figures) > len(r.Figures) })
}

// Record stores a room's result, unless it has that one. It does not block. It calls done once the host need not
// keep the result any longer.
func (a *Archive) Record(spec record.Spec, reported *signalling.MatchResult, done func()) {
	result := Result{MatchResult: *reported, EndedAt: a.Now().Add(-time.Duration(reported.AgoMs) * time.Millisecond).UTC().Truncate(time.Millisecond)}
	result.AgoMs = 0
	value := encode(result)
	if !validResult(reported) || value == nil || len(value) > maxResultBytes {
		a.Refused("invalid_result")
		done()
		return
	}
	a.queueJob(func(ctx context.Context) error {
		if err := a.addResult(ctx, &spec, result.ID, value); err != nil {
			return err
		}
		// After a failure the result stays queued, and with its host too.
		if a.Store.Flush(ctx) == nil {
			done()
		}
		return nil
	})
}

func (a *Archive) addResult(ctx context.Context, spec *record.Spec, id string, value []byte) error {
	key := resultPrefix + spec.Code + "." + id
	// Nobody could read the results of a room with no owner.
	if stored, err := a.Store.Get(ctx, key); stored != nil || err != nil || spec.Owner == "" {
		return err
	}
	room, usage, err := a.load(ctx, spec)
	if room == nil {
		return err
	}
	if !a.HasSpace(spec) {
		a.Refused("result_bytes")
		return nil
	}
	if usage.Results >= a.Limits.RoomResults || usage.ResultBytes+len(value) > a.Limits.RoomResultBytes {
		if err := a.dropOldest(ctx, spec.Code, &usage); err != nil {
			return err
		}
	}
	usage.Visited, usage.Results, usage.ResultBytes = a.Now(), usage.Results+1, usage.ResultBytes+len(value)
	a.Store.Queue(key, value)
	a.putUsage(spec.Code, &usage)
	return nil
}

// dropOldest frees a tenth of a room's space, so that its results are not all read again at the next one.
func (a *Archive) dropOldest(ctx context.Context, code string, usage *Usage) error {
	results, err := a.Results(ctx, code)
	if err != nil {
		return err
	}
	usage.Results, usage.ResultBytes = 0, 0
	full := false
	for _, r := range slices.Backward(results) {
		full = full || usage.Results >= a.Limits.RoomResults*9/10 || usage.ResultBytes+r.size > a.Limits.RoomResultBytes*9/10
		if full {
			a.Store.Queue(resultPrefix+code+"."+r.ID, nil)
		} else {
			usage.Results, usage.ResultBytes = usage.Results+1, usage.ResultBytes+r.size
		}
	}
	return nil
}

// Results returns a room's, oldest first.
func (a *Archive) Results(ctx context.Context, code string) (results []Result, err error) {
	err = a.Store.Each(ctx, resultPrefix+code+".", func(key string, value []byte) {
		if r := decode[Result](a, key, value); r != nil && validResult(&r.MatchResult) {
			r.size = len(value)
			results = append(results, *r)
		}
	})
	slices.SortFunc(results, func(a, b Result) int { return cmp.Or(a.EndedAt.Compare(b.EndedAt), cmp.Compare(a.ID, b.ID)) })
	return results, err
}
