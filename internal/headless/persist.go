package headless

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/wire"
)

const (
	firstRetry   = 250 * time.Millisecond
	slowestRetry = 5 * time.Second
	// mostRetries lasts the ten minutes for which a seat is held.
	mostRetries = 124
)

// errMoved ends a connection to a host that no longer runs the room.
var errMoved = errors.New("the room has moved")

// run keeps the player in the room, over one connection after another. Only a
// failure of the first is reported at once, since the player has not been there yet.
func (p *Player) run() {
	defer close(p.done)
	for retries := 0; p.ended.Err() == nil; retries++ {
		played, err := p.connect()
		if played {
			retries = 0
		}
		moved := errors.Is(err, errMoved)
		switch {
		case final(err) || retries >= mostRetries || !moved && !p.hasPlayed():
			p.end(err)
		case !moved || retries > 1:
			pause(p.ended, retries)
		}
	}
}

// final reports whether the same attempt would fail in the same way again.
func final(err error) bool {
	if refusal, ok := errors.AsType[*broker.Refusal](err); ok {
		return refusal.Code != broker.NoHost && refusal.Code != broker.Busy
	}
	return errors.Is(err, ErrNotOffered)
}

// parting is what the room's last message means for a connection. Its error is nil
// if the player is not to come back.
func parting(reason wire.CloseReason) error {
	switch reason {
	case wire.CloseMoved:
		return errMoved
	case wire.CloseSilent:
		return fmt.Errorf("the host gave the connection up: %s", reason)
	default:
		return nil
	}
}

// pause waits before another attempt, longer each time.
func pause(ctx context.Context, retries int) {
	select {
	case <-time.After(min(firstRetry<<min(retries, 8), slowestRetry)):
	case <-ctx.Done():
	}
}
