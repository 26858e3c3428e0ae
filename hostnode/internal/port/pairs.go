package port

import (
	"net"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/stun/v4"
)

// raceLasts is how long after a pair has first answered a slower one may still be making its first check.
const raceLasts = 2 * time.Second

// pairSelector overrules pion on which of a player's candidate pairs the host sends by.
type pairSelector struct {
	// relayed is whether the selected pair leaves by the room's allocation.
	relayed atomic.Bool
	// Only ICE's goroutine uses these. direct is the last pair without a relay that the player nominated, and early the
	// last that was selected at its first check.
	direct, early *ice.CandidatePair
}

// selects reports whether a signed connectivity check selects its pair at once. Otherwise pion goes by priority.
func (c *pairSelector) selects(check *stun.Message, local, remote ice.Candidate, pair *ice.CandidatePair) bool {
	nominates := check.Contains(stun.AttrUseCandidate)
	if nominates && !isPlaceholder(net.ParseIP(local.Address())) && remote.Type() != ice.CandidateTypeRelay {
		c.direct = pair
	}
	if nominates && pair.RequestsReceived() == 1 && !c.beaten(pair) {
		// This is a round trip sooner than when the host's own check has come back.
		c.early = pair
		return true
	}
	// pion ranks a placeholder equal to the socket, so priority alone would never leave the relay.
	return c.relayed.Load() && pair == c.direct && pair.ResponsesReceived() > 0
}

// beaten reports whether a better pair has just been found to work. Firefox nominates every pair that it tries, and only
// once, so the host would stay on whichever came last. A pair that comes later than that is a player's new address.
func (c *pairSelector) beaten(pair *ice.CandidatePair) bool {
	return c.early != nil && c.early.Remote.Priority() > pair.Remote.Priority() && time.Since(c.early.FirstResponseReceivedAt()) < raceLasts
}

// placeholderAddresses stand for the allocation's address in pion, because the real one may come later or change.
// Players never see them. They are the dummy address of RFC 7600 and the discard prefix of RFC 6666.
func placeholderAddresses() []net.Addr {
	return []net.Addr{&net.UDPAddr{IP: net.IPv4(192, 0, 0, 8), Port: 9}, &net.UDPAddr{IP: net.ParseIP("100::8"), Port: 9}}
}

func isPlaceholder(ip net.IP) bool {
	return slices.ContainsFunc(placeholderAddresses(), func(a net.Addr) bool { return a.(*net.UDPAddr).IP.Equal(ip) })
}
