package port

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"testing"

	"github.com/pion/sdp/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const description = "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\n" +
	"m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\na=mid:0\r\n" +
	"a=candidate:7 1 udp 2130706431 10.0.0.5 7777 typ host\r\na=end-of-candidates\r\n"

func someAddresses() []netip.AddrPort {
	return []netip.AddrPort{
		netip.MustParseAddrPort("203.0.113.7:7777"), netip.MustParseAddrPort("192.168.1.20:7777"), netip.MustParseAddrPort("[2001:db8::7]:7777"),
	}
}

func TestAnswerListsTheAdvertisedAddressesAndNoOther(t *testing.T) {
	answer, err := withCandidates(description, someAddresses(), false)
	require.NoError(t, err)
	assert.Equal(t, []string{
		"a=candidate:1 1 udp 2130706431 203.0.113.7 7777 typ host",
		"a=candidate:2 1 udp 2130706175 192.168.1.20 7777 typ host",
		"a=candidate:3 1 udp 2130705919 2001:db8::7 7777 typ host",
		"a=end-of-candidates",
	}, regexp.MustCompile(`a=[a-z-]*candidate[^\r]*`).FindAllString(answer, -1))
}

func TestSocketOnEveryInterfaceIsOneCandidateForEachIPVersion(t *testing.T) {
	addresses := someAddresses()
	assert.Equal(t,
		[]net.Addr{net.UDPAddrFromAddrPort(addresses[0]), net.UDPAddrFromAddrPort(addresses[2])},
		localCandidates(&net.UDPAddr{IP: net.IPv6unspecified, Port: 7777}, addresses))
	bound := &net.UDPAddr{IP: net.IPv4(10, 0, 0, 5), Port: 7777}
	assert.Equal(t, []net.Addr{bound}, localCandidates(bound, addresses))
}

func FuzzCheckOffer(f *testing.F) {
	f.Add(description)
	f.Add(description + "m=audio 9 UDP/TLS/RTP/SAVPF 0\r\n")
	f.Fuzz(func(t *testing.T, offer string) {
		if checkOffer(offer) == nil {
			assert.Contains(t, offer, "application")
		}
	})
}

func FuzzNoCandidateSurvivesInAnOffer(f *testing.F) {
	const head, media = "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\n", "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n"
	const line = "a=candidate:1 1 udp 1 10.0.0.1 9 typ host"
	f.Add(head + line + "\r\n" + media + line + "\n")
	f.Add(head + media + "a=mid:0\r" + line + "\r\r\na=candidate\r\r\n")
	f.Fuzz(func(t *testing.T, offer string) {
		bare, _, err := SplitOffer(offer)
		var description sdp.SessionDescription
		if err != nil || description.UnmarshalString(bare) != nil {
			return
		}
		attributes := description.Attributes
		for _, media := range description.MediaDescriptions {
			attributes = append(attributes, media.Attributes...)
		}
		assert.False(t, slices.ContainsFunc(attributes, sdp.Attribute.IsICECandidate), bare)
	})
}
