package issuer

import (
	"strings"

	"github.com/volley-game/volley/signal/internal/record"
)

// A ticket is two marks with a dot between. The first needs no knowledge of the room, which a server that has just
// started may lack. The second holds until the owner changes the password or the invitation.

// Ticket is given to the holder of a signalling.SeatToken along with a seat. A browser keeps it in place of the password.
func (i *Issuer) Ticket(spec *record.Spec, seatToken string) string {
	return i.Key.Mark(forTicket, seatToken) + "." + i.Key.Mark(forEntry, entryParts(spec, seatToken)...)
}

// WasSeated reports whether a ticket proves that its token has had a seat.
func (i *Issuer) WasSeated(ticket, seatToken string) bool {
	mark, _, _ := strings.Cut(ticket, ".")
	return i.Key.Marked(mark, forTicket, seatToken)
}

// Admits reports whether a ticket stands for a room's present password and invitation.
func (i *Issuer) Admits(ticket string, spec *record.Spec, seatToken string) bool {
	_, mark, _ := strings.Cut(ticket, ".")
	return i.Key.Marked(mark, forEntry, entryParts(spec, seatToken)...)
}

func entryParts(spec *record.Spec, seatToken string) []string {
	return []string{seatToken, spec.ID, spec.Password, spec.InviteCode()}
}
