package room

import (
	"errors"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxTeacherSeats is how many tabs and devices a class's owner may have open, outside its limit.
const maxTeacherSeats = 16

var (
	errNoClass = errors.New("this room is not a class")
	errInClass = errors.New("a class plays one lesson at a time, and only its teachers lead it")
)

// class is what makes a room a class: it plays a [game.Quiz], one round at a time, and its owner
// and helpers teach and do not play.
type class struct {
	wire.SavedClass
	// listed has the looks of each of Names.
	listed []nameLooks
	// changed says that everyone is to be sent a wire.Class, and lessonChanged the teachers a wire.Lesson.
	changed, lessonChanged bool
	// register is as the teachers were last sent it.
	register wire.Register
}

// asClass gives a configuration a class's defaults.
func (cfg Config) asClass() (Config, error) {
	if len(cfg.Playlist) > 0 {
		return cfg, errors.New("a class has no playlist")
	}
	i := slices.IndexFunc(cfg.Games, func(g game.Game) bool { return (cfg.Game == "" || cfg.Game == g.Info().Name) && isQuiz(g) })
	if i < 0 {
		return cfg, errors.New("a class needs a game that asks questions")
	}
	cfg.Game, cfg.Wait = cfg.Games[i].Info().Name, true
	if cfg.Bots == nil {
		cfg.Bots = new(0)
	}
	return cfg, nil
}

// isQuiz goes by the game's description, since making a match of it builds a whole map.
func isQuiz(g game.Game) bool { return g.Info().Preview != nil }

// teaches reports whether a seat is a teacher's. One that has been the owner's stays so after the
// key is replaced: it no longer leads, and does not become a pupil either.
func (r *Room) teaches(s *seat) bool { return r.class != nil && (s.teacher || s.helper) }

func (r *Room) isPupil(s *seat) bool {
	return r.class != nil && !s.bot && !s.watcher && !r.teaches(s)
}

// followRole takes someone who has become a teacher out of the round, and out of its result.
func (r *Room) followRole(s *seat) {
	if r.class == nil {
		return
	}
	if s.owner {
		s.teacher, s.member = true, false
	}
	if r.teaches(s) {
		s.pupil.Claim = 0
		r.vacate(s)
		r.dropLeaver(s.id)
	}
}

func (r *Room) dropLeaver(id SeatID) {
	r.round.leavers = slices.DeleteFunc(r.round.leavers, func(l game.ResultLine) bool { return l.ID == uint32(id) })
}

// makeSpaceForTeacher frees the oldest of the owner's seats if they have too many, a connected one last.
func (r *Room) makeSpaceForTeacher() {
	if r.count(func(s *seat) bool { return s.teacher }) < maxTeacherSeats {
		return
	}
	i := slices.IndexFunc(r.seats, func(s *seat) bool { return s.teacher && s.peer == nil })
	if i < 0 {
		i = slices.IndexFunc(r.seats, func(s *seat) bool { return s.teacher })
	}
	r.dismiss(r.seats[i], wire.CloseReplaced, wire.Left)
}

// grantClass grants the requests that only a class's teachers make.
func (r *Room) grantClass(s *seat, q wire.Request) error {
	if r.class == nil {
		return errNoClass
	}
	r.class.changed, r.urgent = true, true
	switch id := SeatID(q.Value); q.Verb {
	case wire.Pause:
		r.setPaused(q.Value != 0)
	case wire.PlayOn:
		r.playOn()
	case wire.Extend:
		return r.addMinute()
	case wire.Gather:
		return r.gather()
	case wire.SetNaming:
		return r.setNaming(int(q.Value))
	case wire.SetName:
		return r.namePupil(id, q.Text)
	case wire.SetLevel:
		return r.setLevel(id, q.Text)
	case wire.Merge:
		return r.answerClaim(id, q.Text)
	case wire.SetNames:
		return s.peer.parts.finish(q, r.setClassList)
	case wire.SetQuestions:
		return s.peer.parts.finish(q, r.setQuestions)
	case wire.Practise:
		return s.peer.parts.finish(q, r.practise)
	}
	return nil
}

// restoreClass comes before the seats, whose names may be longer in a class.
func (r *Room) restoreClass(k *wire.Checkpoint, g game.Game, setup *game.Setup) error {
	if k.Class == nil {
		return nil
	}
	r.class = &class{SavedClass: *k.Class}
	setup.Questions = k.Questions
	unfit := func(q game.Question) bool { return checkQuestion(q) != nil }
	if !isQuiz(g) || slices.ContainsFunc(k.Questions, unfit) || slices.ContainsFunc(k.Class.Questions, unfit) {
		return errImpossible
	}
	return r.keepClassList(k.Class.Names)
}
