package port

import (
	"net"
	"slices"
	"sync/atomic"

	"github.com/pion/ice/v4"
	"github.com/pion/stun/v4"
)

// pairSelector overrules pion on which of a player's candidate pairs the host sends by.
type pairSelector struct {
	// relayed is whether the selected pair leaves by the room's allocation.
	relayed atomic.Bool
	// direct is the last pair without a relay that the player nominated. Only ICE's goroutine uses it.
	direct *ice.CandidatePair
}

// selects reports whether a signed connectivity check selects its pair at once. Otherwise pion goes by priority.
func (c *pairSelector) selects(check *stun.Message, local, remote ice.Candidate, pair *ice.CandidatePair) bool {
	nominates := check.Contains(stun.AttrUseCandidate)
	if nominates && !isPlaceholder(net.ParseIP(local.Address())) && remote.Type() != ice.CandidateTypeRelay {
		c.direct = pair
	}
	if nominates && pair.RequestsReceived() == 1 {
		// This is a round trip sooner than when the host's own check has come back.
		return true
	}
	// pion ranks a placeholder equal to the socket, so priority alone would never leave the relay.
	return c.relayed.Load() && pair == c.direct && pair.ResponsesReceived() > 0
}

// placeholderAddresses stand for the allocation's address in pion, because the real one may come later or change.
// Players never see them. They are the dummy address of RFC 7600 and the discard prefix of RFC 6666.
func placeholderAddresses() []net.Addr {
	return []net.Addr{&net.UDPAddr{IP: net.IPv4(192, 0, 0, 8), Port: 9}, &net.UDPAddr{IP: net.ParseIP("100::8"), Port: 9}}
}

func isPlaceholder(ip net.IP) bool {
	return slices.ContainsFunc(placeholderAddresses(), func(a net.Addr) bool { return a.(*net.UDPAddr).IP.Equal(ip) })
}
