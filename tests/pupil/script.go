package pupil

import (
	"math"
	"slices"
	"sync"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/sums"
)

// A script thinks for thinkTime, and then holds the trigger down and lets it go for pressTime each
// until the card gives a verdict.
const (
	thinkTime = game.Moment(game.Second / 4)
	pressTime = game.Moment(game.Second / 2)
)

// Answer is one that the host has marked, as a [game.Mark] should record it.
type Answer struct {
	Asked game.Question
	Topic string
	Given int32
	Right bool
}

// Script is a pupil who gives a list of right and wrong answers, and then no more. It answers only
// while answers count, and strolls about the plaza to keep in company. Its methods are safe for concurrent use.
//
// It may be handed from one client to the next, as after a reload. It gives an answer again if the
// host has not marked it. If a new host has lost an answer, that answer stays in Answers.
type Script struct {
	mu     sync.Mutex
	walker *Pupil
	rights []bool
	list   []game.Question
	marked []Answer

	// given is the answer that is on its way, if any, to the problem of that number, which appeared at since.
	given  *Answer
	number int
	since  game.Moment
	// clock is what the round's clock showed when the trigger was last pulled.
	clock float64
	// answered and round are what the host last said of this pupil's count of answers, and of the round.
	answered, round int
	// behindSince is when a host first gave a lower count, or 0.
	behindSince game.Moment
}

// NewScript takes whether each answer is to be right. A wrong one is one too many.
func NewScript(seed uint64, rights ...bool) *Script {
	return &Script{walker: New(seed, geom.Vec{}, 7), rights: slices.Clone(rights)}
}

// Add lengthens the script.
func (s *Script) Add(rights ...bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rights = append(s.rights, rights...)
}

// SetList gives the match's own list of questions, which is in the Setup of its wire.Start.
func (s *Script) SetList(list []game.Question) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.list = slices.Clone(list)
}

// Answers is those that the host has marked so far, in order.
func (s *Script) Answers() []Answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.marked)
}

// Done reports whether the host has marked every answer of the script.
func (s *Script) Done() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.marked) == len(s.rights)
}

// Controls is Play in the form that a headless player takes.
func (s *Script) Controls(_ *game.Info, f *game.Frame) game.Controls { return s.Play(f) }

// Play is the controls that follow a frame.
func (s *Script) Play(f *game.Frame) game.Controls {
	s.mu.Lock()
	defer s.mu.Unlock()
	if f == nil {
		return game.Controls{}
	}
	card, status, round := Find(f.Poses, "Card"), Find(f.Poses, "Status"), Find(f.Poses, "Round")
	if card == nil || status == nil || round == nil {
		return game.Controls{}
	}
	answered, roundNumber := int(Field(status, "answered")), int(Field(round, "number"))
	if s.hostIsBehind(answered, roundNumber, f.Now) {
		return game.Controls{}
	}
	s.confirm(answered, roundNumber)
	s.walker.walk(f.Find(game.Body, int(f.You)).Point(), f.Now)
	controls := s.walker.controls
	controls.Pitch = geom.FromRadians(Field(Find(f.Poses, "Hud"), "aim"))

	asked, topic, ok := Asked(f, s.list)
	number := int(Field(card, "number"))
	if !ok || Field(round, "practice") > 0 || len(s.marked) == len(s.rights) {
		return controls
	}
	if s.given != nil && s.number != number && !s.overdue(f.Now, Field(round, "seconds")) {
		return controls // the card is ahead of the host's count
	}
	if s.given == nil || s.number != number || s.given.Asked != asked || f.Now < s.since {
		right := s.rights[len(s.marked)]
		s.given = &Answer{Asked: asked, Topic: topic, Given: (asked.Answer + int32(game.OneIf(!right))) % (game.MaxAnswer + 1), Right: right}
		s.number, s.since = number, f.Now
	}
	if ready := f.Now - s.since - thinkTime; ready >= 0 {
		controls.Choice = sums.Choice(int(s.given.Given), sums.Scientist)
		if int(ready/pressTime)%2 == 0 {
			controls.Buttons, s.clock = sums.Shoot, Field(round, "seconds")
		}
	}
	return controls
}

// overdue reports whether the host would have marked the answer by now. The round's clock, if it runs, says how far
// the news from the host has got, which the client's own does not on a machine that is short of time.
func (s *Script) overdue(now game.Moment, clock float64) bool {
	const patience = 5 // seconds
	if clock > 0 {
		return math.Abs(clock-s.clock) > patience
	}
	return math.Abs(float64(now-s.since)) > float64(2*patience*game.Second)
}

// hostIsBehind reports a new host that may yet catch up with the stored marks. Its clock stands still until it has.
func (s *Script) hostIsBehind(answered, round int, now game.Moment) bool {
	if round != s.round || answered >= s.answered {
		s.behindSince = 0
		return false
	}
	if s.behindSince == 0 || now < s.behindSince {
		s.behindSince = now
	}
	return now-s.behindSince < game.Moment(2*game.Second)
}

// confirm takes a rise in the host's count to mean that it has marked the answer that was on its way.
func (s *Script) confirm(answered, round int) {
	if s.given != nil && round == s.round && answered > s.answered {
		s.marked = append(s.marked, *s.given)
	}
	if round != s.round || answered != s.answered {
		s.given = nil
	}
	s.answered, s.round = answered, round
}
