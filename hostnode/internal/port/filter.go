package port

import (
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"
)

// Filter decides which of one player's candidates ICE is shown. ICE sends only to
// those, and to where a signed check has come from.
type Filter struct {
	Policy SendPolicy
	// Refused counts a candidate that is left out, by reason.
	Refused func(reason string)
	// Remaining is how many more candidates are looked at.
	Remaining int
	// relayPorts are those of the player's relay candidates, allowed or not.
	relayPorts []int
}

// Allow reports whether ICE may be given a candidate. It fails only for one that cannot be parsed.
func (f *Filter) Allow(text string) (bool, error) {
	text = strings.TrimPrefix(text, "candidate:")
	if text == "" {
		return false, nil
	}
	candidate, err := ice.UnmarshalCandidate(text)
	if err != nil {
		return false, err
	}
	// What is not an IP address is a name that the host would have to look up.
	ip, notIP := netip.ParseAddr(candidate.Address())
	if notIP != nil || !candidate.NetworkType().IsUDP() {
		return false, nil //nolint:nilerr // Browsers send such candidates, so they are no fault.
	}
	if f.Remaining == 0 {
		f.Refused("candidates")
		return false, nil
	}
	f.Remaining--
	if candidate.Type() == ice.CandidateTypeRelay {
		f.relayPorts = append(f.relayPorts, candidate.Port())
	}
	if !f.Policy.allows(ip) {
		f.Refused("candidate_address")
		return false, nil
	}
	return true, nil
}

// Relayed reports whether a selected pair passes through a relay. It also knows a relay by its
// port: behind NAT, the relay beside this host sends from another address than the player was told.
func (f *Filter) Relayed(pair *webrtc.ICECandidatePair) bool {
	remote := pair.Remote
	return isPlaceholder(net.ParseIP(pair.Local.Address)) || remote.Typ == webrtc.ICECandidateTypeRelay ||
		remote.Typ == webrtc.ICECandidateTypePrflx && slices.Contains(f.relayPorts, int(remote.Port))
}
