package bridge

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/client"
)

// A frame is a header, then a record for each pose, then one for each cue.
const (
	HeaderLength = len(headerFields)
	// RecordLength is the record's own fields, and then those of its layout.
	RecordLength = len(recordFields) + game.MaxFields
)

// column is one number of a flat array, under the name that the page knows it by.
type column[T any] struct {
	name  string
	value func(*T) float64
}

// drawn is a frame, and what it shows.
type drawn struct {
	*game.Frame
	*client.Playback
}

var headerFields = [...]column[drawn]{
	{"now", func(f *drawn) float64 { return float64(f.Now) }},
	{"you", func(f *drawn) float64 { return float64(f.You) }},
	{"facing", func(f *drawn) float64 {
		if !f.Facing {
			return math.NaN()
		}
		return f.FacingYaw.Radians()
	}},
	{"poses", func(f *drawn) float64 { return float64(len(f.Poses)) }},
	{"cues", func(f *drawn) float64 { return float64(len(f.Cues)) }},
	{"view", func(f *drawn) float64 { return float64(f.View) }},
	{"cut", func(f *drawn) float64 { return game.OneIf(f.Cut) }},
	{"late", func(f *drawn) float64 { return game.OneIf(f.Late) }},
	{"focus", func(f *drawn) float64 { return float64(f.Focus) }},
	{"waiting", func(f *drawn) float64 { return game.OneIf(f.Waiting) }},
	{"from", func(f *drawn) float64 { return float64(f.From) }},
	{"to", func(f *drawn) float64 { return float64(f.To) }},
	{"at", func(f *drawn) float64 { return float64(f.At) }},
	{"speed", func(f *drawn) float64 { return f.Speed }},
	{"elapsed", func(f *drawn) float64 { return f.Elapsed }},
	{"respawnIn", func(f *drawn) float64 { return f.RespawnIn }},
	{"buttons", func(f *drawn) float64 { return float64(f.Controls.Buttons) }},
	{"right", func(f *drawn) float64 { return float64(f.Controls.Right) / game.FullTilt }},
	{"forward", func(f *drawn) float64 { return float64(f.Controls.Forward) / game.FullTilt }},
	{"yaw", func(f *drawn) float64 { return f.Controls.Yaw.Radians() }},
	{"pitch", func(f *drawn) float64 { return f.Controls.Pitch.Radians() }},
	{"choice", func(f *drawn) float64 { return float64(f.Controls.Choice) }},
}

var recordFields = [...]column[game.Pose]{
	{"kind", func(p *game.Pose) float64 { return float64(p.Kind) }},
	{"slot", func(p *game.Pose) float64 { return float64(p.Slot) }},
	{"generation", func(p *game.Pose) float64 { return float64(p.Generation) }},
}

var statFields = [...]column[client.Stats]{
	{"tick", func(s *client.Stats) float64 { return float64(s.Tick) }},
	{"rttMs", func(s *client.Stats) float64 { return milliseconds(s.RTT) }},
	{"drawnBehindMs", func(s *client.Stats) float64 { return milliseconds(s.DrawnBehind) }},
	{"stalenessMs", func(s *client.Stats) float64 { return milliseconds(s.Staleness) }},
	{"loss", func(s *client.Stats) float64 { return s.Loss }},
	{"mispredictions", func(s *client.Stats) float64 { return float64(s.Mispredictions) }},
	{"snapshots", func(s *client.Stats) float64 { return float64(s.Snapshots) }},
	{"bytesIn", func(s *client.Stats) float64 { return float64(s.BytesIn) }},
	{"bytesOut", func(s *client.Stats) float64 { return float64(s.BytesOut) }},
}

// FieldNames is the order of the numbers in a frame's header, at the start of a
// record, and in the statistics.
func FieldNames() (header, record, stats []string) {
	return names(headerFields[:]), names(recordFields[:]), names(statFields[:])
}

// Draw is the frame for now, valid until the next Draw.
func (b *Bridge) Draw(now time.Duration) []float64 {
	return b.flattenFrame(b.client.Draw(now))
}

// Peek is a frame with only the poses of the live match, whatever Draw shows. It is valid until the next of either.
func (b *Bridge) Peek(now time.Duration) []float64 {
	return b.flattenFrame(&game.Frame{Poses: b.client.Peek(now)})
}

func (b *Bridge) flattenFrame(frame *game.Frame) []float64 {
	b.drawn = drawn{frame, b.client.Playback()}
	b.frame = flatten(b.frame[:0], headerFields[:], &b.drawn)
	for _, records := range [...][]game.Pose{frame.Poses, frame.Cues} {
		for i := range records {
			b.frame = append(flatten(b.frame, recordFields[:], &records[i]), records[i].Values[:]...)
		}
	}
	return b.frame
}

// Stats is the link's statistics, valid until the next Stats.
func (b *Bridge) Stats(now time.Duration) []float64 {
	b.measured = b.client.Stats(now)
	return flatten(b.stats[:0], statFields[:], &b.measured)
}

func flatten[T any](dst []float64, columns []column[T], src *T) []float64 {
	for _, c := range columns {
		dst = append(dst, c.value(src))
	}
	return dst
}

func names[T any](columns []column[T]) []string {
	all := make([]string, len(columns))
	for i, c := range columns {
		all[i] = c.name
	}
	return all
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
