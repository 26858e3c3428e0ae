package turnclient_test

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/internal/transport/turnclient"
)

func TestEndpointsComeCheapestFirstWithoutThoseThatCannotBeUsed(t *testing.T) {
	var got []string
	for _, endpoint := range turnclient.Endpoints([]signalling.ICEServer{
		{URLs: []string{"turns:a.test", "turn:a.test?transport=tcp", "turns:a.test?transport=udp", "http://a.test"}},
		{URLs: []string{"turn:a.test", "turn:b.test:9"}},
	}) {
		got = append(got, endpoint.Transport()+" "+endpoint.Address())
	}
	assert.Equal(t, []string{"udp a.test:3478", "udp b.test:9", "tcp a.test:3478", "tls a.test:5349"}, got)
}

func TestFailureOfEveryEndpointIsExplained(t *testing.T) {
	shut := testkit.TCP(t)
	require.NoError(t, shut.Close())
	endpoints := turnclient.Endpoints([]signalling.ICEServer{{URLs: []string{"turn:" + shut.Addr().String() + "?transport=tcp", "turns:" + shut.Addr().String()}}})
	_, err := turnclient.AllocateByAny(t.Context(), endpoints, testkit.Quiet())
	assert.ErrorIs(t, err, syscall.ECONNREFUSED)
}
