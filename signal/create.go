package signal

import (
	"context"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// newRoom makes a room, and returns once it runs or waits for its maker's tab.
func (s *Server) newRoom(ctx context.Context, request *signalling.RoomRequest, creator ipclass.Client) (g grant, err error) {
	if err := s.checkCreatePassword(request.CreatePassword, creator); err != nil {
		return g, err
	}
	if !s.quotas.creations.Allow(creator, s.now()) {
		return g, overLimit("creation_rate", "Your network is making rooms too often. Try again in a moment.")
	}
	c := s.directory.issuer.newSpec(request, creator)
	if s.roomQuota(&c).Check(creator) == quota.AllFull {
		s.directory.evictFor(&c)
	}
	release, err := s.acquireRoom(&c, creator)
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
	if !c.TabHosted {
		if refusal := s.awaitOpen(ctx, g.Spec.Code); refusal != nil {
			return g, refusal
		}
	}
	s.directory.backplane.flush(ctx, g.Spec.Code)
	return g, nil
}

func (s *Server) roomQuota(c *spec) *semaphore {
	if c.TabHosted {
		return s.quotas.tabRooms
	}
	return s.quotas.rooms
}

func (s *Server) acquireRoom(c *spec, creator ipclass.Client) (release func(), _ error) {
	release, verdict := s.roomQuota(c).Acquire(creator)
	return release, quotaError(verdict, "rooms")
}

// awaitOpen is nil once a host has opened a new room.
func (s *Server) awaitOpen(ctx context.Context, code string) *signalling.Refusal {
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
