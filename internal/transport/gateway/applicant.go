package gateway

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/room"
)

// Applicant is a [room.Applicant] as it comes from outside, with its token unread.
type Applicant struct {
	Token, Name, Browser string
	Owner, Knock, Watch  bool
}

// Admit finds or makes the applicant's seat, for a caller that connects it to the room itself.
func (g *Gateway) Admit(a *Applicant, now time.Duration) (room.SeatID, *Refusal) {
	g.now = max(g.now, now)
	token, err := room.ParseToken(a.Token)
	if err != nil {
		return 0, RefusalOf(err)
	}
	seat, err := g.room.Admit(room.Applicant{Token: token, Name: a.Name, Browser: a.Browser, Owner: a.Owner, Knock: a.Knock, Watch: a.Watch}, g.now)
	if err != nil {
		return 0, RefusalOf(err)
	}
	g.SetOwner(seat, a.Owner, now)
	return seat, nil
}
