package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// MaxRecording is the most bytes of a match that a room keeps. Beyond it the oldest seconds go.
const MaxRecording = 8 << 20

// afterEnd is how long a match is recorded for after its end, so that the last shot lands.
const afterEnd = game.Second

// recording is a match from its start, or from as far back as is kept. It is in no checkpoint.
type recording struct {
	// round is the game.Course.Round that it is of.
	round uint8
	from  game.Tick
	// to is 0 until the match is over.
	to game.Tick
	// segments are the finished ones, oldest first, and size is their bytes.
	segments []segment
	size     int
	// recorder is nil once the recording is complete.
	recorder *recorder
	plays    plays
	cast     cast
	// scores go with the late picture, which has reached the first.
	scores []pastScores
}

type segment struct {
	start game.Tick
	tape  wire.Tape
	// best is the best play that ends in it.
	best ratedPlay
}

// LimitRecording has the room ask its host how many bytes it may keep, which is at most [MaxRecording].
// With none it records nothing.
func (r *Room) LimitRecording(allowance func() int) { r.allowance = allowance }

func (r *Room) recordingLimit() int {
	if r.allowance == nil {
		return MaxRecording
	}
	return min(r.allowance(), MaxRecording)
}

// Recorded is the bytes that the room keeps of its match.
func (r *Room) Recorded() int {
	if r.round.recording == nil {
		return 0
	}
	return r.round.recording.size
}

// recorder is nil while nothing is being recorded.
func (r *Room) recorder() *recorder {
	if r.round.recording == nil {
		return nil
	}
	return r.round.recording.recorder
}

// followRecording runs before a tick's inputs. It begins a recording with each match, and completes it after the end.
func (r *Room) followRecording() {
	rec, course := r.round.recording, r.round.match.Progress()
	if rec != nil && (rec.round != course.Round || rec.to != 0 && course.Phase == game.Countdown) {
		r.dropRecording()
		rec = nil
	}
	if rec == nil {
		if course.Over() || !r.hasAudience() || r.recordingLimit() == 0 {
			return
		}
		rec = &recording{round: course.Round, from: r.tick, recorder: new(newRecorder(r.round, r.tick))}
		rec.plays, rec.cast = newPlays(r.round), newCast(r.round)
		r.round.recording = rec
	}
	if rec.recorder == nil {
		return
	}
	if rec.to == 0 && course.Over() {
		rec.to = r.tick + afterEnd
	}
	complete := rec.to != 0 && r.tick > rec.to
	if complete || r.tick >= rec.recorder.start+wire.SegmentTicks {
		rec.seal(r.tick)
		r.trimRecording()
	}
	if complete {
		rec.recorder = nil
		r.offerReplay(r.peers...)
	}
}

// hasAudience reports whether anybody could come to see a recording. The onlooker of a demo does not.
func (r *Room) hasAudience() bool {
	return slices.ContainsFunc(r.seats, func(s *seat) bool { return !s.bot && !s.spectator })
}

func (r *Room) dropRecording() {
	if r.round.recording == nil {
		return
	}
	r.round.recording, r.round.late = nil, nil
	for _, p := range r.thoseBehind(false, r.peers) {
		r.withdrawReplay(p)
	}
}

func (r *Room) withdrawReplay(p *Peer) {
	if p.courier.cancel(); p.courier.wanted {
		r.tell(&wire.Replay{}, p)
	}
}

// tendRecording is the housekeeping of a recording, which goes on while no tick runs.
func (r *Room) tendRecording() {
	if !r.hasAudience() {
		r.dropRecording()
	}
	r.trimRecording()
}

func (rec *recording) seal(now game.Tick) {
	tape := rec.recorder.tape()
	rec.segments, rec.size = append(rec.segments, segment{rec.recorder.start, tape, rec.plays.takeBest()}), rec.size+cap(tape)
	rec.recorder.open(now)
}

// trimRecording drops the oldest segments that do not fit. Of a warm-up it keeps only what a kill cam needs.
func (r *Room) trimRecording() {
	rec := r.round.recording
	if rec == nil {
		return
	}
	limit, warmingUp, drop := r.recordingLimit(), rec.to == 0 && !r.inPlay(), 0
	for ; drop < len(rec.segments) && (rec.size > limit || warmingUp && len(rec.segments)-drop >= wire.MaxCamSegments); drop++ {
		rec.size, rec.from = rec.size-cap(rec.segments[drop].tape), rec.segments[drop].start+wire.SegmentTicks
	}
	rec.segments = slices.Delete(rec.segments, 0, drop)
}

// tapeAt is the finished segment that begins at a tick, or nil.
func (rec *recording) tapeAt(start game.Tick) wire.Tape {
	if len(rec.segments) == 0 || start < rec.segments[0].start {
		return nil
	}
	if n := (start - rec.segments[0].start) / wire.SegmentTicks; n < game.Tick(len(rec.segments)) {
		return rec.segments[n].tape
	}
	return nil
}

// completeRecording is that of a match whose end a peer has seen, or nil.
func (r *Room) completeRecording(p *Peer) *recording {
	rec := r.round.recording
	if p.behind {
		rec = r.ending.recording
	}
	if rec != nil && (!p.behind || r.ending.resultUp) && rec.recorder == nil && len(rec.segments) > 0 {
		return rec
	}
	return nil
}

func (r *Room) offerReplay(peers ...*Peer) {
	for _, p := range peers {
		p.courier.offerDue = p.courier.wanted && r.completeRecording(p) != nil
	}
}

func (round *round) describeReplay(rec *recording) *wire.Replay {
	_, quiz := round.match.(game.Quiz)
	replay := &wire.Replay{From: rec.from, To: rec.to, OwnViews: !quiz, Roles: rec.cast.roles()}
	var best ratedPlay
	for i := range rec.segments {
		if play := &rec.segments[i].best; play.beats(&best) {
			best = *play
		}
	}
	if best.worth > 0 {
		replay.Best = best.framed(rec.from, rec.to)
	}
	for _, moment := range rec.plays.moments {
		if moment.At >= rec.from {
			replay.Moments = append(replay.Moments, moment)
		}
	}
	return replay
}

// move runs one input, and records it.
func (r *Room) move(p game.Player, in game.Input) {
	r.round.match.Move(p, in)
	if w := r.recorder(); w != nil {
		w.addInput(r.round, r.tick, p, &in)
	}
}
