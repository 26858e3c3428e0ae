package room

import (
	"errors"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

var (
	emoteRate = bucket.Rate{Burst: 3, Every: 2 * time.Second}
	pingRate  = bucket.Rate{Burst: 3, Every: 2 * time.Second}
)

var errChatOff = errors.New("the leader has turned the chat off")

func (r *Room) emote(s *seat, kind int32) error {
	if err := checkRange("an emote", int(kind), 0, int(wire.EmoteKinds)-1); err != nil {
		return err
	}
	if !r.mayChat(s) {
		return errChatOff
	}
	if !s.emotes.Take(emoteRate, r.now) {
		return errors.New("you are sending emotes too fast")
	}
	r.tell(&wire.Emoted{ID: s.id, Kind: wire.EmoteKind(kind)}, r.peers...)
	return nil
}

// ping passes a spot on as the sender gave it. The room looks nothing up in the match, so
// a ping tells nobody more than its sender knows. Those who watch or are down see what
// players cannot, and so may not ping.
func (r *Room) ping(s *seat, at wire.Spot) error {
	standing := r.standing(s)
	switch {
	case s.player == game.Nobody:
		return errWatching
	case standing.Down:
		return errors.New("you cannot ping while you are down")
	case standing.Team == 0 && !r.mayChat(s):
		// Without teams it reaches the whole room, as chat does.
		return errChatOff
	case !s.pings.Take(pingRate, r.now):
		return errors.New("you are pinging too fast")
	}
	var team []*Peer
	for _, p := range r.peers {
		if standing.Team == 0 || r.standing(p.seat).Team == standing.Team {
			team = append(team, p)
		}
	}
	r.tell(&wire.Pinged{ID: s.id, At: at}, team...)
	return nil
}
