package turnclient_test

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/turnclient"
)

func TestDoorsComeCheapestFirstWithoutThoseThatCannotBeUsed(t *testing.T) {
	var got []string
	for _, door := range turnclient.Doors([]broker.ICEServer{
		{URLs: []string{"turns:a.test", "turn:a.test?transport=tcp", "turns:a.test?transport=udp", "http://a.test"}},
		{URLs: []string{"turn:a.test", "turn:b.test:9"}},
	}) {
		got = append(got, door.Transport()+" "+door.Address())
	}
	assert.Equal(t, []string{"udp a.test:3478", "udp b.test:9", "tcp a.test:3478", "tls a.test:5349"}, got)
}

func TestFailureOfEveryDoorIsExplained(t *testing.T) {
	shut := loopback.TCP(t)
	require.NoError(t, shut.Close())
	doors := turnclient.Doors([]broker.ICEServer{{URLs: []string{"turn:" + shut.Addr().String() + "?transport=tcp", "turns:" + shut.Addr().String()}}})
	_, err := turnclient.AllocateByAny(t.Context(), doors, loopback.Quiet())
	assert.ErrorIs(t, err, syscall.ECONNREFUSED)
}
