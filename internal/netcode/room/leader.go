package room

import (
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// idleLimit is how long a leader may do nothing before the lead passes on.
const idleLimit = 2 * time.Minute

var errNoMember = errors.New("that player is not in the room")

// chooseLeader keeps a leader who is there, and otherwise picks whoever has been
// in the room longest and is awake.
func (r *Room) chooseLeader() {
	awake := func(s *seat) bool { return r.now-s.activeAt < idleLimit }
	there := r.leader != nil && r.leader.awayFor(r.now) < reloadGrace
	// A leader who has turned the chat off is supervising, as a teacher does, and may be idle.
	if there && (awake(r.leader) || r.settings.ChatOff) {
		return
	}
	i := slices.IndexFunc(r.seats, func(s *seat) bool { return s.canLead() && awake(s) })
	if i < 0 && !there {
		i = slices.IndexFunc(r.seats, (*seat).canLead)
	}
	if i >= 0 {
		r.makeLeader(r.seats[i])
	}
}

func (s *seat) canLead() bool { return s.peer != nil && !s.spectator }

func (r *Room) makeLeader(s *seat) {
	r.leader, s.activeAt = s, r.now
	r.board.rosterChanged = true
	if len(r.peers) > 1 {
		r.announce(wire.Leads, s, "")
	}
}

func (r *Room) handOver(id SeatID) error {
	switch s := r.seatOf(id); {
	case s == nil:
		return errNoMember
	case !s.canLead():
		return errors.New("only a person who is connected can lead")
	case s != r.leader:
		r.makeLeader(s)
	}
	return nil
}

func (r *Room) kick(id SeatID) error {
	switch s := r.seatOf(id); {
	case s == nil:
		return errNoMember
	case s.bot:
		return errors.New("lower the number of bots to remove one")
	case s == r.leader:
		return errors.New("you cannot kick yourself: leave instead")
	default:
		r.kicked = append(r.kicked, s.hash)
		if len(r.kicked) > wire.MaxKicked {
			r.kicked = slices.Delete(r.kicked, 0, 1)
		}
		r.dismiss(s, wire.CloseKicked, wire.Kicked)
		return nil
	}
}

// dismiss frees a person's seat at once.
func (r *Room) dismiss(s *seat, reason wire.CloseReason, line wire.LineKind) {
	if s.peer != nil {
		r.hangUp(s.peer, reason)
	}
	r.removeSeat(s)
	r.announce(line, s, "")
	r.fillPlaces()
	r.chooseLeader()
}
