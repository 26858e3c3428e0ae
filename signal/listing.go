package signal

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// unnamedHost stands for a node whose name is only its machine's, which is none of a visitor's business.
const unnamedHost = "server"

// listing is a room as the HTTP API shows it.
type listing struct {
	Code         string           `json:"code"`
	Title        string           `json:"title,omitempty"`
	Game         string           `json:"game"`
	Map          string           `json:"map"`
	Players      int              `json:"players"`
	Capacity     int              `json:"capacity"`
	Locked       bool             `json:"locked"`
	Password     bool             `json:"password"`
	Keep         bool             `json:"keep,omitempty"`
	Class        bool             `json:"class,omitempty"`
	Asleep       bool             `json:"asleep,omitempty"`
	Host         string           `json:"host"`
	PlayerHosted bool             `json:"playerHosted"`
	Epoch        signalling.Epoch `json:"epoch"`
	// Names are only for the owner, and for those who have been in the room.
	Names []string `json:"names,omitempty"`
}

func listingOf(r *record.Record) listing {
	status := cmp.Or(r.Status, &signalling.Status{})
	l := listing{
		Code: r.Spec.InviteCode(), Title: r.Spec.Title, Game: status.Game, Map: status.Map, Capacity: status.Capacity, Locked: status.Locked,
		Password: r.Spec.Password != "", Keep: r.Spec.Keep, Asleep: r.Phase == record.Asleep, PlayerHosted: r.Host.Tab && r.Awake(), Epoch: r.Epoch,
		Class: r.Spec.Settings.Class,
	}
	// A room between hosts has neither host nor players.
	if r.Phase == record.Running {
		l.Host, l.Players = r.Host.Name, max(0, status.Attending()-status.Teachers)
	}
	if l.Host != "" && !r.Host.PublicName {
		l.Host = unnamedHost
	}
	return l
}

func listingWithNames(r *record.Record) listing {
	l := listingOf(r)
	if l.Players > 0 {
		l.Names = strings.FieldsFunc(r.Status.Names, func(c rune) bool { return c == '\n' })
	}
	return l
}

func (s *Server) describeRoom(w http.ResponseWriter, r *http.Request) error {
	if bearer(r) != "" {
		return s.asOwner(s.describeToOwner)(w, r)
	}
	f, err := s.findRoom(r.Context(), codeIn(r), s.visitor(r).Client)
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, listingOf(&f.Record))
	return nil
}

func (s *Server) checkListingRate(r *http.Request, cost int) error {
	if !s.quotas.listings.AllowN(s.visitor(r).Client, s.now(), cost) {
		return overLimit("listing_rate", "Your network is asking about rooms too often. Try again in a moment.")
	}
	return nil
}

func (s *Server) listRooms(w http.ResponseWriter, r *http.Request) error {
	if err := s.checkListingRate(r, 1); err != nil {
		return err
	}
	listings := []listing{}
	s.directory.EachPublic(func(room *record.Record) {
		if l := listingOf(room); l.Players > 0 {
			listings = append(listings, l)
		}
	})
	slices.SortFunc(listings, func(a, b listing) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(a.Code, b.Code))
	})
	writeJSON(w, http.StatusOK, listings[:min(len(listings), maxListed)])
	return nil
}

// visit is a room that a browser owns or has played in, with its proof of that.
type visit struct {
	Code     string `json:"code"`
	Token    string `json:"token"`
	Ticket   string `json:"ticket"`
	OwnerKey string `json:"ownerKey"`
}

// describeVisits answers with a listing for each visit, or null. Without proof it is null whether or not there is
// such a room, so none of this is a guess.
func (s *Server) describeVisits(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Rooms []visit `json:"rooms"`
	}
	if err := readBody(w, r, maxVisitsBody, &request); err != nil {
		return err
	}
	if len(request.Rooms) > maxVisits {
		return signalling.Invalid.Because("The request names too many rooms.")
	}
	if err := s.checkListingRate(r, 1+len(request.Rooms)/4); err != nil {
		return err
	}
	answers := make([]any, len(request.Rooms))
	for i, v := range request.Rooms {
		f := s.lookUp(r.Context(), record.CanonicalCode(v.Code))
		seatToken := signalling.SeatToken(f.Spec.Code, v.Token)
		switch {
		case f.unsure && !f.Alive():
			return storeAway()
		case f.isOwner(v.OwnerKey):
			answers[i] = s.ownerViewOf(r, &f)
		case f.Alive() && s.issuer.Admits(v.Ticket, &f.Spec, seatToken) && !f.HasKicked(seatToken):
			answers[i] = listingWithNames(&f.Record)
		}
	}
	writeJSON(w, http.StatusOK, answers)
	return nil
}
