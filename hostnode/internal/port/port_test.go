package port

import (
	"net"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"github.com/pion/sdp/v3"
	"github.com/pion/webrtc/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// description has its fingerprint in the session, as Firefox does.
const description = "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=fingerprint:sha-256 AB:CD\r\na=group:BUNDLE 0\r\n" +
	"m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\na=mid:0\r\na=setup:actpass\r\na=ice-ufrag:name\r\na=ice-pwd:secret\r\n" +
	"a=candidate:7 1 udp 2130706431 10.0.0.5 7777 typ host\r\na=end-of-candidates\r\n"

func answerTo(offer *Offer) (string, error) {
	credentials := webrtc.ICEParameters{UsernameFragment: "host", Password: "its secret"}
	return offer.answer(credentials, webrtc.DTLSFingerprint{Algorithm: "sha-256", Value: "ef:01"}, someAddresses(), false)
}

func someAddresses() []netip.AddrPort {
	return []netip.AddrPort{
		netip.MustParseAddrPort("203.0.113.7:7777"), netip.MustParseAddrPort("192.168.1.20:7777"), netip.MustParseAddrPort("[2001:db8::7]:7777"),
	}
}

func TestAnswerListsTheAdvertisedAddressesAndNoOther(t *testing.T) {
	offer, err := ParseOffer(description)
	require.NoError(t, err)
	answer, err := answerTo(offer)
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

func TestOfferGivesWhatTheHandshakeNeedsOrIsRefused(t *testing.T) {
	offer, err := ParseOffer(description)
	require.NoError(t, err)
	assert.Equal(t, &Offer{
		Candidates: []string{"7 1 udp 2130706431 10.0.0.5 7777 typ host"}, mid: "0", bundled: true,
		ice:  webrtc.ICEParameters{UsernameFragment: "name", Password: "secret"},
		dtls: webrtc.DTLSParameters{Role: webrtc.DTLSRoleServer, Fingerprints: []webrtc.DTLSFingerprint{{Algorithm: "sha-256", Value: "AB:CD"}}},
	}, offer)
	for _, change := range [][2]string{{"a=fingerprint", "a=x"}, {"a=mid", "a=x"}, {"a=ice-ufrag", "a=x"}, {"a=ice-pwd", "a=x"}, {"actpass", "active"}} {
		_, err := ParseOffer(strings.Replace(description, change[0], change[1], 1))
		assert.ErrorContains(t, err, "it must", change)
	}
}

func FuzzEveryOfferThatIsTakenHasAnAnswer(f *testing.F) {
	f.Add(description)
	f.Add(description + "m=audio 9 UDP/TLS/RTP/SAVPF 0\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		offer, err := ParseOffer(text)
		if err != nil {
			return
		}
		answer, err := answerTo(offer)
		require.NoError(t, err)
		var parsed sdp.SessionDescription
		require.NoError(t, parsed.UnmarshalString(answer))
		assert.Len(t, parsed.MediaDescriptions, 1)
	})
}
