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

func (r *Room) say(s *seat, text string) error {
	text = clean(text, wire.MaxChat)
	if text == "" {
		return nil
	}
	if !r.mayChat(s) {
		return errors.New("the leader has turned the chat off")
	}
	if !s.chat.Take(chatRate, r.now) {
		return errors.New("you are chatting too fast: wait a moment")
	}
	r.announce(wire.Said, s, text)
	return nil
}

func (r *Room) mayChat(s *seat) bool { return !r.settings.ChatOff || r.leads(s) }

// rename works at once. Its line in the chat counts as chatting, so that names
// cannot be used to flood it.
func (r *Room) rename(s *seat, wanted string) error {
	former, name := s.name, r.uniqueName(s, wanted)
	if name == former {
		return nil
	}
	if !s.renames.Take(renameRate, r.now) {
		return errors.New("you are changing your name too fast: wait a moment")
	}
	s.setName(name)
	r.board.rosterChanged = true
	if r.mayChat(s) && s.chat.Take(chatRate, r.now) {
		r.announce(wire.Renamed, s, former)
	}
	return nil
}

func (r *Room) announce(kind wire.LineKind, s *seat, text string) {
	r.tell(&wire.Line{Kind: kind, ID: s.id, Name: s.name, Text: text}, r.peers...)
}
