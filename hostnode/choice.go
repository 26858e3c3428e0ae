package hostnode

import (
	"net"
	"sync/atomic"

	"github.com/pion/ice/v4"
	"github.com/pion/stun/v4"
)

// pairChoice overrules pion on which of a player's candidate pairs the host sends by.
type pairChoice struct {
	// detoured is whether the selected pair leaves by the room's allocation.
	detoured atomic.Bool
	// direct is the last pair without a relay that the player nominated. Only ICE's goroutine uses it.
	direct *ice.CandidatePair
}

// takes reports whether a check, which is signed with this connection's password,
// selects its pair. What it does not take goes by priority.
func (c *pairChoice) takes(check *stun.Message, local, remote ice.Candidate, pair *ice.CandidatePair) bool {
	nominates := check.Contains(stun.AttrUseCandidate)
	if nominates && !isStandIn(net.ParseIP(local.Address())) && remote.Type() != ice.CandidateTypeRelay {
		c.direct = pair
	}
	if nominates && pair.RequestsReceived() == 1 {
		// This is a round trip sooner than when the host's own check has come back.
		return true
	}
	// To pion a stand-in ranks with the socket, so priority alone never leaves the relay.
	return c.detoured.Load() && pair == c.direct && pair.ResponsesReceived() > 0
}
