package signal

import (
	"context"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// newRoom makes a room, and returns once it runs or waits for its maker's tab.
func (s *Server) newRoom(ctx context.Context, request *signalling.RoomRequest, maker ipclass.Client) (g grant, err error) {
	if err := s.checkCreatePassword(request.CreatePassword, maker); err != nil {
		return g, err
	}
	if !s.quotas.creations.Allow(maker, s.now()) {
		return g, overLimit("creation_rate", "Your network is making rooms too often. Try again in a moment.")
	}
	c := s.directory.issuer.charter(request, maker)
	if s.roomPlaces(&c).Ask(maker) == quota.AllFull {
		s.directory.makeWay(&c)
	}
	release, err := s.takeRoom(&c, maker)
	if err != nil {
		return g, err
	}
	var refusal *signalling.Refusal
	// A host that starts with this server, or is reconnecting, is a moment away.
	s.directory.await(ctx, s.limits.hostWait, func() bool {
		g, refusal = s.directory.create(c, request.Host, release)
		return refusal == nil || refusal.Code != signalling.NoHost
	})
	if refusal != nil {
		release()
		return g, refusal
	}
	if !c.Tabs {
		if refusal := s.awaitVerdict(ctx, g.Charter.Code); refusal != nil {
			return g, refusal
		}
	}
	s.directory.backplane.flush(ctx, g.Charter.Code)
	return g, nil
}

func (s *Server) roomPlaces(c *charter) *places {
	if c.Tabs {
		return s.quotas.tabRooms
	}
	return s.quotas.rooms
}

func (s *Server) takeRoom(c *charter, maker ipclass.Client) (release func(), _ error) {
	release, verdict := s.roomPlaces(c).Take(maker)
	return release, noPlace(verdict, "rooms")
}

// awaitVerdict is nil once a host has opened a new room.
func (s *Server) awaitVerdict(ctx context.Context, code string) *signalling.Refusal {
	d := s.directory
	d.await(ctx, s.limits.openTimeout, func() bool { return d.find(code).Phase != opening })
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.rooms[code]
	switch {
	case r == nil:
		return hostAway()
	case r.Status != nil:
		return nil
	case r.alive():
		// Nobody will be told the code.
		d.end(r, hostAway())
	}
	return r.refusal()
}
