package cluster

import (
	"fmt"
	"net"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

// startNamedCluster returns the URL of one of its servers. A lone one has the name and no routes, as a leaf node does.
func startNamedCluster(t *testing.T, size int) string {
	t.Helper()
	ports := make([]int, size)
	for i := range ports {
		free := testkit.TCP(t)
		ports[i] = free.Addr().(*net.TCPAddr).Port
		free.Close()
	}
	var servers []*server.Server
	for i, port := range ports {
		options := &server.Options{
			ServerName: fmt.Sprint("n", i), Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(),
			NoLog: true, NoSigs: true, Cluster: server.ClusterOpts{Name: "named"},
		}
		if size > 1 {
			options.Cluster.Host, options.Cluster.Port = "127.0.0.1", port
			options.Routes = server.RoutesFromStr(fmt.Sprintf("nats://127.0.0.1:%d", ports[(i+1)%size]))
		}
		running, err := server.NewServer(options)
		require.NoError(t, err)
		running.Start()
		t.Cleanup(func() { running.Shutdown(); running.WaitForShutdown() })
		require.True(t, running.ReadyForConnections(time.Minute))
		servers = append(servers, running)
	}
	testkit.Until(t, "the leader knows every server", func() bool {
		return size == 1 || slices.ContainsFunc(servers, func(s *server.Server) bool { return len(s.JetStreamClusterPeers()) == size })
	})
	return servers[0].ClientURL()
}

func TestBucketHasAReplicaOnEachServerOfASmallCluster(t *testing.T) {
	for size := 1; size <= maxReplicas; size++ {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			session, err := Dial(startNamedCluster(t, size))
			require.NoError(t, err)
			defer session.Close()
			var bucket *Bucket
			testkit.Until(t, "the bucket is made", func() bool {
				bucket, err = session.Bucket(t.Context(), "rooms", 0)
				return err == nil
			})
			status, err := bucket.store.Status(t.Context())
			require.NoError(t, err)
			assert.Equal(t, size, status.Config().Replicas)
		})
	}
}
