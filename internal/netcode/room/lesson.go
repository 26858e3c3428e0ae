package room

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

func (r *Room) addMinute() error {
	if !r.inPlay() || r.round.match.Progress().TimeLeft == 0 {
		return errors.New("no clock is running")
	}
	r.round.match.Extend(game.Minute)
	return nil
}

// gather leaves a result for a warm-up, in which the class waits for its next round.
func (r *Room) gather() error {
	if r.stage() != wire.ResultUp {
		return errNoResult
	}
	r.evening.Gathering = true
	r.restart()
	return nil
}

// setQuestions sets the teacher's own list, from the next round. An empty one leaves the questions to the game.
func (r *Room) setQuestions(text string) error {
	questions, err := parseQuestions(text)
	if err == nil {
		r.class.Questions, r.class.lessonChanged = questions, true
	}
	return err
}

// practise starts one round on a list of questions, and leaves the lesson as it is set. A round
// that is in play ends first, and has its result.
func (r *Room) practise(text string) error {
	questions, err := parseQuestions(text)
	switch {
	case err != nil:
		return err
	case len(questions) == 0:
		return errors.New("there are no questions to practise")
	case !r.rounds.Take(roundRate, r.now):
		return errTooSoon
	}
	r.round.match.Finish()
	r.followCourse()
	setup := r.nextSetup()
	setup.Questions, r.evening.Gathering = questions, false
	r.startRound(r.round.game, setup, r.keepTeams)
	r.setPractising(true)
	r.countDown()
	return nil
}

func (r *Room) setPractising(practising bool) {
	if r.class != nil {
		r.class.Practising, r.class.changed = practising, true
	}
}

// parseQuestions reads a line for each question: its answer, a space and its text.
func parseQuestions(text string) (questions []game.Question, err error) {
	for line := range strings.Lines(text) {
		if len(questions) == game.MaxQuestions {
			return nil, errors.New("a list has at most " + strconv.Itoa(game.MaxQuestions) + " questions")
		}
		digits, asked, _ := strings.Cut(line, " ")
		answer, err := strconv.ParseInt(digits, 10, 32)
		if err != nil {
			answer = -1
		}
		q := game.Question{Text: clean(asked, wire.MaxText), Answer: int32(answer)}
		if err := checkQuestion(q); err != nil {
			return nil, errors.New("question " + strconv.Itoa(len(questions)+1) + " " + err.Error())
		}
		questions = append(questions, q)
	}
	return questions, nil
}

func checkQuestion(q game.Question) error {
	switch {
	case q.Answer < 0 || q.Answer > game.MaxAnswer:
		return errors.New("needs a whole number from 0 to " + strconv.Itoa(game.MaxAnswer) + " for its answer")
	case q.Text == "" || !utf8.ValidString(q.Text) || utf8.RuneCountInString(q.Text) > game.MaxQuestionText:
		return errors.New("needs a text of up to " + strconv.Itoa(game.MaxQuestionText) + " characters")
	}
	return nil
}

// setLevel sets one pupil's level or, for the ID 0, that of the whole class and its newcomers.
func (r *Room) setLevel(id SeatID, text string) error {
	digits, adapts := strings.CutSuffix(text, " adapts")
	step, err := strconv.Atoi(digits)
	if err != nil {
		step = -1
	}
	if err := checkRange("a level", step, 0, game.MaxLevel); err != nil {
		return err
	}
	level, chosen := game.Level{Step: uint8(step), Adapts: adapts}, slices.Collect(r.pupils())
	if id == 0 {
		r.class.Level, r.class.lessonChanged = level, true
	} else if p, ok := r.pupilOf(id); ok {
		chosen = []pupil{p}
	} else {
		return errNoPupil
	}
	for _, p := range chosen {
		if p.Level = level; p.seat != nil {
			r.giveLevel(p.seat)
		}
	}
	return nil
}

// giveLevel tells the match a pupil's level.
func (r *Room) giveLevel(s *seat) {
	if quiz, ok := r.round.match.(game.Quiz); ok && r.isPupil(s) && s.player != game.Nobody {
		quiz.SetLevel(s.player, s.pupil.Level)
	}
}

// keepLevel remembers a level that the match may have adapted.
func (r *Room) keepLevel(s *seat) {
	if quiz, ok := r.round.match.(game.Quiz); ok && r.isPupil(s) && s.player != game.Nobody {
		s.pupil.Level = quiz.LevelOf(s.player)
	}
}
