package hostnode

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/pion/ice/v4"
	"github.com/pion/sdp/v3"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// candidateFilter decides which of one player's candidates ICE is shown. ICE sends only to
// those, and to where a signed check has come from.
type candidateFilter struct {
	policy  sendPolicy
	metrics *metrics
	// remaining is how many more candidates are looked at.
	remaining int
	// relayPorts are those of the player's relay candidates, passed or not.
	relayPorts []int
}

// allow fails only for a candidate that cannot be read.
func (s *candidateFilter) allow(text string) (bool, error) {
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
	if s.remaining == 0 {
		s.metrics.refused("candidates")
		return false, nil
	}
	s.remaining--
	if candidate.Type() == ice.CandidateTypeRelay {
		s.relayPorts = append(s.relayPorts, candidate.Port())
	}
	if !s.policy.allows(ip) {
		s.metrics.refused("candidate_address")
		return false, nil
	}
	return true, nil
}

// pathTo knows a relay by its port too, for behind NAT the one beside this host
// sends from another address than the player was told.
func (s *candidateFilter) pathTo(remote *webrtc.ICECandidate) path {
	relayed := slices.Contains(s.relayPorts, int(remote.Port))
	if remote.Typ == webrtc.ICECandidateTypeRelay || remote.Typ == webrtc.ICECandidateTypePrflx && relayed {
		return relayPath
	}
	return directPath
}

// splitOffer takes the candidates out of an offer, so that they meet the same
// screen as those that trickle in.
func splitOffer(offer string) (bare string, candidates []*signalling.ICECandidate, _ error) {
	var description sdp.SessionDescription
	if err := description.UnmarshalString(offer); err != nil {
		return "", nil, err
	}
	take := func(a sdp.Attribute) bool {
		if a.IsICECandidate() {
			candidates = append(candidates, &signalling.ICECandidate{Candidate: a.Value})
		}
		return a.IsICECandidate()
	}
	description.Attributes = slices.DeleteFunc(description.Attributes, take)
	for _, media := range description.MediaDescriptions {
		media.Attributes = slices.DeleteFunc(media.Attributes, take)
	}
	text, err := description.Marshal()
	return string(text), candidates, err
}
