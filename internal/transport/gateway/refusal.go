package gateway

import (
	"errors"
	"strings"

	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// Refusal is the error that ends a player's socket.
type Refusal struct {
	// Code is one of those in docs/server/api.md.
	Code string
	// Text is fit to show a player.
	Text string
}

// RefusalOf puts a room's error to a player.
func RefusalOf(err error) *Refusal {
	code, text := "invalid", err.Error()
	switch {
	case errors.Is(err, room.ErrFull):
		code = "full"
	case errors.Is(err, room.ErrLocked):
		code = "locked"
	case errors.Is(err, room.ErrKicked):
		code = "kicked"
	case errors.Is(err, room.ErrDeclined):
		code = "declined"
	}
	return &Refusal{code, strings.ToUpper(text[:1]) + text[1:] + "."}
}

// Farewell is the error that follows the room's own last message. It is nil where the player
// may simply join again.
func Farewell(reason wire.CloseReason) *Refusal {
	switch reason {
	case wire.CloseLeft:
		return &Refusal{"left", "You have left the room."}
	case wire.CloseKicked:
		return RefusalOf(room.ErrKicked)
	case wire.CloseReplaced:
		return &Refusal{"replaced", "Your seat has been opened somewhere else."}
	case wire.CloseInvalid:
		return &Refusal{"invalid", "This connection sent packets that the host cannot take."}
	case wire.CloseEnded:
		return &Refusal{"ended", "This room has ended."}
	case wire.CloseFailed:
		return &Refusal{"ended", "This room has stopped because of a fault on its host. Start a new one."}
	case wire.CloseMoved:
		// The server keeps the player's socket, for the next host.
		return &Refusal{"moved", "This room has moved to another host."}
	default:
		return nil
	}
}
