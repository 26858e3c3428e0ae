package hostnode

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/room"
	"github.com/volley-game/volley/internal/wire"
)

// seat is a session's hold on its room. Any goroutine may call its methods, which
// post their work to the room's.
type seat struct {
	runner *runner

	// These belong to the room's goroutine.
	id room.SeatID
	// line is the one that is connected, if any.
	line *line
	// settled says that no other line may follow.
	settled bool
}

// claim waits for the room to admit a player.
func (s *seat) claim(join *broker.Message) error {
	if join.Protocol != wire.Version {
		return broker.WrongVersion.Because(fmt.Sprintf(
			"This page speaks protocol %d and the room's host %d. Reload the page.", join.Protocol, wire.Version))
	}
	token, err := room.ParseToken(join.Token)
	if err != nil {
		return refusalOf(err)
	}
	verdict := make(chan error, 1)
	s.runner.inbox.post(func(now time.Duration) {
		if s.runner.frozen {
			return
		}
		var err error
		s.id, err = s.runner.room.Admit(token, join.Name, now)
		// Whoever hears of the seat next finds it counted.
		s.runner.report()
		verdict <- err
	})
	select {
	case err := <-verdict:
		if err != nil {
			return refusalOf(err)
		}
		return nil
	case <-s.runner.done:
		return s.runner.parting()
	}
}

// connect plays on through a line, in place of any other. After the last, later
// ones are ignored.
func (s *seat) connect(l *line, last bool) {
	s.runner.inbox.post(func(now time.Duration) {
		if s.settled {
			return
		}
		s.settled = last
		s.disconnect(now)
		var err error
		if l.peer, err = s.runner.room.Connect(s.id, l, now); err != nil {
			// The seat has gone meanwhile, and joining again finds out why.
			l.Close(wire.CloseSilent)
			return
		}
		s.line = l
	})
}

// vacate takes the player out of the world, unless the last line has taken over.
func (s *seat) vacate() {
	s.runner.inbox.post(func(now time.Duration) {
		if !s.settled {
			s.disconnect(now)
		}
	})
}

// release takes the player out of the world for good. The room holds the seat.
func (s *seat) release() {
	s.runner.inbox.post(func(now time.Duration) {
		s.settled = true
		s.disconnect(now)
	})
}

func (s *seat) disconnect(now time.Duration) {
	if s.line != nil {
		s.runner.room.Disconnect(s.line.peer, now)
		s.line = nil
	}
}

// refusalOf puts a room's error to a player.
func refusalOf(err error) *broker.Refusal {
	code := broker.Invalid
	switch {
	case errors.Is(err, room.ErrFull):
		code = broker.Full
	case errors.Is(err, room.ErrLocked):
		code = broker.Locked
	case errors.Is(err, room.ErrKicked):
		code = broker.Kicked
	}
	return code.Because(sentence(err))
}

// farewell is the error that follows the room's own last message. It is nil where
// the player has left, or may simply join again.
func farewell(reason wire.CloseReason) *broker.Refusal {
	switch reason {
	case wire.CloseKicked:
		return refusalOf(room.ErrKicked)
	case wire.CloseInvalid:
		return broker.Invalid.Because("This connection sent packets that the host cannot take.")
	case wire.CloseEnded:
		return roomEnded()
	case wire.CloseFailed:
		return roomFailed()
	default:
		return nil
	}
}

func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}
