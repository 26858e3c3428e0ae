package port

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/pion/sdp/v3"
	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Type preferences, from RFC 8445, section 5.1.2.2.
const (
	hostPreference      = 126
	ReflexivePreference = 100
	RelayPreference     = 0
)

// Offer is what a host needs of a player's SDP.
type Offer struct {
	// Candidates are those inside it. ICE sees one only if it passes the same [Filter] as those that trickle in.
	Candidates []string

	mid     string
	bundled bool
	ice     webrtc.ICEParameters
	dtls    webrtc.DTLSParameters
}

// ParseOffer accepts an offer of data channels alone (RFC 8841).
func ParseOffer(text string) (*Offer, error) {
	var description sdp.SessionDescription
	if err := description.UnmarshalString(text); err != nil {
		return nil, err
	}
	media := description.MediaDescriptions
	if len(media) != 1 || media[0].MediaName.Media != "application" {
		return nil, errors.New("it must hold data channels and nothing else")
	}
	// The player is the DTLS server, which lets the host send its hello a round trip sooner.
	o := &Offer{dtls: webrtc.DTLSParameters{Role: webrtc.DTLSRoleServer}}
	// The section's attributes come last, to overrule the session's.
	for _, a := range slices.Concat(description.Attributes, media[0].Attributes) {
		switch a.Key {
		case sdp.AttrKeyCandidate:
			o.Candidates = append(o.Candidates, a.Value)
		case sdp.AttrKeyMID:
			o.mid = a.Value
		case sdp.AttrKeyGroup:
			o.bundled = o.bundled || strings.HasPrefix(a.Value, "BUNDLE ")
		case "ice-ufrag":
			o.ice.UsernameFragment = a.Value
		case "ice-pwd":
			o.ice.Password = a.Value
		case "fingerprint":
			algorithm, value, _ := strings.Cut(a.Value, " ")
			o.dtls.Fingerprints = []webrtc.DTLSFingerprint{{Algorithm: algorithm, Value: value}}
		case sdp.AttrKeyConnectionSetup:
			if a.Value == sdp.ConnectionRoleActive.String() {
				return nil, errors.New("it must let the host start DTLS")
			}
		}
	}
	if o.mid == "" || o.ice.UsernameFragment == "" || o.ice.Password == "" || o.dtls.Fingerprints == nil {
		return nil, errors.New("it must have a mid, ICE credentials and a fingerprint")
	}
	return o, nil
}

// answer lists the advertised addresses, best first, where pion would list its own candidates.
func (o *Offer) answer(credentials webrtc.ICEParameters, identity webrtc.DTLSFingerprint, addresses []netip.AddrPort, more bool) (string, error) {
	description, err := sdp.NewJSEPSessionDescription(false)
	if err != nil {
		return "", err
	}
	if o.bundled {
		description.WithValueAttribute(sdp.AttrKeyGroup, "BUNDLE "+o.mid)
	}
	media := sdp.NewJSEPMediaDescription("application", nil)
	media.MediaName.Protos, media.MediaName.Formats = []string{"UDP", "DTLS", "SCTP"}, []string{"webrtc-datachannel"}
	media.WithValueAttribute(sdp.AttrKeyMID, o.mid).
		WithValueAttribute(sdp.AttrKeyConnectionSetup, sdp.ConnectionRoleActive.String()).
		WithFingerprint(identity.Algorithm, strings.ToUpper(identity.Value)).
		WithICECredentials(credentials.UsernameFragment, credentials.Password).
		WithValueAttribute("sctp-port", "5000").
		WithValueAttribute("max-message-size", strconv.Itoa(wire.MaxFrame))
	for i, address := range addresses {
		media.WithValueAttribute(sdp.AttrKeyCandidate, CandidateLine(i, address, hostPreference))
	}
	if !more {
		media.WithPropertyAttribute(sdp.AttrKeyEndOfCandidates)
	}
	text, err := description.WithMedia(media).Marshal()
	return string(text), err
}

// CandidateLine writes the nth candidate of an answer, as RFC 8839, section 5.1 has it.
func CandidateLine(n int, address netip.AddrPort, preference int) string {
	kind := map[int]string{hostPreference: "host", ReflexivePreference: "srflx raddr 0.0.0.0 rport 9", RelayPreference: "relay raddr 0.0.0.0 rport 9"}
	return fmt.Sprintf("%d 1 udp %d %s %d typ %s", n+1, preference<<24|(0xffff-n)<<8|255, address.Addr(), address.Port(), kind[preference])
}
