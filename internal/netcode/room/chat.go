package room

import (
	"errors"
	"time"

	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

var (
	chatRate = bucket.Rate{Burst: 3, Every: 2 * time.Second}
	// Each new name sends everyone the roster.
	renameRate = bucket.Rate{Burst: 5, Every: 2 * time.Second}
)

var errRenamingFast = errors.New("you are changing your name too fast: wait a moment")

// say answers every line under its number, since the sender keeps the line until then.
func (r *Room) say(s *seat, text string, number int32) {
	if repeated := r.backlog.find(s.id, number); repeated != nil {
		r.tell(repeated, s.peer)
		return
	}
	text = clean(text, wire.MaxChat)
	if refusal := r.refuseLine(s, text); refusal != nil {
		refusal.Line = number
		r.tell(refusal, s.peer)
		return
	}
	line := &wire.Line{Kind: wire.Said, ID: s.id, Name: s.name, Text: text, Number: number}
	r.backlog.keep(keptLine{line: line, at: r.now, newestSeat: r.lastID})
	r.tell(line, r.peers...)
}

// refuseLine is nil for a line that may be said, which then counts against the rate.
func (r *Room) refuseLine(s *seat, text string) *wire.Refused {
	switch {
	case text == "":
		return &wire.Refused{Text: "that line has nothing to read in it"}
	case !r.mayChat(s):
		return &wire.Refused{Text: errChatOff.Error()}
	case !s.chat.Take(chatRate, r.now):
		return &wire.Refused{Text: "you are chatting too fast", Passing: true}
	}
	return nil
}

func (r *Room) mayChat(s *seat) bool { return !r.settings.ChatOff || r.leads(s) }

// rename works at once. Its line in the chat counts as chatting, so that names
// cannot be used to flood it.
func (r *Room) rename(s *seat, wanted string) error {
	if s.watcher && r.class != nil {
		return errWatcher
	}
	if r.isPupil(s) {
		var err error
		if wanted, err = r.vetName(s, wanted); err != nil {
			return err
		}
		s.pupil.Claim, r.class.changed = 0, true
	}
	former, name := s.name, r.uniqueName(s, wanted)
	if name == former {
		return nil
	}
	if !s.renames.Take(renameRate, r.now) {
		return errRenamingFast
	}
	s.setName(name)
	r.board.rosterChanged, r.news.table = true, r.news.table || s.record != wire.Record{}
	if r.mayChat(s) && s.chat.Take(chatRate, r.now) {
		r.announce(wire.Renamed, s, former)
	}
	return nil
}

// announce leaves a class in peace: its teachers have the register.
func (r *Room) announce(kind wire.LineKind, s *seat, text string) {
	if r.class != nil {
		return
	}
	r.tell(&wire.Line{Kind: kind, ID: s.id, Name: s.name, Text: text}, r.peers...)
}
