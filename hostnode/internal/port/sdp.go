package port

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/pion/sdp/v3"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/transport/rtc"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Type preferences, from RFC 8445, section 5.1.2.2.
const (
	hostPreference      = 126
	ReflexivePreference = 100
	RelayPreference     = 0
)

// Answer answers an offer. The socket's own addresses are inside it, and more says whether others may follow.
func Answer(peer *rtc.Peer, offer string, addresses []netip.AddrPort, more bool) (string, error) {
	if err := checkOffer(offer); err != nil {
		return "", err
	}
	if err := peer.Describe(webrtc.SDPTypeOffer, offer); err != nil {
		return "", err
	}
	answer, err := peer.Connection.CreateAnswer(nil)
	if err != nil {
		return "", err
	}
	gathered := webrtc.GatheringCompletePromise(peer.Connection)
	if err := peer.Connection.SetLocalDescription(answer); err != nil {
		return "", err
	}
	// Until then the socket would drop the player's first check, as a stranger's.
	select {
	case <-gathered:
	case <-time.After(gatherTimeout):
	}
	return withCandidates(answer.SDP, addresses, more)
}

func checkOffer(offer string) error {
	var description sdp.SessionDescription
	if err := description.UnmarshalString(offer); err != nil {
		return err
	}
	if media := description.MediaDescriptions; len(media) != 1 || media[0].MediaName.Media != "application" {
		return errors.New("it must hold data channels and nothing else")
	}
	return nil
}

// withCandidates puts the advertised addresses, best first, in the place of pion's own candidates.
func withCandidates(answer string, addresses []netip.AddrPort, more bool) (string, error) {
	var description sdp.SessionDescription
	if err := description.UnmarshalString(answer); err != nil {
		return "", err
	}
	for _, media := range description.MediaDescriptions {
		media.Attributes = slices.DeleteFunc(media.Attributes, func(a sdp.Attribute) bool {
			return a.IsICECandidate() || a.Key == sdp.AttrKeyEndOfCandidates
		})
		for i, address := range addresses {
			media.WithValueAttribute(sdp.AttrKeyCandidate, CandidateLine(i, address, hostPreference))
		}
		if !more {
			media.WithPropertyAttribute(sdp.AttrKeyEndOfCandidates)
		}
	}
	text, err := description.Marshal()
	return string(text), err
}

// CandidateLine writes the nth candidate of an answer, as RFC 8839, section 5.1 has it.
func CandidateLine(n int, address netip.AddrPort, preference int) string {
	kind := map[int]string{hostPreference: "host", ReflexivePreference: "srflx raddr 0.0.0.0 rport 9", RelayPreference: "relay raddr 0.0.0.0 rport 9"}
	return fmt.Sprintf("%d 1 udp %d %s %d typ %s", n+1, preference<<24|(0xffff-n)<<8|255, address.Addr(), address.Port(), kind[preference])
}

// SplitOffer takes the candidates out of an offer, so that they pass the same [Filter] as those that trickle in.
func SplitOffer(offer string) (bare string, candidates []*signalling.ICECandidate, _ error) {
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
