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

// leads reports whether a seat may do what a leader does. The owner may on every device. A class
// has no leader of its own choosing, and there the helpers may too.
func (r *Room) leads(s *seat) bool {
	return s == r.leader || s.peer != nil && (s.owner || s.helper && r.class != nil)
}

// chooseLeader keeps a leader who is there and not outranked. Otherwise it picks, from the highest
// rank that is there, whoever has been in the room longest and is awake.
func (r *Room) chooseLeader() {
	if r.class != nil {
		return
	}
	awake := func(s *seat) bool { return r.now-s.activeAt < idleLimit }
	highest := r.highestRank()
	there := r.leader != nil && r.leader.awayFor(r.now) < reloadGrace && r.leader.rank() >= highest
	if there {
		// A leader who has turned the chat off is supervising, as a teacher does, and may be idle.
		if awake(r.leader) || r.settings.ChatOff || r.leader.owner {
			return
		}
		highest = r.leader.rank()
	}
	eligible := func(s *seat) bool { return s.canLead() && s.rank() == highest }
	i := slices.IndexFunc(r.seats, func(s *seat) bool { return eligible(s) && awake(s) })
	if i < 0 && !there {
		i = slices.IndexFunc(r.seats, eligible)
	}
	if i >= 0 {
		r.makeLeader(r.seats[i])
	}
}

func (r *Room) highestRank() (highest rank) {
	for _, s := range r.seats {
		if s.canLead() {
			highest = max(highest, s.rank())
		}
	}
	return highest
}

func (s *seat) canLead() bool { return s.peer != nil && !s.watcher }

func (r *Room) makeLeader(s *seat) {
	r.leader, s.activeAt = s, r.now
	r.board.rosterChanged = true
	if len(r.peers) > 1 {
		r.announce(wire.Leads, s, "")
	}
}

func (r *Room) handOver(id SeatID) error {
	switch s := r.seatOf(id); {
	case r.class != nil:
		return errInClass
	case s == nil:
		return errNoMember
	case s.watcher:
		return errors.New("a watcher cannot lead")
	case !s.canLead():
		return errors.New("only a person who is connected can lead")
	case s.rank() < r.highestRank():
		return errors.New("the room's owner, or else a helper, leads whenever one is here")
	case s != r.leader:
		r.makeLeader(s)
	}
	return nil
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
