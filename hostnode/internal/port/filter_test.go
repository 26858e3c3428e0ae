package port

import (
	"testing"

	"github.com/pion/webrtc/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

func TestFilterAllowsOnlyUDPCandidatesWithinThePolicyAndOnlySoMany(t *testing.T) {
	s := Filter{Policy: SendPolicy{policy: ipclass.NewPolicy(nil)}, Refused: func(string) {}, Remaining: 6}
	for _, c := range []struct {
		text string
		want bool
	}{
		{"candidate:1 1 udp 1 11.0.0.1 9 typ host", true},
		{"candidate:1 1 udp 1 10.0.0.1 9 typ host", false},
		{"1 1 udp 1 ::ffff:10.0.0.1 9 typ srflx raddr 11.0.0.1 rport 9", false},
		{"1 1 udp 1 127.0.0.1 5000 typ relay raddr 11.0.0.1 rport 9", false},
		{"1 1 udp 1 fe80::1%eth0 9 typ prflx", false},
		{"1 1 tcp 1 11.0.0.1 9 typ host tcptype passive", false},
		{"1 1 udp 1 printer.local 9 typ host", false},
		{"1 1 udp 1 11.0.0.2 9 typ srflx raddr 10.0.0.1 rport 9", true},
		{"1 1 udp 1 11.0.0.3 9 typ host", false},
	} {
		allowed, err := s.Allow(c.text)
		require.NoError(t, err)
		assert.Equal(t, c.want, allowed, c.text)
	}
	assert.True(t, s.Relayed(&webrtc.ICECandidatePair{Local: &webrtc.ICECandidate{}, Remote: &webrtc.ICECandidate{Typ: webrtc.ICECandidateTypePrflx, Port: 5000}}))
	assert.False(t, s.Relayed(&webrtc.ICECandidatePair{Local: &webrtc.ICECandidate{}, Remote: &webrtc.ICECandidate{Typ: webrtc.ICECandidateTypePrflx, Port: 9}}))
}
