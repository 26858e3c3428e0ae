package room

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/bucket"
	"github.com/volley-game/volley/internal/wire"
)

var (
	chatRate = bucket.Rate{Burst: 3, Every: 2 * time.Second}
	// Each new name sends everyone the roster.
	renameRate = bucket.Rate{Burst: 5, Every: 2 * time.Second}
)

// nameless is the name of someone who gives none.
const nameless = "Player"

func (r *Room) say(s *seat, text string) error {
	if text = clean(text, wire.MaxChat); text == "" {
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

func (r *Room) mayChat(s *seat) bool { return !r.settings.ChatOff || s == r.leader }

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
	s.name, r.board.rosterChanged = name, true
	if r.mayChat(s) && s.chat.Take(chatRate, r.now) {
		r.announce(wire.Renamed, s, former)
	}
	return nil
}

func (r *Room) announce(kind wire.LineKind, s *seat, text string) {
	r.tell(&wire.Line{Kind: kind, ID: s.id, Name: s.name, Text: text}, r.peers...)
}

// uniqueName cleans a name, and numbers it if another seat has it.
func (r *Room) uniqueName(s *seat, wanted string) string {
	if wanted = clean(wanted, wire.MaxName); wanted == "" {
		wanted = nameless
	}
	name := wanted
	for n := 2; r.count(func(other *seat) bool { return other != s && strings.EqualFold(other.name, name) }) > 0; n++ {
		suffix := " " + strconv.Itoa(n)
		name = clean(wanted, wire.MaxName-len(suffix)) + suffix
	}
	return name
}
